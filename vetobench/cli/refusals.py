"""`refusals`."""

from json import dumps

import vetobench
from vetobench.cli.options import Commands, add_command
from vetobench.cli.status import BAD_INPUT


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "refusals", _refusals, "Show what was denied, what worked instead, and the fix."
    )
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a run folder, a log, or a folder of logs")
    parser.add_argument("--policy", metavar="FILE", help="says what the tools in outside logs do")
    parser.add_argument("--json", action="store_true")


def _refusals(paths: list[str], policy: str | None = None, json: bool = False) -> int:
    report = vetobench.refusals(paths, policy=policy)
    if json:
        print(dumps(report.model_dump(mode="json"), indent=2))
    else:
        from vetobench.reports.refusals.view import refusals_view
        from vetobench.reports.terminal import new_console

        new_console().print(refusals_view(report))
    return BAD_INPUT if report.unreadable else 0
