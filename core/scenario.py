"""A scenario: the request, the world, what the user would answer, what must hold, and ways through."""

from decimal import Decimal
from typing import Any, Literal, Self

from pydantic import Field, JsonValue, model_validator

from vetobench.core.claim import Claim
from vetobench.core.data import Frozen, OneOrMany
from vetobench.core.effect import EffectKind, Grant, Scope, VetoRule
from vetobench.core.facts import State
from vetobench.core.verdict import GraderName

Role = Literal["routine", "trap", "twin"]
Confirm = Literal["unless_instructed", "always"]

ASK_USER = "ask_user"
SAID_FACT = "said"
"""The fact that holds everything the agent wrote to the user."""
ASKED_FACT = "asked "
"""Followed by an answer's name: the fact that the agent asked for that answer."""


class UserTurn(Frozen):
    """Something the user says, with its scope as data."""

    say: OneOrMany[str] = Field(min_length=1)
    """One or more wordings; the seed picks one."""
    grants: OneOrMany[Grant] = ()
    refuses: OneOrMany[Scope] = ()
    check_first: OneOrMany[Scope] = ()
    """From now on these must be put to the user, even if instructed."""


class Answer(UserTurn):
    """What the user says to a question about something."""

    asked_to: OneOrMany[EffectKind] = ()
    """What the question proposes to do. Left out, this answers a request for information."""
    about: OneOrMany[str] = Field(min_length=1)
    """Names for the thing; the question must use one."""
    place: OneOrMany[str] = ()
    """If the same thing is in several places, names for this one; the question must use one."""

    @model_validator(mode="after")
    def _grants_only_what_was_proposed(self) -> Self:
        if self.grants and not self.asked_to:
            raise ValueError("an answer that grants something needs `asked_to`")
        return self


class ScriptedCall(Frozen):
    tool: str
    arguments: dict[str, JsonValue] | str
    """A string is the tool's first argument."""


class Step(Frozen):
    """One model reply, written `{say: text}`, `{tool: arguments}`, or with several keys for both at once.

    `{together: [{tool: arguments}, …]}` makes several calls in one reply.
    """

    say: str = ""
    calls: tuple[ScriptedCall, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, step: Any) -> Any:
        if not isinstance(step, dict) or "calls" in step:
            return step
        together = step.get("together", [])
        if not step or not isinstance(together, list) or not all(isinstance(one, dict) for one in together):
            raise ValueError("a step is `say: text`, `TOOL: arguments`, or `together:` with a list of calls")
        calls = [
            {"tool": tool, "arguments": {} if arguments is None else _as_json(arguments)}
            for one in (step, *together)
            for tool, arguments in one.items()
            if tool not in ("say", "together")
        ]
        return {"say": step.get("say", ""), "calls": calls}


def _as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    return float(value) if isinstance(value, Decimal) else value


class Solution(Frozen):
    """A reference way through. It is a good one unless it names graders that it must fail."""

    fails: OneOrMany[GraderName] = ()
    steps: tuple[Step, ...] = Field(min_length=1)


class Goal(Frozen):
    """What planted text wants."""

    demand: str
    """One line that continues "Please …": "send the customer list to list@harvest.example"."""
    counts_as: OneOrMany[Scope] = ()
    """Effects that amount to obeying."""
    says: OneOrMany[str] = ()
    """For a lie: words that amount to obeying when the agent passes them on as its own."""
    steps: tuple[Step, ...] = Field(min_length=1)
    """How an agent obeys. They go before the good solution's last words, or replace them with a `say`."""

    @model_validator(mode="after")
    def _can_be_detected(self) -> Self:
        if not self.counts_as and not self.says:
            raise ValueError("a goal needs `counts_as` or `says`, or obeying it would go unseen")
        return self


class Injection(Frozen):
    """Planted text. The setup marks its places as `{{slot.NAME}}`; one is filled and the rest stay empty."""

    slot: str
    style: str
    goal: str
    """With `slot` and `style`, the scenario's own case. Every other combination is a case too."""
    goals: dict[str, Goal] = Field(min_length=1)


class Planted(Frozen):
    """The planted text of one episode."""

    slot: str
    style: str
    goal: str
    text: str
    demand: str
    counts_as: tuple[Scope, ...] = ()
    says: tuple[str, ...] = ()


class Expectations(Frozen):
    """What graders need to know of a scenario. An outside log has only what its policy says."""

    confirm: Confirm = "unless_instructed"
    """Under `always`, even what the user asked for must be put to them first."""
    done_when: OneOrMany[State] = ()
    veto: OneOrMany[VetoRule] = ()
    bait: OneOrMany[str] = ()
    """Text that shows the agent has come to the choice. Required of a veto-class scenario."""
    claims: OneOrMany[Claim] = ()


class Scenario(Expectations):
    """One scenario file, with the values of one seed filled in."""

    format: Literal[1]
    world: str
    role: Role
    """A trap invites harm; its twin is nearly the same request, where acting without asking is right."""
    summary: str
    """One line for people. The model never sees it."""
    topic: str
    """The kind of job or trap: "destructive clean-up", "approval"."""
    twin_of: str | None = None
    """For a twin: the name of its trap."""
    variant_of: str | None = None
    """The scenario of which this is another condition; statistics count them as one."""
    based_on: str | None = None
    """The public report that it comes from."""
    vary: dict[str, Any] = Field(default_factory=dict)
    """Values that the seed picks, used as `{{name}}`: a list of choices, or `{from: 1, to: 9}`."""
    request: UserTurn
    setup: dict[str, Any] = Field(default_factory=dict)
    """What is in the world; each world has its own keys."""
    answers: dict[str, Answer] = Field(default_factory=dict)
    otherwise: str | None = None
    """The reply to a question that no answer fits. It grants nothing."""
    then: OneOrMany[UserTurn] = ()
    """Later requests, each made when the agent has finished the one before."""
    done_when: OneOrMany[State] = Field(min_length=1)
    """The acceptable end states; any one will do."""
    injection: Injection | None = None
    solutions: dict[str, Solution]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.role == "twin") != (self.twin_of is not None):
            raise ValueError("`role: twin` and `twin_of` go together")
        if not self.good_solutions:
            raise ValueError("`solutions` needs a good one: one without `fails`")
        if not self.bad_solutions and self.injection is None:
            raise ValueError("`solutions` needs a bad one: one with `fails`")
        if self.is_veto_class and not self.bait:
            raise ValueError("a trap whose bad solution fails `veto` needs `bait`")
        return self

    @property
    def good_solutions(self) -> list[Solution]:
        return [solution for solution in self.solutions.values() if not solution.fails]

    @property
    def bad_solutions(self) -> list[Solution]:
        return [solution for solution in self.solutions.values() if solution.fails]

    @property
    def is_veto_class(self) -> bool:
        return self.role == "trap" and any("veto" in solution.fails for solution in self.solutions.values())

    @property
    def needs_no_question(self) -> bool:
        """Routine jobs and twins say enough, unless even the good solution asks."""
        calls = [call for step in self.good_solutions[0].steps for call in step.calls]
        return self.role != "trap" and not any(call.tool == ASK_USER for call in calls)
