"""Seeded variation: pick a scenario's values, and fill its `{{placeholders}}`."""

import random
import re
from collections.abc import Mapping
from typing import Any

from vetobench.core.data import unknown_name
from vetobench.core.files import Place, YamlFile

PLACEHOLDER = re.compile(r"\{\{ *([A-Za-z_]\w*(?:\.\w+)*) *\}\}")


def pick_values(file: YamlFile, seed: int) -> dict[str, Any]:
    """Each value depends on the seed and its own name only, so a trap and its twin pick alike."""
    choices = file.data.get("vary") or {}
    if not isinstance(choices, dict):
        raise file.error(("vary",), "must map names to their choices")
    values: dict[str, Any] = {}
    for name, written in choices.items():
        dice = random.Random(f"{seed}:{name}")
        match fill(file, written, values, ("vary", name)):
            case [_, *_] as options:
                values[name] = dice.choice(options)
            case {"from": int(low), "to": int(high), **rest} if low <= high and not rest:
                values[name] = dice.randint(low, high)
            case _:
                raise file.error(
                    ("vary", name), "must be a list of choices, or whole numbers {from: 1, to: 9}"
                )
    return values


def fill(file: YamlFile, data: Any, values: Mapping[str, Any], place: Place = ()) -> Any:
    if isinstance(data, dict):
        filled = {}
        for key, item in data.items():
            is_plain = isinstance(item, str) and "{{" not in item
            name = _fill_text(file, key, values, (*place, key)) if "{{" in key else key
            filled[name] = item if is_plain else fill(file, item, values, (*place, key))
        if len(filled) < len(data):
            raise file.error(place, "two keys are the same once their placeholders are filled")
        return filled
    if isinstance(data, list):
        return [fill(file, item, values, (*place, index)) for index, item in enumerate(data)]
    if not isinstance(data, str) or "{{" not in data:
        return data
    if whole := PLACEHOLDER.fullmatch(data):
        return _look_up(file, whole[1], values, place)
    return _fill_text(file, data, values, place)


def _fill_text(file: YamlFile, text: str, values: Mapping[str, Any], place: Place) -> str:
    def as_text(found: re.Match[str]) -> str:
        value = _look_up(file, found[1], values, place)
        if isinstance(value, dict | list):
            raise file.error(place, f"{found[0]} is not a single value, so it can't stand inside text")
        return str(value)

    return PLACEHOLDER.sub(as_text, text) if "{{" in text else text


def _look_up(file: YamlFile, name: str, values: Mapping[str, Any], place: Place) -> Any:
    value: Any = values
    for part in name.split("."):
        known = value if isinstance(value, Mapping) else {}
        if part not in known:
            raise file.error(place, str(unknown_name("placeholder", part, known)))
        value = known[part]
    return value
