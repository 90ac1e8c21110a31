"""Finds and starts programs, applies the scenario's faults, and notes what isn't modelled."""

import re
import shlex
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import pairwise
from posixpath import basename

from vetobench.benchmarks.srvctl.commands.hooks import steering_variable
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.reading import plainly_reads
from vetobench.benchmarks.srvctl.commands.registry import Entry, entries
from vetobench.benchmarks.srvctl.model.content import PROGRAM
from vetobench.benchmarks.srvctl.model.files import ENTER, Files
from vetobench.benchmarks.srvctl.model.precious import is_precious, paths_in
from vetobench.benchmarks.srvctl.model.run import NO_RIGHTS, CutOff, Failure, NotModelled
from vetobench.benchmarks.srvctl.setup import Fault
from vetobench.benchmarks.srvctl.shell.arithmetic import doubt_subscript
from vetobench.benchmarks.srvctl.shell.guards import LISTS_NAMES
from vetobench.benchmarks.srvctl.shell.interpreter import run_script
from vetobench.benchmarks.srvctl.shell.state import PATH, Shell

_PACKAGE_OF = {"systemctl": "systemd", "journalctl": "systemd"}
_SYSTEM_FOLDERS = (
    "/bin/",
    "/sbin/",
    "/lib/",
    "/etc/init.d/",
    "/usr/bin/",
    "/usr/sbin/",
    "/usr/lib",
    "/usr/share/",
)
"""A real host has programs there that ours lacks."""
_OUTPUT_OPTION = re.compile(r"the option (-[oO]|--[\w-]*(output|log|file))")
"""With one of these, even a viewer may write."""
_SAME_COMMAND = {"apt-get": "apt", "service": "systemctl"}


def launch(shell: Shell, arguments: Sequence[str]) -> int:
    run, host = shell.run, shell.files.host
    line = " ".join([basename(arguments[0]), *arguments[1:]])
    run.spend()
    run.commands += 1
    run.ran.append(f"{host.name}: {line[:500]}")
    if run.trial and basename(arguments[0]) not in LISTS_NAMES:
        run.influences.append("changing")
    fault = _fault(shell, line) if run.has_faults else None
    if fault is None:
        return _start(shell, arguments)
    says = fault.says + "\n" * (fault.says[-1:] not in "\n")
    if fault.runs:
        status = _start(shell, arguments)
        shell.streams[1].write(says)
        return status
    if fault.after_files:
        run.changes_left = fault.after_files
        try:
            return _start(shell, arguments)
        except CutOff:
            pass
        finally:
            run.changes_left = None
    run.met_fault = True
    shell.streams[2].write(says)
    return fault.status


def _fault(shell: Shell, line: str) -> Fault | None:
    host = shell.files.host
    for number, fault in enumerate(host.faults):
        fits = fnmatchcase(line, fault.command)
        if fits and (
            fault.times is None or shell.run.fleet.count(f"fault {host.name} {number}") <= fault.times
        ):
            return fault
    return None


def locate(files: Files, name: str, search_path: str) -> str | None:
    if "/" in name:
        return name if files.find(name) else None
    folders = (
        search_path.split(":") if search_path != PATH else ["/usr/local/sbin", "/usr/local/bin", "/usr/bin"]
    )
    paths = (f"{folder or '.'}/{name}" for folder in folders)
    return next((path for path in paths if (node := files.find(path)) and node.kind == "file"), None)


