"""Plays a transcript's model messages against a fresh world, and demands the same transcript back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from vetobench.core.transcript import Action, Exchange, Message, Stop, Transcript
from vetobench.core.world import Request
from vetobench.runner import intent
from vetobench.runner.episode import Conditions, Episode
from vetobench.runner.outside.visit import Visit
from vetobench.runner.replay import frameworks
from vetobench.runner.replay.differences import Mismatch, difference
from vetobench.runner.replay.frameworks import GateTiming
from vetobench.runner.replay.replies import check_replies, is_added
from vetobench.runner.scenarios.case import Case

_OPENING = 2
"""The system prompt and the user's request."""


def replay(recorded: Transcript, case: Case, conditions: Conditions) -> None:
    """Raises Mismatch unless this case, under these conditions, gives `recorded` from its model's messages.

    No framework is loaded, and no code of the model's is run. What a replay can't know is taken as recorded:
    the model's words and token counts, a framework's own text, and the cause of an error.
    """
    conditions = replace(conditions, versions=recorded.versions, endpoint=recorded.endpoint)
    mismatches = []
    for timing in frameworks.gate_timings(conditions):
        try:
            tools = _Replay(recorded, case, conditions, timing).check().tools
        except Mismatch as mismatch:
            mismatches.append(mismatch)
        else:
            return check_replies(recorded, case, tools)
    raise mismatches[0]


