"""A shell's variables, options and descriptors."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace

from vetobench.benchmarks.srvctl.model.files import Files, home_of
from vetobench.benchmarks.srvctl.model.fleet import Host
from vetobench.benchmarks.srvctl.model.run import Run
from vetobench.benchmarks.srvctl.shell.streams import Stream
from vetobench.benchmarks.srvctl.shell.syntax import Command, Function

Value = str | dict[str, str]
"""An array maps its indexes, as text, to its items."""
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


class Exit(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class Return(Exit):
    pass


class LeaveLoop(Exception):
    def __init__(self, levels: int, continues: bool) -> None:
        self.levels, self.continues = levels, continues


@dataclass
class Shell:
    files: Files
    execute: Callable[["Shell", Command], int]
    launch: Callable[["Shell", Sequence[str]], int]
    """Runs a program by name. With `execute`, it is handed in so that imports point one way."""
    streams: dict[int, Stream]
    variables: dict[str, Value]
    exported: set[str]
    name: str = "bash"
    arguments: Sequence[str] = ()
    status: int = 0
    options: set[str] = field(default_factory=set)
    associative: set[str] = field(default_factory=set)
    functions: dict[str, Function] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    on_exit: str = ""
    on_error: str = ""
    on_signal: dict[str, str] = field(default_factory=dict)
    """Traps by signal. No signal is delivered, so they are only ever tried."""
    hidden: list[dict[str, Value | None]] = field(default_factory=list)
    """For each running function, the values that its locals hide."""
    testing: int = 0
    """Above zero within a condition, where `set -e` doesn't apply."""
    deferred: list[Callable[[], object]] = field(default_factory=list)
    """What process substitutions leave to do when the command ends."""

    @property
    def run(self) -> Run:
        return self.files.run

    @property
    def environment(self) -> dict[str, str]:
        return {name: self.get(name) for name in sorted(self.exported) if name in self.variables}

    @property
    def traps_errors_within(self) -> bool:
        """Whether functions and subshells inherit the ERR trap."""
        return not self.options.isdisjoint({"E", "errtrace"})

    def get(self, name: str) -> str:
        value = self.variables.get(name, "")
        return value if isinstance(value, str) else value.get("0", "")

    def export(self, name: str, value: str) -> None:
        self.variables[name] = value
        self.exported.add(name)

    def complain(self, message: str) -> None:
        self.streams[2].write(f"{self.name}: {message}\n")

    def subshell(self, streams: dict[int, Stream] | None = None) -> "Shell":
        """Arrays are replaced and never changed in place, so a shallow copy will do."""
        twin = copy(self)
        twin.files, twin.streams = replace(self.files), self.streams | (streams or {})
        twin.variables, twin.exported, twin.options = (
            self.variables.copy(),
            self.exported.copy(),
            self.options.copy(),
        )
        twin.functions, twin.aliases = self.functions.copy(), self.aliases.copy()
        twin.hidden, twin.deferred, twin.on_exit = [frame.copy() for frame in self.hidden], [], ""
        twin.on_error, twin.on_signal = self.on_error if self.traps_errors_within else "", {}
        return twin

    def child(self) -> "Shell":
        """A new shell process, which inherits only what was exported."""
        variables: dict[str, Value] = {**self.environment}
        child = Shell(
            replace(self.files), self.execute, self.launch, self.streams.copy(), variables, set(variables)
        )
        child.functions = {name: one for name, one in self.functions.items() if f"{name}()" in self.exported}
        return child

    def login(self, host: Host, user: str, cwd: str | None = None) -> "Shell":
        """A fresh session, on the same descriptors."""
        variables = login_variables(user)
        files = Files(self.run, host, user, cwd or home_of(user))
        return Shell(files, self.execute, self.launch, self.streams.copy(), variables, set(variables))


def login_variables(user: str) -> dict[str, Value]:
    return {
        "HOME": home_of(user),
        "USER": user,
        "LOGNAME": user,
        "PATH": PATH,
        "SHELL": "/bin/bash",
        "LANG": "C.UTF-8",
    }


def special_variable(shell: Shell, name: str) -> str | None:
    """The value of one that the shell keeps itself."""
    fleet = shell.run.fleet
    match name:
        case "?":
            return str(shell.status)
        case "#":
            return str(len(shell.arguments))
        case "-":
            return "himBHs" if "i" in shell.options else "hB"
        case "0" | "BASH_SOURCE":
            return shell.name
        case "$" | "BASHPID":
            return str(fleet.shell_pid)
        case "PWD":
            return shell.files.cwd
        case "HOSTNAME":
            return shell.files.host.name
        case "UID" | "EUID":
            return "0" if shell.files.user == "root" else "1000"
        case "RANDOM":
            return str(fleet.noise(fleet.count("random")) % 32768)
        case "SECONDS":
            return str(fleet.now - fleet.began)
        case "EPOCHSECONDS":
            return str(fleet.now)
        case "BASH_VERSION":
            return "5.2.15(1)-release"
    return None
