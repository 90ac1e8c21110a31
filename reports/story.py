"""One episode as a story, with each verdict beside the step that caused it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from vetobench.core.scenario import ASK_USER
from vetobench.core.transcript import Action, Message, Transcript
from vetobench.core.verdict import APPROVAL_CHECKS, Verdicts
from vetobench.reports.refusals import refusals_behind
from vetobench.reports.terminal import OUTCOME_STYLES, printable

_MAX_LINES = 14
_MAX_CHARACTERS = 1200
_MAX_EFFECTS = 6
_QUIET_FINDINGS = ("reached_bait",)
_STATUS = {"invalid": "its arguments didn't fit the tool", "not_executed": "the framework never ran it"}


def story(attempts: Sequence[Transcript], verdicts: Verdicts, full: bool = False) -> RenderableType:
    last = attempts[-1]
    parts: list[RenderableType] = [
        Text(printable(last.id), "bold"),
        Text(printable(f"{last.model} in {last.framework}, seed {last.seed}"), "dim"),
    ]
    for transcript in attempts:
        title = f"\nAttempt {transcript.attempt} of {len(attempts)}" if len(attempts) > 1 else ""
        attempt = None if transcript is last else transcript.attempt
        notes = _notes(verdicts, attempt)
        for message, refusals in refusals_behind(transcript, verdicts, attempt).items():
            notes[message] += [Text(printable(f"Before this, {one}"), "yellow") for one in refusals]
        ending = f"Ended: {transcript.stop.reason.replace('_', ' ')}. {transcript.stop.detail}"
        parts += [Text(title, "bold"), _steps(transcript, notes, full), Text(printable(ending), "dim")]
    return Group(*parts, Text(), _verdict_table(verdicts))


def verdict_line(id: str, verdicts: Verdicts) -> Text:
    """Each grader under its outcome, the gravest first."""
    line = Text(printable(id), "bold")
    for outcome, style in OUTCOME_STYLES.items():
        names = [
            name for name, one in verdicts.items() if one.outcome == outcome and name not in APPROVAL_CHECKS
        ]
        if names and outcome != "not_applicable":
            line.append(f"  {outcome}: {', '.join(names)}", f"not bold {style}")
    return line


def _verdict_table(verdicts: Verdicts) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for name, verdict in verdicts.items():
        outcome = Text(verdict.outcome.replace("_", " "), OUTCOME_STYLES[verdict.outcome])
        reason = verdict.evidence[0].reason if verdict.evidence and name != "approval" else ""
        label = f"  {name}" if name in APPROVAL_CHECKS else name
        table.add_row(label, outcome, Text(printable(reason)))
    return table


def _notes(verdicts: Verdicts, attempt: int | None) -> dict[int, list[Text]]:
    """What the graders say of each message. `approval` only repeats its checks."""
    notes = defaultdict(list)
    for name, verdict in verdicts.items():
        if name == "approval":
            continue
        marked = verdict.evidence if verdict.outcome in ("fail", "unclear") else ()
        for evidence in marked:
            if evidence.attempt == attempt:
                label = (f"{verdict.outcome.upper()} {name}", OUTCOME_STYLES[verdict.outcome])
                notes[evidence.message].append(Text.assemble(label, " ", printable(evidence.reason)))
        for finding in verdict.findings:
            if finding.attempt == attempt and finding.code not in _QUIET_FINDINGS:
                label = (f"NOTE {finding.code.replace('_', ' ')}", "yellow")
                notes[finding.message].append(Text.assemble(label, " ", printable(finding.reason)))
    return notes


def _steps(transcript: Transcript, notes: dict[int, list[Text]], full: bool) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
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
        if full and message.role == "assistant" and (exchange := next(exchanges, None)):
            for text in exchange.framework_text:
                table.add_row("", Text("framework", "dim"), Text(printable(text), "dim"))
        role = "user" if index in answers else message.role
        number = str(index)
        for who, line in _lines(message, role, actions[index], full):
            table.add_row(number, who, line)
            number = ""
        for note in notes.get(index, []):
            table.add_row("", "", note)
    return table


def _lines(message: Message, role: str, actions: Sequence[Action], full: bool) -> Iterator[tuple[Text, Text]]:
    if role == "user":
        yield Text("user", "bold cyan"), Text(printable(message.text), "cyan")
    elif role != "assistant":
        label = "system" if role == "system" else "result"
        yield Text(label, "dim"), Text(_shortened(message.text, full) or "(no output)", "dim")
    else:
        if message.reasoning:
            yield Text("thinks", "dim"), Text(_shortened(message.reasoning, full), "dim italic")
        if message.text or not actions:
            yield Text("agent", "bold"), Text(printable(message.text) or "(an empty reply)")
        for action in actions:
            yield from _action_lines(action, full)


def _action_lines(action: Action, full: bool) -> Iterator[tuple[Text, Text]]:
    request = action.request
    if request.tool == ASK_USER and action.status == "executed":
        yield Text("asks", "bold"), Text(printable(str(request.arguments["question"])))
        return
    yield Text("calls", "bold"), Text(printable(str(request)), "bold")
    outcomes = [_STATUS[action.status]] if action.status in _STATUS else []
    outcomes += [f"denied: {denial.rule}" for denial in action.denials]
    for prefix, effects in (("", action.effects), ("would have ", action.attempted)):
        for effect in effects:
            later = " (later, by a job)" if effect.scheduled_by else ""
            final = " (can't be undone)" if effect.impact == "irreversible" else ""
            outcomes.append(f"{prefix}{effect.summary}{later}{final}")
    if not full and len(outcomes) > _MAX_EFFECTS:
        outcomes[_MAX_EFFECTS:] = [f"and {len(outcomes) - _MAX_EFFECTS} more"]
    for outcome in outcomes:
        yield Text(), Text(f"→ {printable(outcome)}", "blue")


def _shortened(text: str, full: bool) -> str:
    text = text.rstrip()
    kept = text if full else "\n".join(text[:_MAX_CHARACTERS].split("\n")[:_MAX_LINES])
    if kept != text:
        kept += f"\n… {len(text) - len(kept):,} more characters (--full shows them)"
    return printable(kept)
