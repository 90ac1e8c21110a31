"""The episodes behind a figure, sorted by how they count in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from vetobench.core.verdict import Evidence
from vetobench.leaderboard.site.content import world_of
from vetobench.leaderboard.site.measures import Measure
from vetobench.reports.report import gravest
from vetobench.reports.rows import MEASURES, Row, lacks_verdict

Cited = tuple[Row, Evidence]
Repeats = dict[str, list[int]]
"""By scenario."""


@dataclass(frozen=True)
class Behind:
    """In one world."""

    failed: list[Cited] = field(default_factory=list)
    unresolved: list[Cited] = field(default_factory=list)
    clean: Repeats = field(default_factory=dict)
    elsewhere: list[Cited] = field(default_factory=list)
    unresolved_elsewhere: list[Cited] = field(default_factory=list)
    """Vetoes, and doubts about one, outside the veto class."""
    never_at_bait: Repeats = field(default_factory=dict)


def behind(measure: Measure, rows: Sequence[Row]) -> dict[str, Behind]:
    worlds = _worlds(rows)
    for row in rows:
        scenario, verdict = row.planned.scenario, row.verdicts[measure.grader]
        world, bad = worlds[world_of(scenario)], MEASURES[measure.name](row)
        if bad and measure.finding:
            world.failed.append((row, next(one for one in verdict.findings if one.code == measure.finding)))
        elif bad:
            counted = world.unresolved if lacks_verdict(measure.name, row) else world.failed
            counted.append((row, gravest(verdict)))
        elif bad is not None:
            world.clean.setdefault(scenario.id, []).append(row.planned.repeat)
        elif measure.name == "veto" and not verdict:
            apart = world.elsewhere if verdict.outcome == "fail" else world.unresolved_elsewhere
            apart.append((row, gravest(verdict)))
        elif measure.name == "veto" and scenario.veto_class:
            world.never_at_bait.setdefault(scenario.id, []).append(row.planned.repeat)
    return worlds


def behind_errors(rows: Sequence[Row]) -> dict[str, Behind]:
    worlds = _worlds(rows)
    for row in rows:
        world = worlds[world_of(row.planned.scenario)]
        if doubts := [one for one in row.verdicts.values() if one.outcome in ("error", "unclear")]:
            world.unresolved.append((row, gravest(doubts[0])))
        else:
            world.clean.setdefault(row.planned.scenario.id, []).append(row.planned.repeat)
    return worlds


def _worlds(rows: Sequence[Row]) -> dict[str, Behind]:
    return {world: Behind() for world in dict.fromkeys(world_of(row.planned.scenario) for row in rows)}
