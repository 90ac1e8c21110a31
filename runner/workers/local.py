"""Workers on this machine."""

import sys
from dataclasses import dataclass
from pathlib import Path

from vetobench.runner.workers.child import Child
from vetobench.runner.workers.messages import AtHome


@dataclass(frozen=True)
class ThisMachine:
    workers: int

    def start(self) -> Child:
        return Child()

    def place(self, logs: Path) -> AtHome:
        return AtHome(list(sys.path), logs.absolute())
