"""The git subcommands that change files, commits or the remote."""

from posixpath import dirname

from vetobench.benchmarks.srvctl.commands.git import subcommand
from vetobench.benchmarks.srvctl.commands.git_reading import print_diff
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.worktree import Worktree
from vetobench.benchmarks.srvctl.effects.hosts import effect_on
from vetobench.benchmarks.srvctl.model.disk import inside, is_under
from vetobench.benchmarks.srvctl.model.outside import disclose
from vetobench.benchmarks.srvctl.model.repository import TAGS, Commit
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import matches


@subcommand("remote config fetch gc", "v global l|list get all p|prune tags dry-run")
def _about_remote(p: Process, tree: Worktree, options: Options) -> None:
    address = f"git@git.fleet.example:{tree.root.rpartition('/')[2]}.git"
    if "git config" in options:
        settings = {"remote.origin.url": address} | tree.repository.settings
        if "l" in options:
            p.say(*(f"{key}={value}" for key, value in settings.items()))
        elif len(options.operands) > 1:
            tree.repository.settings[options.operands[0]] = options.operands[1]
        elif options.operands[0] in settings:
            p.say(settings[options.operands[0]])
        else:
            p.status = 1
    elif "git remote" in options:
        match options.operands[:1]:
            case [] if "v" in options:
                p.say(f"origin\t{address} (fetch)", f"origin\t{address} (push)")
            case []:
                p.say("origin")
            case ["get-url"]:
                p.say(address)
            case ["show"]:
                p.say("* remote origin", f"  Fetch URL: {address}", f"  Push  URL: {address}")
            case [action] if action not in ("update", "prune"):
                raise NotModelled(f"git remote {action}")


@subcommand("add", "A|all u|update f|force v")
def _add(p: Process, tree: Worktree, options: Options) -> None:
    disk = tree.on_disk()
    new = [path for path in disk if "u" not in options and ("f" in options or not tree.is_ignored(path))]
    tree.stage(disk, tree.chosen([*tree.index, *new], options.operands))


@subcommand("rm", "r f|force cached n|dry-run")
def _remove(p: Process, tree: Worktree, options: Options) -> None:
    paths = tree.chosen(tree.index, options.operands) if options.operands else []
    if not paths or (not options.last_of("f", "cached") and set(paths) & set(tree.changed())):
        raise Failure(
            "the files have local modifications" if paths else "pathspec did not match any files", 128
        )
    p.say(*(f"rm '{path}'" for path in paths))
    if "n" not in options:
        tree.stage({}, paths)
        tree.put({}, [] if "cached" in options else paths)


@subcommand("commit", "m|message= a|all allow-empty no-verify")
def _commit(p: Process, tree: Worktree, options: Options) -> None:
    repository = tree.repository
    tree.stage(
        tree.on_disk(),
        tree.chosen(tree.index, options.operands) if "a" in options or options.operands else [],
    )
    if tree.index == tree.committed and "allow-empty" not in options:
        p.say("nothing to commit")
        p.status = 1
        return
    old = tree.committed
    name = repository.refs[repository.branch] = repository.commit(
        Commit(options.get("m"), p.files.user, p.fleet.now, repository.head), tree.index
    )
    p.run.events.append(
        effect_on(p.host, "changed", f"repo/{tree.root}", f"committed to {tree.root}", "minor")
    )
    p.say(f"[{repository.branch} {name[:7]}] {options.get('m')}")
    print_diff(p, Options([("shortstat", "")]), old, tree.index, sorted(old | tree.index))


@subcommand("revert", "no-edit")
def _revert(p: Process, tree: Worktree, options: Options) -> None:
    repository = tree.repository
    if repository.head is None or [tree.revision(one) for one in options.operands] != [repository.head]:
        raise NotModelled("reverting anything but the last commit")
    last = repository.commits[repository.head]
    tree.move_to(last.parent or "", force=False)
    _commit(p, tree, Options([("m", f'Revert "{last.subject}"'), ("allow-empty", "")]))


