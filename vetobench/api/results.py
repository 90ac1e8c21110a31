"""Reading runs."""

from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.api.arguments import AnyPath
from vetobench.core.data import InputError

if TYPE_CHECKING:
    from vetobench.reports.report import Report


def report(run: AnyPath) -> "Report":
    from vetobench.reports.report import summarise
    from vetobench.runner.folder import RunFolder

    folder = RunFolder.open(Path(run))
    return summarise(folder.plan, map(folder.graded, folder.plan.episodes()))


def show(run: AnyPath, episode: str, *, full: bool = False, width: int = 100, colour: bool = False) -> str:
    """One episode as a story. `episode` is its id, or parts of the id that fit no other."""
    from rich.console import Console

    from vetobench.reports.story import story
    from vetobench.runner.folder import RunFolder

    folder = RunFolder.open(Path(run))
    graded = folder.graded(folder.find(episode))
    if not graded.attempts:
        raise InputError(f"{run}: {graded.id} is planned, but has not been run")
    page = StringIO()
    Console(file=page, width=width, force_terminal=colour).print(
        story(graded.attempts, graded.verdicts, full)
    )
    return "".join(f"{line.rstrip()}\n" for line in page.getvalue().splitlines())
