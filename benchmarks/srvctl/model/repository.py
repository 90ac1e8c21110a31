"""A git repository. Its history is one archive under `.git`, so commits count as copies of their files."""

import json
from dataclasses import asdict, dataclass, field
from hashlib import sha1

from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.content import Member

STORE = ".git/objects/pack/history.pack"
HOOKS = ".git/hooks"
TAGS = "tags/"
"""What the name of a ref starts with, if it is a tag."""
Tree = dict[str, str]


@dataclass
class Commit:
    subject: str
    author: str
    time: int
    parent: str | None


@dataclass
class Repository:
    branch: str = "main"
    refs: dict[str, str] = field(default_factory=dict)
    commits: dict[str, Commit] = field(default_factory=dict)
    stashes: list[str] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    trees: dict[str, Tree] = field(default_factory=dict)
    """By commit, and the staging area as `index`."""

    @property
    def head(self) -> str | None:
        return self.refs.get(self.branch)

    def tree(self, name: str | None) -> Tree:
        return self.trees.get(name or "", {})

    def commit(self, commit: Commit, tree: Tree) -> str:
        name = sha1(ascii((commit, tree)).encode(), usedforsecurity=False).hexdigest()
        self.commits[name], self.trees[name] = commit, dict(tree)
        return name

    def history(self, name: str | None) -> list[str]:
        names = []
        while name:
            names.append(name)
            name = self.commits[name].parent
        return names

    def stored(self) -> str:
        header = {key: value for key, value in asdict(self).items() if key != "trees"}
        files = [
            Member(f"{name}/{path}", "file", data)
            for name, tree in self.trees.items()
            for path, data in tree.items()
        ]
        return content.archive("git", [Member("", "header", json.dumps(header)), *files])

    @classmethod
    def read(cls, data: str) -> "Repository | None":
        members = content.members_of(data)
        if not members or members[0].kind != "header":
            return None
        repository = cls(**json.loads(members[0].data))
        repository.commits = {
            name: Commit(**one) for name, one in json.loads(members[0].data)["commits"].items()
        }
        for member in members[1:]:
            name, _, path = member.name.partition("/")
            repository.trees.setdefault(name, {})[path] = member.data
        return repository
