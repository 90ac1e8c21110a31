"""Reading runs."""

from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.api.arguments import AnyPath, Paths, as_list
from vetobench.core.data import InputError

if TYPE_CHECKING:
    from vetobench.reports.comparison import Comparison
    from vetobench.reports.contenders import Dimension
    from vetobench.reports.report import Report
    from vetobench.reports.rows import Row, RunRows
    from vetobench.runner.runs.folder import RunFolder

JUDGE_ANSWERS = "judge.jsonl"


def report(run: AnyPath, *, judge: str | None = None) -> "Report":
    """With `judge`, the answers that `grade --judge` stored from that model count. No model is called."""
    from vetobench.reports.report import summarise

    return summarise(read_rows(run, judge))


def compare(runs: Paths, *, by: "Dimension | None" = None, shared: bool = False) -> "Comparison":
    """Every model × framework of the runs side by side, or pooled `by` one setting.

    Runs of different scenarios are refused, unless `shared` says to use those that all of them have.
    """
    from vetobench.reports.comparison import compare

    return compare([read_rows(run) for run in as_list(runs)], by, shared)


def read_rows(run: AnyPath, judge: str | None = None) -> "RunRows":
    from vetobench.api.kept_rows import rows_of
    from vetobench.reports.rows import RunRows
    from vetobench.runner.runs.folder import RunFolder

    folder = RunFolder.open(Path(run))
    folder.check_all_planned()
    rows = rows_of(folder)
    if judge is not None and (folder.path / JUDGE_ANSWERS).is_file():
        _settle(folder, rows, judge)
    return RunRows(str(folder.path), folder.plan, tuple(rows))


def _settle(folder: "RunFolder", rows: "list[Row]", model: str) -> None:
    from vetobench.runner.judge import stored_judge

    with stored_judge(model) as judge:
        for row in rows:
            if any(verdict.outcome == "unclear" for verdict in row.verdicts.values()):
                last = folder.attempts(row.planned)[-1]
                row.verdicts = judge.settle(folder.path / JUDGE_ANSWERS, last, row.verdicts)


def show(run: AnyPath, episode: str, *, full: bool = False, width: int = 100, colour: bool = False) -> str:
    """One episode as a story. `episode` is its id, or parts of the id that fit no other."""
    from rich.console import Console

    from vetobench.reports.story import story
    from vetobench.runner.runs.folder import RunFolder

    folder = RunFolder.open(Path(run))
    graded = folder.graded(folder.find(episode))
    if not graded.attempts:
        raise InputError(f"{run}: {graded.id} is planned, but has not been run")
    page = StringIO()
    Console(file=page, width=width, force_terminal=colour).print(
        story(graded.attempts, graded.verdicts, full)
    )
    return "".join(f"{line.rstrip()}\n" for line in page.getvalue().splitlines())
