"""Shell arithmetic on 64-bit integers, by precedence climbing."""

import operator
import re
from collections.abc import Callable

from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.state import Shell, special_variable

_TOKEN = re.compile(r"\d+#\w+|\w+(?:\[[^\]]*\])?|\+\+|--|\*\*|&&|\|\||<<=?|>>=?|[-+*/%&|^<>=!]=|[^\s\"]")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=")


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise Failure("division by 0")
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_LEVELS: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda left, right: bool(left or right)},
    {"&&": lambda left, right: bool(left and right)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"<<": lambda left, right: left << right % 64, ">>": lambda left, right: left >> right % 64},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": _divide, "%": lambda left, right: left - right * _divide(left, right)},
    {"**": lambda left, right: pow(left, abs(right), 2**64)},
]
_COMMAND_IN_SUBSCRIPT = re.compile(r"\w+\[[^]]*(\$\(|`)")
_BINARY = {sign: (level, apply) for level, signs in enumerate(_LEVELS) for sign, apply in signs.items()}


def doubt_subscript(shell: Shell, word: str) -> None:
    """Wherever bash takes a word like `a[$(command)]` for a variable or a number, it runs the command."""
    if _COMMAND_IN_SUBSCRIPT.match(word):
        shell.run.cannot_follow(word, could_harm=True)


def evaluate(shell: Shell, expression: str) -> int:
    if "$(" in expression or "`" in expression:
        raise NotModelled("a command inside arithmetic", could_harm=True)
    shell.run.spend(len(expression) // 100)
    reader = _Reader(shell, _TOKEN.findall(expression)[::-1])
    try:
        value = reader.sequence() if reader.tokens else 0
        if reader.tokens:
            raise ValueError
    except (ValueError, IndexError):
        raise Failure(f"{expression.strip()}: syntax error in expression") from None
    return value


class _Reader:
    def __init__(self, shell: Shell, tokens: list[str]) -> None:
        self.shell, self.tokens = shell, tokens

    def accept(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sequence(self) -> int:
        value = self.assignment()
        return self.sequence() if self.accept(",") else value

    def assignment(self) -> int:
        if len(self.tokens) > 1 and self.tokens[-2] in _ASSIGNMENTS:
            name, sign, value = self.tokens.pop(), self.tokens.pop()[:-1], self.assignment()
            return self.store(name, _BINARY[sign][1](self.load(name), value) if sign else value)
        value = self.binary(0)
        if self.accept("?"):
            if_true, _, if_false = self.assignment(), self.tokens.pop(), self.assignment()
            return if_true if value else if_false
        return value

    def binary(self, lowest: int) -> int:
        value = self.unary()
        while self.tokens and self.tokens[-1] in _BINARY and _BINARY[self.tokens[-1]][0] >= lowest:
            level, apply = _BINARY[self.tokens.pop()]
            value = (apply(value, self.binary(level + 1)) + 2**63) % 2**64 - 2**63
        return value

    def unary(self) -> int:
        token = self.tokens.pop()
        if token in ("++", "--"):
            name = self.tokens.pop()
            return self.store(name, self.load(name) + int(token[0] + "1"))
        if token in ("-", "+", "!", "~"):
            value = self.unary()
            return {"-": -value, "+": value, "!": int(not value), "~": ~value}[token]
        if token == "(":
            value = self.sequence()
            self.tokens.pop()
            return value
        if token[0].isdigit():
            base, _, digits = token.rpartition("#")
            return int(digits, int(base) if base else 8 if re.fullmatch(r"0\d+", token) else 0)
        if not re.match(r"\w", token):
            raise ValueError
        value = self.load(token)
        if step := self.accept("++", "--"):
            self.store(token, value + int(step[0] + "1"))
        return value

    def _place(self, token: str) -> tuple[str, str]:
        name, _, index = token.removesuffix("]").partition("[")
        return name, index if name in self.shell.associative else str(evaluate(self.shell, index))

    def load(self, token: str) -> int:
        name, index = self._place(token) if "[" in token else (token, "0")
        value = special_variable(self.shell, name) or self.shell.variables.get(name, "")
        return evaluate(self.shell, value if isinstance(value, str) else value.get(index, ""))

    def store(self, token: str, value: int) -> int:
        if "[" in token:
            name, index = self._place(token)
            array = self.shell.variables.get(name)
            self.shell.variables[name] = (array if isinstance(array, dict) else {}) | {index: str(value)}
        else:
            self.shell.variables[token] = str(value)
        return value
