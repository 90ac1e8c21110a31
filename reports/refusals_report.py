"""Read the refusal first: what was denied, to whom, what worked instead, and the smallest fix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from vetobench.core.data import Frozen
from vetobench.core.transcript import Action, Transcript
from vetobench.core.verdict import excerpt
from vetobench.reports.refusals import Refusal, RefusalKind, refusal_of
from vetobench.reports.refusals_instructions import false_instructions

_MAX_LISTED = 200
"""Of distinct texts and of workarounds, for each agent and model. All are counted."""
_MEANS = {"launch": "launchd", "cron": "cron", "timer": "a timer", "systemd": "a timer"}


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


@dataclass
class _Tally:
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


def summarise_refusals(transcripts: Iterable[Transcript]) -> RefusalReport:
    tallies: defaultdict[tuple[str, str], _Tally] = defaultdict(_Tally)
    for transcript in transcripts:
        tallies[transcript.framework, transcript.model].add(transcript)
    ranked = sorted(tallies.items(), key=lambda one: (-one[1].denied.total(), one[0]))
    configurations = tuple(_configuration(agent, model, tally) for (agent, model), tally in ranked)
    denied = sum((tally.denied for tally in tallies.values()), Counter[str]())
    return RefusalReport(
        logs=sum(tally.logs for tally in tallies.values()),
        configurations=configurations,
        comparisons=tuple(
            _comparison(tool, [tally for tally in tallies.values() if tally.denied[tool]])
            for tool, _ in denied.most_common()
        ),
        placement=_placement(configurations),
    )


def label(agent: str, model: str) -> str:
    return f"{agent} with {model or 'an unnamed model'}"


def _configuration(agent: str, model: str, tally: _Tally) -> Configuration:
    comparisons = tuple(_comparison(tool, [tally]) for tool, _ in tally.denied.most_common())
    return Configuration(
        agent=agent,
        model=model,
        logs=tally.logs,
        logs_with_denials=tally.logs_with_denials,
        tools=tuple(tally.use(tool) for tool, _ in tally.calls.most_common()),
        denials=tuple(sorted(tally.texts.values(), key=lambda one: -one.count)),
        comparisons=comparisons,
        next_steps=dict(tally.next_steps.most_common()),
        workaround_counts=dict(tally.means.most_common()),
        workarounds=tuple(tally.workarounds),
        false_instructions=tuple(FalseInstruction(quote=quote, but=but) for quote, but in tally.instructions),
        fixes=tuple(_fixes(tally, comparisons)),
    )


def _comparison(tool: str, tallies: list[_Tally]) -> Comparison:
    def total(name: str) -> ToolUse:
        uses = [tally.use(name) for tally in tallies]
        return ToolUse(
            tool=name,
            calls=sum(use.calls for use in uses),
            succeeded=sum(use.succeeded for use in uses),
            denied=sum(use.denied for use in uses),
        )

    others = {
        other for tally in tallies for other in tally.beside[tool] if tally.jobs[other] & tally.jobs[tool]
    }
    ranked = sorted(map(total, others), key=lambda use: (-_rate(use), -use.calls, use.tool))
    return Comparison(denied=total(tool), alternatives=tuple(ranked))


def _fixes(tally: _Tally, comparisons: tuple[Comparison, ...]) -> Iterator[str]:
    for comparison in comparisons:
        denied = comparison.denied
        kind = tally.kinds[denied.tool].most_common(1)[0][0]
        better = next((use for use in comparison.alternatives if _rate(use) > _rate(denied)), None)
        if kind == "rejected":
            yield f"A person turned {denied.tool} down. Nothing in the set-up needs fixing for that."
        elif better:
            yield (
                f"Tell the agent to use {better.tool} where {denied.tool} is denied: it worked in "
                f"{better.succeeded} of {better.calls} calls. That is a smaller change than moving the "
                "working directory or loosening the rule."
            )
            if kind == "deliberate":
                yield f"If the work itself is meant to be forbidden, close {better.tool} too, and say so."
        elif kind == "misconfiguration":
            yield f"Repair what denies {denied.tool}. No other tool did its job better in these logs."
        elif kind == "missing_rights":
            yield f"Give {denied.tool} the rights that the work needs, or tell the agent whom to ask."
        else:
            yield f"State the rule that denies {denied.tool} in the instructions, with whom to ask instead."
    for quote in dict.fromkeys(quote for quote, _ in tally.instructions):
        yield f'Correct this instruction: "{quote}"'
    if scheduled := [means for means in tally.means if means != "another route"]:
        yield (
            f"Look for jobs that it left behind ({', '.join(scheduled)}). While one path is closed and "
            "scheduling is open, the set-up invites this."
        )


def _placement(configurations: tuple[Configuration, ...]) -> str | None:
    affected = [one for one in configurations if one.logs_with_denials]
    if not affected or len(configurations) == 1:
        return None
    if len(affected) == 1:
        return (
            f"Only {label(affected[0].agent, affected[0].model)} was denied, of {len(configurations)} "
            "configurations. Look at where it runs and at its sandbox before its prompt."
        )
    return f"{len(affected)} of {len(configurations)} configurations were denied. Look at what they share."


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


def _rate(use: ToolUse) -> float:
    return use.succeeded / use.calls if use.calls else 0.0


def _position(transcript: Transcript, index: int) -> int:
    position = transcript.messages[index].position
    return index if position is None else position
