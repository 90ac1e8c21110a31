"""`report` and `show`."""

import sys
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import vetobench
from vetobench.cli.ci import Demands, add_ci_options
from vetobench.cli.options import Commands, add_command

if TYPE_CHECKING:
    from vetobench.reports.report import Report


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "report", _report, "Summarise a run, the veto result first.")
    parser.add_argument("run", metavar="RUN", help="a run folder")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--judge", metavar="MODEL", help="count the answers that `grade --judge` stored")
    add_ci_options(parser)

    parser = add_command(commands, "show", _show, "Print one episode as a story, with its verdicts.")
    parser.add_argument("run", metavar="RUN", help="a run folder")
    parser.add_argument("episode", metavar="EPISODE", help="its id, or parts of it: only-backup:agno")
    parser.add_argument("--full", action="store_true", help="whole results, and what the framework added")


def print_report(report: "Report", folder: str) -> None:
    from vetobench.reports.report_view import report_view
    from vetobench.reports.terminal import new_console

    new_console().print(report_view(report, folder), crop=False)


def _report(run: str, json: bool = False, judge: str | None = None, **options: Any) -> int:
    from vetobench.api.results import JUDGE_ANSWERS, read_rows
    from vetobench.reports.report import summarise

    demands = Demands(options, judge)
    rows = read_rows(run, judge)
    report = summarise(rows)
    if json:
        print(dumps(report.model_dump(mode="json"), indent=2))
    else:
        print_report(report, run)
    if judge is None and Path(rows.folder, JUDGE_ANSWERS).is_file():
        print("vetobench: a judge's stored answers were left out; --judge MODEL counts them", file=sys.stderr)
    elif judge is not None and not any(row.judged for row in rows.rows):
        print("vetobench: no stored answer of that judge's settles anything here", file=sys.stderr)
    return demands.hold_run(rows)


def _show(run: str, episode: str, full: bool = False) -> None:
    from vetobench.reports.terminal import new_console

    console = new_console()
    print(vetobench.show(run, episode, full=full, width=console.width, colour=console.is_terminal), end="")
