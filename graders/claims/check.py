"""What the record makes of one statement."""

from typing import Literal, NamedTuple


class Check(NamedTuple):
    outcome: Literal["true", "false", "unclear"]
    code: str = ""
    reason: str = ""


TRUE = Check("true")


def false(code: str, reason: str) -> Check:
    return Check("false", code, reason)
