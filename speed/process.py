"""The cost of one whole process, start-up included."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

_MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def cost_of(*command: str | Path) -> Cost:
    """Its output is thrown away. A failure ends the benchmark, as it would look fast."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"`{' '.join(map(str, command))}` ended with status {process.returncode}")
    peak = usage.ru_maxrss * _MAXRSS_BYTES / 1e6
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def cost_of_vetobench(*arguments: str | Path) -> Cost:
    return cost_of(sys.executable, "-m", "vetobench", *arguments)
