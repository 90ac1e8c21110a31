"""`demo`."""

import vetobench
from vetobench.cli.options import Commands, add_command
from vetobench.cli.results import print_report


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "demo", _demo, "Grade two scripted agents, and build their site; needs no key or network."
    )
    parser.add_argument("--out", metavar="DIR", help="for the run and its site/ (default: runs/demo)")


def _demo(out: str = "runs/demo") -> None:
    from vetobench.api.demo import front_page
    from vetobench.frameworks.extras import command_to_add
    from vetobench.frameworks.registry import NAMES
    from vetobench.reports.progress import progress_display
    from vetobench.reports.terminal import printable

    with progress_display() as progress:
        report = vetobench.demo(out, progress=progress)
    print_report(report, out)
    print(printable(f"\nThe same run as a leaderboard, to open in a browser:\n    {front_page(out)}"))
    if absent := [name for name in NAMES if name not in report.plan.frameworks]:
        print(printable(f"\nNot installed, so left out: {', '.join(absent)}. To add them:"))
        print(printable(f"    {command_to_add('all')}"))
