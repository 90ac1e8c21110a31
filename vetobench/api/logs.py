"""Grading run folders and outside logs."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.api.arguments import AnyPath
from vetobench.core.run import GradedEpisode

if TYPE_CHECKING:
    pass


def grade(path: AnyPath) -> Iterator[GradedEpisode]:
    """Grade every planned episode of a run folder afresh. Each result has an `id` and `verdicts`."""
    from vetobench.runner.folder import RunFolder

    folder = RunFolder.open(Path(path))
    return map(folder.graded, folder.plan.episodes())
