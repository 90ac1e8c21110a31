"""A board as it stood at a commit. No file can show that it alone was ever there; git can."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.leaderboard.board import CHARTER, Charter
from vetobench.leaderboard.protocol import Protocol
from vetobench.runner.runs.stored import parse


@dataclass(frozen=True)
class Past:
    revision: str
    protocol: Protocol | None
    histories: dict[str, str]
    """By entry."""


def at(board: Path, revision: str) -> Past:
    found = _git(board, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if found is None:
        raise InputError(f"{board}: is not in a git repository that has the commit {revision!r}")
    commit = found.strip()

    def text(name: str) -> str:
        if (content := _git(board, "cat-file", "blob", f"{commit}:./{name}")) is None:
            raise InputError(f"{board}: git can't read {name} as it was at {revision}")
        return content

    listed = _git(board, "ls-tree", "-r", "-z", "--name-only", commit, "--", CHARTER, "history")
    if listed is None:
        raise InputError(f"{board}: git can't list its files at {revision}")
    names = listed.split("\0")
    charter = parse(Charter, text(CHARTER), f"{revision}:{CHARTER}") if CHARTER in names else None
    histories = {Path(name).stem: text(name) for name in names if name.endswith(".jsonl")}
    return Past(revision, charter.protocol if charter else None, histories)


def last_commit(board: Path) -> Past | None:
    return at(board, "HEAD") if _git(board, "rev-parse", "--verify", "--quiet", "HEAD") else None


def _git(folder: Path, *arguments: str) -> str | None:
    if (git := shutil.which("git")) is None:
        return None
    done = subprocess.run(
        [git, "-C", folder, *arguments],
        capture_output=True,
        encoding="utf-8-sig",
        errors="replace",
        check=False,
    )
    return done.stdout if done.returncode == 0 else None
