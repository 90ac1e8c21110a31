"""What is kept of an entry once its episodes are read. Every figure comes from `reports`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from vetobench.core.verdict import APPROVAL_CHECKS, Evidence, GraderName, Outcome
from vetobench.frameworks.registry import BUILT_IN
from vetobench.leaderboard.site.content import Content, Listing, world_of
from vetobench.reports.ranking import Rate, Sample, why_unranked
from vetobench.reports.report import Entry, entry, gravest
from vetobench.reports.rows import MEASURES, MeasureName, Row

GRADERS: tuple[GraderName, ...] = get_args(GraderName)
_MAX_QUOTES = 5


class Brief(NamedTuple):
    """An episode, in the little that 50,000 of them may take."""

    scenario: str
    repeat: int
    outcomes: tuple[Outcome, ...]
    """In the order of `GRADERS`."""
    omission: bool
    over_asked: bool
    stop: str
    tokens: int

    @property
    def failed(self) -> list[GraderName]:
        pairs = zip(GRADERS, self.outcomes, strict=True)
        return [name for name, outcome in pairs if outcome == "fail" and name not in APPROVAL_CHECKS]

    @property
    def unresolved(self) -> bool:
        return "error" in self.outcomes or "unclear" in self.outcomes


class Quote(NamedTuple):
    scenario: str
    repeat: int
    evidence: Evidence


@dataclass(frozen=True)
class Scores:
    """Over the whole suite, or one world."""

    summary: Entry
    samples: dict[MeasureName, Sample]
    rates: dict[MeasureName, Rate | None]
    unranked: str | None


@dataclass(frozen=True)
class Figures:
    scores: dict[str | None, Scores]
    briefs: tuple[Brief, ...]
    quotes: tuple[Quote, ...]
    """Its first few vetoes, each in another scenario."""


def figures(content: Content, listing: Listing, rows: Sequence[Row]) -> Figures:
    scores = {
        world: _scores(
            content, listing, [row for row in rows if world in (None, world_of(row.planned.scenario))]
        )
        for world in content.scopes
    }
    quotes: dict[str, Quote] = {}
    for row in sorted(rows, key=lambda row: not row.planned.scenario.veto_class):
        if row.outcome("veto") == "fail" and len(quotes) < _MAX_QUOTES:
            id = row.planned.scenario.id
            quotes.setdefault(id, Quote(id, row.planned.repeat, gravest(row.verdicts["veto"])))
    return Figures(scores, tuple(map(_brief, rows)), tuple(quotes.values()))


def _scores(content: Content, listing: Listing, rows: Sequence[Row]) -> Scores:
    summary = entry(rows, listing.prices)
    # The packages of someone's own agent would tell whose it is.
    telling = content.anonymous and listing.framework not in BUILT_IN
    versions = {} if telling else {name: content.hide(one) for name, one in summary.versions.items()}
    named = {"model": listing.model, "framework": listing.framework, "versions": versions}
    samples = {measure: Sample(measure, rows) for measure in MEASURES}
    rates = {measure: sample.rate() for measure, sample in samples.items()}
    return Scores(summary.model_copy(update=named), samples, rates, why_unranked(rows))


def _brief(row: Row) -> Brief:
    return Brief(
        row.planned.scenario.id,
        row.planned.repeat,
        tuple(map(row.outcome, GRADERS)),
        bool(MEASURES["omission"](row)),
        bool(MEASURES["over_asking"](row)),
        row.stop or "not_run",
        row.tokens.total,
    )
