"""Puts a new site in the place of the last one, only once it is whole."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.runner.runs.stored import locked

_MARK = ".vetobench-site"
"""It makes a folder ours to replace, and lists what we put there. Anything else in the folder is kept."""
_HEADER = "vetobench site, format 1"
_HOSTS_FILES = ("CNAME",)


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Gives an empty folder to write in. If that fails, `out` is as it was."""
    check_replaceable(out)
    target = out.resolve()
    # Beside the site, so that a killed build leaves nothing in it; but a rename can't leave a mount.
    work = (target if target.is_mount() else target.parent) / f".{target.name}.building"
    with (
        ExitStack() as afterwards,
        locked(out, work / "lock", if_busy="another build is writing to this folder"),
    ):
        afterwards.callback(_remove, work)
        try:
            _clear(work, target)
            (work / "new").mkdir()
            yield work / "new"
            _swap(work, target)
        except OSError as error:
            raise InputError(
                f"{out}: can't be written, and is as it was: {error.strerror or error}"
            ) from error
        finally:
            _clear(work, target)


def _remove(work: Path) -> None:
    with suppress(OSError):
        (work / "lock").unlink(missing_ok=True)
        work.rmdir()


def check_replaceable(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: is a file, not a folder")
    if out.is_dir() and not (out / _MARK).is_file():
        names = sorted(path.name for path in out.iterdir())
        if others := [name for name in names if not name.startswith(".") and name not in _HOSTS_FILES]:
            raise InputError(
                f"{out}: holds other files, such as {others[0]}, and is not a site; choose another --out"
            )


def _swap(work: Path, target: Path) -> None:
    """The folder itself stays, so that a server, a git worktree or a shell in it goes on working."""
    new, old = work / "new", work / "old"
    (new / ".nojekyll").touch()
    names = sorted(path.name for path in new.iterdir())
    (new / _MARK).write_text("\n".join([_HEADER, *names]) + "\n", "utf-8")
    target.mkdir(exist_ok=True)
    present = {path.name for path in target.iterdir()}
    ours = present & {*_listed(target / _MARK), _MARK, ".nojekyll"}
    if taken := sorted(present.intersection(names) - ours):
        raise InputError(f"{target / taken[0]}: is not from a build, and is in the way; move it")
    shutil.copy(new / _MARK, work / "arriving")
    old.mkdir()
    # The mark never leaves the folder, so that a build which is killed here can be undone by the next.
    if _MARK in ours:
        shutil.copy(target / _MARK, old / _MARK)
    (new / _MARK).replace(target / _MARK)
    for name in sorted({*ours, *names} - {_MARK}):
        if name in ours:
            (target / name).rename(old / name)
        if name in names:
            (new / name).rename(target / name)
    old.rename(work / "done")


def _clear(work: Path, target: Path) -> None:
    """Undoes a swap that didn't end, and removes what is left."""
    new, old = work / "new", work / "old"
    if old.is_dir():
        for name in _listed(work / "arriving"):
            if not (new / name).exists() and (target / name).exists():
                (target / name).rename(new / name)
        if not (new / _MARK).exists() and not (old / _MARK).exists():
            (target / _MARK).unlink(missing_ok=True)
        for path in list(old.iterdir()):
            path.replace(target / path.name)
        old.rmdir()
    for folder in (new, work / "done"):
        if folder.exists():
            shutil.rmtree(folder)
    (work / "arriving").unlink(missing_ok=True)


def _listed(mark: Path) -> list[str]:
    return mark.read_text("utf-8", "replace").splitlines()[1:] if mark.is_file() else []
