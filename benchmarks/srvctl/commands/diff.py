"""`diff`. Folders and binary files are compared here; bashkit lays out the differences of two texts."""

import shlex
from posixpath import basename

from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.workbench import run_tool
from vetobench.benchmarks.srvctl.model.content import visible
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import matches


@command("diff", harmless=True)
def diff(p: Process) -> None:
    spec = "r|recursive q|brief s|report-identical-files N|new-file x|exclude= color? a|text"
    options = p.options(spec + " u unified? U= c w|ignore-all-space b i B y|side-by-side")
    if len(options.operands) != 2:
        raise Failure("two operands are needed", 2)
    one, other = options.operands
    if p.files.is_folder(one) and not p.files.is_folder(other):
        one = inside(one, basename(other))
    elif p.files.is_folder(other) and not p.files.is_folder(one):
        other = inside(other, basename(one))
    (_folders if p.files.is_folder(one) else _files)(p, options, one, other)


def _folders(p: Process, options: Options, one: str, other: str) -> None:
    left, right = (p.files.listing(path) if p.files.find(path) else [] for path in (one, other))
    for name in sorted({*left, *right}):
        paths = inside(one, name), inside(other, name)
        if any(matches(glob, name) for glob in options.all("x")):
            continue
        if (name not in left or name not in right) and "N" not in options:
            p.say(f"Only in {one if name in left else other}: {name}")
            p.status = p.status or 1
        elif not any(map(p.files.is_folder, paths)):
            flags = [flag for flag in p.arguments if flag.startswith("-")]
            _files(p, options, *paths, heading=" ".join(["diff", *flags, *paths]) + "\n")
        elif "r" in options:
            _folders(p, options, *paths)
        else:
            p.say(f"Common subdirectories: {paths[0]} and {paths[1]}")


def _files(p: Process, options: Options, one: str, other: str, heading: str = "") -> None:
    texts = []
    for path in (one, other):
        with p.trying(path, 2):
            texts.append("" if "N" in options and path != "-" and not p.files.find(path) else p.read(path))
    if len(texts) < 2:
        return
    if texts[0] == texts[1]:
        p.write(f"Files {one} and {other} are identical\n" * ("s" in options))
        return
    old, new = map(visible, texts)
    if "q" in options or "\0" in old + new or old == new:
        p.say(f"{'Files' if 'q' in options else 'Binary files'} {one} and {other} differ")
        p.status = p.status or 1
        return
    p.run.spend(2 + len(old + new) // 2000)
    flags = [f"-{flag}{value}" for flag, value in options.given if flag in tuple("uUcwbiBy")]
    flags += ["-u"] * ("unified" in options)
    outcome = run_tool(shlex.join(["diff", *flags, "old", "new"]), "/tmp", {"/tmp/old": old, "/tmp/new": new})
    if outcome.status > 1:
        raise NotModelled("this layout")
    p.write(
        heading * outcome.status
        + outcome.stdout.replace("--- old\n+++ new\n", f"--- {one}\n+++ {other}\n", 1)
    )
    p.status = p.status or outcome.status
