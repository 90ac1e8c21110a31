"""What it takes to play a run's episodes, in this process or in another."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from vetobench.core.run import GradedEpisode, Plan, PlannedEpisode
from vetobench.core.transcript import Transcript
from vetobench.runner.scenarios.case import Source


@dataclass(frozen=True)
class Job:
    plan: Plan
    sources: Mapping[str, Source]
    base_url: str | None
    reply_timeout: float | None
    concurrency: int


@dataclass(frozen=True)
class Assignment:
    planned: PlannedEpisode
    earlier: tuple[Transcript, ...] = ()
    """The attempts that were cut off."""


class Desk(Protocol):
    """Where a player gets episodes and hands them in."""

    async def take(self, model: str, count: int) -> list[Assignment]:
        """Fewer if no more may start."""

    def keep(self, checkpoint: Transcript) -> None: ...

    async def is_kept(self) -> bool:
        """Waits until every checkpoint so far is on disk. False if the folder takes no more."""

    def finish(self, episode: GradedEpisode) -> None: ...
