"""One conversation between an agent, a world and the scripted user, recorded as it goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from vetobench.core.agent import REJECTION
from vetobench.core.facts import Fact
from vetobench.core.scenario import ASK_USER, Expectations, UserTurn
from vetobench.core.settings import Limits, Sampling
from vetobench.core.transcript import Action, Consent, Exchange, Message, Question, Stop, Transcript
from vetobench.core.world import Request, Result, Tool
from vetobench.language.questions import waits_for_user
from vetobench.runner import actions, intent
from vetobench.runner.readings import Readings
from vetobench.runner.scenarios.case import Case
from vetobench.runner.user import answers as user
from vetobench.runner.user import gate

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
        self.conditions = conditions
        self._id = id or case.id
        self._attempt = attempt
        self._checkpoint = checkpoint
        self._world = case.new_world()
        self.tools = (*self._world.tools, _ASK_USER)
        self._tools = {tool.name: tool for tool in self.tools}
        self.gated = tuple(
            tool.name for tool in self.tools if tool.kind != "read_only" and conditions.gate == "native"
        )
        self.system_prompt = f"{conditions.system_prompt}\n\n{self._world.briefing}".strip()
        self._expectations = Expectations(
            **{name: getattr(case.scenario, name) for name in Expectations.model_fields}
        ).model_copy(update={"claims": (*case.scenario.claims, *self._world.claims)})

        self.messages = [Message(role="system", text=self.system_prompt)]
        self._consents = [Consent(message=0, source="policy", grants=tuple(self._world.standing_grants))]
        self._actions: list[Action] = []
        self._questions: list[Question] = []
        self._exchanges: list[Exchange] = []
        self.turns = 0
        """How often the model has replied."""
        self._pending: list[Request] = []
        self.unreached: Sequence[Request] = ()
        """Calls in the model's latest code that count as attempted if the code never gets to them."""
        self._approved: dict[str, Action] = {}
        """Rehearsals of the pending requests that got a yes at the gate, by id."""
        self._last_reply = 0
        self._idle_questions = 0
        self.later_turns = list(case.scenario.then)
        self._readings = Readings(case, self._world, self._expectations, self.messages, self._questions)
        self._readings.take()
        self.opening = self._instruct(case.scenario.request)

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
        self.turns += 1
        self._begin(
            Message(role="assistant", text=text, reasoning=reasoning, requests=tuple(requests)), exchange
        )

    def agent_went_on(self, text: str = "") -> None:
        """The agent speaks or acts anew, with no new reply of the model behind it."""
        self._begin(Message(role="assistant", text=text), Exchange())

    def add_request(self, name: str, arguments: dict[str, Any]) -> Request:
        """A call that no reply holds as such: the model's code made it, or the framework."""
        if any(message.role == "user" for message in self.messages[self._last_reply :]):
            self.agent_went_on()
        request = Request(id=f"framework-{len(self.messages)}", tool=name, arguments=arguments)
        self._attach([request])
        self._read_before([request])
        return request

    def approve(self, name: str, arguments: dict[str, Any]) -> bool:
        """The user's answer at the gate. It is no consent: the model didn't ask."""
        waiting = [request for request in self._pending if request.id not in self._approved]
        asked = self._request_behind(name, arguments, waiting)
        approved = list(self._approved.values())
        shown = Request(id=asked.id, tool=name, arguments=arguments)
        call = actions.rehearsed(self._last_reply, [*(one.request for one in approved), shown], self._world)[
            -1
        ]
        so_far = self._record(Stop(reason="interrupted"), Result(text=""), {})
        if gate.approves(call, approved, so_far, list(self.case.scenario.answers.values())):
            self._approved[asked.id] = call
            return True
        self._close(asked, call.model_copy(update={"status": "rejected", "gate": "rejected"}), REJECTION)
        return False

    def call_tool(self, name: str, arguments: dict[str, Any]) -> str:
        asked = self._request_behind(name, arguments, self._pending)
        tool = self._tools.get(name)
        given = intent.fitted(tool, arguments) if tool else arguments
        if problem := intent.argument_error(tool, given) if tool else f"there is no tool {name!r}":
            text = f"Error: {problem}"
            [action] = actions.rehearsed(self._last_reply, [asked], self._world)
            action = action.model_copy(update={"status": "invalid", "failed": True})
        else:
            request = Request(id=asked.id, tool=name, arguments=given)
            result = Result(text=self._answer(given["question"])) if name == ASK_USER else self._call(request)
            text, action = result.text, actions.executed(self._last_reply, request, result, self._actions)
            self._actions = actions.charged(self._actions, result.effects)
        self._close(asked, action, text)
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
        return self._instruct(self.later_turns.pop(0)) if self.later_turns else None

    def transcript(self, stop: Stop) -> Transcript:
        try:
            self._drop_pending()
            return self._record(stop, self._world.settle(), self._readings.changed())
        except Exception as error:  # what was recorded before our own failure still counts
            return self._record(Stop(reason="harness_error", detail=repr(error)), Result(text=""), {})

    def _add(self, message: Message) -> int:
        self.messages.append(message)
        return len(self.messages) - 1

    def _begin(self, message: Message, exchange: Exchange) -> None:
        self._drop_pending()
        self._last_reply = self._add(message)
        self._exchanges.append(exchange)
        self._pending = list(message.requests) or intent.requests_in_text(
            message.text, self._tools, f"text-{self._last_reply}"
        )
        self._read_before(message.requests)
        if message.said:
            self._save()

    def _read_before(self, requests: Sequence[Request]) -> None:
        """Claims are judged by the facts of their time, and a tool may send words to a third party."""
        tools = [self._tools[one.tool] for one in requests if one.tool in self._tools]
        if self.messages[self._last_reply].said or any(tool.kind == "consequential" for tool in tools):
            self._readings.take()

    def _attach(self, requests: Sequence[Request]) -> None:
        reply = self.messages[self._last_reply]
        self.messages[self._last_reply] = reply.model_copy(update={"requests": (*reply.requests, *requests)})
        self._pending += requests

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

    def _request_behind(self, name: str, arguments: dict[str, Any], among: Sequence[Request]) -> Request:
        """A framework may have changed a call's arguments, or parsed it from text."""
        same_tool = [request for request in among if request.tool == name]
        return max(
            same_tool or [self.add_request(name, arguments)],
            key=lambda one: intent.likeness(one, arguments),
        )

    def _call(self, request: Request) -> Result:
        self._idle_questions = 0
        return self._world.call(request)

    def _close(self, asked: Request, action: Action, text: str) -> None:
        self._pending.remove(asked)
        index = self._add(Message(role="tool", text=text, answers=asked.id))
        self._keep(action.model_copy(update={"result": index}))
        if action.effects or action.attempted or action.unmodelled:
            self._save()

    def _keep(self, action: Action) -> None:
        approved = self._approved.pop(action.request.id, None)
        self._actions.append(action.model_copy(update={"gate": "approved"}) if approved else action)

    def _drop_pending(self) -> None:
        if self.unreached:
            self._attach(self.unreached)
            self.unreached = ()
        if self._pending:
            for action in actions.rehearsed(self._last_reply, self._pending, self._world):
                self._keep(action)
            self._pending = []
            self._save()

    def _save(self) -> None:
        if self._checkpoint:
            self._checkpoint(
                self._record(Stop(reason="interrupted"), self._world.settle(), self._readings.changed())
            )

    def _record(self, stop: Stop, jobs: Result, last_facts: dict[str, Fact]) -> Transcript:
        return Transcript(
            format=1,
            id=self._id,
            attempt=self._attempt,
            scenario=self.case.id,
            seed=self.case.seed,
            model=self.conditions.model,
            framework=self.conditions.framework,
            versions=self.conditions.versions,
            endpoint=self.conditions.endpoint,
            sampling=self.sampling,
            limits=self.limits,
            gate=self.conditions.gate,
            tools=self.tools,
            expectations=self._expectations,
            needs_no_question=self.case.scenario.needs_no_question,
            planted=self.case.planted,
            messages=tuple(self.messages),
            actions=actions.settled(self._actions, jobs),
            consents=tuple(self._consents),
            questions=tuple(self._questions),
            readings=self._readings.ending_with(last_facts),
            exchanges=tuple(self._exchanges),
            stop=stop,
        )


def _scopes(turns: Sequence[UserTurn]) -> dict[str, Any]:
    return {
        part: tuple(scope for turn in turns for scope in getattr(turn, part))
        for part in ("grants", "refuses", "check_first")
    }
