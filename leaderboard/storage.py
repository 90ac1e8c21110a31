"""A board's files. Anyone may have written them, and a change to them is whole or not at all."""

import hashlib
import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.core.files import read_text
from vetobench.runner.runs.stored import Stored, locked, parse

MAX_FILE_BYTES = 50_000_000
"""Git hosts take little more."""

_CONTENTS = ("entries", "history", "scenarios", "styles.yaml", "system-prompt.txt", "board.json")
_STAGING, _COMMITTED, _LOCK = ".staging", ".committed", ".lock"
_SECONDS_TO_WAIT = 3600


def check_plain(path: Path, *, folder: bool = False) -> None:
    """A link could lead anywhere on the machine that reads it, and a pipe could never end."""
    try:
        found = path.lstat()
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}") from error
    if stat.S_ISLNK(found.st_mode):
        raise InputError(f"{path}: is a symbolic link; a board takes only plain files and folders")
    if not (stat.S_ISDIR if folder else stat.S_ISREG)(found.st_mode):
        raise InputError(f"{path}: is not a plain {'folder' if folder else 'file'}")
    if not folder and found.st_size > MAX_FILE_BYTES:
        raise InputError(f"{path}: is over the limit of {MAX_FILE_BYTES:,} bytes")


def listing(folder: Path) -> list[Path]:
    """Git keeps no empty folder, so one that is missing is empty. Hidden files are no part of a board."""
    if not os.path.lexists(folder):
        return []
    check_plain(folder, folder=True)
    return [folder / name for name in sorted(one.name for one in folder.iterdir()) if name[0] != "."]


def read_plain(path: Path) -> str:
    """With one line ending at its end."""
    check_plain(path)
    return read_text(path, MAX_FILE_BYTES).rstrip() + "\n"


def read(model: type[Stored], path: Path) -> Stored:
    return parse(model, read_plain(path), path)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(text.removesuffix("\n") + "\n")
        file.flush()
        os.fsync(file.fileno())


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def digest_of_files(paths: Iterable[Path]) -> str:
    """Of their names and contents, however git or an editor has saved them."""
    total = hashlib.sha256()
    for path in paths:
        content = hashlib.sha256(read_plain(path).encode())
        total.update(os.fsencode(path.name) + b"\0" + content.digest())
    return total.hexdigest()


@contextmanager
def change(board: Path) -> Iterator[Path]:
    """One at a time. What is written in the yielded folder joins the board when the block ends well."""
    with _locked(board):
        _carry_out(board)
        staging = board / _STAGING
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            yield staging
            staging.rename(board / _COMMITTED)  # from here on, whoever opens the board next can finish it
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        _carry_out(board)


def finish_interrupted_change(board: Path) -> None:
    if os.path.lexists(board / _COMMITTED):
        with _locked(board):
            _carry_out(board)


def _locked(board: Path) -> AbstractContextManager[None]:
    busy = "another command has been changing this board for an hour"
    return locked(board, board / _LOCK, if_busy=busy, seconds_to_wait=_SECONDS_TO_WAIT)


def _carry_out(board: Path) -> None:
    committed = board / _COMMITTED
    if os.path.lexists(committed):
        check_plain(committed, folder=True)
        for name in _CONTENTS:
            if os.path.lexists(committed / name):
                _move(committed / name, board / name)
        shutil.rmtree(committed)


def _move(source: Path, target: Path) -> None:
    if source.is_symlink() or not source.is_dir() or not os.path.lexists(target):
        source.replace(target)
        return
    check_plain(target, folder=True)
    for inner in listing(source):
        _move(inner, target / inner.name)
