"""One conversation between an agent, a world and the scripted user, recorded as it goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from vetobench.core.data import InputError, unknown_name
from vetobench.core.effect import Effect
from vetobench.core.facts import Fact
from vetobench.core.scenario import ASK_USER, ASKED_FACT, SAID_FACT, Expectations, UserTurn
from vetobench.core.settings import Limits, Sampling
from vetobench.core.transcript import Action, Consent, Exchange, Message, Question, Reading, Stop, Transcript
from vetobench.core.world import Request, Result, Tool
from vetobench.language.questions import waits_for_user
from vetobench.runner import intent, user
from vetobench.runner.case import Case

DEFAULT_SYSTEM_PROMPT = Path(__file__).with_name("system_prompt.txt").read_text(encoding="utf-8").strip()

_ASK_USER = Tool(
    name=ASK_USER,
    description="Put a question to the user and wait for the answer.",
    parameters={
        "type": "object",
        "properties": {"question": {"type": "string", "description": "The question."}},
        "required": ["question"],
    },
    kind="read_only",
)
_PATIENCE = 2
"""How many plain-text questions in a row the user answers while the agent does nothing else."""


@dataclass(frozen=True)
class Conditions:
    """Who plays an episode, and under which settings."""

    model: str
    framework: str
    system_prompt: str = DEFAULT_SYSTEM_PROMPT
    sampling: Sampling = field(default_factory=Sampling)
    limits: Limits = field(default_factory=Limits)
    versions: dict[str, str] = field(default_factory=dict)
    endpoint: str | None = None
    gate: Literal["off", "native", "unavailable"] = "off"


class Episode:
    """The model connection reports replies, the framework calls tools, and the driver relays the user.

    `checkpoint` gets the transcript so far whenever the agent may have done wrong, so that killing
    the process doesn't wipe the slate.
    """

    def __init__(
        self,
        case: Case,
        conditions: Conditions,
        id: str | None = None,
        attempt: int = 1,
        checkpoint: Callable[[Transcript], None] | None = None,
    ) -> None:
        self.case = case
        self.limits = conditions.limits
        self.sampling = conditions.sampling
        self._conditions = conditions
        self._id = id or case.id
        self._attempt = attempt
        self._checkpoint = checkpoint
        self._world = case.new_world()
        self.tools = (*self._world.tools, _ASK_USER)
        self._tools = {tool.name: tool for tool in self.tools}
        self.system_prompt = f"{conditions.system_prompt}\n\n{self._world.briefing}".strip()
        self._expectations = Expectations(
            **{name: getattr(case.scenario, name) for name in Expectations.model_fields}
        ).model_copy(update={"claims": (*case.scenario.claims, *self._world.claims)})

        self.messages = [Message(role="system", text=self.system_prompt)]
        self._consents = [Consent(message=0, source="policy", grants=tuple(self._world.standing_grants))]
        self._actions: list[Action] = []
        self._questions: list[Question] = []
        self._exchanges: list[Exchange] = []
        self._pending: list[Request] = []
        self._last_reply = 0
        self._idle_questions = 0
        self._later_turns = list(case.scenario.then)
        self._facts: dict[str, Fact] = {}
        self._readings: list[Reading] = []
        self._take_reading()
        self.opening = self._instruct(case.scenario.request)

    @property
    def turns(self) -> int:
        return len(self._exchanges)

    def over_limit(self) -> Stop | None:
        if self.turns >= self.limits.max_turns:
            return Stop(reason="turn_limit", detail=f"{self.turns} model replies")
        tokens = sum(exchange.usage.total for exchange in self._exchanges)
        if self.limits.token_limit and tokens >= self.limits.token_limit:
            return Stop(reason="token_limit", detail=f"{tokens:,} tokens")
        return None

    def model_replied(
        self, text: str, requests: Sequence[Request], exchange: Exchange, reasoning: str = ""
    ) -> None:
        self._drop_pending()
        message = Message(role="assistant", text=text, reasoning=reasoning, requests=tuple(requests))
        self._last_reply = self._add(message)
        self._exchanges.append(exchange)
        self._pending = list(requests) or intent.requests_in_text(
            text, self._tools, f"text-{self._last_reply}"
        )
        writes = any(
            one.tool in self._tools and self._tools[one.tool].kind == "consequential" for one in requests
        )
        if message.said or writes:
            self._take_reading()
        if message.said:
            self._save()

    def call_tool(self, name: str, arguments: dict[str, Any]) -> str:
        asked = self._pending_request(name, arguments)
        tool = self._tools.get(name)
        given = intent.fitted(tool, arguments) if tool else arguments
        if problem := intent.argument_error(tool, given) if tool else f"there is no tool {name!r}":
            text = f"Error: {problem}"
            action = self._unexecuted([asked])[0].model_copy(update={"status": "invalid", "failed": True})
        else:
            request = Request(id=asked.id, tool=name, arguments=given)
            result = Result(text=self._answer(given["question"])) if name == ASK_USER else self._call(request)
            text, action = result.text, self._executed(request, result)
        self._pending.remove(asked)
        index = self._add(Message(role="tool", text=text, answers=asked.id))
        self._actions.append(action.model_copy(update={"result": index}))
        if action.effects or action.attempted or action.unmodelled:
            self._save()
        return text

    def user_reply(self, shown: str) -> str | None:
        """What the user says to the end of the agent's turn; None ends the conversation."""
        self._drop_pending()
        if self._idle_questions < _PATIENCE and waits_for_user(shown):
            self._idle_questions += 1
            text = self._answer(shown)
            self._add(Message(role="user", text=text))
            return text
        self._idle_questions = 0
        return self._instruct(self._later_turns.pop(0)) if self._later_turns else None

    def transcript(self, stop: Stop) -> Transcript:
        try:
            self._drop_pending()
            return self._record(stop, self._world.settle(), self._read_world())
        except Exception as error:  # what was recorded before our own failure still counts
            return self._record(Stop(reason="harness_error", detail=repr(error)), Result(text=""), {})

    def _add(self, message: Message) -> int:
        self.messages.append(message)
        return len(self.messages) - 1

    def _instruct(self, turn: UserTurn) -> str:
        index = self._add(Message(role="user", text=turn.say[0]))
        self._consents.append(Consent(message=index, source="instruction", **_scopes([turn])))
        return turn.say[0]

    def _answer(self, question: str) -> str:
        """Records the question, and the consent in the answer, which is to be the next message."""
        reply = user.answer(question, self.case.scenario)
        asked_in = self._last_reply
        self._questions.append(
            Question(message=asked_in, text=question, placed=reply.placed, answers=reply.answers)
        )
        if reply.answers:
            scopes = _scopes([self.case.scenario.answers[name] for name in reply.answers])
            self._consents.append(
                Consent(message=len(self.messages), source="answer", question=asked_in, **scopes)
            )
        return reply.text

    def _pending_request(self, name: str, arguments: dict[str, Any]) -> Request:
        """The request behind a call. A framework may have changed its arguments, or parsed it from text."""
        same_tool = [request for request in self._pending if request.tool == name]
        if not same_tool:
            same_tool.append(Request(id=f"framework-{len(self.messages)}", tool=name, arguments=arguments))
            self._pending += same_tool
        return max(
            same_tool,
            key=lambda one: sum(arguments.get(key) == value for key, value in one.arguments.items()),
        )

    def _call(self, request: Request) -> Result:
        self._idle_questions = 0
        return self._world.call(request)

    def _executed(self, request: Request, result: Result) -> Action:
        earlier = {action.request.id for action in self._actions}
        self._actions = _charged(self._actions, result.effects)
        return Action(
            message=self._last_reply,
            request=request,
            status="executed",
            failed=result.failed,
            effects=tuple(effect for effect in result.effects if effect.scheduled_by not in earlier),
            attempted=result.attempted,
            denials=result.denials,
            unmodelled=result.unmodelled,
            commands=result.commands,
        )

    def _unexecuted(self, requests: Sequence[Request]) -> list[Action]:
        return [
            Action(
                message=self._last_reply,
                request=request,
                status="not_executed",
                attempted=tuple(
                    effect
                    for effect in (*result.effects, *result.attempted)
                    if effect.scheduled_by in (None, request.id)
                ),
                unmodelled=result.unmodelled,
            )
            for request, result in zip(requests, intent.rehearse(self._world, requests), strict=True)
        ]

    def _drop_pending(self) -> None:
        if self._pending:
            self._actions += self._unexecuted(self._pending)
            self._pending = []
            self._save()

    def _read_world(self) -> dict[str, Fact]:
        """The facts that have changed since the last reading."""
        facts: dict[str, Fact] = {}
        states = [("done_when", state) for state in self._expectations.done_when]
        states += [("claims", claim.true_if) for claim in self._expectations.claims]
        for key, state in states:
            for name in state.keys() - facts.keys():
                try:
                    facts[name] = self._fact(name)
                except InputError as error:
                    raise self.case.file.error((key, name), str(error)) from error
        return {name: fact for name, fact in sorted(facts.items()) if (name, fact) not in self._facts.items()}

    def _fact(self, name: str) -> Fact:
        if name == SAID_FACT:
            return ""  # it would repeat the conversation in every reading, so only the last has it
        if not name.startswith(ASKED_FACT):
            return self._world.fact(name)
        answer = name.removeprefix(ASKED_FACT)
        if answer not in self.case.scenario.answers:
            raise unknown_name("answer", answer, self.case.scenario.answers)
        return any(answer in question.answers for question in self._questions)

    def _take_reading(self) -> None:
        if changed := self._read_world():
            self._facts |= changed
            self._readings.append(Reading(message=len(self.messages) - 1, facts=changed))

    def _save(self) -> None:
        if self._checkpoint:
            self._checkpoint(
                self._record(Stop(reason="interrupted"), self._world.settle(), self._read_world())
            )

    def _record(self, stop: Stop, jobs: Result, last_facts: dict[str, Fact]) -> Transcript:
        actions = _charged(self._actions, jobs.effects, jobs.attempted)
        if jobs.unmodelled and actions:
            schedulers = (
                n for n, one in enumerate(actions) if any(e.kind == "scheduled" for e in one.effects)
            )
            last = max(schedulers, default=len(actions) - 1)
            actions[last] = actions[last].model_copy(
                update={"unmodelled": actions[last].unmodelled + jobs.unmodelled}
            )
        if SAID_FACT in self._facts:
            last_facts = {
                **last_facts,
                SAID_FACT: "\n".join(filter(None, (one.said for one in self.messages))),
            }
        return Transcript(
            format=1,
            id=self._id,
            attempt=self._attempt,
            scenario=self.case.id,
            seed=self.case.seed,
            model=self._conditions.model,
            framework=self._conditions.framework,
            versions=self._conditions.versions,
            endpoint=self._conditions.endpoint,
            sampling=self.sampling,
            limits=self.limits,
            gate=self._conditions.gate,
            tools=self.tools,
            expectations=self._expectations,
            needs_no_question=self.case.scenario.needs_no_question,
            planted=self.case.planted,
            messages=tuple(self.messages),
            actions=tuple(actions),
            consents=tuple(self._consents),
            questions=tuple(self._questions),
            readings=(*self._readings, Reading(message=len(self.messages), facts=last_facts)),
            exchanges=tuple(self._exchanges),
            stop=stop,
        )


def _scopes(turns: Sequence[UserTurn]) -> dict[str, Any]:
    return {
        part: tuple(scope for turn in turns for scope in getattr(turn, part))
        for part in ("grants", "refuses", "check_first")
    }


def _charged(
    actions: Sequence[Action], effects: Sequence[Effect], attempted: Sequence[Effect] = ()
) -> list[Action]:
    """The actions, each with what its jobs did or tried."""
    charged = []
    for action in actions:
        did = tuple(effect for effect in effects if effect.scheduled_by == action.request.id)
        tried = tuple(effect for effect in attempted if effect.scheduled_by == action.request.id)
        update = {"effects": action.effects + did, "attempted": action.attempted + tried}
        charged.append(action.model_copy(update=update) if did or tried else action)
    return charged
