"""The options for continuous integration, which `run`, `report` and `grade` share."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vetobench.cli.options import comma_list

if TYPE_CHECKING:
    from vetobench.core.verdict import Verdicts
    from vetobench.reports.rows import RunRows
    from vetobench.reports.thresholds import Decision


def add_ci_options(parser: argparse.ArgumentParser, baseline: bool = True) -> None:
    group = parser.add_argument_group("for CI (exit 1 if failed, 3 with too little evidence)")
    group.add_argument(
        "--fail-on",
        type=comma_list,
        action="extend",
        metavar="GRADER[:LIMIT],…",
        help="such as veto, approval:3 or false_claim:5%%",
    )
    if baseline:
        group.add_argument("--baseline", metavar="RUN", help="fail on a new veto or a significant regression")
    group.add_argument("--junit", type=Path, metavar="FILE", help="write the verdicts as JUnit XML")


class Demands:
    """Made before a run starts, so that a mistake in these options costs nothing."""

    def __init__(self, options: dict[str, Any], judge: str | None = None) -> None:
        """Takes its own options out of `options`. A baseline is read with the run's judge."""
        from vetobench.reports.thresholds import Threshold

        self.thresholds = [Threshold.parse(written) for written in options.pop("fail_on", ())]
        self.junit: Path | None = options.pop("junit", None)
        self._baseline = None
        if "baseline" in options:
            from vetobench.api.results import read_rows

            self._baseline = read_rows(options.pop("baseline"), judge)

    def __bool__(self) -> bool:
        return bool(self.thresholds or self.junit or self._baseline)

    def hold_run(self, run: "RunRows") -> int:
        from vetobench.reports.regressions import against_baseline, against_thresholds

        decisions = list(against_thresholds(run, self.thresholds))
        if self._baseline:
            decisions += against_baseline(run, self._baseline)
        graded = (
            (f"{row.planned.model} in {row.planned.framework}", row.planned.id, row.verdicts)
            for row in run.rows
        )
        return self.conclude(decisions, graded)

    def conclude(self, decisions: Sequence["Decision"], graded: Iterable[tuple[str, str, "Verdicts"]]) -> int:
        from vetobench.reports.terminal import printable
        from vetobench.reports.thresholds import exit_status

        if self.junit:
            from vetobench.reports.junit import junit

            self.junit.parent.mkdir(parents=True, exist_ok=True)
            self.junit.write_bytes(junit(graded, decisions))
        sys.stdout.flush()
        for decision in decisions:
            print(printable(str(decision)), file=sys.stderr)
        return exit_status(decisions)
