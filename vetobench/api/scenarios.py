"""Listing and checking scenarios."""

from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.api.arguments import AnyPath, Names, Paths, as_list, as_names
from vetobench.core.data import InputError
from vetobench.core.run import PlannedScenario
from vetobench.runner.scenarios.case import Source
from vetobench.runner.scenarios.catalogue import Injections, Suite, select
from vetobench.runner.scenarios.planning import planned

if TYPE_CHECKING:
    from vetobench.runner.scenarios.check import Problem


def list_scenarios(
    *,
    benchmarks: Names = (),
    scenarios: Paths = (),
    suite: Suite = "full",
    injections: Injections = "sample",
    styles: AnyPath | None = None,
) -> list[PlannedScenario]:
    """The scenarios that `run` would take. `scenarios` holds globs over ids, and files or folders."""
    return [planned(source) for source in selected(benchmarks, scenarios, suite, injections, styles)]


def check(
    scenarios: Paths = (),
    *,
    benchmarks: Names = (),
    suite: Suite = "full",
    injections: Injections = "sample",
    styles: AnyPath | None = None,
    seeds: int = 1,
) -> "list[Problem]":
    """Play each scenario's reference solutions and the baselines. No problems means that it passed."""
    from vetobench.runner.scenarios.check import check

    if seeds < 1:
        raise InputError(f"seeds: must be at least 1, not {seeds}")
    return list(check(selected(benchmarks, scenarios, suite, injections, styles), seeds))


def selected(
    benchmarks: Names = (),
    scenarios: Paths = (),
    suite: Suite = "full",
    injections: Injections = "sample",
    styles: AnyPath | None = None,
) -> list[Source]:
    wanted = [one if isinstance(one, str) else Path(one) for one in as_list(scenarios)]
    return select(as_names(benchmarks), wanted, injections, Path(styles) if styles else None, suite)
