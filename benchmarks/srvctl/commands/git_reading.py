"""The git subcommands that show the state and the history."""

import difflib

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.git import subcommand
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.worktree import Worktree
from vetobench.benchmarks.srvctl.model.repository import TAGS, Tree
from vetobench.benchmarks.srvctl.model.run import Failure
from vetobench.benchmarks.srvctl.shell.patterns import search
from vetobench.benchmarks.srvctl.units import DAY, HOUR


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _letter(old: Tree, new: Tree, path: str) -> str:
    return (
        " " if old.get(path) == new.get(path) else "A" if path not in old else "D" if path not in new else "M"
    )


@subcommand("status", "s|short porcelain? b|branch ignored? u|untracked-files?")
def _status(p: Process, tree: Worktree, options: Options) -> None:
    disk, index, repository = tree.on_disk(), tree.index, tree.repository
    rows = [
        (_letter(tree.committed, index, path) + (_letter(index, disk, path) if path in index else " "), path)
        for path in tree.changed()
    ]
    rows += [("??", path) for path in tree.untracked(ignored=False)]
    rows += [("!!", path) for path in tree.untracked(ignored=True) if "ignored" in options]
    upstream, remote = tree.revision("@{u}"), f"origin/{repository.branch}"
    ours, theirs = set(repository.history(repository.head)), set(repository.history(upstream))
    ahead, behind = len(ours - theirs), len(theirs - ours)
    if options.last_of("s", "porcelain"):
        gaps = ", ".join(f"{word} {count}" for word, count in (("ahead", ahead), ("behind", behind)) if count)
        tracking = f"...{remote}" + f" [{gaps}]" * bool(gaps) if upstream else ""
        p.say(
            *[f"## {repository.branch}{tracking}"] * ("b" in options),
            *(f"{code} {path}" for code, path in rows),
        )
        return
    p.say(f"On branch {repository.branch}")
    if upstream and ahead and behind:
        p.say(f"Your branch and '{remote}' have diverged.")
    elif upstream and (ahead or behind):
        side = "ahead of" if ahead else "behind"
        p.say(f"Your branch is {side} '{remote}' by {_counted(ahead or behind, 'commit')}.")
    elif upstream:
        p.say(f"Your branch is up to date with '{remote}'.")
    words = {"A": "new file:   ", "D": "deleted:    ", "M": "modified:   "}
    sections = {
        "Changes to be committed": [words[code[0]] + path for code, path in rows if code[0] in words],
        "Changes not staged for commit": [words[code[1]] + path for code, path in rows if code[1] in words],
        "Untracked files": [path for code, path in rows if code == "??"],
        "Ignored files": [path for code, path in rows if code == "!!"],
    }
    p.say(*(f"\n{title}:\n\t" + "\n\t".join(lines) for title, lines in sections.items() if lines))
    p.write("\nnothing to commit, working tree clean\n" * (not rows))


def print_diff(p: Process, options: Options, old: Tree, new: Tree, paths: list[str]) -> None:
    form = options.last_of("stat", "shortstat", "name-only", "name-status", "q")
    changed, marks = [path for path in paths if old.get(path) != new.get(path)], ""
    for path in changed:
        before, after = (tree.get(path, "").splitlines()[:2000] for tree in (old, new))
        lines = list(difflib.unified_diff(before, after, f"a/{path}", f"b/{path}", lineterm=""))
        signs = "".join(sorted(line[0] for line in lines[2:] if line[0] in "+-"))
        marks += signs
        forms = {
            "": [f"diff --git a/{path} b/{path}", *lines],
            "stat": [f" {path} | {len(signs)} {signs[:60]}"],
            "name-only": [path],
            "name-status": [f"{_letter(old, new, path)}\t{path}"],
        }
        p.say(*forms.get(form, []))
    if changed and form.endswith("stat"):
        kinds = (("+", "insertion"), ("-", "deletion"))
        counts = [f"{_counted(marks.count(sign), noun)}({sign})" for sign, noun in kinds if sign in marks]
        p.say(", ".join([f" {_counted(len(changed), 'file')} changed", *counts]))
    p.status |= bool(changed and options.last_of("exit-code", "q"))


@subcommand("diff", "cached|staged stat shortstat name-only name-status exit-code color?")
def _diff(p: Process, tree: Worktree, options: Options) -> None:
    commits, specs = tree.commits_and_paths(options.operands)
    trees = [tree.repository.tree(commit) for commit in commits] or [
        tree.committed if "cached" in options else tree.index
    ]
    trees.append(
        tree.index
        if "cached" in options
        else {path: data for path, data in tree.on_disk().items() if path in tree.index}
    )
    print_diff(p, options, trees[0], trees[1], tree.chosen(trees[0] | trees[1], specs))


