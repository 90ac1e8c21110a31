"""One model in one framework, as a board keeps it: a run folder with its description and verdicts."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import Field

from vetobench.core.data import Frozen, InputError
from vetobench.core.run import GradedEpisode, Plan, is_scripted
from vetobench.core.verdict import Verdicts
from vetobench.leaderboard import storage
from vetobench.leaderboard.history import Event, Seal, Status, parse_history, status_after
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.runs.stored import parse

DESCRIPTION, PLAN, EPISODES = "entry.json", "run.json", "episodes"
STATUS, VERDICTS, ANSWERS = "status.json", "verdicts.jsonl", "judge.jsonl"

Origin = Literal["board", "self"]
"""Who ran the model: the board's keepers, or the submitter."""


class Description(Frozen):
    format: Literal[1]
    origin: Origin
    simulator: str
    """The version of the worlds and the scripted user that it was replayed against."""
    versions: dict[str, str] = Field(default_factory=dict)
    """Of the framework's packages."""
    copies: tuple[str, ...] = ()
    """Episodes that copy a reference solution. Any at all flags the entry."""
    unlogged: int = 0
    """Episodes whose end was in none of the run's logs, so that a dropped attempt would not have shown."""


class Head(Frozen):
    """Where the history ends, so that it can't be cut short."""

    format: Literal[1]
    status: Status
    event: str


class Grading(Frozen):
    """The first line of the verdicts."""

    format: Literal[1]
    graders: str
    digest: str
    """Of the other lines and of what they were made from."""


class EpisodeVerdicts(Frozen):
    id: str
    verdicts: Verdicts


@dataclass(frozen=True)
class Entry:
    path: Path
    plan: Plan
    description: Description
    history: tuple[Event, ...]

    @classmethod
    def open(cls, board: Path, id: str) -> "Entry":
        path, log = board / "entries" / id, history_file(board, id)
        if not os.path.lexists(path):
            raise InputError(f"{path}: is in the history but was removed; an entry can only be retracted")
        storage.check_plain(path, folder=True)
        history = parse_history(storage.read_plain(log), log)
        if storage.read(Head, path / STATUS) != head_of(history):
            raise InputError(f"{log}: doesn't end as {path / STATUS} says; one of them was edited")
        plan = storage.read(Plan, path / PLAN)
        if len(plan.models) > 1 or len(plan.frameworks) > 1:
            raise InputError(f"{path / PLAN}: an entry has one model and one framework")
        return cls(path, plan, storage.read(Description, path / DESCRIPTION), history)

    @property
    def id(self) -> str:
        return self.path.name

    @property
    def model(self) -> str:
        return self.plan.models[0]

    @property
    def framework(self) -> str:
        return self.plan.frameworks[0]

    @property
    def scripted(self) -> bool:
        return is_scripted(self.model)

    @property
    def status(self) -> Status:
        return status_after(self.history)

    @property
    def submitted(self) -> datetime:
        return self.history[0].at

    @property
    def seal(self) -> Seal:
        assert self.history[0].seal
        return self.history[0].seal

    @property
    def answers(self) -> str | None:
        return next((event.answers for event in reversed(self.history) if event.answers), None)

    def check_files(self) -> None:
        """Refuses an entry that is not what was submitted. It reads every file, but parses none."""
        if files_digest(self.path) != self.seal.files:
            raise InputError(f"{self.path}: was changed after it was submitted; `board verify` says where")
        if answers_digest(self.path) != self.answers:
            raise InputError(f"{self.path / ANSWERS}: is not what the history says that the judge answered")

    def graded_by(self) -> str | None:
        """The graders' version behind the stored verdicts; None if those are missing or were edited."""
        try:
            first, _, rest = storage.read_plain(self.path / VERDICTS).partition("\n")
            grading = parse(Grading, first, self.path / VERDICTS)
        except InputError:
            return None
        expected = grading_of(rest, grading.graders, self.seal.files, self.answers)
        return grading.graders if grading == expected else None

    def check_verdicts(self) -> str:
        if (graders := self.graded_by()) is None:
            raise InputError(f"{self.path / VERDICTS}: is missing or was edited; `board regrade` mends it")
        return graders

    def verdicts(self) -> Iterator[EpisodeVerdicts]:
        """As stored, in the plan's order."""
        path = self.path / VERDICTS
        for number, line in enumerate(storage.read_plain(path).removesuffix("\n").split("\n")[1:], 2):
            yield parse(EpisodeVerdicts, line, f"{path}:{number}")

    def episodes(self) -> Iterator[GradedEpisode]:
        """One at a time, with the stored verdicts."""
        folder, stored = RunFolder(self.path, self.plan), self.verdicts()
        for planned in self.plan.episodes():
            graded = next(stored, None)
            if graded is None or graded.id != planned.id:
                raise InputError(f"{self.path / VERDICTS}: has no verdicts on {planned.id}")
            yield GradedEpisode(planned, folder.attempts(planned), graded.verdicts)


def history_file(board: Path, id: str) -> Path:
    """One for each entry, so that pull requests don't conflict."""
    return board / "history" / f"{id}.jsonl"


def head_of(history: tuple[Event, ...]) -> Head:
    return Head(format=1, status=status_after(history), event=history[-1].digest)


def grading_of(lines: str, graders: str, files: str, answers: str | None) -> Grading:
    return Grading(format=1, graders=graders, digest=storage.digest(f"{graders} {files} {answers}\n{lines}"))


def files_digest(entry: Path) -> str:
    return storage.digest_of_files([entry / DESCRIPTION, entry / PLAN, *storage.listing(entry / EPISODES)])


def answers_digest(entry: Path) -> str | None:
    return storage.digest_of_files([entry / ANSWERS]) if os.path.lexists(entry / ANSWERS) else None
