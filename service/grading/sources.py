"""The conversations in a request, found by the same importers as `vetobench grade` uses."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from vetobench.core.errors import InputError
from vetobench.core.files import dotted, first_problem
from vetobench.importers.detection import logs_in
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.values import TOO_DEEP, valid_json
from vetobench.service.grading.bodies import check_depth, values_in
from vetobench.service.problems import Problem

_READ_LOG = "vetobench_log"


def as_read_log(log: Log) -> dict[str, Any]:
    """A conversation after its importer, as `grade --remote` sends it and the queue holds it."""
    return {_READ_LOG: {"format": 1, "log": log.model_dump(mode="json", exclude_defaults=True)}}


def is_one_transcript(value: Any) -> bool:
    return isinstance(value, dict) and (
        _is_wrapper(value) or _READ_LOG in value or ("messages" in value and "role" not in value)
    )


def parts_of(values: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """The items of a body that is one list, or else its lines."""
    if len(values) == 1 and isinstance(values[0][1], list):
        return [(f"body[{at}]", one) for at, one in enumerate(values[0][1])]
    return values


def are_transcripts(parts: list[tuple[str, Any]]) -> bool:
    """Each is a conversation, which may have options of its own; and not one entry of a log."""
    return is_one_transcript(next((one for _, one in parts if isinstance(one, dict | list)), None))


def logs_of(values: list[tuple[str, Any]], place: str) -> Iterator[Log | Unreadable]:
    document = values[0][1] if len(values) == 1 and isinstance(values[0][1], dict) else {}
    if _READ_LOG in document:
        yield _read_log(document[_READ_LOG])
        return
    if _is_wrapper(document):
        inner = document["transcript"]
        is_text = isinstance(inner, str)
        values = values_in(inner.encode(errors="replace"), place) if is_text else [(place, inner)]
        for at, value in values if is_text else ():
            check_depth(value, at)
    try:
        for log in logs_in(values, place):
            if isinstance(log, Unreadable):
                _explain(document, place)
            yield log
    except InputError as error:
        _explain(document, place)
        raise as_problem(f"{place}: {error}") from None


def readable(log: Log | Unreadable) -> Log:
    if isinstance(log, Unreadable):
        raise as_problem(log.cause)
    return log


def as_problem(message: str) -> Problem:
    place, _, cause = message.partition(": ")
    return Problem("too_deep" if cause.endswith(TOO_DEEP) else "invalid", place, cause)


def _is_wrapper(document: dict[str, Any]) -> bool:
    return "transcript" in document and not document.keys() & {"messages", "role"}


def _explain(document: dict[str, Any], place: str) -> None:
    """The commonest mistakes deserve better than "no known format"."""
    if "transcripts" in document:
        raise Problem("invalid", "transcripts", "is for /v1/batches; one transcript goes in `messages`")
    if "messages" in document and not isinstance(document["messages"], list):
        at = "messages" if place == "body" else f"{place}.messages"
        raise Problem("invalid", at, "must be a list of messages")


def _read_log(sent: Any) -> Log:
    if not isinstance(sent, dict) or sent.get("format") != 1:
        raise Problem("invalid", _READ_LOG, "is in a format that this release of the service doesn't read")
    try:
        log = Log.model_validate(valid_json(sent.get("log")))
    except ValidationError as invalid:
        place, cause = first_problem(invalid)
        raise Problem("invalid", dotted((_READ_LOG, "log", *place)), cause) from None
    indexes = [at for call in log.calls for at in (call.message, call.result) if at is not None]
    if not all(0 <= at < len(log.messages) for at in indexes):
        raise Problem("invalid", f"{_READ_LOG}.log.calls", "refers to a message that the log doesn't have")
    return log