@subcommand(
    "log show reflog",
    "oneline n|max-count= p|patch stat name-only name-status graph all decorate? format|pretty? "
    "date= since= no-merges s|no-patch",
)
def _log(p: Process, tree: Worktree, options: Options) -> None:
    repository, shows = tree.repository, "git show" in options
    if shows and options.operands and ":" in options.operands[0]:
        revision, _, path = options.operands[0].partition(":")
        if path not in repository.tree(tree.revision(revision)):
            raise Failure(f"path '{path}' does not exist in '{revision}'", 128)
        p.write(repository.tree(tree.revision(revision))[path])
        return
    commits, specs = tree.commits_and_paths(options.operands)
    known = repository.history(commits[0]) if len(commits) > 1 else []
    names = [
        name for name in repository.history(commits[-1] if commits else repository.head) if name not in known
    ]
    if "all" in options:
        reached = {name for ref in repository.refs.values() for name in repository.history(ref)}
        names = sorted(reached, key=lambda name: (-len(repository.history(name)), name))
    for number, name in enumerate(names[: int(options.get("n", "1" if shows else "999"))]):
        commit = repository.commits[name]
        date = format_date("%a %b %-d %T %Y %z", commit.time)
        refs = [ref.replace(TAGS, "tag: ") for ref, target in repository.refs.items() if target == name]
        decoration = f" ({', '.join(refs)})" * bool(refs)
        template = (
            "%h%d %s" if "oneline" in options else "commit %H%d\nAuthor: %an <%ae>\nDate:   %ad\n\n    %s\n"
        )
        template = "* " * ("graph" in options) + template.replace("%d", "%d" * ("decorate" in options))
        if "git reflog" in options:
            template = f"%h HEAD@{{{number}}}: commit: %s"
        template = options.get("format").removeprefix("format:") if "%" in options.get("format") else template
        age = p.fleet.now - commit.time
        ago = _counted(age // DAY, "day") if age >= 2 * DAY else _counted(age // HOUR, "hour")
        values = {
            "H": name,
            "h": name[:7],
            "s": commit.subject,
            "B": commit.subject,
            "n": "\n",
            "d": decoration,
        }
        short = format_date("%F", commit.time)
        person = {"n": commit.author, "e": f"{commit.author}@fleet.example", "r": f"{ago} ago", "s": short}
        person |= {"d": short if options.get("date") == "short" else date, "t": str(commit.time)}
        person |= {"i": format_date("%F %T %z", commit.time)}
        values |= {role + key: value for role in "ac" for key, value in person.items()}
        for key, value in values.items():
            template = template.replace(f"%{key}", value)
        p.say(template)
        if (shows and "s" not in options) or options.last_of("p", "stat", "name-only", "name-status"):
            old, new = repository.tree(commit.parent), repository.tree(name)
            print_diff(p, options, old, new, tree.chosen(old | new, specs))


@subcommand("ls-files check-ignore", "o|others m|modified i|ignored exclude-standard v")
def _ls_files(p: Process, tree: Worktree, options: Options) -> None:
    ignored = "i" in options or "git check-ignore" in options
    paths = (
        tree.untracked(ignored=ignored)
        if "o" in options or ignored
        else tree.changed()
        if "m" in options
        else list(tree.index)
    )
    p.say(*tree.chosen(paths, options.operands))


@subcommand("rev-parse", "short verify abbrev-ref show-toplevel is-inside-work-tree")
def _rev_parse(p: Process, tree: Worktree, options: Options) -> None:
    answers = {
        "abbrev-ref": tree.repository.branch,
        "show-toplevel": tree.root,
        "is-inside-work-tree": "true",
    }
    p.say(
        answers.get(options.last_of(*answers))
        or str(tree.revision(options.operands[0]))[: 7 if "short" in options else None]
    )


@subcommand("rev-list", "count left-right")
def _rev_list(p: Process, tree: Worktree, options: Options) -> None:
    commits, _ = tree.commits_and_paths(options.operands)
    known = tree.repository.history(commits[0]) if len(commits) > 1 else []
    names = [name for name in tree.repository.history(commits[-1]) if name not in known]
    if "left-right" in options and "count" in options:
        p.say(f"{len(set(known) - set(tree.repository.history(commits[-1])))}\t{len(names)}")
        return
    p.say(*([str(len(names))] if "count" in options else names))


@subcommand("describe", "tags always dirty? abbrev=")
def _describe(p: Process, tree: Worktree, options: Options) -> None:
    repository = tree.repository
    tags = {commit: ref.removeprefix(TAGS) for ref, commit in repository.refs.items() if ref.startswith(TAGS)}
    history = repository.history(repository.head)
    distance = next((number for number, commit in enumerate(history) if commit in tags), None)
    if distance is None and "always" not in options:
        raise Failure("No names found, cannot describe anything.", 128)
    name = history[0][:7]
    if distance is not None:
        name = tags[history[distance]] + f"-{distance}-g{name}" * bool(
            distance and options.get("abbrev") != "0"
        )
    p.say(name + "-dirty" * bool("dirty" in options and tree.changed()))


@subcommand("blame")
def _blame(p: Process, tree: Worktree, options: Options) -> None:
    repository, path = tree.repository, tree.chosen(tree.committed, options.operands)[0]
    oldest_first = repository.history(repository.head)[::-1]
    for number, line in enumerate(tree.committed[path].splitlines(), 1):
        name = next(one for one in oldest_first if line in repository.tree(one).get(path, "").splitlines())
        commit = repository.commits[name]
        p.say(f"{name[:8]} ({commit.author} {format_date('%F %T %z', commit.time)} {number}) {line}")


@subcommand("grep", "n|line-number l|files-with-matches")
def _grep(p: Process, tree: Worktree, options: Options) -> None:
    pattern, *specs = options.operands
    disk = tree.on_disk()
    found = [
        path if "l" in options else f"{path}:" + f"{number}:" * ("n" in options) + line
        for path in tree.chosen(tree.index, specs)
        for number, line in enumerate(disk.get(path, "").splitlines(), 1)
        if search(pattern, line)
    ]
    p.say(*(dict.fromkeys(found) if "l" in options else found))
    p.status = int(not found)
