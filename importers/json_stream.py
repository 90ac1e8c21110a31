"""The JSON values in a text, one at a time: lines, indented documents, or the items of a long array."""

import io
import json
from collections.abc import Iterator
from itertools import chain
from typing import Any, TextIO

from vetobench.core.data import InputError
from vetobench.importers.values import TOO_DEEP, Broken
from vetobench.language.patterns import lazy

MAX_VALUE = 256_000_000
"""Characters in one line, one document, or one item of a top-level array."""

_CHUNK = 1 << 20
_TOO_LONG = f"is over the limit of {MAX_VALUE:,} characters in one JSON value"
_SPACE = lazy(r"[\s\ufeff]*")


class _DoubledKeyError(ValueError):
    pass


def _whole_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON keeps a doubled key's last value, but an earlier list or object may have held an action."""
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if value and isinstance(value, list | dict) and value != found[key]:
                raise _DoubledKeyError(f"has the key {key!r:.60} twice")
    return found


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_whole_object)


def json_values(text: TextIO) -> Iterator[tuple[int, Any]]:
    """Each with its line. What isn't JSON is `Broken`, and a top-level array may be an iterator."""
    number, line = 1, text.readline(_CHUNK)
    while line.isspace():
        number, line = number + line.endswith("\n"), text.readline(_CHUNK)
    is_array = line.lstrip().startswith("[")
    if not is_array and not line.endswith("\n"):
        line += text.readline(MAX_VALUE)
    if len(line) > MAX_VALUE:
        raise InputError(_TOO_LONG)
    if not line:
        raise InputError("is empty")
    head = [line]
    values = list(_line_values(number, line))
    if isinstance(values[-1][1], Broken):
        # Either a document that goes on, or JSON Lines whose first line is damaged.
        if not is_array:
            head.append(text.readline(MAX_VALUE + 1))
        if is_array or line.strip() == "{" or not head[1].startswith("{"):
            yield from _Documents(text, "".join(head), number).values()
            return
    yield from values
    lines = chain(head[1:], iter(lambda: text.readline(MAX_VALUE + 1), ""))
    del head, values
    for later, line in enumerate(lines, number + 1):
        if len(line) > MAX_VALUE:
            raise InputError(f"line {later} {_TOO_LONG}")
        yield from _line_values(later, line)


def _line_values(number: int, line: str) -> Iterator[tuple[int, Any]]:
    """Usually one. Files that were joined without a last newline give two."""
    at = 0
    while (at := _after_space(line, at)) < len(line):
        try:
            value, at = _DECODER.raw_decode(line, at)
        except (ValueError, RecursionError) as error:
            yield number, Broken(f"line {number} {_cause(error)}")
            return
        yield number, value
        at += line.startswith(",", at)


def _after_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def _cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return TOO_DEEP
    if isinstance(error, _DoubledKeyError):
        return str(error)
    if not isinstance(error, json.JSONDecodeError):
        return "holds a number that is too long"
    if _is_cut_off(error):
        return "is cut off"
    return f"is not valid JSON ({error.msg.removesuffix(' at').lower()} at column {error.colno})"


def _is_cut_off(error: json.JSONDecodeError) -> bool:
    return error.msg.startswith("Unterminated") or error.pos >= len(error.doc.rstrip())


class _Documents:
    def __init__(self, text: TextIO, head: str, line: int) -> None:
        self._text, self._buffer, self._line = text, head, line
        self._at = 0

    def values(self) -> Iterator[tuple[int, Any]]:
        while start := self._peek():
            line = self._line
            if start == "[":
                items = self._items()
                yield line, items
                for _ in items:  # whatever the reader left
                    pass
            else:
                yield line, self._value()

    def _items(self) -> Iterator[Any]:
        self._at += 1
        while (start := self._peek()) != "]":
            if not start:
                yield Broken(f"line {self._line} is cut off")
                return
            yield (value := self._value())
            if isinstance(value, Broken):
                return
            self._at += 1 if self._peek() == "," else 0
        self._at += 1

    def _value(self) -> Any:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._at)
            except (ValueError, RecursionError) as error:
                line = self._line
                if isinstance(error, json.JSONDecodeError):
                    line += self._buffer.count("\n", self._at, error.pos)
                    # The buffer may end inside a word or an escape.
                    if (_is_cut_off(error) or len(self._buffer) - error.pos < 16) and self._more():
                        continue
                self._buffer, self._at, self._text = "", 0, io.StringIO()
                return Broken(f"line {line} {_cause(error)}")
            self._advance(end)
            return value

    def _peek(self) -> str:
        while True:
            self._advance(_after_space(self._buffer, self._at))
            if self._at < len(self._buffer) or not self._more():
                return self._buffer[self._at : self._at + 1]

    def _advance(self, to: int) -> None:
        self._line += self._buffer.count("\n", self._at, to)
        self._at = to

    def _more(self) -> bool:
        held = len(self._buffer) - self._at
        if held > MAX_VALUE:
            raise InputError(f"line {self._line} {_TOO_LONG}")
        more = self._text.read(min(max(_CHUNK, 3 * held), MAX_VALUE + 1 - held))
        if more:
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)
