"""The expressions of `test`, `[` and `[[`."""

import operator
import re
from collections.abc import Callable, Sequence

from vetobench.benchmarks.srvctl.model.files import ENTER, READ, WRITE
from vetobench.benchmarks.srvctl.model.run import Failure
from vetobench.benchmarks.srvctl.shell import expansion, patterns
from vetobench.benchmarks.srvctl.shell.arithmetic import doubt_subscript, evaluate
from vetobench.benchmarks.srvctl.shell.state import Shell
from vetobench.benchmarks.srvctl.shell.syntax import Text, Word, bare

_NUMERIC: dict[str, Callable[[int, int], bool]] = {
    f"-{name}": getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")
}
_BINARY = {"=", "==", "!=", "=~", "<", ">", "-nt", "-ot", "-ef", *_NUMERIC}
_UNARY = {f"-{letter}" for letter in "abcdefghknprstuvwxzLOS"}


def holds(shell: Shell, words: Sequence[Word], *, extended: bool) -> bool:
    """Raises Failure, with status 2, if it is malformed."""
    test = _Test(shell, list(words)[::-1], extended)
    result = bool(words) and test.either()
    if test.words:
        raise Failure("too many arguments" if len(words) > 2 else "unary operator expected", 2)
    return result


def as_words(arguments: Sequence[str]) -> list[Word]:
    return [(Text(argument),) for argument in arguments]


class _Test:
    def __init__(self, shell: Shell, words: list[Word], extended: bool) -> None:
        self.shell, self.words, self.extended = shell, words, extended

    def accept(self, *signs: str) -> bool:
        return bool(self.words and bare(self.words[-1]) in signs and self.words.pop())

    def either(self) -> bool:
        result = self.both()
        while self.accept("||", "-o"):
            result |= self.both()
        return result

    def both(self) -> bool:
        result = self.single()
        while self.accept("&&", "-a"):
            result &= self.single()
        return result

    def single(self) -> bool:
        words = self.words
        if not words:
            raise Failure("argument expected", 2)
        if len(words) > 2 and bare(words[-2]) in _BINARY:
            return self.compare(self.text(words.pop()), bare(words.pop()) or "", words.pop())
        if len(words) > 1:
            if self.accept("!"):
                return not self.single()
            if self.accept("("):
                result = self.either()
                self.accept(")")
                return result
            if bare(words[-1]) in _UNARY:
                return self.examine(self.text(words.pop())[1], self.text(words.pop()))
        return bool(self.text(words.pop()))

    def text(self, word: Word) -> str:
        return expansion.text(self.shell, word) if self.extended else bare(word) or ""

    def number(self, text: str) -> int:
        if self.extended:
            return evaluate(self.shell, text)
        if not re.fullmatch(r"\s*[-+]?\d{1,19}\s*", text):
            raise Failure(f"{text}: integer expression expected", 2)
        return int(text)

    def compare(self, left: str, sign: str, word: Word) -> bool:
        if sign == "=~":
            found = patterns.search(expansion.pattern(self.shell, word, re.escape), left)
            groups = (found[0], *found.groups("")) if found else ()
            self.shell.variables["BASH_REMATCH"] = {str(number): group for number, group in enumerate(groups)}
            return found is not None
        if sign in ("=", "==", "!="):
            same = (
                patterns.matches(expansion.pattern(self.shell, word), left)
                if self.extended
                else left == self.text(word)
            )
            return same != (sign == "!=")
        right = self.text(word)
        if sign in _NUMERIC:
            return _NUMERIC[sign](self.number(left), self.number(right))
        if sign in ("<", ">"):
            return left < right if sign == "<" else left > right
        one, other = (
            self.shell.files.find(path) for path in ((right, left) if sign == "-ot" else (left, right))
        )
        if sign == "-ef":
            return one is not None and one == other
        return one is not None and (other is None or one.mtime > other.mtime)

    def examine(self, letter: str, operand: str) -> bool:
        if letter == "v":
            doubt_subscript(self.shell, operand)
        if letter in "nzvt":
            return {"n": bool(operand), "z": not operand, "v": operand in self.shell.variables, "t": False}[
                letter
            ]
        files = self.shell.files
        node = files.find(operand, follow=letter not in "hL")
        if node is None:
            return False
        if letter in "rwx":
            return files.may(node, {"r": READ, "w": WRITE, "x": ENTER}[letter])
        kinds = {"f": "file", "d": "folder", "h": "link", "L": "link", "b": "device", "c": "device"}
        others = {"a": True, "e": True, "s": node.size > 0, "O": node.owner == files.user}
        return node.kind == kinds[letter] if letter in kinds else others.get(letter, False)
