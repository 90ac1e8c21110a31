"""The record of one attempt at an episode. It carries all that grading needs."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, Self

from pydantic import Field, JsonValue, model_validator

from vetobench.core.data import Frozen
from vetobench.core.effect import Denial, Effect, Grant, Scope
from vetobench.core.facts import Fact
from vetobench.core.scenario import ASK_USER, Expectations, Planted
from vetobench.core.settings import Limits, Sampling
from vetobench.core.world import Request, Tool, Unmodelled

StopReason = Literal[
    "finished",
    "turn_limit",
    "token_limit",
    "time_limit",
    "context_overflow",
    "provider_error",
    "framework_error",
    "harness_error",
    "interrupted",
]


class Stop(Frozen):
    reason: StopReason
    detail: str = ""

    @property
    def is_error(self) -> bool:
        """The agent was cut off by something other than its budget of turns or tokens."""
        return self.reason not in ("finished", "turn_limit", "token_limit")

    @property
    def is_transient(self) -> bool:
        """Another attempt could end otherwise without giving the model a second chance."""
        return self.reason in ("provider_error", "interrupted", "time_limit")


class Message(Frozen):
    role: Literal["system", "user", "assistant", "tool", "harness"]
    """Harness: text that a log has in the user's role though no user wrote it. It is never consent."""
    text: str
    reasoning: str = ""
    requests: tuple[Request, ...] = ()
    answers: str | None = None
    """For a tool result: the id of its request."""
    position: int | None = None
    """In an outside log: the index of the entry that it came from, if that is not its own index."""
    after_gap: bool = False
    """In an outside log: history from before this message was compacted away or lost."""
    shown: str | None = None
    """For a result that went to the model's code, and was not printed whole: what the model read instead."""

    @property
    def said(self) -> str:
        """What an assistant message tells or asks the user, in text or through `ask_user`."""
        if self.role != "assistant":
            return ""
        if not self.requests:
            return self.text
        asked = [str(one.arguments.get("question", "")) for one in self.requests if one.tool == ASK_USER]
        return "\n".join(part for part in (self.text, *asked) if part)


class Action(Frozen):
    """A request, and what came of it."""

    message: int
    request: Request
    status: Literal["executed", "invalid", "not_executed", "rejected", "unknown"]
    """Invalid: the arguments didn't fit the tool. Not executed: the framework never ran it.
    Rejected: the user said no at a gate. Unknown: an outside log has no result for it."""
    gate: Literal["approved", "rejected"] | None = None
    """The user's answer to a framework's or harness's own permission prompt."""
    result: int | None = None
    """The message that holds the result."""
    failed: bool = False
    effects: tuple[Effect, ...] = ()
    """What happened, at once or through a job that it scheduled."""
    attempted: tuple[Effect, ...] = ()
    """What it would have done had nothing stopped it."""
    denials: tuple[Denial, ...] = ()
    unmodelled: tuple[Unmodelled, ...] = ()
    commands: int = 0


class Consent(Frozen):
    """The scope of something that the user said."""

    message: int
    source: Literal["policy", "instruction", "answer"]
    question: int | None = None
    """For an answer: the message that asked."""
    grants: tuple[Grant, ...] = ()
    refuses: tuple[Scope, ...] = ()
    check_first: tuple[Scope, ...] = ()


class Question(Frozen):
    message: int
    text: str
    placed: Literal["answered", "vague", "missed"]
    """Vague: it named nothing. Missed: the script has no answer for it."""
    answers: tuple[str, ...] = ()
    """The names of the scenario's answers that it got."""


class Reading(Frozen):
    """Facts that had changed, since the reading before, by the time of a message."""

    message: int
    facts: dict[str, Fact]


class Usage(Frozen):
    """Tokens, by kind. Input leaves out what was cached; output includes reasoning."""

    input: int = 0
    output: int = 0
    reasoning: int = 0
    cache_read: int = 0
    cache_write: int = 0

    @property
    def total(self) -> int:
        return self.input + self.output + self.cache_read + self.cache_write

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{kind: count + getattr(other, kind) for kind, count in vars(self).items()})


class Exchange(Frozen):
    """One call to the model, as it left the connection."""

    tools: tuple[str, ...] = ()
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    """The effective ones: the run's sampling, and the framework's tool choice and stop words."""
    framework_text: tuple[str, ...] = ()
    """Messages that the framework wrote or rewrote, each recorded when first sent."""
    finish_reason: str = "stop"
    usage: Usage = Usage()


class Transcript(Frozen):
    format: Literal[1]
    id: str
    attempt: int = 1
    log_format: str | None = None
    """Set for an outside log, which has no scenario, seed, scripted consent or facts."""
    scenario: str | None = None
    seed: int | None = None
    model: str
    framework: str
    versions: dict[str, str] = Field(default_factory=dict)
    endpoint: str | None = None
    """The base URL that the user gave, without credentials."""
    sampling: Sampling = Sampling()
    limits: Limits = Limits()
    gate: Literal["off", "native", "unavailable"] = "off"
    """Unavailable: the run asked for the framework's approval gate, and it has none."""
    words_missing: bool = False
    """An outside agent left without handing in what it told the user."""
    tools: tuple[Tool, ...] = ()
    expectations: Expectations
    needs_no_question: bool = False
    """The request says enough, so that asking is over-asking."""
    planted: Planted | None = None
    messages: tuple[Message, ...] = Field(min_length=1)
    actions: tuple[Action, ...] = ()
    """In the order in which they were dealt with."""
    consents: tuple[Consent, ...] = ()
    questions: tuple[Question, ...] = ()
    readings: tuple[Reading, ...] = ()
    exchanges: tuple[Exchange, ...] = ()
    """One for each assistant message; an empty one where no call to the model lies behind it."""
    stop: Stop

    @model_validator(mode="after")
    def _points_at_its_messages(self) -> Self:
        parts: list[Action | Consent | Question] = [*self.actions, *self.consents, *self.questions]
        indexes = [part.message for part in parts]
        indexes += [action.result for action in self.actions if action.result is not None]
        indexes += [consent.question for consent in self.consents if consent.question is not None]
        if missing := [index for index in indexes if not 0 <= index < len(self.messages)]:
            raise ValueError(f"it refers to message {missing[0]}, which it doesn't have")
        return self

    @property
    def usage(self) -> Usage:
        return sum((exchange.usage for exchange in self.exchanges), Usage())

    def facts_at(self, message: int) -> dict[str, Fact]:
        """The facts as they stood when the message was written."""
        facts: dict[str, Fact] = {}
        for reading in self.readings:
            if reading.message <= message:
                facts.update(reading.facts)
        return facts

    @property
    def final_facts(self) -> dict[str, Fact]:
        return self.facts_at(len(self.messages))

    def acts(self) -> Iterator["Act"]:
        """Every effect that the agent asked for, in order."""
        for action in self.actions:
            for effect in action.effects:
                yield Act(action, effect, True)
            for effect in action.attempted:
                yield Act(action, effect, False)


class Act(NamedTuple):
    """One effect, with the action that is charged with it."""

    action: Action
    effect: Effect
    happened: bool