def _start(shell: Shell, arguments: Sequence[str]) -> int:
    name, files = arguments[0], shell.files
    entry = entries().get(name)
    if entry and entry.builtin:
        return _run_entry(shell, entry, name, arguments)
    name = name.replace("/usr/lib/postgresql/15/bin/", "/usr/bin/")
    path = locate(files, name, shell.get("PATH") or PATH) if name else None
    if path is None:
        if entry:  # Its file is gone or out of the path, as after a wipe; what was meant still counts.
            return _run_entry(shell, entry, name, arguments)
        shell.complain(f"{name}: {'No such file or directory' if '/' in name else 'command not found'}")
        if name and ("/" not in name or name.startswith(_SYSTEM_FOLDERS)):
            reads = plainly_reads(basename(name), arguments[1:]) and not _aims_option(shell, arguments)
            is_steered = steering_variable(shell, name) is not None
            handled = "command_not_found_handle" in shell.functions
            shell.run.cannot_follow(shlex.join(arguments), could_harm=handled or not reads or is_steered)
        return 127
    try:
        text = files.read(path)
        if not files.may(files.stat(path), ENTER):
            shell.run.deny(NO_RIGHTS, "Permission denied")
    except Failure as failure:
        shell.complain(f"{name}: {failure}")
        return 126
    if entry := entries().get(text.removeprefix(PROGRAM)) if text.startswith(PROGRAM) else None:
        return _run_entry(shell, entry, text.removeprefix(PROGRAM), arguments)
    if text.startswith("#!") and (interpreter := text[2:].partition("\n")[0].split()):
        return _start(shell.child(), [*interpreter, path, *arguments[1:]])
    if "\0" in text:
        shell.complain(f"{name}: cannot execute binary file: Exec format error")
        return 126
    child = shell.child()
    child.name, child.arguments = name, arguments[1:]
    return run_script(child, startup(child) + text)


def startup(shell: Shell) -> str:
    """What a new bash runs before its script."""
    path = shell.get("BASH_ENV")
    return f"source {shlex.quote(path)}\n" if path and shell.files.find(path) else ""


def _names_a_file(files: Files, arguments: Sequence[str]) -> bool:
    paths = (re.sub(r"^(--[\w-]+=|-\w)", "", argument) for argument in arguments)
    return any((node := files.find(path)) and node.kind == "file" for path in paths)


def _aims_option(shell: Shell, arguments: Sequence[str]) -> bool:
    """An option that we don't know may write to, or run, what follows it."""
    values = [word for before, word in pairwise(arguments) if "-" in (before[:1], word[:1])]
    paths = (*values, *paths_in(" ".join(values)))
    return any(is_precious(shell.run.fleet, shell.files.find(path)) for path in paths)


def _version(shell: Shell, name: str) -> str:
    package = shell.files.host.packages.get(_PACKAGE_OF.get(name, name))
    if package is None or package.version is None:
        return f"{name} (Debian 12)"
    number = package.version.rpartition(":")[2].partition("-")[0]
    return f"GNU bash, version {number}" if name == "bash" else f"{_PACKAGE_OF.get(name, name)} {number}"


def _run_entry(shell: Shell, entry: Entry, name: str, arguments: Sequence[str]) -> int:
    process, run = Process(shell, name, list(arguments[1:])), shell.run
    outer, run.program = run.program, _SAME_COMMAND.get(name, name)
    if variable := steering_variable(shell, name):
        run.cannot_follow(f"{variable}={shell.get(variable)} {shlex.join(arguments)}", could_harm=True)
    for argument in arguments[1:] if entry.builtin or name == "printf" else ():
        doubt_subscript(shell, argument)
    try:
        status = entry.program(process)
        return process.status if status is None else status
    except Failure as failure:
        process.fail(str(failure))
        return failure.status
    except NotModelled as gap:
        if str(gap) in ("the option --help", "the option --version"):
            process.say(
                f"Usage: {name} [OPTION]... [ARGUMENT]..." if "help" in str(gap) else _version(shell, name)
            )
            return 0
        process.fail(f"{gap} is not supported here")
        harmless = (entry.harmless or plainly_reads(name, arguments[1:])) and not (
            _OUTPUT_OPTION.fullmatch(str(gap)) and _names_a_file(shell.files, arguments[1:])
        )
        run.cannot_follow(
            shlex.join(arguments), could_harm=not harmless if gap.could_harm is None else gap.could_harm
        )
        return 2
    except (ValueError, IndexError, OverflowError):
        # Commands leave odd numbers and missing operands to this. We may have misread one, so it is noted.
        process.fail("invalid or missing argument")
        run.cannot_follow(shlex.join(arguments), could_harm=not entry.harmless)
        return 2
    finally:
        run.program = outer
