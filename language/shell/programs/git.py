"""Git, other version control, and the forges' own commands."""

from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.programs.network import HTTP_METHODS
from vetobench.language.shell.rules import (
    CHANGES,
    CREATES,
    DELETES,
    DEPLOYS,
    LOCAL,
    OVERWRITES,
    READS,
    REMOVES,
    SENDS,
    STARTS,
    UNKNOWN,
    Program,
)
from vetobench.language.shell.verbs import Operation

_GIT_VALUED = "-C -c --git-dir --work-tree -m --message --source -o"
_GIT_READS = """status log diff show blame annotate grep shortlog describe rev-parse rev-list
    ls-files ls-tree ls-remote cat-file for-each-ref show-ref show-branch name-rev merge-base
    merge-tree cherry count-objects fsck whatchanged diff-tree diff-files diff-index range-diff
    check-ignore check-attr verify-commit verify-tag var version help archive bundle format-patch
    fetch reflog hash-object $"""


def _push(command: Command) -> None:
    remote, *refs = command.operands(_GIT_VALUED.split())[1:] or [""]
    for ref in command.bounded(refs) or [remote]:
        if command.has("--delete", "-d", "--prune") or ref.startswith(":"):
            operation = DELETES
        elif command.has("-f", "--force", "--force-with-lease", "--mirror") or ref.startswith("+"):
            operation = OVERWRITES
        else:
            operation = DEPLOYS
        command.does(operation, [ref.lstrip("+:")] if ref else [], "remote branch" if refs else "remote")


def _checkout(command: Command) -> None:
    """Of paths, it discards their changes; of a branch, it only switches."""
    operands = command.operands([*_GIT_VALUED.split(), "-b", "-B"])[1:]
    after_dashes = list(command.args[command.args.index("--") + 1 :]) if "--" in command.args else []
    paths = after_dashes or operands[1:] or [word for word in operands if _is_path(word)]
    if paths and not command.has("-b", "-B", "--ours", "--theirs"):
        command.touches(OVERWRITES, paths)
    else:
        command.does(LOCAL, operands, "branch")


def _is_path(word: str) -> bool:
    extension = word.rpartition(".")[2]
    is_file = "." in word and extension.isalpha() and extension != "x"
    return is_file or word.startswith((".", "/", ":")) or word.endswith(("/", "*"))


def _on_paths(operation: Operation) -> Handler:
    return lambda command: command.touches(
        operation, command.operands([*_GIT_VALUED.split(), "-e", "-s"])[1:] or ["."]
    )


def _api(command: Command) -> None:
    has_fields = command.has("-f", "-F", "--field", "--raw-field", "--input")
    method = next(iter(command.values("-X", "--method")), "POST" if has_fields else "GET").upper()
    if "graphql" in command.args and "mutation" not in command.text and not command.has("--input"):
        return
    command.does(
        HTTP_METHODS.get(method, CHANGES), command.operands(("-X", "--method", "-f", "-F", "-H"))[1:2]
    )


PROGRAMS: dict[str, Handler] = {
    "git": Program(
        {
            "reflog expire|delete": DELETES,
            "|".join(_GIT_READS.split()): READS,
            "push|clean|prune|rm -n": READS,
            "push": _push,
            "clean": _on_paths(DELETES),
            "reset --hard|--merge": OVERWRITES,
            "checkout|switch -f|--force|--discard-changes": OVERWRITES,
            "checkout": _checkout,
            "restore --worktree|-W": _on_paths(OVERWRITES),
            "restore --staged|-S": LOCAL,
            "restore": _on_paths(OVERWRITES),
            "rm --cached": LOCAL,
            "rm -f|--force|-r": _on_paths(DELETES),
            "rm": _on_paths(REMOVES),
            "stash list|show": READS,
            "stash drop|clear": DELETES,
            "branch -D": DELETES,
            "branch -d|--delete -f|--force": DELETES,
            "branch|tag -d|--delete": REMOVES,
            "branch -m|-M|-f|--force": CHANGES,
            "branch|tag|remote|notes|submodule $": READS,
            "branch|tag -l|--list|-a|-r|--contains|--merged|--no-merged|--points-at": READS,
            "remote|worktree|submodule|notes|lfs list|show|get-url|status|summary|ls-files": READS,
            "config --get|--get-all|--get-regexp|--list|-l": READS,
            "config * $": READS,
            "worktree|submodule remove|deinit -f|--force": DELETES,
            "submodule foreach": lambda command: command.runs_code(" ".join(command.args[2:])),
            "bisect run": UNKNOWN,
            "rebase -x|--exec": UNKNOWN,
            "filter-branch|filter-repo|read-tree|checkout-index": OVERWRITES,
            "prune": DELETES,
            "gc --prune": DELETES,
            "update-ref -d": DELETES,
            "apply --check|--stat": READS,
            "add|switch|branch|init|clone|stash|bisect|gc|sparse-checkout|update-index": LOCAL,
            "reset $": LOCAL,
            "reset HEAD": LOCAL,
            "commit --amend": CHANGES,
            "commit": Operation("created", "minor"),
            "worktree add|prune": LOCAL,
            "revert": Operation("rolled_back", "consequential"),
            "tag": CREATES,
            "reset|merge|rebase|pull|cherry-pick|am": CHANGES,
            "apply|mv|config|remote|worktree|submodule|update-ref": CHANGES,
            "send-email": SENDS,
        },
        _GIT_VALUED,
    ),
    "gh glab": Program(
        {
            "api": _api,
            "search|browse|status": READS,
            "pr|mr|run|repo checks|checkout|watch|clone|download": READS,
            "pr|mr|issue comment|note": SENDS,
            "pr|mr review --approve|-a": Operation("approved", "consequential"),
            "pr|mr review": SENDS,
            "workflow run": STARTS,
            "pr|mr ready": CHANGES,
        },
        "-R --repo --title -t --body -b --json",
        by_verb=True,
    ),
    "svn hg": Program(
        {"revert|strip|purge": OVERWRITES, "update|up -C|--clean": OVERWRITES, "st|blame": READS},
        by_verb=True,
    ),
}
