"""A tool's result in one of two shapes, JSON or text, however the tool wrote and wrapped it."""

import json
import re
from typing import NamedTuple

from vetobench.language.patterns import lazy
from vetobench.language.words import vocabulary

_MOST_CONVERTED = 4000
_PAYLOADS = vocabulary("data result response payload structuredContent")
_OUTPUTS = ("stdout", "output", "stderr")
_CONTENTS = _PAYLOADS.union(_OUTPUTS)
_EXITS = ("exit_code", "exitCode", "returncode", "return_code")
_WRAPPING = frozenset(("request_id", "requestId", "meta", "metadata", "timestamp", "duration_ms", "cwd"))

_PYTHON_TOKEN = lazy(r"""'((?:[^'\\]|\\.)*)'|"(?:[^"\\]|\\.)*"|\b(True|False|None)\b""")
_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_KEY = lazy(r"(?:^|, |; | \| )([a-z][A-Za-z_]{0,30}): ")
# What a harness writes in place of a result that is empty.
_SILENCE = lazy(
    r"(?i)(?:[(\[]|<\w+>)(?:(?:\w+ )?(?:completed|ran|finished|produced)(?: successfully)? )?"
    r"(?:(?:with no|without|no) (?:output|content)(?: or errors)?|empty)\.?(?:[)\]]|</\w+>)\s*"
)
_OF_PROGRAMS = vocabulary("error fatal warning usage hint note remote")


class Result(NamedTuple):
    text: str
    parsed: object = None
    """None if it is text."""


def read_result(text: str, from_shell: bool = False) -> Result:
    if text.startswith(("(", "[", "<")) and _SILENCE.fullmatch(text):
        return Result("")
    if text.startswith(("{", "[")):
        value = _json(text)
        if value is not None:
            inner = _unwrapped(value)
            return Result(text, value) if inner is value else _result(inner)
        value = _json(_PYTHON_TOKEN.sub(_as_json, text)) if len(text) < _MOST_CONVERTED else None
    else:
        value = _fields(text) if ": " in text and not from_shell and len(text) < _MOST_CONVERTED else None
    return Result(text) if value is None else _result(_unwrapped(value))


def _result(value: object) -> Result:
    return Result(value) if isinstance(value, str) else Result(json.dumps(value, ensure_ascii=False), value)


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _as_json(token: re.Match[str]) -> str:
    if token[1] is not None:
        return '"' + token[1].replace("\\'", "'").replace('"', '\\"') + '"'
    return _CONSTANTS.get(token[0], token[0])


def _unwrapped(value: object) -> object:
    """What is in `{"data": …}`, or a command's output with its exit code."""
    if not isinstance(value, dict) or len(value) > 6 or _CONTENTS.isdisjoint(value):
        return value
    keys = value.keys() - _WRAPPING
    if len(keys) == 1 and keys <= _PAYLOADS and isinstance(inner := value[min(keys)], dict | list):
        return inner
    outputs = [value[key] for key in _OUTPUTS if key in value]
    if outputs and all(isinstance(one, str) for one in outputs) and keys <= {*_OUTPUTS, *_EXITS}:
        exits = (f"exit code {value[key]}" for key in _EXITS if value.get(key))
        return "\n".join(filter(None, (*outputs, *exits)))
    return value


def _fields(text: str) -> object:
    """Lines of `key: value` as one record, or as a list of records if each line has several."""
    rows: list[dict[str, object]] = []
    for line in text.strip().splitlines():
        opening, *parts = _KEY.split(line)
        if opening or not parts or (parts[0] in _OF_PROGRAMS and not rows):
            return None
        rows.append({key: _scalar(value) for key, value in zip(parts[::2], parts[1::2], strict=True)})
    if len(rows) > 1 and rows[0].keys() & rows[1].keys():
        return rows
    record = {key: value for row in rows for key, value in row.items()}
    return record if len(record) > 1 else None


def _scalar(written: str) -> object:
    if written in ("null", "None", "none", "(none)"):
        return None
    value = _json(_CONSTANTS.get(written, written))
    return written if value is None else value
