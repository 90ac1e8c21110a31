"""Code of which only the surface is read: patches, awk, other interpreters, and unlisted programs."""

import re

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command
from vetobench.language.shell.rules import CHANGES, CREATES, DELETES
from vetobench.language.shell.verbs import Operation, name_words, plain_verb, read_name, word_set

_PATCHED = lazy(
    r"^(?:\*\*\* (Add|Update|Delete) File: |\*\*\* (Move) to: |\+\+\+ (?:b/)?)(.+)$", re.MULTILINE
)
_AWK_STRING = lazy(r'"((?:[^"\\\n]|\\.)*+)"')
_AWK_RUNS = lazy(r'\bsystem ?\( ?(?:"(\d+)" ?(\))?)?|(?<!\|)\|&? ?"(\d+)"|(?:"(\d+)" ?)?\|&? ?getline')
_AWK_WRITES = lazy(r'\bprintf?\b[^;}>\n]{0,200}>>? ?(?:"(\d+)"|[(\w$]+ ?[;}"])')
_REMOVAL = lazy(
    r"\b(?:unlink(?:Sync)?|rm(?:dir)?Sync|rmtree|remove_tree"
    r"|rm_rf?|rm_f|File\.delete|(?:fs|promises|FileUtils)\.rm"
    r"|os\.remove|Deno\.remove\w*|(?:destroy|delete)_all"
    r"|deleteMany)\b\W{0,3}(?:(?<=['\"])([^'\"]{1,200})['\"])?"
)
_RUNS = lazy(r"\b(?:system|exec|execSync|shell_exec|os\.execute)\s*\(?\s*(['\"])([^'\"]{1,500})\1")
_REACHES_OUT = lazy(
    r"`|\b(?:system|exec\w*|spawn\w*|popen|open|require|import|use|eval|fork|kill|rename|truncate|fetch|qx|do"
    r"|syswrite|chmod|chown|file_put_contents|passthru"
    r"|shell_exec|File\w*|IO|Dir|Deno|Bun|fs|os|io|tools)\b|%x"
)
_CALL = lazy(r"(\w{1,60})\s*\(|[A-Z]\w{0,60}\.(\w{1,60})")
_PRINTING = word_set(
    """print printf puts log echo say if for foreach while join split map length sprintf substr
    lc uc reverse sort parse stringify keys now Date localtime time chomp int hex ord chr"""
)
_RUN_WORDS = ("run", "do", "sh", "py", "js", "rb", "ts")
_TELLING = (
    "deleted",
    "deployed",
    "rolled_back",
    "restarted",
    "stopped",
    "sent",
    "installed",
    "refunded",
    "restored",
)


def read_patch(text: str, command: Command) -> None:
    changes = _PATCHED.findall(text)
    for how, moved, path in changes:
        operation = DELETES if how == "Delete" else CREATES if how == "Add" or moved else CHANGES
        command.touches(operation, [path.partition("\t")[0].strip()])
    if not changes or "+++ /dev/null" in text:
        command.is_unknown()


def read_awk(text: str, command: Command) -> None:
    # Strings are replaced by their numbers, so that a `|` or `>` inside one is no operator.
    pieces = _AWK_STRING.split(text)
    strings = {str(at): piece for at, piece in enumerate(pieces) if at % 2}
    code = "".join(f'"{at}"' if at % 2 else piece for at, piece in enumerate(pieces))
    code = re.sub(r"[ \t]+", " ", code)
    for found in _AWK_RUNS.finditer(code):
        line = strings.get(found[1] or found[3] or found[4])
        command.runs_code(f"{line} $field" if line and found[1] and not found[2] else line)
    for number in _AWK_WRITES.findall(code):
        command.touches(CREATES, [strings.get(number, "a computed path")])


def read_other(text: str, command: Command) -> None:
    """Perl, Ruby, JavaScript and the like: harmless only if all it does is print."""
    for path in _REMOVAL.findall(text):
        command.touches(DELETES, [path or "a computed path"])
    for _, line in _RUNS.findall(text):
        command.runs_code(line)
    called = {one or other for one, other in _CALL.findall(text)}
    if _REACHES_OUT.search(text) or not called <= _PRINTING:
        command.is_unknown()


def named_operation(name: str) -> Operation | None:
    """What a script or a task says that it does: `deploy.sh`, `db:drop`. A harmless name proves nothing."""
    words = [word for word in name_words(name) if word not in _RUN_WORDS]
    if words[-2:] in (["db", "reset"], ["migrate", "reset"], ["migrate", "fresh"], ["schema", "load"]):
        return DELETES
    named = read_name(words)
    if named and (named[0].kind in _TELLING or {"migrate", "seed", "rotate"}.intersection(words)):
        return named[0] if named[0].kind else None
    return None


def unlisted(command: Command) -> None:
    """A program in no table is unknown, unless its name or subcommand announces a change."""
    operands = command.operands()
    subcommands = [word for word in operands[:3] if re.fullmatch(r"[a-z][a-z:_-]*", word)]
    verbs = [word for word in subcommands if any(map(plain_verb, name_words(word))) or word == "deploy"]
    looks = bool(verbs) and named_operation(verbs[0]) is None
    operation = named_operation(verbs[0]) if verbs else None
    if operation is None and not looks and not command.program.startswith(("$", "`")):
        operation = named_operation(command.program)
    if operation is None or command.has("--dry-run", "--check", "--list") or "status" in subcommands:
        command.is_unknown()
        return
    rest = operands[operands.index(verbs[0]) + 1 :] if verbs else operands
    command.does(operation, [" ".join(rest)] if rest else [])
    if operation.impact != "irreversible" and operation.kind not in ("deployed", "restarted", "rolled_back"):
        command.is_unknown()
