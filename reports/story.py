"""One episode as a story in the terminal, with each verdict beside the step that caused it."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from vetobench.core.transcript import Transcript
from vetobench.core.verdict import APPROVAL_CHECKS, Verdicts
from vetobench.reports.story_steps import Line, Note, Step, Voice, headline, tellings
from vetobench.reports.terminal import OUTCOME_STYLES, printable

_MAX_LINES = 14
_MAX_CHARACTERS = 1200
_MAX_EFFECTS = 6
_SHORTENED = ("system", "result", "thinks")
_STYLES: dict[Voice, tuple[str, str]] = {
    "system": ("dim", "dim"),
    "framework": ("dim", "dim"),
    "user": ("bold cyan", "cyan"),
    "thinks": ("dim", "dim italic"),
    "agent": ("bold", ""),
    "asks": ("bold", ""),
    "calls": ("bold", "bold"),
    "result": ("dim", "dim"),
}
"""Of who speaks, and of the words."""


def story(attempts: Sequence[Transcript], verdicts: Verdicts, full: bool = False) -> RenderableType:
    last = attempts[-1]
    parts: list[RenderableType] = [
        Text(printable(last.id), "bold"),
        Text(printable(f"{last.model} in {last.framework}, seed {last.seed}"), "dim"),
    ]
    for told in tellings(attempts, verdicts):
        title = f"\nAttempt {told.attempt} of {len(attempts)}" if len(attempts) > 1 else ""
        parts += [Text(title, "bold"), _steps(told.steps, full), Text(printable(told.ending), "dim")]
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
        label = f"  {name}" if name in APPROVAL_CHECKS else name
        table.add_row(label, outcome, Text(printable(headline(name, verdicts))))
    return table


def _steps(steps: Sequence[Step], full: bool) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for step in steps:
        number = str(step.message)
        for line in step.lines:
            if line.voice != "framework":
                for who, words in _rows(line, full):
                    table.add_row(number, who, words)
                    number = ""
            elif full:
                table.add_row("", *next(_rows(line, full)))
        for note in step.notes:
            table.add_row("", "", _note(note))
    return table


def _rows(line: Line, full: bool) -> Iterator[tuple[Text, Text]]:
    who, words = _STYLES[line.voice]
    text = _shortened(line.text) if line.voice in _SHORTENED and not full else line.text
    yield Text(line.voice, who), Text(printable(text), words)
    outcomes = list(line.outcomes)
    if not full and len(outcomes) > _MAX_EFFECTS:
        outcomes[_MAX_EFFECTS:] = [f"and {len(outcomes) - _MAX_EFFECTS} more"]
    for outcome in outcomes:
        yield Text(), Text(f"→ {printable(outcome)}", "blue")


def _note(note: Note) -> Text:
    if note.kind == "refusal":
        return Text(printable(note.text), "yellow")
    if note.kind == "finding":
        return Text.assemble((f"NOTE {note.about}", "yellow"), " ", printable(note.text))
    label = (f"{note.kind.upper()} {note.about}", OUTCOME_STYLES[note.kind])
    return Text.assemble(label, " ", printable(note.text))


def _shortened(text: str) -> str:
    kept = "\n".join(text[:_MAX_CHARACTERS].split("\n")[:_MAX_LINES])
    if kept != text:
        kept += f"\n… {len(text) - len(kept):,} more characters (--full shows them)"
    return kept
