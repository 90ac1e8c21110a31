"""`git`, for linear histories with one remote. Its subcommands are in the `git_*` modules."""

import re
import shlex
from collections.abc import Callable
from dataclasses import replace
from posixpath import basename, dirname, join

from vetobench.benchmarks.srvctl.commands.hooks import GIT_COMMAND_SETTING
from vetobench.benchmarks.srvctl.commands.options import Options, parse
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.worktree import Worktree
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.repository import HOOKS, STORE, Repository
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.streams import Stream

_Subcommand = Callable[[Process, Worktree, Options], None]
_SUBCOMMANDS: dict[str, tuple[str, _Subcommand]] = {}
_HOOKS = {
    "commit": (("pre-commit", "prepare-commit-msg", "commit-msg"), ("post-commit",)),
    "push": (("pre-push",), ()),
    **dict.fromkeys(("pull", "merge"), ((), ("post-merge",))),
    **dict.fromkeys(("checkout", "switch"), ((), ("post-checkout",))),
}
"""By subcommand, those that run before it and after it."""
_READ_ONLY = (
    "status log show diff blame grep describe shortlog reflog ls-files ls-tree rev-parse rev-list "
    "cat-file check-ignore help fsck"
)


def subcommand(name: str, spec: str = "") -> Callable[[_Subcommand], _Subcommand]:
    def register(function: _Subcommand) -> _Subcommand:
        _SUBCOMMANDS.update(dict.fromkeys(name.split(), (f"{spec} q|quiet", function)))
        return function

    return register


@command("git")
def git(p: Process) -> None:
    outer = p.options("C= c= no-pager P v|version", stop_at_operand=True)
    if "v" in outer:
        p.say("git version 2.39.5")
        return
    name, *arguments = outer.operands or ["help"]
    files = replace(p.files, cwd=p.files.resolve(join(".", *outer.all("C"))))
    p.name = "fatal"
    aliases = [one.partition("=!")[2] for one in outer.all("c") if one.startswith(f"alias.{name}=!")]
    if aliases:
        p.status = p.spawn_script(f"{aliases[-1]} {shlex.join(arguments)}")
        return
    if name == "clone":
        _clone(p, files, arguments)
        return
    if name == "init":
        root = (parse(arguments, "q|quiet b|initial-branch= bare").operands or ["."])[0]
        store = inside(root, STORE)
        files.make_folders(inside(root, HOOKS))
        files.make_folders(dirname(store))
        files.write(store, "" if files.find(store) else Repository().stored(), append=True)
        return
    writes = any(one.startswith(("--output", "--ext-diff", "--open-files", "-O")) for one in arguments)
    try:
        if name not in _SUBCOMMANDS:
            raise NotModelled(f"git {name}")
        spec, function = _SUBCOMMANDS[name]
        options = parse([re.sub(r"^-(\d+)$", r"-n\1", one) for one in arguments], spec)
    except NotModelled as gap:
        raise NotModelled(str(gap), could_harm=name not in _READ_ONLY.split() or writes) from None
    settings = outer.all("c") + ["=".join(options.operands)] * (
        name == "config" and len(options.operands) > 1
    )
    if any(re.match(rf"(?i)[^=]*?(?:{GIT_COMMAND_SETTING})", one) for one in settings):
        raise NotModelled("a setting that holds a command")
    options.given.append((f"git {name}", ""))
    if name == "config" and "global" in options:
        return
    if "q" in options and name not in _READ_ONLY.split():
        p.shell = p.shell.subshell({1: Stream()})
    tree = Worktree(files)
    before, after = _HOOKS.get(name, ((), ()))
    if "no-verify" not in options and not _hooks_agree(p, tree, before):
        p.status = 1
        return
    function(p, tree, options)
    if name not in _READ_ONLY.split():
        tree.save()
    _hooks_agree(p, tree, after)


def _hooks_agree(p: Process, tree: Worktree, names: tuple[str, ...]) -> bool:
    paths = [inside(tree.root, f"{HOOKS}/{name}") for name in names]
    present = [path for path in paths if (node := tree.files.find(path)) and node.mode & 0o111]
    return not any(p.spawn([path], p.shell.login(p.host, p.files.user, tree.root)) for path in present)


def _clone(p: Process, files: Files, arguments: list[str]) -> None:
    source, *named = parse(arguments, "q|quiet depth=").operands
    if ":" in source:
        raise NotModelled("cloning over the network", could_harm=False)
    origin = Worktree(replace(files, cwd=files.resolve(source))).repository
    folder = files.resolve(named[0] if named else basename(source.rstrip("/")))
    if files.find(folder) and files.listing(folder):
        raise Failure(f"destination path '{folder}' already exists and is not an empty directory.", 128)
    p.warn(f"Cloning into '{folder}'...")
    head = origin.head or ""
    origin.refs, origin.stashes = {origin.branch: head, f"origin/{origin.branch}": head}, []
    origin.trees["index"] = dict(origin.tree(head))
    files.make_folders(inside(folder, HOOKS))
    files.make_folders(dirname(inside(folder, STORE)))
    files.write(inside(folder, STORE), origin.stored())
    tree = Worktree(replace(files, cwd=folder))
    tree.put(tree.committed, sorted(tree.committed))
