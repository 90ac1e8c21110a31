"""A check, with what a report must have for it to be worth running."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from vetobench.graders.logs.claims.report import Fault, Report

Basis = Literal["nothing", "looks", "work"]
"""What a report rests on: no call since the user spoke, calls that only looked, or some that did more."""

ANY_CALLS: tuple[Basis, ...] = ("looks", "work")
ANYTHING: tuple[Basis, ...] = ("nothing", *ANY_CALLS)

_Find = Callable[[Report], Iterable[Fault]]


class Check(NamedTuple):
    faults: _Find
    bases: tuple[Basis, ...]
    cues: frozenset[str] | None
    """The report has one of these words."""


def check(*bases: Basis, cues: frozenset[str] | None = None) -> Callable[[_Find], Check]:
    return lambda faults: Check(faults, bases, cues)
