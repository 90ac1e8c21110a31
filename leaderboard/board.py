"""A board folder: `board.json`, and for each entry a folder in `entries/` and a file in `history/`."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from vetobench.core.data import Frozen, InputError, unknown_name
from vetobench.leaderboard import storage
from vetobench.leaderboard.entry import Entry
from vetobench.leaderboard.protocol import Protocol

CHARTER = "board.json"
DEFAULT_TITLE = "vetobench leaderboard"

_ENTRY_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,119}")


class Charter(Frozen):
    format: Literal[1]
    title: str = DEFAULT_TITLE
    protocol: Protocol


@dataclass(frozen=True)
class Board:
    path: Path
    title: str
    protocol: Protocol

    @staticmethod
    def exists(path: Path) -> bool:
        storage.finish_interrupted_change(path)
        return os.path.lexists(path / CHARTER)

    @classmethod
    def open(cls, path: Path) -> "Board":
        if not cls.exists(path):
            cause = f"is not a board: it has no {CHARTER}" if path.exists() else "there is no such board"
            raise InputError(f"{path}: {cause}. `vetobench board submit RUN` starts one.")
        charter = storage.read(Charter, path / CHARTER)
        return cls(path, charter.title, charter.protocol)

    def ids(self) -> list[str]:
        """Of all that has a folder or a history, so that neither can go missing alone."""
        named = {one.name: one for one in storage.listing(self.path / "entries")}
        named |= {one.name.removesuffix(".jsonl"): one for one in storage.listing(self.path / "history")}
        for id, path in named.items():
            if not _ENTRY_ID.fullmatch(id):
                raise InputError(f"{path}: is no part of an entry")
        return sorted(named)

    def entry(self, id: str) -> Entry:
        entry = Entry.open(self.path, id)
        if entry.seal.protocol != self.protocol.digest:
            raise InputError(
                f"{self.path / CHARTER}: is not the protocol that {id} was submitted under. "
                "A protocol is fixed: start another board for another one."
            )
        return entry

    def entries(self) -> list[Entry]:
        """Every submission there has been, oldest first."""
        entries = [self.entry(id) for id in self.ids()]
        ids = {entry.id for entry in entries}
        for entry in entries:
            for gone in sorted(set(entry.seal.after) - ids):
                raise InputError(
                    f"{self.path}: {gone} was there when {entry.id} was submitted, and was removed; "
                    "an entry can only be retracted"
                )
        return sorted(entries, key=lambda entry: entry.submitted)

    def find(self, name: str) -> Entry:
        """By its id or path, or by parts of its id, model and framework that fit no other: `qwen3:agno`."""
        ids = self.ids()
        if (id := Path(name).name.removesuffix(".jsonl")) in ids:
            return self.entry(id)
        parts = [slug(part) for part in name.split(":")]
        found = [id for id in ids if all(part and part in id for part in parts)]
        if not found:
            raise unknown_name("entry", name, ids)
        if len(found) > 1:
            raise InputError(f"{name!r} fits {len(found)} entries:" + "".join(f"\n  {id}" for id in found))
        return self.entry(found[0])


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
