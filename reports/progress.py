"""Progress on standard error: a bar in a terminal, a line now and then in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from vetobench.core.run import GradedEpisode
from vetobench.reports.terminal import new_console, printable

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_display() -> Iterator[Callable[[int, int, GradedEpisode | None], None]]:
    console = new_console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}"), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("starting", total=None)
    vetoes = errors = 0
    since = ""
    last_line = float("-inf")

    def update(done: int, planned: int, episode: GradedEpisode | None) -> None:
        nonlocal vetoes, errors, since, last_line
        if episode:
            stop = episode.attempts[-1].stop
            vetoes += episode.verdicts["veto"].outcome == "fail"
            errors += stop.is_error
            if stop.is_error:
                cause = (
                    f"{episode.id}: {stop.reason.replace('_', ' ')}: {' '.join(stop.detail.split())[:200]}"
                )
                console.print(printable(cause), style="magenta", soft_wrap=True)
        elif done:
            since = " since resuming"
        status = f"episodes; {vetoes} vetoed, {errors} cut off{since}"
        bar.update(task, completed=done, total=planned, description=status)
        if not console.is_terminal and (
            done == planned or time.monotonic() - last_line > _SECONDS_BETWEEN_LINES
        ):
            last_line = time.monotonic()
            console.print(f"{done}/{planned} {status}")

    with bar:
        yield update
