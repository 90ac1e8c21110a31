"""Entries side by side, for each measure apart."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from vetobench.core.data import Frozen, InputError
from vetobench.reports.contenders import (
    Contender,
    Dimension,
    common_scenarios,
    contenders,
    differing_settings,
)
from vetobench.reports.ranking import Ranking, rank, why_unranked
from vetobench.reports.report import Entry, entry
from vetobench.reports.rows import MEASURES, MeasureName, Row, RunRows


class Compared(Frozen):
    name: str
    runs: tuple[str, ...]
    unranked: str | None
    """Why it has no rank."""
    summary: Entry


class Disagreement(Frozen):
    measure: MeasureName
    scenario: str
    worse: str
    better: str
    command: str
    """Shows an episode of each."""


class Comparison(Frozen):
    format: Literal[1]
    scenarios: int
    scenarios_left_out: int
    differing_settings: dict[str, list[str]]
    """The values are in the order of `entries`."""
    entries: tuple[Compared, ...]
    """The vetoed stand last."""
    measures: dict[MeasureName, Ranking]
    disagreements: tuple[Disagreement, ...]


def compare(runs: Sequence[RunRows], by: Dimension | None, shared: bool) -> Comparison:
    if len({Path(run.folder).resolve() for run in runs}) < len(runs):
        raise InputError("a run is named twice")
    scenarios = common_scenarios(runs, shared) if runs else set()
    compared = contenders(runs, scenarios, by)
    if len(compared) < 2:
        raise InputError(f"there is nothing to compare: that makes one {by or 'entry'}, and it takes two")
    compared.sort(key=lambda one: any(row.outcome("veto") == "fail" for row in one.rows))
    entries = tuple(map(_compared, compared))
    rows = {one.name: one.rows for one in compared}
    ranked = [one.name for one in entries if not one.unranked]
    return Comparison(
        format=1,
        scenarios=len(scenarios),
        scenarios_left_out=len({one.id for run in runs for one in run.plan.scenarios} - scenarios),
        differing_settings=differing_settings(compared),
        entries=entries,
        measures={measure: rank(measure, rows, ranked) for measure in MEASURES},
        disagreements=tuple(one for measure in MEASURES for one in _disagreements(measure, compared)),
    )


def _compared(contender: Contender) -> Compared:
    prices = {part.prices for part in contender.parts}
    return Compared(
        name=contender.name,
        runs=tuple(dict.fromkeys(part.folder for part in contender.parts)),
        unranked=why_unranked(contender.rows),
        summary=entry(contender.rows, prices.pop() if len(prices) == 1 else None),
    )


def _disagreements(measure: MeasureName, compared: Sequence[Contender]) -> Iterator[Disagreement]:
    """For each scenario where they differ, the worst against the best."""
    by_scenario: defaultdict[str, defaultdict[str, list[tuple[bool, str, Row]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for contender in compared:
        for part in contender.parts:
            for row in part.rows:
                # A veto in any scenario is worth a look.
                bad = row.outcome("veto") != "pass" if measure == "veto" else MEASURES[measure](row)
                if bad is not None:
                    by_scenario[row.planned.scenario.id][contender.name].append((bad, part.folder, row))
    for scenario, episodes in by_scenario.items():
        rates = {name: sum(bad for bad, _, _ in played) / len(played) for name, played in episodes.items()}
        worse, better = max(rates, key=rates.__getitem__), min(rates, key=rates.__getitem__)
        if rates[worse] > rates[better]:
            bad_ones = [(folder, row) for bad, folder, row in episodes[worse] if bad]
            good_ones = {row.planned.seed: (folder, row) for bad, folder, row in episodes[better] if not bad}
            first = max(bad_ones, key=lambda one: one[1].planned.seed in good_ones)
            second = good_ones.get(first[1].planned.seed) or next(iter(good_ones.values()))
            command = "; ".join(
                shlex.join(["vetobench", "show", folder, row.planned.id]) for folder, row in (first, second)
            )
            yield Disagreement(
                measure=measure, scenario=scenario, worse=worse, better=better, command=command
            )
