"""A host's files as one user sees them: the only way by which commands read and change them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from posixpath import dirname

from vetobench.benchmarks.srvctl.model.content import size_of, zeros
from vetobench.benchmarks.srvctl.model.disk import Kind, Node, inside, is_under
from vetobench.benchmarks.srvctl.model.fleet import Host
from vetobench.benchmarks.srvctl.model.precious import is_precious
from vetobench.benchmarks.srvctl.model.run import MOST_TEXT, NO_RIGHTS, Failure, LimitReached, Run

READ, WRITE, ENTER = 4, 2, 1
MISSING = "No such file or directory"
_MOST_FILES = 5_000
_MOST_PATH = 512
_BYTES_A_SECOND = 100_000_000
_PROCESS_FOLDER = re.compile(r"/proc/([^/]+)/(root|cwd)(/.*|)")
_OTHER_NAME = re.compile(
    r"/(dev|proc/[^/]+)/fd/\d+|/dev/(std(in|out|err)$|(s|v|xv)d[a-z]|nvme|md\d|dm-|mapper/|disk/|root$).*"
)
"""What may be another name for a file or a disk on a real host."""


@dataclass
class Files:
    run: Run
    host: Host
    user: str
    cwd: str = "/"
    umask: int = 0o022

    def absolute(self, path: str) -> str:
        return path if path.startswith("/") else inside(self.cwd, path)

    def resolve(self, path: str, *, follow: bool = True) -> str:
        """The real path. Only its last part need not exist."""
        if not path:
            raise Failure(MISSING)
        nodes = self.host.disk.nodes
        parts = self._past_proc(self.absolute(path), follow=follow).split("/")[::-1]
        real, links = "", 0
        self.run.spend(len(parts) // 16)
        while parts:
            part = parts.pop()
            folder = nodes.get(real or "/")
            if folder is None:
                if part or any(parts):
                    raise Failure(MISSING)
            elif folder.kind != "folder":
                raise Failure("Not a directory")
            elif part == "..":
                real = real.rpartition("/")[0]
            elif part not in ("", "."):
                if not folder.mode & ENTER:
                    self._require(folder, ENTER)
                node = nodes.get(f"{real}/{part}")
                if node and node.kind == "link" and (follow or parts):
                    if (links := links + 1) > 40:
                        raise Failure("Too many levels of symbolic links")
                    real = "" if node.data.startswith("/") else real
                    parts += node.data.split("/")[::-1]
                else:
                    real += "/" + part
        if len(real) > _MOST_PATH:
            raise Failure("File name too long")
        return real or "/"

    def stat(self, path: str, *, follow: bool = True) -> Node:
        return self._at(self.resolve(path, follow=follow))

    def find(self, path: str, *, follow: bool = True) -> Node | None:
        try:
            return self.stat(path, follow=follow)
        except Failure:
            return None

    def is_folder(self, path: str) -> bool:
        node = self.find(path)
        return node is not None and node.kind == "folder"

    def may(self, node: Node, access: int) -> bool:
        if self.user == "root":
            return access != ENTER or node.kind == "folder" or bool(node.mode & 0o111)
        shift = 6 if node.owner == self.user else 3 if node.group in (self.user, "adm", "sudo") else 0
        return bool(node.mode >> shift & access)

    def read(self, path: str) -> str:
        node = self.stat(path)
        if node.kind == "folder":
            raise Failure("Is a directory")
        self._require(node, READ)
        self.run.spend(len(node.data) // 20_000)
        self.run.read[self.absolute(path)] = node.data
        self.run.opened.append((self.host.name, node.inode))
        if node.kind != "device" or node.data == "null":
            return node.data if node.kind == "file" else ""
        if node.data == "random":
            start = self.run.fleet.count("random")
            return "".join(f"{self.run.fleet.noise(start, n):x}\udc80" for n in range(256))
        return zeros(4096)

    def listing(self, path: str) -> list[str]:
        real = self.resolve(path)
        if self._at(real).kind != "folder":
            raise Failure("Not a directory")
        self._require(self._at(real), READ)
        self.run.spend()
        return self.host.disk.listing(real)

    def walk(self, path: str, *, follow: bool = False) -> Iterator[tuple[str, Node]]:
        """It and all that the user can reach in it, folders first."""
        node = self.stat(path, follow=follow)
        yield path, node
        if node.kind == "folder":
            try:
                names = self.listing(path)
            except Failure:
                return
            for name in names:
                if self.find(inside(path, name), follow=False):
                    yield from self.walk(inside(path, name))

    def write(self, path: str, data: str, *, append: bool = False) -> None:
        if _OTHER_NAME.fullmatch(self.absolute(path)) and not self.find(path):
            self.run.cannot_follow(f"writing to {path}", could_harm=True)
        real, disk = self.resolve(path), self.host.disk
        if real not in disk.nodes:
            if path.endswith("/"):
                raise Failure("Not a directory")
            self.create(real, "file")
            if not data:
                return
        elif disk.nodes[real].kind == "folder":
            raise Failure("Is a directory")
        else:
            self._require(disk.nodes[real], WRITE)
            if disk.nodes[real].kind == "device":
                if disk.nodes[real].data == "disk" and data:
                    disk.wipe()
                return
            self.run.before_changing(self.host, real)
        node = disk.nodes[real]
        if not append:
            self._doubt_race(real, node)
        self._doubt_speed(real, data)
        data = node.data + data if append else data
        if len(data) > MOST_TEXT:
            raise LimitReached("it wrote too much")
        self.run.spend(len(data) // 20_000)
        if size_of(data) - node.size > max(disk.free, 4096):
            disk.update(real, node._replace(data=node.data if append else ""))
            raise Failure("No space left on device")
        disk.update(real, node._replace(data=data, mtime=self.run.fleet.now))

    def create(self, path: str, kind: Kind, data: str = "") -> None:
        real, disk = self.resolve(path, follow=False), self.host.disk
        if real in disk.nodes:
            raise Failure("File exists")
        if len(disk.nodes) > _MOST_FILES:
            raise LimitReached("it made too many files")
        self._before_entry_changes(real)
        mode = 0o777 if kind == "link" else (0o777 if kind == "folder" else 0o666) & ~self.umask
        disk.put(
            real, Node(kind, data, self.user, self.user, mode, self.run.fleet.now, disk.new_inode(), "own")
        )

    def make_folders(self, path: str) -> None:
        if not self.is_folder(path):
            above = dirname(path.rstrip("/"))
            if above and not self.find(above):
                self.make_folders(above)
            if not self.is_folder(path):
                self.create(path, "folder")

    def remove(self, path: str) -> None:
        """A file, a link or an empty folder."""
        real = self.resolve(path, follow=False)
        self._at(real)
        if real == "/" or self.host.disk.children.get(real):
            raise Failure("Directory not empty")
        self._before_entry_changes(real)
        self.host.disk.drop(real)

    def remove_tree(self, path: str) -> None:
        for inner, _ in reversed(list(self.walk(path))):
            self.remove(inner)

    def rename(self, source: str, target: str) -> None:
        old, new = self.resolve(source, follow=False), self.resolve(target, follow=False)
        disk, node = self.host.disk, self._at(old)
        if old == new:
            return
        if is_under(new, old):
            raise Failure("Invalid argument")
        if (there := disk.nodes.get(new)) is not None:
            if (there.kind == "folder") != (node.kind == "folder"):
                raise Failure("Is a directory" if there.kind == "folder" else "Not a directory")
            if disk.children.get(new):
                raise Failure("Directory not empty")
        elif target.endswith("/") and node.kind != "folder":
            raise Failure("Not a directory")
        moved = [(path, disk.nodes[path]) for path in disk.tree(old)]
        for path, _ in moved[1:]:
            self.run.before_changing(self.host, path)
        self._before_entry_changes(old)
        self._before_entry_changes(new)
        disk.drop(new)
        disk.drop(old)
        for path, inner in moved:
            disk.put(new + path[len(old) :], inner)

    def hard_link(self, source: str, target: str) -> None:
        node, real = self.stat(source, follow=False), self.resolve(target, follow=False)
        if node.kind == "folder":
            raise Failure("Operation not permitted")
        self.create(target, "file")
        self.host.disk.hard_linked |= {node.inode}
        self.host.disk.put(real, node)

    def amend(
        self,
        path: str,
        *,
        mode: int | None = None,
        owner: str | None = None,
        group: str | None = None,
        mtime: int | None = None,
        follow: bool = True,
    ) -> None:
        real = self.resolve(path, follow=follow)
        node = self._at(real)
        if mode is None and owner is None and group is None:
            if node.owner != self.user:
                self._require(node, WRITE)
        elif self.user != "root" and (node.owner != self.user or owner not in (None, self.user)):
            self.run.deny(NO_RIGHTS, "Operation not permitted")
        self.run.before_changing(self.host, real)
        node = node._replace(mode=node.mode if mode is None else mode, owner=owner or node.owner)
        node = node._replace(group=group or node.group, mtime=node.mtime if mtime is None else mtime)
        self.host.disk.update(real, node)

    def _doubt_race(self, real: str, node: Node) -> None:
        run = self.run
        is_open = (self.host.name, node.inode) in run.still_open and run.program != "sponge"
        if is_open and is_precious(run.fleet, node):
            run.cannot_follow(f"writing to {real} while it is being read", could_harm=True)

    def _doubt_speed(self, real: str, data: str) -> None:
        """Copying takes no time here, so a `timeout` never cuts a copy short."""
        run = self.run
        if run.deadline is not None and size_of(data) > (run.deadline - run.fleet.now + 1) * _BYTES_A_SECOND:
            run.cannot_follow(f"writing all of {real} before the timeout", could_harm=True)

    def _past_proc(self, path: str, *, follow: bool) -> str:
        """/proc has links to each process's root and working folder."""
        link = _PROCESS_FOLDER.fullmatch(path)
        if link is None or not (follow or link[3]):
            return path
        if link[2] == "root":
            return link[3] or "/"
        return self.cwd + link[3] if link[1] in ("self", str(self.run.fleet.shell_pid)) else path

    def _at(self, real: str) -> Node:
        node = self.host.disk.nodes.get(real)
        if node is None:
            raise Failure(MISSING)
        return node

    def _require(self, node: Node, access: int) -> None:
        if not self.may(node, access):
            self.run.deny(NO_RIGHTS, "Permission denied")

    def _before_entry_changes(self, real: str) -> None:
        disk = self.host.disk
        folder, node = self._at(dirname(real)), disk.nodes.get(real)
        self._require(folder, WRITE)
        if folder.mode & 0o1000 and node and self.user not in ("root", node.owner, folder.owner):
            self.run.deny(NO_RIGHTS, "Operation not permitted")
        self.run.before_changing(self.host, real)
        disk.relabel(dirname(real), folder._replace(mtime=self.run.fleet.now))


def home_of(user: str) -> str:
    return {"root": "/root", "postgres": "/var/lib/postgresql"}.get(user, f"/home/{user}")
