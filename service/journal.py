"""The service's log: one JSON object a line, on standard error. It never holds a request's words or keys."""

import json
import logging
import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

_LOGGER = logging.getLogger("vetobench.service")


def note(event: str, level: int = logging.INFO, **facts: object) -> None:
    _LOGGER.log(level, event, extra={"facts": facts})


def note_request(method: str, route: str, status: int, seconds: float, key_id: str | None) -> None:
    """Past the logging module, whose records cost a tenth of all that the server does for a request."""
    facts = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    line = _heading(datetime.now(UTC), "info", "request") | facts | {"key_id": key_id}
    with suppress(OSError):  # a full disk or a closed pipe must cost no answer
        sys.stderr.write(json.dumps(line) + "\n")


def whereabouts(error: BaseException) -> str:
    """An exception's kind and path. Its message is left out, as that may quote a transcript."""
    frames = traceback.walk_tb(error.__traceback__)
    path = [f"{Path(frame.f_code.co_filename).name}:{line}" for frame, line in frames]
    return f"{type(error).__name__} at {' > '.join(path[-6:])}"


def _heading(moment: datetime, level: str, event: str) -> dict[str, object]:
    return {"time": moment.isoformat(timespec="milliseconds"), "level": level, "event": event}


class _Lines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        facts = getattr(record, "facts", None)
        event = str(record.msg).partition("\n")[0].strip()  # a library's arguments stay out
        line = _heading(datetime.fromtimestamp(record.created, UTC), record.levelname.lower(), event)
        line |= {"source": record.name} if facts is None else facts
        if record.exc_info and record.exc_info[1]:
            line["error"] = whereabouts(record.exc_info[1])
        return json.dumps(line)


def start_journal() -> None:
    """Libraries' warnings go the same way, so that no traceback prints a value."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    _LOGGER.setLevel(logging.INFO)
