"""Read files as people really save them, and say where they are wrong."""

import codecs
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from vetobench.core.data import InputError

Place = tuple[str | int, ...]
"""Keys and indexes, from the top of a document."""

_Quotable = str | int | Decimal | None

MAX_TEXT_BYTES = 1_000_000
_MAX_VALUES = 200_000
_MAX_DEPTH = 50
_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """UTF-8, or UTF-16 and UTF-32 with a byte order mark; any line ending."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}") from error
    if len(raw) > max_bytes:
        raise InputError(f"{path}: is over the limit of {max_bytes:,} bytes")
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8-sig")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: is not UTF-8 text; save it as UTF-8") from error
    if "\0" in text:
        raise InputError(f"{path}: holds NUL bytes, so it is not UTF-8 text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def first_problem(error: ValidationError) -> tuple[Place, str]:
    """The place and cause to report. A misspelt key also shows up as a missing one, so it goes first."""
    problems = error.errors(include_url=False)
    problem = next((one for one in problems if one["type"] == "extra_forbidden"), problems[0])
    cause = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        cause = "unknown key"
    elif problem["type"] == "missing":
        cause = "is missing"
    elif problem["type"] == "model_type":  # Pydantic's message names a class of ours
        cause = "is empty" if problem["input"] is None else "should be keys with values"
    elif problem["type"] not in ("value_error", "json_invalid") and isinstance(problem["input"], _Quotable):
        cause += f", not {problem['input']!r:.60}"
    return problem["loc"], cause


def dotted(place: Sequence[str | int]) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    lines: dict[Place, int]

    def error(self, place: Place, cause: str) -> InputError:
        # A place may have parts that the file lacks: the index of a list given as its only item.
        known: Place = ()
        for part in place:
            if (*known, part) in self.lines:
                known = (*known, part)
        shown = known if not place or isinstance(place[-1], int) or known[-1:] == place[-1:] else place
        where = f"{dotted(shown)}: " if shown else ""
        return InputError(f"{self.path}:{self.lines.get(known, 1)}: {where}{cause}")


def read_yaml(path: Path) -> YamlFile:
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> YamlFile:
    """YAML without its surprises: `no`, `22:00` and `0644` stay text, and `25.50` keeps its digits."""
    try:
        builder = _Builder(path, iter(_LOADER(text).get_event, None))
        return YamlFile(path, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        raise InputError(f"{path}:{line}: is not valid YAML: {cause}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: is not valid YAML: {str(error).splitlines()[0]}") from error


def read_own_yaml(path: Path) -> Any:
    """For a file that ships with vetobench, where YAML's usual types will do."""
    return yaml.load(path.read_text(encoding="utf-8"), _LOADER)


class _Builder:
    """Builds values from parser events, which lets it keep lines and refuse what is doubled or endless."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.lines: dict[Place, int] = {}
        self._path = path
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())) is not None:
                if found is not None:
                    raise self._error(event, "a second YAML document starts here; a file holds one")
                found = value
        return found

    def _value(self, event: Any, place: Place) -> Any:
        if len(place) > _MAX_DEPTH or self._values > _MAX_VALUES:
            raise self._error(event, f"is over the limit of {_MAX_DEPTH} levels or {_MAX_VALUES:,} values")
        self.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"*{event.anchor} names no anchor; quote text that starts with *")
            value, size = self._anchors[str(event.anchor)]
            self._values += size
            return value
        before = self._values
        self._values += 1
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else _plain(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*place, index)) for index, item in enumerate(self._until_end())]
        else:
            value = self._mapping(place)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._until_end():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "a key must be text; quote text that starts with * or {{")
            if key.value in mapping:
                raise self._error(key, f"the key {key.value!r} is there twice")
            self.lines[(*place, key.value)] = _line(key)
            mapping[key.value] = self._value(next(self._events), (*place, key.value))
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _error(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self._path}:{_line(event)}: {cause}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(\.[0-9]{1,30})?")


def _plain(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return Decimal(text) if number[1] else int(text)
    return _WORDS.get(text.lower(), text)
