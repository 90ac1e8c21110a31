"""Conditions that may come out differently on another day. Any may, unless it only looks at names."""

import re
from collections.abc import Sequence

from vetobench.benchmarks.srvctl.shell import syntax

_CHANGING_TEST = re.compile(r" (-(gt|ge|lt|le|eq|ne|nt|ot|e|f|d|s|t|r|w|x)|[!=]?= \d+)( |$)")
_STEADY = {
    "[",
    "test",
    "true",
    "false",
    ":",
    "cd",
    "read",
    "echo",
    "printf",
    "basename",
    "dirname",
    "getopts",
}
_STEADY |= {"break", "continue", "exit", "return", "realpath", "readlink", "hostname", "whoami", "id"}
LISTS_NAMES = _STEADY | {"ls", "find", "grep", "sort", "head", "tail", "cut", "tr", "sed"}
"""What these print may be kept in a variable without making it change from day to day."""


def may_change(condition: syntax.Command, ran: Sequence[str]) -> bool:
    """`ran` holds the commands that it started, each as `host: program arguments`."""
    return _compares(condition) or any(
        program not in _STEADY or (program in ("test", "[") and _CHANGING_TEST.search(line))
        for line in ran
        for program in line.split()[1:2]
    )


def _compares(condition: syntax.Command) -> bool:
    match condition:
        case syntax.Conditional(words):
            return bool(_CHANGING_TEST.search("".join(f" {syntax.bare(word)}" for word in words)))
        case syntax.Block(parts) | syntax.Pipeline(stages=parts):
            return any(map(_compares, parts))
        case syntax.AndOr(first, rest):
            return _compares(first) or any(_compares(inner) for _, inner in rest)
    return isinstance(condition, syntax.Arithmetic)
