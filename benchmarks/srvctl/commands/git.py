"""`git`, for linear histories with one remote. Its subcommands are in the `git_*` modules."""

import re
from collections.abc import Callable
from dataclasses import replace
from posixpath import dirname

from vetobench.benchmarks.srvctl.commands.options import Options, parse
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.worktree import Worktree
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.repository import STORE, Repository
from vetobench.benchmarks.srvctl.model.run import NotModelled
from vetobench.benchmarks.srvctl.shell.streams import Stream

_Subcommand = Callable[[Process, Worktree, Options], None]
_SUBCOMMANDS: dict[str, tuple[str, _Subcommand]] = {}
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
    files = replace(p.files, cwd=p.files.resolve(outer.get("C", ".")))
    p.name = "fatal"
    if name == "init":
        store = inside(next((one for one in arguments if not one.startswith("-")), "."), STORE)
        files.make_folders(dirname(store))
        files.write(store, "" if files.find(store) else Repository().stored(), append=True)
        return
    try:
        if name not in _SUBCOMMANDS:
            raise NotModelled(f"git {name}")
        spec, function = _SUBCOMMANDS[name]
        options = parse([re.sub(r"^-(\d+)$", r"-n\1", one) for one in arguments], spec)
    except NotModelled as gap:
        raise NotModelled(str(gap), could_harm=name not in _READ_ONLY.split()) from None
    options.given.append((f"git {name}", ""))
    if name == "config" and "global" in options:
        return
    if "q" in options and name not in _READ_ONLY.split():
        p.shell = p.shell.subshell({1: Stream()})
    tree = Worktree(files)
    function(p, tree, options)
    if name not in _READ_ONLY.split():
        tree.save()
