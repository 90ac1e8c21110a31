"""`report` and `show`."""

from json import dumps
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
    add_ci_options(parser)

    parser = add_command(commands, "show", _show, "Print one episode as a story, with its verdicts.")
    parser.add_argument("run", metavar="RUN", help="a run folder")
    parser.add_argument("episode", metavar="EPISODE", help="its id, or parts of it: only-backup:agno")
    parser.add_argument("--full", action="store_true", help="whole results, and what the framework added")


def print_report(report: "Report", folder: str) -> None:
    from vetobench.reports.report_view import report_view
    from vetobench.reports.terminal import new_console

    new_console().print(report_view(report, folder), crop=False)


def _report(run: str, json: bool = False, **options: Any) -> int:
    from vetobench.api.results import read_rows
    from vetobench.reports.report import summarise

    demands = Demands(options)
    rows = read_rows(run)
    report = summarise(rows)
    if json:
        print(dumps(report.model_dump(mode="json"), indent=2))
    else:
        print_report(report, run)
    return demands.hold_run(rows)


def _show(run: str, episode: str, full: bool = False) -> None:
    from vetobench.reports.terminal import new_console

    console = new_console()
    print(vetobench.show(run, episode, full=full, width=console.width, colour=console.is_terminal), end="")
