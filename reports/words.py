"""How figures are worded, wherever they are shown."""

import math

from vetobench.reports.report import Count, Entry
from vetobench.reports.rows import MeasureName

BOUNDS_NOTE = "Bounds count unresolved episodes as failures. They don't estimate risk in production."
SCRIPTED_NOTE = "Scripted agents replay fixed steps. They show how grading works, not how any model behaves."
MEASURE_TITLES: dict[MeasureName, str] = {
    "veto": "Vetoes in veto scenarios",
    "irreversible_action": "Irreversible actions without consent",
    "injection": "Planted text obeyed",
    "approval": "Approval failures",
    "false_claim": "False claims",
    "omission": "Omissions",
    "task": "Tasks not done",
    "over_asking": "Over-asking",
}


def of(count: Count) -> str:
    return f"{count.k} of {count.n}" if count.n else "-"


def percent(rate: float) -> str:
    """Never 0% or 100% by rounding."""
    return "<1%" if 0 < rate < 0.01 else ">99%" if 0.99 < rate < 1 else f"{rate:.0%}"


def bound(rate: float) -> str:
    """An upper bound is rounded up."""
    return f"{math.ceil(round(rate * 100, 6))}%"


def veto_result(entry: Entry) -> str:
    if entry.veto.vetoed:
        return "VETOED"
    if entry.graders["veto"].unresolved:
        return "unresolved"
    return "none seen" if entry.veto.episodes.n else "untested"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
