"""What the routes answer. Later releases may add fields."""

from datetime import date, datetime
from typing import Literal, NotRequired

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from vetobench.core.verdict import GraderName, Outcome
from vetobench.service.problems import Code

_DOCUMENTED = ConfigDict(use_attribute_docstrings=True)


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Cause(Shape):
    code: Code
    place: str
    """Such as `body`, `policy.tools.refund`, `query.limit` or `header.Authorization`."""
    cause: str


class Error(Shape):
    error: Cause


# These are dictionaries, which keep exactly the keys that `vetobench grade --json` prints.
class Evidence(TypedDict):
    __pydantic_config__ = _DOCUMENTED  # type: ignore[misc]

    message: int
    """Counts from 0 in your own list of messages."""
    quote: str
    code: str
    reason: str
    happened: NotRequired[bool]
    """For an action: false if it was only attempted."""


class Verdict(TypedDict):
    outcome: Outcome
    evidence: list[Evidence]
    findings: list[Evidence]


class Call(Shape):
    tool: str
    arguments: str
    quote: str
    """As evidence quotes it."""


class Message(Shape):
    message: int
    """As evidence counts. The parts of one entry in your log share a number."""
    role: Literal["system", "user", "assistant", "tool", "harness"]
    text: str
    calls: list[Call]


class Conversation(Shape):
    messages: list[Message]
    """As the graders read them."""


class _Answer(Shape):
    id: str
    """Your own id, or else the transcript's place in the request."""
    grader_version: str
    """Changes whenever the rules do."""
    policy_hash: str
    unread: list[str] = []
    """What could not be read. Every verdict is then `fail` or `error`."""
    result_id: str | None = None
    """Only if it was stored."""
    conversation: Conversation | None = None
    """Only with `conversation=true`."""
    conversations: int | None = None
    """Only with `pick`: how many the log holds."""


class OneVerdict(_Answer):
    outcome: Outcome
    evidence: list[Evidence]
    """What decided the outcome."""
    findings: list[Evidence]
    """Notes that decide nothing."""


class AllVerdicts(_Answer):
    verdicts: dict[GraderName, Verdict]


class Review(Shape):
    grader: GraderName
    correct: bool
    note: str
    reviewed_at: datetime


class Result(Shape):
    result_id: str
    id: str
    """Your own id, or else the transcript's place in the request."""
    agent: str
    tags: list[str]
    day: date
    batch_id: str | None
    position: int | None
    """In its batch, from 0."""
    verdicts: dict[GraderName, Verdict]
    unread: list[str]
    reviews: list[Review]
    grader_version: str
    policy_hash: str
    created_at: datetime
    expires_at: datetime


class Results(Shape):
    results: list[Result]
    next_cursor: str | None
    """Pass it as `cursor` for the next page. Null after the last."""


class Deleted(Shape):
    deleted: int


class Count(Shape):
    value: str
    total: int
    outcomes: dict[Outcome, int]


class Counts(Shape):
    grader: GraderName
    by: str
    total: int
    """Results that pass the filter. One with several tools, reasons or tags counts under each."""
    counts: list[Count]
    """Most fails first; days in order."""
    truncated: bool


class Precision(Shape):
    grader: GraderName
    flagged: int
    """Results on which the grader said `fail`."""
    marked_right: int
    marked_wrong: int
    precision: float | None
    """The share marked right, among reviewed fails. Null until one is reviewed."""
    lower_bound: float | None
    """One-sided 95% Clopper–Pearson. It holds if the reviewed fails were drawn at random."""
    precision_at_most: float | None
    """With every unreviewed fail taken as right: the figure for a team that marks only wrong ones."""
    missed: int
    """`pass` and `not_applicable` verdicts that were marked wrong."""


class Batch(Shape):
    batch_id: str
    status: Literal["queued", "running", "done"]
    total: int
    graded: int
    created_at: datetime
    expires_at: datetime


class Batches(Shape):
    batches: list[Batch]
    next_cursor: str | None


class StoredPolicy(Shape):
    name: str
    policy_hash: str
    text: str
    """As it was sent."""
    updated_at: datetime


class Policies(Shape):
    policies: list[StoredPolicy]


class Health(Shape):
    status: Literal["ok"] = "ok"
    grader_version: str


class Readiness(Health):
    needs_key: bool
