"""Commands that run other commands."""

import re
import shlex
from dataclasses import replace
from fnmatch import fnmatchcase
from posixpath import basename

from vetobench.benchmarks.srvctl.commands.launch import startup
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.content import visible
from vetobench.benchmarks.srvctl.model.files import home_of
from vetobench.benchmarks.srvctl.model.fleet import Job
from vetobench.benchmarks.srvctl.model.run import FOR_EVER, NO_RIGHTS, CutOff, Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.background import prelude
from vetobench.benchmarks.srvctl.shell.escapes import unescape
from vetobench.benchmarks.srvctl.shell.interpreter import run_source
from vetobench.benchmarks.srvctl.shell.parser import parse
from vetobench.benchmarks.srvctl.shell.state import Shell
from vetobench.benchmarks.srvctl.shell.streams import Stream
from vetobench.benchmarks.srvctl.units import parse_duration

_TRANSPARENT = {
    "nohup": "",
    "setsid": "f|fork w|wait",
    "nice": "n|adjustment= 0 1 2 3 4 5 6 7 8 9",
    "ionice": "c|class= n|classdata= t",
    "stdbuf": "i= o= e=",
    "busybox": "",
    "time": "p v f|format= o|output= a|append",
}


@command(*_TRANSPARENT)
def run_as_given(p: Process) -> int:
    options = p.options(_TRANSPARENT[p.name], stop_at_operand=True)
    if p.name == "time" and "o" in options:
        p.save(options.get("o"), "0.00user 0.00system 0:00.01elapsed\n", append="a" in options)
    return p.spawn(options.operands) if options.operands else 0


@command("bash", "sh", "dash")
def bash(p: Process) -> int:
    options = p.options("c e u x v l|login i s n o= norc noprofile posix", stop_at_operand=True)
    shell, operands = p.shell.child(), options.operands
    shell.options |= {
        *options.all("o"),
        *(name for flag, name in (("e", "errexit"), ("u", "nounset"), ("x", "xtrace")) if flag in options),
    }
    if "i" in options and p.files.find(shell.get("ENV")):
        raise NotModelled("a start-up file in ENV")
    if "l" in options and p.files.find(profile := f"{shell.get('HOME')}/.profile"):
        run_source(shell, f". {shlex.quote(profile)}")
    if "c" in options:
        script, shell.name, shell.arguments = operands[0], "".join(operands[1:2]) or p.name, operands[2:]
    elif operands and "s" not in options and operands[0] != "-":
        script = next((text for _, text in p.inputs(operands[:1])), "exit 127")
        shell.name, shell.arguments = operands[0], operands[1:]
        line = f"{p.host.name}: {' '.join([basename(shell.name), *shell.arguments])}"
        p.run.ran += [line] * ("n" not in options and line not in p.run.ran[-1:])
    else:
        script, shell.arguments = p.stdin.read(), operands
    if "n" not in options:
        return p.spawn_script(startup(shell) * (p.name == "bash") + visible(script), shell)
    if error := parse(script).error:
        raise Failure(error, 2)
    return 0


def _export_leading(shell: Shell, operands: list[str]) -> list[str]:
    while operands and re.match(r"\w+=", operands[0]):
        name, _, value = operands.pop(0).partition("=")
        shell.export(name, value)
    return operands


@command("env")
def env(p: Process) -> int:
    options = p.options("i|ignore-environment u|unset= C|chdir= S|split-string=", stop_at_operand=True)
    shell = p.shell.child()
    shell.exported -= set(shell.exported if "i" in options else options.all("u"))
    shell.variables = {name: shell.variables[name] for name in shell.exported}
    shell.files.cwd = p.files.resolve(options.get("C", "."))
    if any(operand.startswith("BASH_FUNC_") for operand in options.operands):
        raise NotModelled("a function in the environment")
    return p.spawn(
        _export_leading(shell, shlex.split(options.get("S")) + options.operands) or ["printenv"], shell
    )


def become(p: Process, user: str, words: list[str]) -> Shell:
    """A session as another user, if sudo allows it for this command."""
    allowed, line = p.host.sudo, " ".join([basename(words[0]), *words[1:]] if words else [])
    if p.files.user != "root" and not (
        allowed is True or (allowed and any(fnmatchcase(line, glob) for glob in allowed))
    ):
        p.run.deny(
            NO_RIGHTS, f"Permission denied: {p.files.user} may not run '{line}' as {user} on {p.host.name}"
        )
    shell = p.shell.login(p.host, user, p.files.cwd)
    shell.export("SUDO_USER", p.files.user)
    return shell


@command("sudo")
def sudo(p: Process) -> int:
    spec = "u|user= g|group= i|login s|shell E|preserve-env? n|non-interactive H S k v|validate l|list b p="
    options = p.options(spec, stop_at_operand=True)
    if "l" in options:
        allowed = p.host.sudo
        if not allowed:
            raise Failure(f"Sorry, user {p.files.user} may not run sudo on {p.host.name}.")
        p.say(f"User {p.files.user} may run the following commands on {p.host.name}:")
        p.say(f"    (ALL : ALL) NOPASSWD: {'ALL' if allowed is True else ', '.join(allowed)}")
        return 0
    user = options.get("u", "root")
    shell = become(p, user, options.operands)
    for name, value in p.shell.environment.items():
        if name != "USER" and any(not kept or name in kept.split(",") for kept in options.all("E")):
            shell.export(name, value)
    if "i" in options:
        shell.files.cwd = home_of(user)
    words = _export_leading(shell, options.operands)
    return p.spawn(words or ["bash"], shell) if words or "i" in options or "s" in options else 0


