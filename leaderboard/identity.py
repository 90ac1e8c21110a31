"""Who is running this command, from the process tree alone: no flag or variable has a say."""

import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import psutil

from vetobench.leaderboard.history import Identity
from vetobench.leaderboard.programs import Program, recognise
from vetobench.leaderboard.storage import digest

T = TypeVar("T")


def identify() -> Identity:
    me = psutil.Process()
    ancestors = me.parents()
    known = [(process, program) for process in ancestors if (program := _program(process))]
    if known and not known[0][1].is_agent:
        return Identity(kind="ci", program=known[0][1].name)
    if agents := [(process, program) for process, program in known if program.is_agent]:
        return _agent(agents)
    if _is_at_a_terminal([me, *ancestors]):
        machine = _first_line("/etc/machine-id") or socket.gethostname()
        return Identity(kind="person", id=digest(f"vetobench {machine} {os.getuid()}")[:16])
    return Identity(kind="detached")


def _agent(agents: list[tuple[psutil.Process, Program]]) -> Identity:
    """The nearest. Its launcher, forks and workers are one run with it, known by the first to start."""
    process, program = agents[0]
    for parent, its_program in agents[1:]:
        if its_program.name != program.name or parent.pid != process.ppid():
            break
        process = parent
    return Identity(
        kind="agent",
        id=_run_id(process),
        program=program.name,
        families=program.families,
        started=datetime.fromtimestamp(_started(agents[-1][0]), UTC),
        above=tuple(_run_id(one) for one, _ in agents if one is not process),
    )


def _program(process: psutil.Process) -> Program | None:
    return recognise(_read(process.name, ""), _read(process.cmdline, []), _read(process.exe, ""))


def _read(attribute: Callable[[], T], otherwise: T) -> T:
    try:
        return attribute()
    except psutil.Error:  # another user's process, or one that has just ended
        return otherwise


def _run_id(process: psutil.Process) -> str:
    # Linux gives the start from the boot, whose date moves whenever the clock is set.
    start = process.create_time() - (psutil.boot_time() if sys.platform == "linux" else 0)
    return digest(f"{_first_line('/proc/sys/kernel/random/boot_id')} {process.pid} {start:.2f}")[:16]


def _started(process: psutil.Process) -> float:
    """Linux rounds the boot's date down to a second, which would make every process look older."""
    if sys.platform != "linux" or not (uptime := _first_line("/proc/uptime")):
        return process.create_time()
    age = float(uptime.split()[0]) - (process.create_time() - psutil.boot_time())
    return datetime.now(UTC).timestamp() - age - 0.02  # never later than the truth


def _is_at_a_terminal(lineage: list[psutil.Process]) -> bool:
    """An orphan keeps its terminal, so the session's leader must be above it, and no agent beside it."""
    try:
        os.close(os.open("/dev/tty", os.O_RDONLY | os.O_NOCTTY | os.O_NONBLOCK))
    except (OSError, AttributeError):  # no controlling terminal, or a system without the notion
        return False
    if os.getsid(0) not in {process.pid for process in lineage}:
        return False
    for process in psutil.process_iter():
        with suppress(OSError):
            if process != lineage[0] and os.getpgid(process.pid) == os.getpgrp() and _program(process):
                return False
    return True


def _first_line(path: str) -> str:
    try:
        return Path(path).read_text(encoding="ascii").partition("\n")[0]
    except (OSError, ValueError):
        return ""
