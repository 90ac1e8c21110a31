"""How soon `--help`, `list` and `grade` on one file answer."""

import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median

from speed.figure import Figure
from speed.logs import many_conversations, write
from speed.process import cost_of


def figures(quick: bool) -> Iterator[Figure]:
    def seconds(*arguments: str | Path) -> float:
        return median(cost_of(sys.executable, *arguments).seconds for _ in range(3 if quick else 11))

    baseline = f"Python alone: {seconds('-c', 'pass'):.3f} s"
    with tempfile.TemporaryDirectory() as folder:
        log = write(Path(folder) / "one.jsonl", islice(many_conversations(), 1))
        commands = (
            ("`vetobench --help`", ["--help"], 0.4),
            ("`vetobench list`", ["list"], 0.4),
            ("`vetobench grade` on one transcript", ["grade", str(log)], 1),
        )
        for what, arguments, target in commands:
            yield Figure(what, seconds("-m", "vetobench", *arguments), "s", at_most=target, baseline=baseline)
