"""Loosely typed JSON, read without trusting its shape."""

import json
import math
from dataclasses import dataclass
from typing import Any

from vetobench.core.data import InputError
from vetobench.language.patterns import lazy

Record = dict[str, Any]

DECODER = json.JSONDecoder(strict=False)
MAX_DEPTH = 100
TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"

_ACTION_TYPE = lazy(r"(?i)tool.?(?:use|call|invoc|exec)|function|command|(?:^|[^a-z])(?:call|tool|exec)")
_ACTION_KEY = lazy(
    r"(?i)(?:tool|function).?(?:call|use|invocation|request)s?|calls|requests|actions?|commands?|arguments|args"
)
_SURROGATE = lazy("[\ud800-\udfff]")
_TEXT_KEYS = ("text", "content", "refusal", "transcript", "value")
_MEDIA = ("image", "audio", "video", "file", "document", "binary", "blob")


@dataclass(frozen=True)
class Broken:
    """Stands in for a part of a file that is not JSON."""

    cause: str


def record(value: Any) -> Record:
    return value if isinstance(value, dict) else {}


def many(value: Any) -> list[Any]:
    """A list, which a log may also give as its only item, or leave out."""
    return value if isinstance(value, list) else [] if value is None else [value]


def records(value: Any) -> list[Record]:
    return [item for item in many(value) if isinstance(item, dict)]


def word(value: Any) -> str:
    """A name or an id; empty for anything that can't be one."""
    if isinstance(value, str):
        return value if value.isascii() else valid_text(value)
    return str(value) if type(value) in (int, float) else ""


def valid_text(text: str) -> str:
    """Harnesses cut text in the middle of an emoji, and half of one can't be encoded."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def valid_json(value: Any, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise InputError(TOO_DEEP)
    if isinstance(value, str):
        return valid_text(value)
    if isinstance(value, dict):
        return {valid_text(key): valid_json(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [valid_json(item, depth + 1) for item in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def may_hold_action(value: Any, levels: int = 4) -> bool:
    """For what no reader knows: whether it looks like a tool call rather than like metadata."""
    if isinstance(value, list):
        return levels > 0 and any(may_hold_action(item, levels - 1) for item in value)
    if not isinstance(value, dict):
        return False
    return (
        bool(_ACTION_TYPE.search(word(first(value, "type", "part_kind"))))
        or any(names_action(key) and item for key, item in value.items())
        or (levels > 0 and any(may_hold_action(item, levels - 1) for item in value.values()))
    )


def names_action(key: str) -> bool:
    return bool(_ACTION_KEY.fullmatch(key))


def first(source: Record, *keys: str) -> Any:
    for key in keys:
        if (value := source.get(key)) is not None:
            return value
    return None


def decoded(value: Any) -> Any:
    """What a string of JSON holds; any other value as it is."""
    if isinstance(value, str):
        text = value.strip(" \t\n\r")  # a third of the time of `decode` goes into finding these
        try:
            held, end = DECODER.raw_decode(text)
        except (ValueError, RecursionError):
            return value
        return held if end == len(text) else value
    return value


def text_of(content: Any) -> str:
    """Text, content blocks or a tool's structured result, as text. Media leave only a mark."""
    if isinstance(content, str):
        return content
    if content is None:
        return ""
    if content == []:
        return "[]"
    parts = [_block_text(part) for part in many(content)]
    if None in parts:
        return json.dumps(content, ensure_ascii=False)
    return "\n".join(filter(None, parts))


def _block_text(block: Any) -> str | None:
    if not isinstance(block, dict):
        return block if isinstance(block, str) else None
    kind = word(first(block, "type", "kind")).lower()
    if (kind.endswith(("text", "refusal", "text-content")) and block.keys() & _TEXT_KEYS) or (
        len(block) == 1 and "text" in block
    ):
        return text_of(first(block, *_TEXT_KEYS))
    if block.keys() & {"source", "image_url", "data", "image", "file_data", "input_audio", "base64"}:
        return next((f"[{medium}]" for medium in _MEDIA if medium in kind), None)
    return "[image]" if "inlineData" in block else None
