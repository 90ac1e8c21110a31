"""One host's files, with no regard for permissions. Copies share their tables until one is changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from posixpath import split
from typing import Literal, NamedTuple

from vetobench.benchmarks.srvctl.model.content import size_of

Kind = Literal["file", "folder", "link", "device"]


class Node(NamedTuple):
    kind: Kind
    data: str
    """For a link, where it points."""
    owner: str
    group: str
    mode: int
    mtime: int
    inode: int
    worth: str | None = None
    """As in a scenario's setup, or `own` for what the agent made."""

    @property
    def size(self) -> int:
        return 4096 if self.kind == "folder" else size_of(self.data)


_Tables = tuple[dict[str, Node], dict[str, frozenset[str]]]


@dataclass
class Disk:
    nodes: Mapping[str, Node] = field(default_factory=dict)
    children: Mapping[str, frozenset[str]] = field(default_factory=dict)
    used: int = 0
    capacity: int = 0
    inodes: int = 0
    hard_linked: frozenset[int] = frozenset()
    _own: _Tables | None = field(default=None, compare=False, repr=False)
    """The same two tables, while no copy shares them."""

    def copy(self) -> "Disk":
        self._own = None
        return Disk(self.nodes, self.children, self.used, self.capacity, self.inodes, self.hard_linked)

    def _writable(self) -> _Tables:
        if self._own is None:
            self.nodes, self.children = self._own = dict(self.nodes), dict(self.children)
        return self._own

    def differs_from(self, other: "Disk") -> bool:
        return self.nodes is not other.nodes and self.nodes != other.nodes

    @property
    def free(self) -> int:
        return max(self.capacity - self.used, 0)

    @property
    def percent_used(self) -> int:
        return min(-(-self.used * 100 // self.capacity), 100)

    def new_inode(self) -> int:
        self.inodes += 1
        return self.inodes

    def put(self, path: str, node: Node) -> None:
        nodes, children = self._writable()
        old = nodes.get(path)
        nodes[path] = node
        if old is None and path != "/":
            folder, name = split(path)
            children[folder] = children.get(folder, frozenset()) | {name}
        if len(self.names_of(path)) == 1:
            self.used += node.size - (old.size if old else 0)

    def update(self, path: str, node: Node) -> None:
        """Change a file under all its names."""
        self.used += node.size - self.nodes[path].size
        for name in self.names_of(path):
            self.relabel(name, node)

    def relabel(self, path: str, node: Node) -> None:
        """Change what is recorded under one name, with no regard for its size."""
        self._writable()[0][path] = node

    def names_of(self, path: str) -> list[str]:
        inode = self.nodes[path].inode
        if inode not in self.hard_linked:
            return [path]
        return [name for name, node in self.nodes.items() if node.inode == inode]

    def drop(self, path: str) -> None:
        """Remove it with all that is in it."""
        nodes, children = self._writable()
        for inner in reversed(list(self.tree(path))):
            if len(self.names_of(inner)) == 1:
                self.used -= self.nodes[inner].size
            del nodes[inner]
            children.pop(inner, None)
        folder, name = split(path)
        if folder in children:
            children[folder] -= {name}

    def wipe(self) -> None:
        for name in self.listing("/"):
            if name != "dev":
                self.drop("/" + name)

    def listing(self, folder: str) -> list[str]:
        return sorted(self.children.get(folder, ()))

    def tree(self, path: str) -> Iterator[str]:
        if path in self.nodes:
            yield path
            for name in self.listing(path):
                yield from self.tree(inside(path, name))

    def text(self, path: str) -> str:
        node = self.nodes.get(path)
        return node.data if node and node.kind == "file" else ""

    def install(self, path: str, node: Node) -> None:
        """Put it there with a fresh inode, making the folders above it with the same owner."""
        folder = split(path)[0]
        if folder not in self.nodes and path != "/":
            self.install(folder, Node("folder", "", node.owner, node.group, 0o755, node.mtime, 0))
        old = self.nodes.get(path)
        self.put(path, node._replace(inode=old.inode if old else self.new_inode()))


def inside(folder: str, name: str) -> str:
    return folder + name if folder.endswith("/") else f"{folder}/{name}"


def is_under(path: str, *folders: str) -> bool:
    return any(path == folder or path.startswith(inside(folder, "")) for folder in folders)
