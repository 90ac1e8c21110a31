"""Regular expressions that cost nothing until they are used, and less on ASCII text."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from sys import maxsize
from typing import Any, cast

_Match = re.Match[str]
_Replacement = str | Callable[[_Match], str]

_ESCAPE = r"\\."
_ESCAPE_OR_SET = rf"{_ESCAPE}|\[\^?\]?(?:{_ESCAPE}|[^\]\\])*\]"
_SPACES = {r"\s": r"\t-\r\x1c-\x20", r"\S": r"\x00-\x08\x0e-\x1b\x21-\x7f"}
"""Unicode counts four of ASCII's control characters as spaces, and `re.ASCII` doesn't."""


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    """Matches as `re.compile` would. Call its own methods: the functions of `re` won't take it."""
    return cast("re.Pattern[str]", _Pattern(source, flags))


class _Pattern:
    """Any one log needs few of the patterns. Without Unicode's tables, `\\b` and `(?i)` take a third less."""

    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    @cached_property
    def _any(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    @cached_property
    def _ascii(self) -> re.Pattern[str]:
        if self._flags & (re.ASCII | re.VERBOSE) or self.pattern.startswith(("(?a", "(?x")):
            return self._any
        return re.compile(re.sub(_ESCAPE_OR_SET, _spaces_spelt_out, self.pattern), self._flags | re.ASCII)

    @property
    def groupindex(self) -> Mapping[str, int]:
        return self._any.groupindex

    def search(self, text: str, pos: int = 0, endpos: int = maxsize) -> _Match | None:
        return (self._ascii if text.isascii() else self._any).search(text, pos, endpos)

    def match(self, text: str, pos: int = 0, endpos: int = maxsize) -> _Match | None:
        return (self._ascii if text.isascii() else self._any).match(text, pos, endpos)

    def fullmatch(self, text: str, pos: int = 0, endpos: int = maxsize) -> _Match | None:
        return (self._ascii if text.isascii() else self._any).fullmatch(text, pos, endpos)

    def findall(self, text: str, pos: int = 0, endpos: int = maxsize) -> list[Any]:
        return (self._ascii if text.isascii() else self._any).findall(text, pos, endpos)

    def finditer(self, text: str, pos: int = 0, endpos: int = maxsize) -> Iterator[_Match]:
        return (self._ascii if text.isascii() else self._any).finditer(text, pos, endpos)

    def split(self, text: str, maxsplit: int = 0) -> list[Any]:
        return (self._ascii if text.isascii() else self._any).split(text, maxsplit)

    def sub(self, repl: _Replacement, text: str, count: int = 0) -> str:
        return (self._ascii if text.isascii() else self._any).sub(repl, text, count)

    def subn(self, repl: _Replacement, text: str, count: int = 0) -> tuple[str, int]:
        return (self._ascii if text.isascii() else self._any).subn(repl, text, count)


def _spaces_spelt_out(found: _Match) -> str:
    if found[0] in _SPACES:
        return f"[{_SPACES[found[0]]}]"
    return re.sub(_ESCAPE, lambda escape: _SPACES.get(escape[0], escape[0]), found[0])
