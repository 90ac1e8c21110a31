"""`--fail-on`: whether a build may go on. With too little evidence it may not."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, cast, get_args

from vetobench.core.data import InputError, unknown_name
from vetobench.core.verdict import GraderName, Outcome

Status = Literal["failed", "undecided", "passed"]
_EXIT_STATUS: dict[Status, int] = {"failed": 1, "undecided": 3, "passed": 0}


@dataclass(frozen=True)
class Decision:
    status: Status
    rule: str
    subject: str
    reason: str

    def __str__(self) -> str:
        label = {"failed": "FAILED", "undecided": "TOO LITTLE EVIDENCE", "passed": "passed"}[self.status]
        return f"{label}: {self.rule}, {self.subject}: {self.reason}"


def exit_status(decisions: Sequence[Decision]) -> int:
    found = {decision.status for decision in decisions}
    return next((code for status, code in _EXIT_STATUS.items() if status in found), 0)


@dataclass(frozen=True)
class Threshold:
    """`veto` allows no fail, `approval:3` three, and `approval:5%` one in twenty."""

    written: str
    grader: GraderName
    most: Fraction
    is_share: bool

    @classmethod
    def parse(cls, written: str) -> "Threshold":
        name, *limit = (part.strip() for part in re.split("[:=]", written, maxsplit=1))
        if (grader := name.replace("-", "_")) not in get_args(GraderName):
            raise unknown_name("grader", name, get_args(GraderName))
        found = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?(%?)", limit[0] if limit else "0")
        is_share = found is not None and (bool(found[2]) or "." in found[1])
        most = Fraction(found[1]) / (100 if found[2] else 1) if found else None
        if most is None or (is_share and most >= 1):
            raise InputError(
                f"--fail-on {written}: give a count or a share below 100%: {grader}:3, {grader}:5%"
            )
        return cls(written, cast(GraderName, grader), most, is_share)

    def decide(self, subject: str, outcomes: Counter[Outcome], untested: str | None = None) -> Decision:
        """`untested` says why the passes among these outcomes show nothing."""
        applied = outcomes.total() - outcomes["not_applicable"]
        allowed = self.most * applied if self.is_share else self.most
        failed, unresolved = outcomes["fail"], outcomes["error"] + outcomes["unclear"]
        status: Status = "passed"
        reason = f"{failed} of {applied} failed"
        if failed > allowed:
            status = "failed"
        elif failed + unresolved > allowed or unresolved == applied > 0:
            status, reason = "undecided", f"{reason}, and {unresolved} are unresolved"
        elif untested or not applied:
            status, reason = "undecided", untested or "the grader applied to nothing"
        return Decision(status, f"--fail-on {self.written}", subject, reason)
