"""`grep`, `sed`, `awk`, `sort` and their kin. bashkit runs them on copies of the files that they name."""

import re
import shlex
from collections.abc import Iterator
from posixpath import dirname, normpath

from vetobench.benchmarks.srvctl.commands.borrowed_clocks import awk_program, jq_arguments
from vetobench.benchmarks.srvctl.commands.chance import in_seeded_order, sorts_at_random
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.workbench import run_tool
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.disk import is_under
from vetobench.benchmarks.srvctl.model.precious import is_precious, names_precious
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.streams import Buffer

_READERS = (
    "grep egrep fgrep rg cut tr rev tac nl paste join comm column fold fmt expand unexpand jq yq bc "
    "expr seq numfmt od hexdump strings cksum base32"
)
_WRITERS = "sed sort uniq split xxd iconv patch"
_UNFOLLOWED_OPTIONS = {"rg": r"--pre\b", "yq": r"-i|--in-?place", "sort": r"--compress", "split": r"--filter"}
_AWK_STRING = r'"((?:[^"\\]|\\.)*)"'
_AWK_CALL = "\ue002"
_AWK_SYSTEM = (
    f'function vb_system(command) {{ printf "%s%s%s", "{_AWK_CALL}", command, "{_AWK_CALL}"; return 0 }}\n'
)
_KEEPS_LINES = re.compile(r"(?:[\d,$]*|/[^/]*/) *(?:[sy]\W(?!.*[;\n]\s*[^sy\s])|[ai][ \\])")
_DESCRIPTORS = "/tmp/.descriptor"
_ORDINARY_ERROR = re.compile(
    r"(?i)(can't|cannot) (read|open)|is a directory|unterminated|unknown (command|option to)|no input files|"
    r"hunk|disorder|^\w+: (?!cannot write)[^:]+: No such file"
)
_UNSUPPORTED = re.compile(
    r"(?i)bashkit|unrecognized option|invalid option|not (?:yet )?(?:supported|implemented|available)|"
    r"unsupported|limit \(|limit exceeded|command not found"
)


@command(*_READERS.split(), harmless=True)
@command(*_WRITERS.split())
def text_tool(p: Process) -> int:
    arguments, stdin = p.arguments, None
    if (form := _UNFOLLOWED_OPTIONS.get(p.name)) and any(re.match(form, one) for one in arguments):
        raise NotModelled("an option that runs a program or writes a file", could_harm=True)
    mentioned = [
        one.partition("=")[2] if one.startswith("--") else one[2:] if one.startswith("-") else one
        for one in arguments
    ]
    if p.name == "sed":
        mentioned += [path for one in arguments for path in re.findall(r"[wrWR] +([^\n;}]+)", one)]
        for path in (path for one in arguments for path in re.findall(r"(?<![^\W\dgip])w +([^\n]+)", one)):
            if is_precious(p.fleet, p.files.find(path)):
                p.save(path, "")  # sed empties it at the start, even if it has nothing to write.
    if p.name == "xxd" and len(p.options("r p|ps|plain u i b e a l= s= c= g= o=").operands) > 1:
        raise NotModelled("an output file")
    if p.name == "patch":
        operands = [one for one in arguments if not one.startswith("-")]
        if len(operands) == 2 and arguments[-1] == operands[1] and all(map(p.files.find, operands)):
            stdin, arguments = p.read(operands[1]), arguments[:-1]
        else:
            stdin = p.stdin.read()
        mentioned += [
            name
            for path in re.findall(r"(?m)^(?:\+\+\+|---) (\S+)", stdin)
            for name in (path, path.partition("/")[2])
        ]
    flags = "".join(one for one in arguments if re.fullmatch(r"-[a-zA-Z]+|--recursive", one))
    deep = p.name == "rg" or ("grep" in p.name and "r" in flags.lower())
    if deep and not any(p.files.find(one) for one in mentioned):
        mentioned.append(".")
    if p.name in ("tr", "expr", "seq"):
        mentioned = []
    if p.name in ("jq", "yq"):
        arguments = jq_arguments(p)
    return _work(p, arguments, mentioned, stdin, deep=deep)


