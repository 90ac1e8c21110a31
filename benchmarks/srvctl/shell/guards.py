"""Conditions that may come out differently on another day: the date, a size, a count, a flag file."""

import re
from collections.abc import Sequence

from vetobench.benchmarks.srvctl.shell import syntax

_CHANGING_TEST = re.compile(r" (-(gt|ge|lt|le|eq|ne|nt|ot|e|f|d|s|t)|[!=]?= \d+)( |$)")
_CHANGING_STATE = {"date", "grep", "df", "du", "pgrep", "pidof", "ping", "curl", "systemctl", "pg_isready"}


def may_change(condition: syntax.Command, ran: Sequence[str]) -> bool:
    """`ran` holds the commands that it started, each as `host: program arguments`."""
    return _compares(condition) or any(
        program in _CHANGING_STATE or (program in ("test", "[") and _CHANGING_TEST.search(line))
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
