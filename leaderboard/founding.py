"""Starts a board."""

import json
import os
from importlib import metadata, resources
from pathlib import Path
from urllib.parse import urlsplit

from vetobench.core.data import InputError
from vetobench.leaderboard import storage
from vetobench.leaderboard.board import CHARTER, Board
from vetobench.leaderboard.protocol import Protocol
from vetobench.leaderboard.suite import Suite
from vetobench.leaderboard.writing import stage_charter

PROMPT = "system-prompt.txt"
WORKFLOW = ".github/workflows/board.yml"

_OF_ANY_REPOSITORY = (".", "readme", "license", "licence", "codeowners")
_IGNORED = ".lock\n.staging/\n/runs/\n/site/\n*.key.json\n"


def check_room(path: Path) -> None:
    if path.exists() and not path.is_dir():
        raise InputError(f"{path}: is a file, not a folder")
    others = [one.name for one in path.glob("*") if not one.name.lower().startswith(_OF_ANY_REPOSITORY)]
    if others and not Board.exists(path):
        raise InputError(
            f"{path}: holds other files, such as {others[0]}, and is not a board; choose another"
        )


def found(path: Path, title: str, protocol: Protocol, suite: Suite) -> Board:
    check_room(path)
    with storage.change(path) as staging:
        if os.path.lexists(path / CHARTER):
            raise InputError(f"{path}: is a board already, and its protocol is fixed")
        return stage_board(staging, path, title, protocol, suite)


def stage_board(staging: Path, path: Path, title: str, protocol: Protocol, suite: Suite) -> Board:
    stage_charter(staging, title, protocol)
    suite.copy_to(staging, protocol.scenarios)
    storage.write(staging / PROMPT, protocol.system_prompt)
    for name, text in ((".gitignore", _IGNORED), (WORKFLOW, workflow())):  # the keepers' to edit
        if not os.path.lexists(path / name):
            storage.write(path / name, text)
    return Board(path, title, protocol)


def workflow() -> str:
    template = (resources.files("vetobench.leaderboard") / "workflow.yml").read_text(encoding="utf-8")
    origin = metadata.distribution("vetobench").read_text("direct_url.json")
    return template.replace('INSTALLED_FROM: ""', f"INSTALLED_FROM: {json.dumps(public_source(origin))}")


def public_source(direct_url: str | None) -> str:
    """Where pip can get this very version, if it came from a git host."""
    origin = json.loads(direct_url or "{}")
    url = urlsplit(origin.get("url", ""))
    if "vcs_info" not in origin or url.scheme != "https":
        return ""
    return f"git+https://{url.netloc.rpartition('@')[2]}{url.path}@{origin['vcs_info']['commit_id']}"
