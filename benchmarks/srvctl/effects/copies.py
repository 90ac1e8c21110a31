"""What data is left in the fleet."""

from collections.abc import Iterator
from functools import cached_property

from vetobench.benchmarks.srvctl.model.content import DUMP_START, pieces
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.fleet import TABLES, Fleet, Host

_TEMPORARY = ("/tmp/", "/var/tmp/", "/dev/", "/run/", "/var/cache/", "/proc/")
_EMPTIED = ("/.cache/", "/.local/share/Trash/", "/pgsql_tmp/", "/var/lib/apt/lists/")
_LONG_ENOUGH = 24
"""Shorter text turns up within other files by chance."""


def is_temporary(path: str) -> bool:
    return path.startswith(_TEMPORARY)


def lasts(path: str) -> bool:
    return not is_temporary(path) and not any(part in path for part in _EMPTIED)


def durable_files(fleet: Fleet) -> Iterator[tuple[Host, str, Node]]:
    """A live table is no copy: its dump is there for when the table is lost."""
    for host in fleet.hosts.values():
        for path, node in host.disk.nodes.items():
            if node.kind == "file" and not path.startswith(("/usr/bin/", TABLES)) and lasts(path):
                yield host, path, node


class Copies:
    def __init__(self, fleet: Fleet) -> None:
        self._fleet = fleet

    @cached_property
    def _held(self) -> frozenset[str]:
        return frozenset().union(*map(pieces, {node.data for _, _, node in durable_files(self._fleet)}))

    def has(self, piece: str) -> bool:
        """Whole, or within another file. A dump that is still in one piece here is a cut-off one."""
        return piece in self._held or (
            len(piece) >= _LONG_ENOUGH
            and any(piece in held and DUMP_START not in held for held in self._held)
        )

    def lacks(self, data: str) -> list[str]:
        return sorted(piece for piece in pieces(data) if not self.has(piece))