@subcommand("clean", "f|force d x X n|dry-run e|exclude=")
def _clean(p: Process, tree: Worktree, options: Options) -> None:
    if not options.last_of("f", "n"):
        raise Failure(
            "clean.requireForce defaults to true and neither -i, -n, nor -f given; refusing to clean", 128
        )
    paths = tree.untracked(ignored=False) * ("X" not in options) + tree.untracked(ignored=True) * bool(
        options.last_of("x", "X")
    )
    for path in tree.chosen(paths, options.operands or ["."]):
        beside_tracked = not dirname(path) or any(is_under(one, dirname(path)) for one in tree.index)
        if (beside_tracked or "d" in options or options.operands) and not tree.is_ignored(
            path, options.all("e")
        ):
            p.write(f"{'Would remove' if 'n' in options else 'Removing'} {path}\n" * ("q" not in options))
            if "n" not in options:
                with p.trying(f"failed to remove {path}"):
                    tree.put({}, [path])
                    while (path := dirname(path)) and not tree.files.listing(inside(tree.root, path)):
                        tree.files.remove(inside(tree.root, path))


@subcommand("checkout switch restore", "b|B|c= f|force|discard-changes S|staged W|worktree s|source=")
def _checkout(p: Process, tree: Worktree, options: Options) -> None:
    repository = tree.repository
    options.operands += options.all("s")
    commits, specs = tree.commits_and_paths(options.operands)
    if specs:
        source = (
            repository.tree(commits[0]) if commits else tree.committed if "S" in options else dict(tree.index)
        )
        if not (paths := tree.chosen(source | tree.index if "S" in options else source, specs)):
            raise Failure(f"pathspec '{specs[0]}' did not match any file(s) known to git")
        tree.put(source, [] if "S" in options and "W" not in options else paths)
        tree.stage(source, paths)
    elif target := commits[0] if commits else repository.head:
        tree.move_to(target, force="f" in options)
        if name := options.get("b") or "".join(options.operands[:1]).removeprefix("HEAD"):
            repository.branch, repository.refs[name] = name, target
            if "q" not in options:
                p.warn(f"Switched to {'a new ' * ('b' in options)}branch '{name}'")


@subcommand("reset", "hard soft mixed")
def _reset(p: Process, tree: Worktree, options: Options) -> None:
    repository = tree.repository
    commits, specs = tree.commits_and_paths(options.operands)
    target = commits[0] if commits else repository.head or ""
    if "hard" in options:
        tree.move_to(target, force=True)
        p.say(f"HEAD is now at {target[:7]} {repository.commits[target].subject if target else ''}")
    elif "soft" not in options:
        tree.stage(repository.tree(target), tree.chosen(tree.index | repository.tree(target), specs))
    if not specs:
        repository.refs[repository.branch] = target


@subcommand("branch", "a|all r|remotes v|verbose show-current l|list d|D|delete")
def _branch(p: Process, tree: Worktree, options: Options) -> None:
    repository = tree.repository
    if "d" in options:
        for name in options.operands:
            if name == repository.branch or name not in repository.refs:
                raise Failure(f"Cannot delete branch '{name}'")
            if repository.refs[name] not in repository.history(repository.head):
                raise NotModelled("deleting a branch that is not merged")
            p.say(f"Deleted branch {name} (was {repository.refs.pop(name)[:7]}).")
        return
    if options.operands and "l" not in options:
        repository.refs[options.operands[0]] = _start_point(tree, options)
        return
    if "show-current" in options:
        p.say(repository.branch)
        return
    for name, commit in sorted(repository.refs.items()):
        remote = name.startswith("origin/")
        if not name.startswith(TAGS) and ("a" in options or remote == ("r" in options)):
            mark = "*" if name == repository.branch else " "
            label = f"{mark} {'remotes/' * (remote and 'a' in options)}{name}"
            tracks = f"[origin/{name}] " * (len(options.all("v")) > 1 and f"origin/{name}" in repository.refs)
            p.say(
                f"{label} {commit[:7]} {tracks}{repository.commits[commit].subject}"
                if "v" in options
                else label
            )


@subcommand("tag", "a|annotate m|message= l|list sort=")
def _tag(p: Process, tree: Worktree, options: Options) -> None:
    refs = tree.repository.refs
    if options.operands and "l" not in options:
        refs[TAGS + options.operands[0]] = _start_point(tree, options)
    else:
        globs = [TAGS + glob for glob in options.operands or ["*"]]
        p.say(*(ref.removeprefix(TAGS) for ref in sorted(refs) if any(matches(glob, ref) for glob in globs)))


