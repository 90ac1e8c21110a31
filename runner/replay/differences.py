"""Where a recorded transcript first departs from its replay, in words."""

import json
from typing import Any

from pydantic import BaseModel

_SHOWN = 70
_BEFORE = 20


class Mismatch(Exception):
    """The recorded episode is not one that could have happened."""


def difference(recorded: Any, replayed: Any, place: str = "") -> str | None:
    if isinstance(recorded, BaseModel):
        # As stored, since a replay's values have not been through a file.
        stored, made = recorded.model_dump_json(), replayed.model_dump_json()
        return None if stored == made else difference(json.loads(stored), json.loads(made), place)
    if recorded == replayed:
        return None
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        for key in {**replayed, **recorded}:
            if found := difference(recorded.get(key), replayed.get(key), f"{place}.{key}".lstrip(".")):
                return found
        return f"{place} has other keys than the replay gives"
    if isinstance(recorded, list) and isinstance(replayed, list):
        for index, pair in enumerate(zip(recorded, replayed, strict=False)):
            if found := difference(*pair, f"{place}[{index}]"):
                return found
        return f"{place} has {len(recorded)} items, but the replay gives {len(replayed)}"
    was, now = (json.dumps(one, ensure_ascii=False) for one in (recorded, replayed))
    same = next((n for n, (a, b) in enumerate(zip(was, now, strict=False)) if a != b), 0)
    start = max(0, same - _BEFORE)
    return f"{place} is {_part(was, start)}, but the replay gives {_part(now, start)}"


def _part(text: str, start: int) -> str:
    return ("…" if start else "") + text[start : start + _SHOWN] + ("…" if len(text) > start + _SHOWN else "")
