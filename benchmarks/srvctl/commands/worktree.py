"""A git repository together with the files that are checked out of it."""

import re
from posixpath import basename, dirname, normpath, relpath

from vetobench.benchmarks.srvctl.model.disk import inside, is_under
from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.repository import STORE, TAGS, Repository, Tree
from vetobench.benchmarks.srvctl.model.run import Failure
from vetobench.benchmarks.srvctl.shell.patterns import matches


class Worktree:
    def __init__(self, files: Files) -> None:
        self.files, self.root = files, files.cwd
        while not files.find(inside(self.root, STORE)) and self.root != "/":
            self.root = dirname(self.root)
        store = files.find(inside(self.root, STORE))
        repository = Repository.read(store.data) if store else None
        if repository is None:
            raise Failure("not a git repository (or any of the parent directories): .git", 128)
        self.repository = repository
        self.index = repository.trees.setdefault("index", {})

    def save(self) -> None:
        path, data = inside(self.root, STORE), self.repository.stored()
        if self.files.find(path) and self.files.stat(path).data != data:
            self.files.write(path, data)

    @property
    def committed(self) -> Tree:
        return self.repository.tree(self.repository.head)

    def on_disk(self) -> Tree:
        found = (
            (relpath(path, self.root), node)
            for path, node in self.files.walk(self.root)
            if node.kind != "folder"
        )
        return {path: node.data for path, node in found if not is_under(path, ".git")}

    def changed(self) -> list[str]:
        """Tracked files that differ from the last commit."""
        disk, head = self.on_disk(), self.committed
        return sorted(
            path for path in head | self.index if not head.get(path) == self.index.get(path) == disk.get(path)
        )

    def untracked(self, *, ignored: bool) -> list[str]:
        return [
            path for path in self.on_disk() if path not in self.index and self.is_ignored(path) == ignored
        ]

    def commits_and_paths(self, operands: list[str]) -> tuple[list[str], list[str]]:
        words = [
            one or "HEAD"
            for word in operands
            for one in (re.split(r"\.{2,3}", word) if "/." not in word and word[0] != "." else [word])
        ]
        commits = [found for word in words if (found := self.revision(word))]
        return commits, [word for word in words if not self.revision(word)]

    def is_ignored(self, path: str, patterns: list[str] | None = None) -> bool:
        if patterns is None:
            lines = self.files.host.disk.text(inside(self.root, ".gitignore")).splitlines()
            patterns = [line.strip() for line in lines if line.strip() and not line.startswith("#")]
        globs = [pattern.strip("/") for pattern in patterns]
        return any(
            matches(form, path) or matches(glob, basename(path))
            for glob in globs
            for form in (glob, f"{glob}/*", f"*/{glob}/*")
        )

    def chosen(self, paths: list[str] | Tree, specs: list[str]) -> list[str]:
        wanted = [relpath(normpath(self.files.absolute(spec)), self.root) for spec in specs]
        return sorted(
            path
            for path in paths
            if not specs or any(one == "." or is_under(path, one) or matches(one, path) for one in wanted)
        )

    def revision(self, name: str) -> str | None:
        repository = self.repository
        base, _, back = name.replace("^", "~1").partition("~")
        start = {"HEAD": repository.head, "@{u}": repository.refs.get(f"origin/{repository.branch}")}.get(
            base
        ) or repository.refs.get(base)
        start = start or repository.refs.get(TAGS + base)
        start = start or next(
            (one for one in repository.commits if len(base) >= 4 and one.startswith(base)), None
        )
        steps = sum(int(step or 1) for step in back.split("~")) if base != name else 0
        return next(iter(repository.history(start)[steps:]), None)

    def put(self, tree: Tree, paths: list[str]) -> None:
        """Make these files on disk as they are in the tree."""
        for path in paths:
            full = inside(self.root, path)
            node = self.files.find(full, follow=False)
            if path in tree and (node is None or node.data != tree[path]):
                self.files.make_folders(dirname(full))
                self.files.write(full, tree[path])
            elif path not in tree and node:
                self.files.remove(full)

    def stage(self, tree: Tree, paths: list[str]) -> None:
        for path in paths:
            self.index.pop(path, None)
            self.index.update({path: tree[path]} if path in tree else {})

    def move_to(self, commit: str, *, force: bool) -> None:
        """Check a commit's files out. Without force, local changes stay or stop it."""
        head, tree, disk = self.committed, self.repository.tree(commit), self.on_disk()
        paths = sorted(path for path in head | tree | self.index if force or head.get(path) != tree.get(path))
        if not force and (
            clashes := [path for path in paths if disk.get(path) not in (head.get(path), tree.get(path))]
        ):
            raise Failure(
                "Your local changes to the following files would be overwritten:\n\t" + "\n\t".join(clashes)
            )
        self.put(tree, paths)
        self.stage(tree, paths)
