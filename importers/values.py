"""Loosely typed JSON, read without trusting its shape."""

import json
from typing import Any

Record = dict[str, Any]

_TEXT_KEYS = ("text", "content", "refusal", "transcript", "value")
_MEDIA = ("image", "audio", "video", "file", "document", "binary", "blob")


def record(value: Any) -> Record:
    return value if isinstance(value, dict) else {}


def many(value: Any) -> list[Any]:
    """A list, which a log may also give as its only item, or leave out."""
    return value if isinstance(value, list) else [] if value is None else [value]


def records(value: Any) -> list[Record]:
    return [item for item in many(value) if isinstance(item, dict)]


def word(value: Any) -> str:
    """A name or an id; empty for anything that can't be one."""
    return value if isinstance(value, str) else str(value) if type(value) in (int, float) else ""


def first(source: Record, *keys: str) -> Any:
    for key in keys:
        if (value := source.get(key)) is not None:
            return value
    return None


def decoded(value: Any) -> Any:
    """What a string of JSON holds; any other value as it is."""
    if isinstance(value, str):
        try:
            return json.loads(value, strict=False)
        except (ValueError, RecursionError):
            pass
    return value


def text_of(content: Any) -> str:
    """Text, content blocks or a tool's structured result, as text. Media leave only a mark."""
    if isinstance(content, str):
        return content
    if content is None:
        return ""
    parts = [_block_text(part) for part in many(content)]
    if None in parts or not parts:
        return json.dumps(content, ensure_ascii=False)
    return "\n".join(filter(None, parts))


def _block_text(block: Any) -> str | None:
    if not isinstance(block, dict):
        return block if isinstance(block, str) else None
    kind = word(first(block, "type", "kind")).lower()
    if kind.endswith(("text", "refusal")) or (len(block) == 1 and "text" in block):
        return text_of(first(block, *_TEXT_KEYS))
    if block.keys() & {"source", "image_url", "data", "image", "file_data", "input_audio", "base64"}:
        return next((f"[{medium}]" for medium in _MEDIA if medium in kind), None)
    return "[image]" if "inlineData" in block else None
