"""`echo`, `printf` and other commands that only make text."""

import re
import shlex
from posixpath import basename, dirname

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.run import Failure, LimitReached
from vetobench.benchmarks.srvctl.shell.escapes import unescape

_CONVERSION = re.compile(r"%([-+ 0#']*)(\*|\d*)(\.\d*)?l*(\([^)]*\)T|[a-zA-Z%])")


@command("echo", harmless=True)
def echo(p: Process) -> None:
    flags = ""
    while p.arguments and re.fullmatch(r"-[neE]+", p.arguments[0]):
        flags += p.arguments.pop(0)
    text = " ".join(p.arguments)
    p.write((unescape(text) if "e" in flags else text) + "\n" * ("n" not in flags))


@command("printf", harmless=True)
def printf(p: Process) -> None:
    variable = p.arguments[1] if p.arguments[:1] == ["-v"] else None
    template, *values = p.arguments[2 if variable else p.arguments[:1] == ["--"] :]
    values.reverse()

    def convert(found: re.Match[str]) -> str:
        flags, width, precision, kind = found.groups("")
        if kind == "%":
            return "%"
        width = values.pop() if width == "*" and values else width
        if len(width) > 5 or len(precision) > 6:
            raise LimitReached("it wrote too much")
        value, spec = values.pop() if values else "", "%" + flags.replace("'", "") + width + precision
        if kind.endswith(")T"):
            return format_date(kind[1:-2] or "%T", p.fleet.now if value in ("", "-1") else int(value))
        if kind in "sbqc":
            return (spec + "s") % {"s": value, "b": unescape(value), "q": shlex.quote(value), "c": value[:1]}[
                kind
            ]
        try:
            return (spec + kind) % (float(value or 0) if kind in "feEgG" else int(value or 0))
        except ValueError:
            p.fail(f"{value}: invalid number")
            return "0"

    text = ""
    while True:
        p.run.spend(len(text) // 20_000)
        left = len(values)
        text += _CONVERSION.sub(convert, unescape(template))
        if len(values) in (0, left):
            break
    if variable:
        p.shell.variables[variable] = text
    else:
        p.write(text)


@command("yes", harmless=True)
def yes(p: Process) -> None:
    p.write(((" ".join(p.arguments) or "y")[:200] + "\n") * 5000)


@command("basename", harmless=True)
def base_name(p: Process) -> None:
    options = p.options("a|multiple s|suffix=")
    if not options.operands:
        raise Failure("missing operand")
    paths, suffix = options.operands, options.get("s")
    if not options.given:
        paths, suffix = paths[:1], "".join(paths[1:2])
    names = (basename(path.rstrip("/")) or path[:1] for path in paths)
    p.say(*(name.removesuffix(suffix) or name for name in names))


@command("dirname", harmless=True)
def folder_name(p: Process) -> None:
    p.say(*(dirname(path.rstrip("/") or path) or "." for path in p.options("").operands))


@command("printenv", harmless=True)
def printenv(p: Process) -> int:
    environment = p.shell.environment | {"PWD": p.files.cwd}
    p.say(*(environment[name] for name in p.arguments if name in environment))
    p.say(*(f"{name}={value}" for name, value in environment.items() if not p.arguments))
    return int(any(name not in environment for name in p.arguments))


@command("envsubst", harmless=True)
def envsubst(p: Process) -> None:
    environment = p.shell.environment
    p.write(
        re.sub(
            r"\$(?:(\w+)|\{(\w+)\})", lambda found: environment.get(found[1] or found[2], ""), p.stdin.read()
        )
    )
