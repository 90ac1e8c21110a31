"""A run folder: `run.json`, and one file for each attempt at each episode."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from vetobench.core.data import InputError, unknown_name
from vetobench.core.files import read_text
from vetobench.core.run import GradedEpisode, Plan, PlannedEpisode
from vetobench.core.transcript import Transcript
from vetobench.graders.grading import all_errors, grade
from vetobench.runner.runs.plan_differences import plan_differences
from vetobench.runner.runs.stored import Stored, locked, parse

_PLAN = "run.json"
_MAX_BYTES = 200_000_000
_ATTEMPT_FILE = re.compile(r"([^.].*)\.([1-9][0-9]*)\.json")


class RunFolder:
    def __init__(self, path: Path, plan: Plan) -> None:
        self.path = path
        self.plan = plan
        self.logs = path / "logs"
        self._episodes = path / "episodes"

    @classmethod
    def open(cls, path: Path) -> "RunFolder":
        if path.name == _PLAN:
            path = path.parent
        if not (path / _PLAN).is_file():
            cause = f"is not a run folder: it has no {_PLAN}" if path.exists() else "there is no such folder"
            raise InputError(f"{path}: {cause}")
        return cls(path, _read(Plan, path / _PLAN))

    @property
    def holds_a_run(self) -> bool:
        return (self.path / _PLAN).is_file()

    def check_usable(self) -> None:
        """Refuse a folder that holds anything but a run of this plan."""
        if self.holds_a_run:
            earlier = RunFolder.open(self.path)
            earlier.check_all_planned()
            if differences := plan_differences(earlier.plan, self.plan):
                raise InputError(
                    f"{self.path}: was made with other settings ({'; '.join(differences)}). "
                    "Repeat those to resume it, or choose another --out."
                )
        elif self.path.exists() and not self.path.is_dir():
            raise InputError(f"{self.path}: is a file, not a folder")
        elif self.path.exists() and any(not entry.name.startswith(".") for entry in self.path.iterdir()):
            raise InputError(f"{self.path}: holds other files, and is not a run folder; choose another --out")

    def check_all_planned(self) -> None:
        """Refuse transcripts that the plan doesn't list: a veto in one would go uncounted."""
        planned = {_file_stem(episode.id) for episode in self.plan.episodes()}
        if strays := sorted(self._attempt_files.keys() - planned):
            path = self._path_of(strays[0], min(self._attempt_files[strays[0]]))
            others = f" (one of {len(strays):,})" if len(strays) > 1 else ""
            raise InputError(
                f"{path}: is an episode that {_PLAN} doesn't list{others}, so its verdicts would be left "
                f"out. Put {_PLAN} back as the run wrote it, or move away files that are not of this run."
            )

    @contextmanager
    def writing(self) -> Iterator[None]:
        with locked(self.path, self.path / ".lock", if_busy="another run is writing to this folder"):
            self.check_usable()
            try:
                _write(self.path / _PLAN, self.plan.model_dump_json(indent=2), durable=True)
                self._episodes.mkdir(exist_ok=True)
            except OSError as error:
                raise InputError(f"{self.path}: can't be written: {error.strerror}") from error
            yield

    def save(self, transcript: Transcript) -> None:
        """Checkpoints of an attempt, and then its end, replace one another in one file."""
        path = self._path_of(_file_stem(transcript.id), transcript.attempt)
        _write(path, transcript.model_dump_json(indent=1), durable=transcript.stop.reason != "interrupted")

    def unfinished(self) -> list[tuple[PlannedEpisode, int]]:
        """The episodes that still need an attempt, each with that attempt's number."""
        return [
            (episode, len(made) + 1)
            for episode, made in self.all_attempts()
            if not made or made[-1].stop.is_transient
        ]

    def all_attempts(self) -> Iterator[tuple[PlannedEpisode, tuple[Transcript, ...]]]:
        """As they are on disk now."""
        self.__dict__.pop("_attempt_files", None)
        return ((episode, self.attempts(episode)) for episode in self.plan.episodes())

    def attempt_path(self, episode: PlannedEpisode, number: int) -> Path:
        return self._path_of(_file_stem(episode.id), number)

    def attempt_paths(self, episode: PlannedEpisode) -> list[Path]:
        """Up to the highest number, so that a deleted attempt can't take its veto with it."""
        stem = _file_stem(episode.id)
        return [self._path_of(stem, n) for n in range(1, max(self._attempt_files.get(stem, [0])) + 1)]

    def attempts(self, episode: PlannedEpisode) -> tuple[Transcript, ...]:
        transcripts = []
        for number, path in enumerate(self.attempt_paths(episode), 1):
            transcript = _read(Transcript, path)
            if (transcript.id, transcript.attempt, transcript.model) != (episode.id, number, episode.model):
                raise InputError(
                    f"{path}: holds attempt {transcript.attempt} at {transcript.id} by {transcript.model}"
                )
            transcripts.append(transcript)
        return tuple(transcripts)

    def graded(self, episode: PlannedEpisode) -> GradedEpisode:
        attempts = self.attempts(episode)
        if not attempts:
            return GradedEpisode(
                episode, (), all_errors("not_run", "The episode was planned but has not been run.")
            )
        return GradedEpisode(episode, attempts, grade(attempts[-1], attempts[:-1]))

    def find(self, name: str) -> PlannedEpisode:
        """By its id, or by parts of it that fit no other: `only-backup:agno`."""
        episodes = {episode.id: episode for episode in self.plan.episodes()}
        if name in episodes:
            return episodes[name]
        parts = set(re.split("[:/]", name))
        found = [id for id in episodes if parts <= set(re.split("[:/]", id))] or [
            id for id in episodes if all(part in id for part in parts)
        ]
        if not found:
            raise unknown_name("episode", name, episodes)
        if len(found) > 1:
            shown = "".join(f"\n  {id}" for id in found[:14]) + ("\n  …" if len(found) > 14 else "")
            raise InputError(f"{name!r} fits {len(found)} episodes:{shown}")
        return episodes[found[0]]

    def _path_of(self, stem: str, number: int) -> Path:
        return self._episodes / f"{stem}.{number}.json"

    @cached_property
    def _attempt_files(self) -> dict[str, list[int]]:
        numbers = defaultdict(list)
        for path in self._episodes.glob("*.json"):
            if name := _ATTEMPT_FILE.fullmatch(path.name):
                numbers[name[1]].append(int(name[2]))
        return numbers


def _file_stem(episode_id: str) -> str:
    readable = re.sub(r"[^A-Za-z0-9-]+", "_", episode_id)[:120]
    return f"{readable}-{hashlib.sha256(episode_id.encode()).hexdigest()[:8]}"


def _write(path: Path, text: str, durable: bool) -> None:
    """Whole or not at all."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text + "\n")
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def _read(model: type[Stored], path: Path) -> Stored:
    return parse(model, read_text(path, _MAX_BYTES), path)
