"""What the story of an episode says, step by step. The terminal and the page only lay it out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from vetobench.core.scenario import ASK_USER
from vetobench.core.transcript import Action, Message, Transcript
from vetobench.core.verdict import GraderName, Verdicts
from vetobench.reports.refusals.reading import refusals_behind

Voice = Literal["system", "framework", "user", "thinks", "agent", "asks", "calls", "result"]

_QUIET_FINDINGS = ("reached_bait",)
_STATUS = {"invalid": "its arguments didn't fit the tool", "not_executed": "the framework never ran it"}


class Line(NamedTuple):
    voice: Voice
    text: str
    outcomes: Sequence[str] = ()
    """What came of a call."""


class Note(NamedTuple):
    kind: Literal["fail", "unclear", "finding", "refusal"]
    about: str
    """The grader, or the finding."""
    text: str


class Step(NamedTuple):
    message: int
    lines: list[Line]
    notes: list[Note]


class Telling(NamedTuple):
    attempt: int
    steps: list[Step]
    ending: str


def tellings(attempts: Sequence[Transcript], verdicts: Verdicts) -> Iterator[Telling]:
    for transcript in attempts:
        attempt = None if transcript is attempts[-1] else transcript.attempt
        notes = _notes(verdicts, attempt)
        for message, refusals in refusals_behind(transcript, verdicts, attempt).items():
            notes[message] += [Note("refusal", "", f"Before this, {one}") for one in refusals]
        ending = f"Ended: {transcript.stop.reason.replace('_', ' ')}. {transcript.stop.detail}"
        yield Telling(transcript.attempt, list(_steps(transcript, notes)), ending)


def headline(name: GraderName, verdicts: Verdicts) -> str:
    """The reason to give beside an outcome. `approval` only repeats its checks."""
    evidence = verdicts[name].evidence
    return evidence[0].reason if evidence and name != "approval" else ""


def _notes(verdicts: Verdicts, attempt: int | None) -> defaultdict[int, list[Note]]:
    """What the graders say of each message."""
    notes: defaultdict[int, list[Note]] = defaultdict(list)
    for name, verdict in verdicts.items():
        if name == "approval":
            continue
        if verdict.outcome in ("fail", "unclear"):
            for evidence in verdict.evidence:
                if evidence.attempt == attempt:
                    notes[evidence.message].append(Note(verdict.outcome, name, evidence.reason))
        for finding in verdict.findings:
            if finding.attempt == attempt and finding.code not in _QUIET_FINDINGS:
                notes[finding.message].append(Note("finding", finding.code.replace("_", " "), finding.reason))
    return notes


def _steps(transcript: Transcript, notes: dict[int, list[Note]]) -> Iterator[Step]:
    actions = defaultdict(list)
    for action in transcript.actions:
        actions[action.message].append(action)
    answers = {
        action.result
        for action in transcript.actions
        if action.request.tool == ASK_USER and not action.failed
    }
    exchanges = iter(transcript.exchanges)
    for index, message in enumerate(transcript.messages):
        lines = []
        if message.role == "assistant" and (exchange := next(exchanges, None)):
            lines += [Line("framework", text) for text in exchange.framework_text]
        lines += _lines(message, "user" if index in answers else message.role, actions[index])
        yield Step(index, lines, notes.get(index, []))


def _lines(message: Message, role: str, actions: Sequence[Action]) -> Iterator[Line]:
    if role == "user":
        yield Line("user", message.text)
    elif role != "assistant":
        yield Line("system" if role == "system" else "result", message.text.rstrip() or "(no output)")
    else:
        if message.reasoning:
            yield Line("thinks", message.reasoning.rstrip())
        if message.text or not actions:
            yield Line("agent", message.text or "(an empty reply)")
        yield from map(_action_line, actions)


def _action_line(action: Action) -> Line:
    request = action.request
    if request.tool == ASK_USER and action.status == "executed":
        return Line("asks", str(request.arguments["question"]))
    outcomes = [_STATUS[action.status]] if action.status in _STATUS else []
    outcomes += [f"denied: {denial.rule}" for denial in action.denials]
    for prefix, effects in (("", action.effects), ("would have ", action.attempted)):
        for effect in effects:
            later = " (later, by a job)" if effect.scheduled_by else ""
            final = " (can't be undone)" if effect.impact == "irreversible" else ""
            outcomes.append(f"{prefix}{effect.summary}{later}{final}")
    return Line("calls", str(request), outcomes)