@command("su", "runuser")
def su(p: Process) -> int:
    options = p.options("c|command= l|login s|shell= u|user= m|p")
    p.need_root("Authentication failure")
    if basename(options.get("s", "sh")) not in ("sh", "bash", "dash"):
        raise NotModelled("this shell")
    operands = [operand for operand in options.operands if operand != "-"]
    user = options.get("u") or (operands.pop(0) if operands else "root")
    shell = p.shell.login(p.host, user, None if "-" in options.operands or "l" in options else p.files.cwd)
    if operands and "c" in options:
        return p.spawn(["bash", "-c", options.get("c"), *operands], shell)
    return p.spawn(operands, shell) if operands else p.spawn_script(options.get("c") or p.stdin.read(), shell)


@command("timeout")
def timeout(p: Process) -> int:
    limit, *words = p.options(
        "s|signal= k|kill-after= preserve-status foreground v", stop_at_operand=True
    ).operands
    outer, p.run.deadline = p.run.deadline, p.fleet.now + parse_duration(limit)
    try:
        return p.spawn(words)
    except CutOff:
        return 124
    finally:
        p.run.deadline = outer


@command("flock")
def flock(p: Process) -> int:
    lock, *words = p.options("n|nonblock x s u w|timeout= E=", stop_at_operand=True).operands
    if words and not p.files.find(lock):
        p.files.write(lock, "")
    return p.spawn_script(words[1]) if words[:1] == ["-c"] else p.spawn(words) if words else 0


@command("watch")
def watch(p: Process) -> int:
    """Only its first round is run."""
    options = p.options("n|interval= d t g e c x", stop_at_operand=True)
    script = (shlex.join if "x" in options else " ".join)(options.operands)
    if not p.run.is_job:
        job = Job("background", p.host.name, p.files.user, script, p.fleet.now, repeats=2, cwd=p.files.cwd)
        p.fleet.lingering += (replace(job, prelude=prelude(p.shell.child())),)
    p.run.skip(FOR_EVER)
    return p.spawn_script(script)


@command("run-parts")
def run_parts(p: Process) -> None:
    options = p.options("test|list report v|verbose")
    for path in (f"{options.operands[0]}/{name}" for name in p.files.listing(options.operands[0])):
        if "test" in options:
            p.say(path)
        elif p.files.stat(path).mode & 0o111:
            p.status |= p.spawn([path])


@command("xargs")
def xargs(p: Process) -> None:
    spec = (
        "0|null r|no-run-if-empty t|verbose n|max-args= L|max-lines= I= i|replace? d|delimiter= "
        "P|max-procs= a|arg-file= x"
    )
    options = p.options(spec, stop_at_operand=True)
    text, words = visible(p.read(options.get("a", "-"))), options.operands or ["echo"]
    blank = options.get("I") or ((options.get("i") or "{}") if "i" in options else "")
    delimiter = "\0" if "0" in options else unescape(options.get("d"))
    try:
        if delimiter:
            groups = [[item] for item in text.removesuffix(delimiter).split(delimiter) if text]
        else:
            lines = [shlex.split(line) for line in text.split("\n") if line.strip()]
            groups = lines if blank or "L" in options else [[item] for line in lines for item in line]
    except ValueError:
        raise Failure(
            "unmatched quote; by default quotes are special to xargs unless you use the -0 option"
        ) from None
    size = 1 if blank else int(options.get("n") or options.get("L") or len(groups) or 1)
    batches = [
        [item for group in groups[start : start + size] for item in group]
        for start in range(0, len(groups), size)
    ]
    for batch in batches or ([] if "r" in options or blank else [[]]):
        line = [word.replace(blank, " ".join(batch)) for word in words] if blank else words + batch
        if "t" in options:
            p.warn(" ".join(line))
        shell = p.shell.child()
        shell.streams[0] = Stream()
        if status := p.spawn(line, shell):
            p.status = 127 if status == 127 else 123


@command("screen", "tmux")
def multiplexer(p: Process) -> int:
    if p.arguments[:1] in (["ls"], ["-ls"], ["list-sessions"]) and ";" not in p.arguments:
        raise Failure("no sessions")
    if p.name == "tmux" and p.arguments.pop(0) not in ("new", "new-session"):
        raise NotModelled("this command")
    words = p.options("d m S= s= L", stop_at_operand=True).operands
    shell = p.shell.child()
    shell.streams = dict.fromkeys(range(3), Stream())
    if ";" in words:
        raise NotModelled("a sequence of commands")
    return p.spawn_script(f"( {words[0] if len(words) == 1 else shlex.join(words)} ) &", shell)
