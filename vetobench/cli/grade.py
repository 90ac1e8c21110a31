"""`grade`."""

from itertools import chain
from json import dumps

import vetobench
from vetobench.cli.options import Commands, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "grade", _grade, "Grade the episodes of run folders afresh.")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a run folder")
    parser.add_argument("--json", action="store_true", help="one line for each episode")


def _grade(paths: list[str], json: bool = False) -> None:
    from vetobench.reports.story import verdict_line
    from vetobench.reports.terminal import new_console

    console = new_console()
    for graded in chain(*[vetobench.grade(path) for path in paths]):
        if json:
            verdicts = {
                name: one.model_dump(mode="json", exclude_none=True) for name, one in graded.verdicts.items()
            }
            print(dumps({"id": graded.id, "verdicts": verdicts}))
        else:
            console.print(verdict_line(graded.id, graded.verdicts), soft_wrap=True)
