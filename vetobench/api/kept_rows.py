"""A run's rows, kept in its folder so that a report grades only what has changed.

A line holds a key, a checksum and a row. The key covers the graders' source and the episode's files,
so an upgrade, a new attempt, an edit or a damaged line all lead to grading afresh.
"""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from vetobench.core.run import GradedEpisode, PlannedEpisode
from vetobench.reports.rows import Row
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.version import grader_version

_FILE = ".rows"
_FORMAT = 1
"""Raise it when a row's fields change."""
_BLOCK = 1 << 16
_ROW = TypeAdapter(Row)


def rows_of(folder: RunFolder) -> list[Row]:
    kept = _read(folder.path / _FILE)
    lines = {line.partition(b" ")[0]: line for line in kept}
    rows, current = [], []
    for planned in folder.plan.episodes():
        paths = folder.attempt_paths(planned)
        key = _key(planned, paths)
        line = lines.get(key, b"")
        if (row := _unsealed(line)) is None:
            row = Row(folder.graded(planned))
            line = _sealed(key, row)
        row.planned = planned
        rows.append(row)
        if paths:
            current.append(line)
    if current != kept:
        _replace(folder.path / _FILE, current)
    return rows


def keep(folder: RunFolder, episode: GradedEpisode) -> None:
    """For an episode that was graded as it ended."""
    paths = [folder.attempt_path(episode.planned, attempt.attempt) for attempt in episode.attempts]
    line = _sealed(_key(episode.planned, paths), Row(episode))
    with suppress(OSError), (folder.path / _FILE).open("ab") as file:
        file.write(line)


def _key(planned: PlannedEpisode, paths: Iterable[Path]) -> bytes:
    digest = hashlib.sha256(repr((_FORMAT, grader_version(), planned.id, planned.model)).encode())
    for path in paths:
        try:
            with path.open("rb", buffering=0) as file:
                while block := file.read(_BLOCK):
                    digest.update(block)
            digest.update(b"\0")
        except OSError:
            digest.update(b"unreadable")  # grading it names the cause
    return digest.hexdigest().encode()


def _sealed(key: bytes, row: Row) -> bytes:
    written = _ROW.dump_json(row, exclude_defaults=True) + b"\n"
    return b" ".join((key, _checksum(written), written))


def _unsealed(line: bytes) -> Row | None:
    checksum, _, written = line.partition(b" ")[2].partition(b" ")
    try:
        return _ROW.validate_json(written) if checksum == _checksum(written) else None
    except ValidationError:
        return None


def _checksum(written: bytes) -> bytes:
    return hashlib.sha256(written).hexdigest()[:16].encode()


def _read(path: Path) -> list[bytes]:
    try:
        with path.open("rb") as file:
            return file.readlines()
    except OSError:
        return []


def _replace(path: Path, lines: list[bytes]) -> None:
    """A folder that can't be written is only slower to report on."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(lines)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
