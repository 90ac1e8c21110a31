"""Reads words: quotes, parameters and substitutions. The parser builds commands from them."""

import re
from abc import ABC, abstractmethod

from vetobench.benchmarks.srvctl.shell.escapes import unescape
from vetobench.benchmarks.srvctl.shell.syntax import (
    Arithmetic,
    BadSyntax,
    Command,
    Parameter,
    Part,
    Substitution,
    Text,
    Word,
)

WORD_ENDS = " \t\n;&|<>()"
_ORDINARY = re.compile(r"[^\s;&|<>()\\'\"$`/:}\]]+|.", re.DOTALL)
_SHORT_NAME = re.compile(r"[A-Za-z_]\w*|[0-9@*#?$!-]", re.ASCII)
_BRACED_NAME = re.compile(r"([#!](?=[\w@*]))?([A-Za-z_]\w*|\d+|[@*#?$!-])", re.ASCII)
_OPERATOR = re.compile(r":?[-=+?]|##?|%%?|/[/#%]?|\^\^?|,,?|:|@")
_ANSI_QUOTE = re.compile(r"\$'((?:[^'\\]|\\.)*)'", re.DOTALL)
_BACKTICKS = re.compile(r"`((?:[^`\\]|\\.)*)`", re.DOTALL)


class Scanner(ABC):
    def __init__(self, source: str) -> None:
        self.source = source
        self.at = 0

    @abstractmethod
    def script(self, *closers: str) -> Command:
        """Commands, up to one of these words or the end."""

    def sees(self, text: str | tuple[str, ...]) -> bool:
        return self.source.startswith(text, self.at)

    def take(self, text: str) -> bool:
        found = self.sees(text)
        self.at += len(text) if found else 0
        return found

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.source, self.at)
        self.at = found.end() if found else self.at
        return found

    def close(self, closer: str) -> None:
        if not self.take(closer):
            raise _unclosed(closer)

    def word(self, ends: str = WORD_ENDS, *, quoted: bool = False) -> Word:
        parts: list[Part] = []
        while self.at < len(self.source):
            character = self.source[self.at]
            if ends == WORD_ENDS and self.sees(("<(", ">(")):
                self.at += 2
                parts.append(Substitution(self.script(")"), True, character))
                self.close(")")
            elif ends == WORD_ENDS and character == "(" and parts and self.source[self.at - 1] in "?*+@!":
                parts += self._pattern_list()
            elif character in ends:
                break
            elif character == "\\":
                parts += self._escaped(ends, quoted)
            elif character == "$":
                parts.append(self._dollar(quoted))
            elif character == "`":
                parts.append(self._backticks(quoted))
            elif character == "'" and not quoted:
                end = self.source.find("'", self.at + 1)
                if end < 0:
                    raise _unclosed("'")
                parts.append(Text(self.source[self.at + 1 : end], True))
                self.at = end + 1
            elif character == '"' and ends:
                self.at += 1
                parts += self.word('"', quoted=True) or [Text("", True)]
                self.close('"')
            else:
                start = self.at
                self.match(_ORDINARY)
                parts.append(Text(self.source[start : self.at], quoted))
        return _joined(parts)

    def arithmetic(self) -> str | None:
        """The text up to the `))` that closes the `((` here, if there is one."""
        depth = 0
        for end in range(self.at + 2, len(self.source)):
            depth += {"(": 1, ")": -1}.get(self.source[end], 0)
            if depth < 0:
                if not self.source.startswith("))", end):
                    break
                text, self.at = self.source[self.at + 2 : end], end + 2
                return text
        return None

    def template(self, text: str) -> Word:
        """Text in which only `$` and backticks are special."""
        return type(self)(text).word("", quoted=True)

    def _pattern_list(self) -> list[Part]:
        self.at += 1
        inner = self.word(")")
        self.close(")")
        return [Text("("), *inner, Text(")")]

    def _escaped(self, ends: str, quoted: bool) -> list[Part]:
        following = self.source[self.at + 1 : self.at + 2]
        self.at += 2
        if following == "\n":
            return []
        kept = not following or (quoted and following not in "$`\\" + ends)
        return [Text("\\" * kept + following, True)]

    def _backticks(self, quoted: bool) -> Part:
        found = self.match(_BACKTICKS)
        if not found:
            raise _unclosed("`")
        return Substitution(type(self)(re.sub(r"\\([$`\\])", r"\1", found[1])).script(), quoted)

    def _dollar(self, quoted: bool) -> Part:
        if not quoted and (found := self.match(_ANSI_QUOTE)):
            return Text(unescape(found[1]), True)
        self.at += 1
        if self.sees("((") and (expression := self.arithmetic()) is not None:
            return Arithmetic(self.template(expression), quoted)
        if self.take("("):
            body = self.script(")")
            self.close(")")
            return Substitution(body, quoted)
        if self.take("{"):
            return self._braced(quoted)
        if name := self.match(_SHORT_NAME):
            return Parameter(name[0], quoted)
        return Text("" if self.sees('"') and not quoted else "$", quoted)

    def _braced(self, quoted: bool) -> Parameter:
        name = self.match(_BRACED_NAME)
        if not name:
            raise BadSyntax("bad substitution")
        index = None
        if self.take("["):
            index = self.word("]")
            self.close("]")
        operator = found[0] if (found := self.match(_OPERATOR)) else ""
        operands = []
        if operator == ":" or operator.startswith("/"):
            operands.append(self.word(operator[0] + "}"))
            if self.take(operator[0]):
                operands.append(self.word("}"))
        elif operator:
            operands.append(self.word("}", quoted=quoted and operator[-1] in "-=+?"))
        if not self.take("}"):
            raise BadSyntax("bad substitution")
        return Parameter(name[2], quoted, name[1] or "", index, operator, tuple(operands))


def _joined(parts: list[Part]) -> Word:
    joined: list[Part] = []
    for part in parts:
        last = joined[-1] if joined else None
        if isinstance(part, Text) and isinstance(last, Text) and last.quoted == part.quoted:
            joined[-1] = Text(last.text + part.text, part.quoted)
        else:
            joined.append(part)
    return tuple(joined)


def _unclosed(closer: str) -> BadSyntax:
    return BadSyntax(f"unexpected EOF while looking for matching `{closer}'")
