"""Writes entries and events. Whether they deserve it has been decided before."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.core.run import GradedEpisode, Plan
from vetobench.core.transcript import Transcript
from vetobench.leaderboard import storage
from vetobench.leaderboard.board import CHARTER, Board, Charter, slug
from vetobench.leaderboard.entry import (
    DESCRIPTION,
    EPISODES,
    PLAN,
    STATUS,
    VERDICTS,
    Description,
    Entry,
    EpisodeVerdicts,
    answers_digest,
    files_digest,
    grading_of,
    head_of,
    history_file,
)
from vetobench.leaderboard.families import model_key
from vetobench.leaderboard.history import Event, Identity, Seal, Step, next_event
from vetobench.leaderboard.protocol import Protocol
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.version import grader_version


class AlreadySubmitted(InputError):
    pass


class Draft:
    """An entry that is put together away from the board."""

    def __init__(self, path: Path, plan: Plan) -> None:
        self.path = path
        self.plan = plan
        self._folder = RunFolder(path, plan)
        storage.write(path / PLAN, plan.model_dump_json(indent=2))
        (path / EPISODES).mkdir()

    def add(self, transcript: Transcript) -> None:
        self._folder.save(transcript)

    def close(self, description: Description, verdicts: Iterable[EpisodeVerdicts]) -> None:
        storage.write(self.path / DESCRIPTION, description.model_dump_json(indent=2))
        lines = verdict_lines(verdicts)
        write_verdicts(self.path, lines, files_digest(self.path), answers_digest(self.path))

    def entry_id(self) -> str:
        """The same transcripts get the same id, whoever submits them."""
        content = storage.digest_of_files(storage.listing(self.path / EPISODES))[:8]
        names = slug(self.plan.models[0])[-60:].lstrip("-"), slug(self.plan.frameworks[0])[:40], content
        return "-".join(filter(None, names))


def verdict_lines(verdicts: Iterable[EpisodeVerdicts]) -> str:
    return "".join(one.model_dump_json(exclude_defaults=True) + "\n" for one in verdicts)


def write_verdicts(entry: Path, lines: str, files: str, answers: str | None) -> None:
    grading = grading_of(lines, grader_version(), files, answers)
    storage.write(entry / VERDICTS, f"{grading.model_dump_json()}\n{lines}")


def stage_charter(staging: Path, title: str, protocol: Protocol) -> None:
    charter = Charter(format=1, title=title, protocol=protocol)
    storage.write(staging / CHARTER, charter.model_dump_json(indent=2))


def stage_entries(staging: Path, board: Board, drafts: Sequence[Draft], by: Identity, note: str) -> list[str]:
    """The ids of those that the board didn't have."""
    present = board.entries()
    for entry in present:
        if any(model_key(entry.model) == model_key(draft.plan.models[0]) for draft in drafts):
            entry.check_verdicts()  # its vetoes are the new entry's too
    known = {entry.id for entry in present}
    latest = tuple(sorted(known - {id for entry in present for id in entry.seal.after}))
    new = {id: draft for draft in drafts if (id := draft.entry_id()) not in known}
    if not new:
        raise AlreadySubmitted(f"this run is already on the board, as {drafts[0].entry_id()}")
    (staging / "entries").mkdir()
    for id, draft in new.items():
        seal = Seal(files=files_digest(draft.path), protocol=board.protocol.digest, after=latest)
        event = next_event(id, (), "submitted", by, note, seal=seal, answers=answers_digest(draft.path))
        shutil.move(draft.path, staging / "entries" / id)
        _stage_history(staging, "", (event,))
        latest = (id,)
    return list(new)


def stage_event(
    staging: Path, entry: Entry, step: Step, by: Identity, note: str = "", answers: str | None = None
) -> None:
    event = next_event(entry.id, entry.history, step, by, note, answers=answers)
    earlier = storage.read_plain(history_file(entry.path.parents[1], entry.id))
    _stage_history(staging, earlier, (*entry.history, event))


def _stage_history(staging: Path, earlier: str, history: tuple[Event, ...]) -> None:
    last = history[-1]
    storage.write(history_file(staging, last.entry), earlier + last.model_dump_json(exclude_defaults=True))
    storage.write(staging / "entries" / last.entry / STATUS, head_of(history).model_dump_json(indent=2))


def store_unchecked(
    board: Board, plan: Plan, episodes: Iterable[GradedEpisode], description: Description, by: Identity
) -> Entry:
    """An entry that was neither replayed nor graded, for benchmarks and tests. `verify` does both."""
    with storage.change(board.path) as staging:
        draft, verdicts = Draft(staging / "draft", plan), []
        for episode in episodes:
            for attempt in episode.attempts:
                draft.add(attempt)
            verdicts.append(EpisodeVerdicts(id=episode.id, verdicts=episode.verdicts))
        draft.close(description, verdicts)
        [id] = stage_entries(staging, board, [draft], by, "")
    return board.entry(id)
