"""What a run and its workers say to each other. Both ends are our own code, so it goes pickled."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from vetobench.core.run import GradedEpisode
from vetobench.core.transcript import Transcript
from vetobench.runner.runs.job import Assignment, Job


@dataclass(frozen=True)
class AtHome:
    """A worker on the run's own machine."""

    import_path: list[str]
    logs: Path


@dataclass(frozen=True)
class Away:
    """A worker that shares neither files nor variables with the run."""

    versions: Mapping[str, str]
    variables: Mapping[str, str]
    files: Mapping[str, bytes]


@dataclass(frozen=True)
class Start:
    job: Job
    models: tuple[str, ...]
    frameworks: tuple[str, ...]
    place: AtHome | Away


@dataclass(frozen=True)
class Take:
    """Asks for episodes. The answer comes after all that was sent before is on disk."""

    number: int
    model: str
    count: int


@dataclass(frozen=True)
class Given:
    number: int
    assignments: list[Assignment]
    is_kept: bool


@dataclass(frozen=True)
class Interrupt:
    pass


@dataclass(frozen=True)
class LogPart:
    name: str
    content: bytes
    is_last: bool


@dataclass(frozen=True)
class Done:
    failure: str | None = None


ToWorker = Start | Given | Interrupt
FromWorker = Take | Transcript | GradedEpisode | LogPart | Done
"""A transcript is a checkpoint."""