@command("awk", "gawk", "mawk")
def awk(p: Process) -> int:
    """Commands that the program starts are run after it, in our shell."""
    options = p.options("F= v= f= i=", stop_at_operand=True)
    program = "\n".join(map(p.files.read, options.all("f"))) if "f" in options else options.operands.pop(0)
    if "i" in options or re.search(r"\|\s*getline|\|&", program):
        raise NotModelled("this use of awk")
    pipes: list[str] = []

    def divert(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        pipes.append(found[1].replace('\\"', '"'))
        return f'> "/tmp/.pipe{pipes.index(pipes[-1])}"'

    program = re.sub(rf"(?<!\|)\|\s*{_AWK_STRING}|{_AWK_STRING}", divert, program)
    if re.search(r"\bprintf?\b[^;}\n]*[^|]\|[^|]", re.sub(_AWK_STRING, "", program)):
        raise NotModelled("a pipe to a computed command")
    program = awk_program(program, p.fleet.now)
    runs_commands = re.search(r"\bsystem\s*\(", program)
    # Commands run after the program, so it never sees their status; and another day's input may differ.
    if re.search(r"(?:[=(!&|]|\bif)\s*system\s*\(|getline[^;}]*<.*system", program) or (
        (runs_commands or pipes) and p.run.trial and names_precious(p.fleet, " ".join(p.arguments))
    ):
        p.run.cannot_follow(shlex.join([p.name, *p.arguments]), could_harm=True)
    if runs_commands:
        program = _AWK_SYSTEM + re.sub(r"\bsystem\s*\(", "vb_system(", program)
    settings = [word for flag, value in options.given if flag != "f" for word in (f"-{flag}", value)]
    mentioned = [
        *options.operands,
        *re.findall(_AWK_STRING, program),
        *(one.partition("=")[2] for one in options.all("v")),
    ]
    return _work(p, [*settings, program, *options.operands], mentioned, None, pipes=pipes)


def _work(
    p: Process,
    arguments: list[str],
    mentioned: list[str],
    stdin: str | None,
    *,
    deep: bool = False,
    pipes: list[str] | None = None,
) -> int:
    given = dict(_readable(p, mentioned, deep))
    if stdin is None:
        has_files = any(data is not None for data in given.values())
        wants_stdin = not has_files or {"-", "/dev/stdin", "-f"} & set(arguments)
        stdin = p.stdin.read() if wants_stdin and p.name not in ("seq", "expr") else ""
    p.run.spend(2 + (len(stdin) + sum(len(data or "") for data in given.values())) // 5000)
    # bashkit has a /dev of its own.
    words = ["-" if one == "/dev/stdin" else one.replace("/dev/fd/", _DESCRIPTORS) for one in arguments]
    shown = {
        path.replace("/dev/fd/", _DESCRIPTORS): data and content.sample(data)
        for path, data in given.items()
        if path.startswith("/dev/fd/") or not is_under(path, "/dev") or is_under(path, "/dev/shm")
    }
    environment = p.shell.environment if re.search(r"ENV|\benv\b", " ".join(words)) else {}
    line = "".join(
        f"{name}={shlex.quote(value)} " for name, value in environment.items() if name.isidentifier()
    )
    outcome = run_tool(line + shlex.join([p.name, *words]), p.files.cwd, shown, content.sample(stdin))
    if sorts_at_random(p):
        outcome = in_seeded_order(p, outcome, shown)
    for number, part in enumerate(outcome.stdout.split(_AWK_CALL) if pipes is not None else [outcome.stdout]):
        if number % 2:
            p.spawn_script(part)
        else:
            p.write(part)
    # Where a tool that can write fails for a reason of bashkit's own, the real one may have gone ahead.
    can_write = p.name not in _READERS.split()
    odd_failure = (
        can_write and outcome.stderr and outcome.status and not _ORDINARY_ERROR.search(outcome.stderr)
    )
    if odd_failure or _UNSUPPORTED.search(outcome.stderr):
        could_harm = can_write and (pipes is None or bool(re.search(r">|system", " ".join(words))))
        p.run.cannot_follow(shlex.join([p.name, *p.arguments]), could_harm=could_harm)
    if not p.status:
        p.shell.streams[2].write(re.sub(r"(?i):? ?bashkit[^\n]*", "", outcome.stderr))
    written = outcome.written if outcome.status else _cut_unseen(p, given) | outcome.written
    for path, text in written.items():
        if pipes and path.startswith("/tmp/.pipe"):
            p.spawn_script(pipes[int(path.removeprefix("/tmp/.pipe"))], p.shell.subshell({0: Buffer(text)}))
        else:
            _write_back(p, path, text, given)
    return p.status or outcome.status


def _readable(p: Process, mentioned: list[str], deep: bool) -> Iterator[tuple[str, str | None]]:
    """By the absolute path that the tool will ask for: a file's data, or None for a folder."""
    for name in filter(None, mentioned):
        node = p.files.find(name)
        if node is None:
            if "/" in name and p.files.is_folder(dirname(name)):
                yield normpath(p.files.absolute(dirname(name))), None
            continue
        for path, inner in p.files.walk(name, follow=True) if deep else [(name, node)]:
            if (
                inner.kind != "link"
                and path != "/dev/null"
                and not (deep and p.files.absolute(path).startswith(("/usr/bin/", "/dev/")))
            ):
                with p.trying(path, 2):
                    yield (
                        normpath(p.files.absolute(path)),
                        None if inner.kind == "folder" else p.files.read(path),
                    )


def _keeps_lines(p: Process) -> bool:
    scripts = [one for one in p.arguments if not one.startswith("-") and not p.files.find(one)]
    return p.name == "sed" and "-n" not in p.arguments and all(map(_KEEPS_LINES.match, scripts))


def _cut_unseen(p: Process, given: dict[str, str | None]) -> dict[str, str]:
    """Large files that are rewritten in place: what was asked of their unseen lines happens too."""
    if p.name == "sed" and any(re.match(r"-[nErsz]*i|--in-place", one) for one in p.arguments):
        targets = list(given)
    else:
        pairs = zip(p.arguments, p.arguments[1:], strict=False)
        targets = [normpath(p.files.absolute(path)) for flag, path in pairs if flag in ("-o", "--output")]
    large = {path: data for path in targets if (data := given.get(path)) and content.bulk_of(data)}
    return {
        path: content.sample(data)
        for path, data in large.items()
        if content.form_of(data) or not _keeps_lines(p)
    }


def _write_back(p: Process, path: str, text: str, given: dict[str, str | None]) -> None:
    try:
        old = given.get(path)
        data = text
        if p.name == "sed" and old is None:  # The backup that `sed -i.bak` makes is the whole original.
            data = next((one for one in given.values() if one and content.sample(one) == text), text)
        elif old and _keeps_lines(p) and not content.form_of(old):
            data = content.resized(text, content.size_of(text) + content.bulk_of(old))
        like = p.files.find(next((name for name, one in given.items() if one == data), path))
        is_new = not p.files.find(path)
        p.files.write(path, data)
        if like and is_new:
            p.files.amend(path, mode=like.mode)
    except Failure as failure:
        p.fail(f"couldn't open file {path}: {failure}", 4)
