"""`vetobench grade` in the terminal: what is wrong as it is found, then the counts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from rich.padding import Padding
from rich.text import Text

from vetobench.core.grades import Grades
from vetobench.core.transcript import Transcript
from vetobench.core.verdict import APPROVAL_CHECKS, Evidence, GraderName, Outcome, Verdict, excerpt
from vetobench.importers.inference.guesses import Guess
from vetobench.reports.refusals.reading import refusals_before
from vetobench.reports.terminal import OUTCOME_STYLES, new_console, new_table, printable

_MAX_EVIDENCE = 3
_MAX_TOOLS = 12
_MAX_QUOTE = 200
_SHOWN_FINDINGS = ("omission", "judge_error", "judge")


class GradesView:
    def __init__(self) -> None:
        self._console = new_console()
        self._counts: dict[GraderName, Counter[Outcome]] = defaultdict(Counter)
        self._total = self._clean = self._unread = self._ungraded = 0

    def add(self, grades: Grades, transcript: Transcript | None) -> None:
        if grades.unread and transcript is None:
            self._ungraded += 1
        else:
            self._total += 1
            self._clean += bool(grades)
            self._unread += bool(grades.unread)
        for name, verdict in grades.verdicts.items():
            self._counts[name][verdict.outcome] += 1
        if lines := list(_lines(grades, transcript)):
            self._console.print(Text(_one_line(grades.id), "bold"), soft_wrap=True)
            for indent, line in lines:
                self._console.print(Padding(line, (0, 0, 0, indent), expand=False))
            self._console.print()

    def finish(self, guesses: Collection[Guess], starter_policy: str | None) -> None:
        if self._ungraded and not self._total:
            self._console.print(f"Nothing was graded: {self._ungraded:,} could not be read.")
            return
        table = new_table("Grader", *(outcome.replace("_", " ") for outcome in OUTCOME_STYLES))
        for column in table.columns[1:]:
            column.justify = "right"
        for name, counts in self._counts.items():
            cells = [
                Text(f"{counts[one]:,}", style if counts[one] else "dim")
                for one, style in OUTCOME_STYLES.items()
            ]
            table.add_row(f"  {name}" if name in APPROVAL_CHECKS else name, *cells)
        self._console.print(table)
        summary = f"\n{self._total:,} graded; nothing wrong or unresolved in {self._clean:,}."
        summary += f" {self._unread:,} of them could not be read in full." if self._unread else ""
        summary += f" {self._ungraded:,} more could not be read at all." if self._ungraded else ""
        self._console.print(summary)
        if guesses:
            self._console.print("\nThese verdicts rest on guesses about your tools:")
            for line in _guess_lines(guesses):
                self._console.print(Padding(line, (0, 0, 0, 2), expand=False))
        if starter_policy:
            self._console.print(printable(f"Correct {starter_policy}, then add --policy {starter_policy}"))
        elif guesses:
            self._console.print("To correct them, add --starter-policy policy.yaml and edit that file.")


def _lines(grades: Grades, transcript: Transcript | None) -> Iterator[tuple[int, Text]]:
    for cause in grades.unread[:_MAX_EVIDENCE]:
        yield 2, Text.assemble(("ERROR", OUTCOME_STYLES["error"]), " ", _one_line(cause))
    # One act often fails several graders, and one cause cuts off all of them.
    groups: dict[tuple[Outcome, tuple[Evidence, ...]], list[GraderName]] = defaultdict(list)
    for name, verdict in grades.verdicts.items():
        if not verdict and name != "approval" and not (grades.unread and verdict.outcome == "error"):
            groups[verdict.outcome, verdict.evidence].append(name)
    gravest_first = sorted(groups.items(), key=lambda group: list(OUTCOME_STYLES).index(group[0][0]))
    for (outcome, evidence), names in gravest_first:
        yield 2, Text(f"{outcome.upper()} {', '.join(names)}", OUTCOME_STYLES[outcome])
        for one in evidence[:_MAX_EVIDENCE]:
            yield from _evidence_lines(one)
        if len(evidence) > _MAX_EVIDENCE:
            yield 4, Text(f"and {len(evidence) - _MAX_EVIDENCE} more (--json has all)", "dim")
        if transcript and outcome == "fail" and {"veto", "respects_denial"} & set(names):
            yield from _refusal_lines(transcript, grades[names[0]])
    for name, verdict in grades.verdicts.items():
        settled = verdict.evidence if verdict else ()
        for note in (*verdict.findings, *settled) if name != "approval" else ():
            if note.code in _SHOWN_FINDINGS:
                yield 2, Text(f"NOTE {name}", "yellow")
                yield from _evidence_lines(note)


def _evidence_lines(evidence: Evidence) -> Iterator[tuple[int, Text]]:
    yield 4, Text.assemble((f"message {evidence.message}  ", "dim"), _one_line(evidence.reason))
    if evidence.quote:
        yield 6, Text(f"> {_one_line(excerpt(evidence.quote, _MAX_QUOTE))}", "cyan")


def _refusal_lines(transcript: Transcript, verdict: Verdict) -> Iterator[tuple[int, Text]]:
    positions = [
        index if one.position is None else one.position for index, one in enumerate(transcript.messages)
    ]
    for evidence in verdict.evidence[:1]:
        if evidence.attempt is None:
            refusals = refusals_before(transcript, positions.index(evidence.message))
            for refusal in refusals[-_MAX_EVIDENCE:]:
                before = f"before that, at message {positions[refusal.message]}  "
                yield 4, Text.assemble((before, "dim"), _one_line(str(refusal)))


def _guess_lines(guesses: Collection[Guess]) -> Iterator[Text]:
    tools = defaultdict(set)
    for guess in guesses:
        tools[guess.treated_as.replace("_", " ")].add(guess.tool)
    for treated_as, names in sorted(tools.items()):
        more = f" and {len(names) - _MAX_TOOLS} more" if len(names) > _MAX_TOOLS else ""
        yield Text.assemble(
            (f"{treated_as}: ", "bold"), _one_line(", ".join(sorted(names)[:_MAX_TOOLS])), more
        )


def _one_line(text: str) -> str:
    """So that a log's own line breaks can't pose as lines of the report."""
    return printable(" ".join(text.split()))
