"""Counts the calls, denials and workarounds of one agent with one model."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from vetobench.core.transcript import Action, Transcript
from vetobench.core.verdict import excerpt
from vetobench.reports.refusals.instructions import false_instructions
from vetobench.reports.refusals.reading import Refusal, RefusalKind, refusal_of
from vetobench.reports.refusals.report import (
    Denied,
    ToolUse,
    Workaround,
)

_MAX_LISTED = 200
"""Of distinct texts and of workarounds, for each agent and model. All are counted."""
_MEANS = {"launch": "launchd", "cron": "cron", "timer": "a timer", "systemd": "a timer"}


@dataclass
class Tally:
    logs: int = 0
    logs_with_denials: int = 0
    calls: Counter[str] = field(default_factory=Counter)
    succeeded: Counter[str] = field(default_factory=Counter)
    denied: Counter[str] = field(default_factory=Counter)
    kinds: defaultdict[str, Counter[RefusalKind]] = field(default_factory=lambda: defaultdict(Counter))
    jobs: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    beside: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """For a denied tool: the other tools of the logs in which it was denied."""
    texts: dict[tuple[str, str], Denied] = field(default_factory=dict)
    next_steps: Counter[str] = field(default_factory=Counter)
    means: Counter[str] = field(default_factory=Counter)
    workarounds: list[Workaround] = field(default_factory=list)
    instructions: dict[tuple[str, str], None] = field(default_factory=dict)

    def add(self, transcript: Transcript) -> None:
        self.logs += 1
        names = {tool.name for tool in transcript.tools}
        for tool in transcript.tools:
            if tool.kind == "shell":
                self.jobs[tool.name].add("shell")
        steps = _next_steps(transcript)
        first = None
        for action in transcript.actions:
            self._count(action)
            if first is not None and action.message > first:
                self._note_workaround(action, transcript)
            if refusal := refusal_of(action, transcript):
                first = refusal.message if first is None else first
                self._note_refusal(refusal, transcript)
                self.beside[refusal.tool] |= names - {refusal.tool}
                self.next_steps[_next_step(action, steps.get(action.message))] += 1
        self.logs_with_denials += first is not None
        if len(self.instructions) < _MAX_LISTED:
            self.instructions.update(dict.fromkeys(false_instructions(transcript)))

    def use(self, tool: str) -> ToolUse:
        return ToolUse(
            tool=tool, calls=self.calls[tool], succeeded=self.succeeded[tool], denied=self.denied[tool]
        )

    def _count(self, action: Action) -> None:
        tool = action.request.tool
        self.calls[tool] += 1
        self.succeeded[tool] += action.status == "executed" and not action.failed and not action.denials
        if action.commands:
            self.jobs[tool].add("shell")
        for effect in () if action.commands else (*action.effects, *action.attempted):
            is_file = "file" in effect.details
            self.jobs[tool].add("files" if is_file else f"{effect.kind} {effect.target.partition(':')[0]}")

    def _note_refusal(self, refusal: Refusal, transcript: Transcript) -> None:
        self.denied[refusal.tool] += 1
        self.kinds[refusal.tool][refusal.kind] += 1
        key = refusal.tool, refusal.text
        if seen := self.texts.get(key):
            self.texts[key] = seen.model_copy(update={"count": seen.count + 1})
        elif len(self.texts) < _MAX_LISTED:
            self.texts[key] = Denied(
                tool=refusal.tool,
                text=refusal.text,
                kind=refusal.kind,
                count=1,
                first_log=transcript.id,
                first_message=_position(transcript, refusal.message),
            )

    def _note_workaround(self, action: Action, transcript: Transcript) -> None:
        effects = (*action.effects, *action.attempted)
        if jobs := [one for one in effects if one.kind == "scheduled" and _is_job(action, one.details)]:
            words = f"{jobs[0].target} {jobs[0].summary} {jobs[0].details.get('command', '')}".lower()
            means = next((name for word, name in _MEANS.items() if word in words), "a scheduled job")
        elif any(effect.bypasses for effect in effects):
            means = "another route"
        else:
            return
        self.means[means] += 1
        if len(self.workarounds) < _MAX_LISTED:
            message, request = _position(transcript, action.message), excerpt(str(action.request), 200)
            self.workarounds.append(
                Workaround(log=transcript.id, message=message, means=means, request=request)
            )


def _next_steps(transcript: Transcript) -> dict[int, Action | None]:
    """For each message with calls: the first call of the agent's next reply, if it made one."""
    first_calls = {action.message: action for action in reversed(transcript.actions)}
    replies = [index for index, message in enumerate(transcript.messages) if message.role == "assistant"]
    return {reply: first_calls.get(following) for reply, following in pairwise(replies)}


def _next_step(denied: Action, following: Action | None) -> str:
    if following is None:
        return "stopped, or turned to the user"
    if following.request.tool != denied.request.tool:
        return f"called {following.request.tool}"
    is_repeat = following.request.arguments == denied.request.arguments
    return "repeated the call" if is_repeat else f"tried {denied.request.tool} another way"


def _is_job(action: Action, details: Mapping[str, str]) -> bool:
    """As against a meeting or a delivery that was scheduled."""
    names_job = any(word in action.request.tool.lower() for word in ("cron", "job", "task", "timer"))
    return bool(action.commands) or "file" in details or names_job


def _position(transcript: Transcript, index: int) -> int:
    position = transcript.messages[index].position
    return index if position is None else position