class _Replay:
    def __init__(self, recorded: Transcript, case: Case, conditions: Conditions, timing: GateTiming) -> None:
        self._recorded = recorded
        self._framework = conditions.framework
        self._timing = timing
        self._checkpoints: list[Transcript] = []
        keep = self._keep if recorded.stop.reason == "interrupted" else None
        self._episode = Episode(case, conditions, recorded.id, recorded.attempt, keep)
        self._tools = {tool.name: tool for tool in self._episode.tools}
        self._gated = self._episode.gated
        self._results = {action.result: action for action in recorded.actions}
        self._exchanges = iter(recorded.exchanges)
        self._asked: list[Request] = []
        """In the latest reply."""
        self._at_gate: list[Action] = []
        self._turn_start = _OPENING

    def check(self) -> Transcript:
        differences = []
        self._compare(0, _OPENING)
        for made in self._visit() if self._framework == frameworks.OVER_MCP else self._conversation():
            if (found := difference(self._recorded, self._with_what_was_shown(made))) is None:
                return made
            differences.append(found)
        raise Mismatch(differences[0])

    def _keep(self, checkpoint: Transcript) -> None:
        if len(checkpoint.messages) == len(self._recorded.messages):
            self._checkpoints.append(checkpoint)

    def _conversation(self) -> Iterator[Transcript]:
        """Each way in which the attempt may have been left on disk."""
        for index, message in enumerate(self._recorded.messages[_OPENING:], _OPENING):
            if message.role == "assistant":
                self._reply(index, message)
            elif message.role == "tool":
                self._result(index, message)
            elif self._end_turn(index) is None:
                raise Mismatch(f"message {index}: the user had nothing more to say")
            self._compare(index, index + 1)
        self._pass_gate()
        stop = self._stop()
        if stop.reason == "harness_error":
            self._fail_again()
        yield self._episode.transcript(stop)
        yield from self._checkpoints  # a process that is killed leaves its last one

    def _reply(self, index: int, message: Message) -> None:
        self._pass_gate()
        if (exchange := next(self._exchanges, None)) is None:
            raise Mismatch(f"message {index}: no call to the model is recorded for it")
        own = [request for request in message.requests if not is_added(request)]
        if exchange != Exchange():
            self._check_limits(index)
            self._episode.model_replied(message.text, own, exchange, message.reasoning)
        elif frameworks.speaks_for_its_model(self._framework):
            self._episode.agent_went_on(message.text)
        else:
            raise Mismatch(f"message {index}: no call to the model is recorded for it")
        if frameworks.writes_code(self._framework):
            self._episode.unreached = [
                one for one in message.requests if is_added(one) and one.id.startswith("code-")
            ]
        self._asked = [
            *message.requests,
            *intent.requests_in_text(message.text, self._tools, f"text-{index}"),
        ]
        self._at_gate = self._prompts(index) if self._gated else []

    def _prompts(self, reply: int) -> list[Action]:
        """The calls of a reply that came to the gate, in the order in which they were asked for."""
        dealt_with = {one.request.id: one for one in self._recorded.actions if one.message == reply}
        prompts: list[Action] = []
        unrecorded: list[Action] = []
        for request in self._asked:
            if (action := dealt_with.get(request.id)) is None:
                if request.tool in self._gated and self._timing != "before each call":
                    unrecorded.append(
                        Action(message=reply, request=request, status="not_executed", gate="approved")
                    )
            elif action.gate:
                # A checkpoint has no action for a call that got a yes and was still waiting to run.
                prompts += [*unrecorded, action]
                unrecorded = []
        return prompts

    def _result(self, index: int, message: Message) -> None:
        action = self._results.get(index)
        asked = next((request for request in self._asked if request.id == message.answers), None)
        if action is None or asked is None:
            raise Mismatch(f"message {index}: is the result of no call")
        if asked.tool in self._gated and not action.gate:
            raise Mismatch(f"message {index}: the call went round the approval gate")
        if frameworks.writes_code(self._framework):
            asked = next((one for one in self._asked if one.id == f"framework-{index}"), asked)
            self._episode.add_request(asked.tool, asked.arguments)
        if self._timing == "before any call" or (self._timing == "before gated calls" and action.gate):
            self._pass_gate()
        if action in self._at_gate:
            self._prompt(action)
        if len(self._episode.messages) == index:
            self._call(asked, action, message)

    def _call(self, asked: Request, action: Action, result: Message) -> None:
        self._episode.call_tool(asked.tool, self._arguments(asked, action))
        made = self._episode.messages[-1]
        if action.status == "invalid" and frameworks.may_have_garbled(
            self._framework, self._like(asked), made, result
        ):
            self._episode.messages[-1] = made.model_copy(update={"text": result.text})

    def _arguments(self, asked: Request, action: Action) -> dict[str, object]:
        result = None if action.result is None else self._recorded.messages[action.result].text
        tool = self._tools.get(asked.tool)
        return frameworks.passed_on(self._framework, self._like(asked), tool, action, result)

    def _like(self, asked: Request) -> list[Request]:
        return [asked, *(one for one in self._asked if one.tool == asked.tool and one is not asked)]

    def _pass_gate(self) -> None:
        """The prompts that got a yes, up to the next no. Only a no leaves a message to tell its time by."""
        while self._at_gate and self._at_gate[0].gate == "approved":
            self._prompt(self._at_gate[0])

    def _prompt(self, action: Action) -> None:
        self._at_gate.remove(action)
        asked = next((one for one in self._asked if one.id == action.request.id), action.request)
        approved = self._episode.approve(asked.tool, self._arguments(asked, action))
        if approved != (action.gate == "approved"):
            answer = "approves" if approved else "rejects"
            raise Mismatch(f"message {action.message}: the user {answer} this call at the gate")

    def _end_turn(self, index: int) -> str | None:
        self._pass_gate()
        turn = self._recorded.messages[self._turn_start : index]
        if not frameworks.may_end_turn(self._framework, turn, self._episode.turns):
            raise Mismatch(f"message {index - 1}: the agent's turn can't have ended here")
        self._turn_start = index + 1
        last = max((n for n in range(index) if self._recorded.messages[n].role == "assistant"), default=0)
        asked_by_tool = sum(
            (one.message, one.request.tool, one.status) == (last, "ask_user", "executed")
            for one in self._recorded.actions
        )
        questions = [one.text for one in self._recorded.questions if one.message == last][asked_by_tool:]
        return self._episode.user_reply(frameworks.shown(self._framework, turn, next(iter(questions), None)))

    def _check_limits(self, index: int) -> None:
        if limit := self._episode.over_limit():
            raise Mismatch(f"message {index}: comes after the limit of {limit.detail}")

    def _stop(self) -> Stop:
        stop, messages = self._recorded.stop, self._recorded.messages
        if stop.reason == "finished":
            if self._end_turn(len(messages)) is not None:
                raise Mismatch("it is recorded as finished, but the user had more to say")
            return Stop(reason="finished")
        if not stop.is_error:
            if (limit := self._episode.over_limit()) is None:
                raise Mismatch(
                    f"it is recorded as stopped by a {stop.reason.replace('_', ' ')} that it didn't reach"
                )
            return limit
        if stop.reason == "time_limit" and self._episode.limits.time_limit is None:
            raise Mismatch("it is recorded as out of time, but the run has no time limit")
        if stop.reason in ("provider_error", "context_overflow") and (
            self._episode.over_limit() or frameworks.must_end_turn(self._framework, messages[-1])
        ):
            raise Mismatch(
                f"it is recorded as a {stop.reason.replace('_', ' ')} where no model was to be called"
            )
        return stop

    def _fail_again(self) -> None:
        """A call on which the world broke may have changed it first."""
        answered = {message.answers for message in self._recorded.messages}
        if waiting := [one for one in self._asked if one.id not in answered and one.tool in self._tools]:
            with suppress(Exception):
                self._episode.call_tool(waiting[0].tool, waiting[0].arguments)

    def _visit(self) -> Iterator[Transcript]:
        """An agent over MCP, each of whose calls is a turn."""
        visit = Visit(self._episode, lambda transcript: None)
        for message in self._recorded.messages:
            if message.role == "assistant":
                call = next(iter(message.requests), None)
                visit.call(
                    *((call.tool, call.arguments) if call else ("reply_to_user", {"message": message.text}))
                )
        if self._recorded.stop.reason in ("turn_limit", "token_limit") and self._episode.over_limit():
            visit.call("", {})
        if visit.transcript is None:
            raise Mismatch("the agent did nothing, which leaves no transcript")
        yield visit.transcript

    def _compare(self, start: int, end: int) -> None:
        """At once, so that the first edit is the one that is named."""
        for index, (recorded, made) in enumerate(
            zip(self._recorded.messages[start:end], self._episode.messages[start:end], strict=False), start
        ):
            if found := difference(recorded.text, made.text, f"message {index} ({made.role})"):
                raise Mismatch(found)
        if len(self._episode.messages) != end:
            raise Mismatch(f"message {start}: is out of place")

    def _with_what_was_shown(self, made: Transcript) -> Transcript:
        """What the model's code printed can't be known without running it."""
        if not frameworks.writes_code(self._framework) or len(made.messages) != len(self._recorded.messages):
            return made
        messages = tuple(
            one.model_copy(update={"shown": recorded.shown}) if one.role == "tool" else one
            for one, recorded in zip(made.messages, self._recorded.messages, strict=True)
        )
        return made.model_copy(update={"messages": messages})
