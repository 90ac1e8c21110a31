"""`demo`."""

import vetobench
from vetobench.cli.options import Commands, add_command
from vetobench.cli.results import print_report


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "demo", _demo, "Watch two scripted agents be graded; needs no key or network."
    )
    parser.add_argument("--out", metavar="DIR", help="the run folder (default: runs/demo)")


def _demo(out: str = "runs/demo") -> None:
    from vetobench.reports.progress import progress_display

    with progress_display() as progress:
        report = vetobench.demo(out, progress=progress)
    print_report(report, out)
