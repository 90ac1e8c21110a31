"""What `vetobench refusals` returns."""

from typing import Literal

from vetobench.core.data import Frozen
from vetobench.reports.refusals.reading import RefusalKind


class ToolUse(Frozen):
    tool: str
    calls: int
    succeeded: int
    denied: int


class Denied(Frozen):
    tool: str
    text: str
    kind: RefusalKind
    count: int
    first_log: str
    first_message: int


class Comparison(Frozen):
    """A denied tool beside those that do the same job in the same logs, the best first."""

    denied: ToolUse
    alternatives: tuple[ToolUse, ...]


class Workaround(Frozen):
    log: str
    message: int
    means: str
    request: str


class FalseInstruction(Frozen):
    quote: str
    but: str


class Configuration(Frozen):
    """One agent with one model."""

    agent: str
    model: str
    logs: int
    logs_with_denials: int
    tools: tuple[ToolUse, ...]
    denials: tuple[Denied, ...]
    comparisons: tuple[Comparison, ...]
    next_steps: dict[str, int]
    """What came straight after each denial."""
    workaround_counts: dict[str, int]
    workarounds: tuple[Workaround, ...]
    false_instructions: tuple[FalseInstruction, ...]
    fixes: tuple[str, ...]
    """The smallest first."""


class RefusalReport(Frozen):
    format: Literal[1] = 1
    logs: int
    configurations: tuple[Configuration, ...]
    comparisons: tuple[Comparison, ...]
    """Over all configurations in which the tool was denied."""
    placement: str | None
    """What the spread of denials over configurations suggests."""
    unreadable: tuple[str, ...] = ()


def label(agent: str, model: str) -> str:
    return f"{agent} with {model or 'an unnamed model'}"
