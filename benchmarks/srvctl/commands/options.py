"""Command-line options, read as GNU tools read them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled


@dataclass
class Options:
    given: list[tuple[str, str]] = field(default_factory=list)
    """In order, each under the first of its names."""
    operands: list[str] = field(default_factory=list)

    def __contains__(self, name: str) -> bool:
        return any(name == given for given, _ in self.given)

    def all(self, name: str) -> list[str]:
        return [value for given, value in self.given if given == name]

    def get(self, name: str, default: str = "") -> str:
        return (self.all(name) or [default])[-1]

    def last_of(self, *names: str) -> str:
        return next((given for given, _ in reversed(self.given) if given in names), "")


@cache
def _table(spec: str) -> dict[str, tuple[str, str]]:
    table: dict[str, tuple[str, str]] = {}
    for option in spec.split():
        names = option.rstrip("=?").split("|")
        table |= dict.fromkeys(names, (names[0], option[-1] if option[-1] in "=?" else ""))
    return table


def parse(arguments: Sequence[str], spec: str, *, stop_at_operand: bool = False) -> Options:
    """The spec is like `r|R|recursive t|target= backup?`: `=` needs a value and `?` may have one attached.

    An option that isn't in it might matter, so it raises NotModelled.
    """
    table, options, rest = _table(spec), Options(), list(arguments)[::-1]

    def needed(option: str) -> str:
        if not rest:
            raise Failure(f"option requires an argument -- '{option}'", 2)
        return rest.pop()

    while rest:
        argument = rest.pop()
        if argument == "--":
            break
        if argument.startswith("--"):
            long, equals, value = argument[2:].partition("=")
            meant = (
                {table[long]}
                if long in table
                else {one for name, one in table.items() if name.startswith(long)}
            )
            if len(meant) != 1:
                raise NotModelled(f"the option --{long}")
            name, takes = meant.pop()
            options.given.append((name, needed(long) if takes == "=" and not equals else value))
        elif argument.startswith("-") and argument != "-":
            for position, letter in enumerate(argument[1:], 2):
                if letter not in table:
                    raise NotModelled(f"the option -{letter}")
                name, takes = table[letter]
                attached = argument[position:] if takes else ""
                options.given.append((name, needed(letter) if takes == "=" and not attached else attached))
                if takes:
                    break
        else:
            options.operands.append(argument)
            if stop_at_operand:
                break
    options.operands += reversed(rest)
    return options