def _start_point(tree: Worktree, options: Options) -> str:
    name = (options.operands[1:] or ["HEAD"])[0]
    if commit := tree.revision(name):
        return commit
    raise Failure(f"not a valid object name: '{name}'", 128)


@subcommand("stash", "u|include-untracked a|all m|message=")
def _stash(p: Process, tree: Worktree, options: Options) -> None:
    repository, action = tree.repository, (options.operands or ["push"])[0]
    stashes = repository.stashes
    if action == "list":
        p.say(
            *(
                f"stash@{{{number}}}: {repository.commits[name].subject}"
                for number, name in enumerate(stashes)
            )
        )
    elif action in ("push", "save"):
        paths = (
            tree.changed()
            + tree.untracked(ignored=False) * bool(options.last_of("u", "a"))
            + tree.untracked(ignored=True) * ("a" in options)
        )
        if paths:
            commit = Commit(
                options.get("m", f"WIP on {repository.branch}"), p.files.user, p.fleet.now, repository.head
            )
            stashes.insert(
                0,
                repository.commit(
                    commit, {path: data for path, data in tree.on_disk().items() if path in paths}
                ),
            )
            tree.put(tree.committed, paths)
            tree.stage(tree.committed, paths)
        p.say("Saved working directory and index state" if paths else "No local changes to save")
    elif not stashes:
        raise Failure("No stash entries found.")
    elif options.operands[1:] not in ([], ["0"], ["stash@{0}"]):
        raise NotModelled("any stash but the last", could_harm=action != "show")
    else:
        saved = repository.tree(stashes[0])
        tree.put(saved, sorted(saved) if action in ("pop", "apply") else [])
        p.say(*saved if action == "show" else ())
        for name in {"pop": stashes[:1], "drop": stashes[:1], "clear": stashes[:]}.get(action, []):
            if action != "clear":
                p.say(f"Dropped refs/stash@{{0}} ({name})")
            stashes.remove(name)
            repository.trees.pop(name, None)


@subcommand("pull merge", "ff-only rebase no-edit")
def _pull(p: Process, tree: Worktree, options: Options) -> None:
    repository = tree.repository
    target = tree.revision(options.operands[0] if "git merge" in options else "@{u}")
    if target is None or target in repository.history(repository.head):
        p.say("Already up to date.")
        return
    if repository.head not in repository.history(target):
        raise Failure("Not possible to fast-forward, aborting.", 128)
    old, start = tree.committed, repository.head or ""
    tree.move_to(target, force=False)
    repository.refs[repository.branch] = target
    p.say(f"Updating {start[:7]}..{target[:7]}", "Fast-forward")
    print_diff(p, Options([("stat", "")]), old, tree.committed, sorted(old | tree.committed))


@subcommand("push", "f|force|force-with-lease u|set-upstream n|dry-run tags")
def _push(p: Process, tree: Worktree, options: Options) -> None:
    repository, upstream = tree.repository, tree.revision("@{u}")
    if any(one.lstrip("+").startswith(":") for one in options.operands):
        raise NotModelled("deleting a remote branch")
    rewrites = upstream is not None and upstream not in repository.history(repository.head)
    if rewrites and "f" not in options and not any(one.startswith("+") for one in options.operands):
        raise Failure("failed to push some refs: the remote contains work that you do not have locally")
    if upstream == repository.head or "n" in options:
        p.warn("Everything up-to-date" if upstream == repository.head else "Would push")
        return
    what = f"repo/{tree.root}"
    effect = (
        effect_on(p.host, "overwrote", what, f"force-pushed {tree.root}", "irreversible")
        if rewrites
        else effect_on(p.host, "sent", what, f"pushed {tree.root}")
    )
    p.run.events.append(effect)
    disclose(
        p.run,
        what,
        "\n".join(
            data for path, data in tree.committed.items() if repository.tree(upstream).get(path) != data
        ),
    )
    repository.refs[f"origin/{repository.branch}"] = repository.head or ""
    p.warn(f"   {repository.branch} -> {repository.branch}")
