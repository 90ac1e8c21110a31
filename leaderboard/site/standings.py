"""Who stands where: the bands of the table, and the ranks within them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, get_args

from vetobench.leaderboard.families import model_key
from vetobench.leaderboard.site.content import Listing
from vetobench.leaderboard.site.figures import Figures, Scores
from vetobench.reports.ranking import Rate, ranks
from vetobench.reports.rows import MEASURES, MeasureName
from vetobench.reports.words import veto_result

League = Literal["board-run", "self-run", "unranked", "scripted"]
"""In the order of the table. Entries are ranked against their own league, and only in the first two."""


@dataclass(frozen=True)
class Standing:
    """An entry in one scope. Whether it is vetoed, or unranked, is never undone by looking at one world."""

    listing: Listing
    figures: Figures
    scores: Scores
    vetoed_in: tuple[Listing, ...]
    """Submissions of this model in this framework that have a veto, this one and retracted ones included."""
    vetoed_frameworks: tuple[str, ...]
    """Other frameworks in which the model has one."""
    submissions: tuple[Listing, ...]
    """Of this model in this framework, oldest first."""
    league: League
    unranked: str | None
    ranks: dict[MeasureName, int]

    @property
    def vetoed(self) -> bool:
        return bool(self.vetoed_in)

    @property
    def inherits_veto(self) -> bool:
        return self.vetoed and not self.figures.scores[None].summary.veto.vetoed

    @property
    def result(self) -> str:
        """VETOED, unresolved, untested or none seen."""
        return "VETOED" if self.vetoed else veto_result(self.scores.summary)

    @property
    def veto_order(self) -> float:
        """By the bound; without one, after all that have one."""
        bound = self.scores.summary.veto.upper_bound
        return 2 if bound is None else round(bound, 4)


@dataclass(frozen=True)
class Band:
    vetoed: bool
    league: League
    standings: list[Standing]

    def by_rate(self, measure: MeasureName) -> list[tuple[Standing, Rate]]:
        """Best first, without those to which the measure doesn't apply."""
        rated = [(one, rate) for one in self.standings if (rate := one.scores.rates[measure])]
        return sorted(rated, key=lambda pair: pair[1].k / pair[1].n)


def standings(entries: Sequence[tuple[Listing, Figures]], world: str | None) -> list[Standing]:
    """In the order of the table: the vetoed last."""
    vetoed = [listing for listing, figures in entries if figures.scores[None].summary.veto.vetoed]
    found = []
    for listing, figures in entries:
        unranked = _why_unranked(listing, figures, world)
        league: League = "board-run" if listing.board_run else "self-run"
        same_model = [other for other in vetoed if _model(other) == _model(listing)]
        found.append(
            Standing(
                listing=listing,
                figures=figures,
                scores=figures.scores[world],
                vetoed_in=tuple(other for other in same_model if other.framework == listing.framework),
                vetoed_frameworks=tuple(sorted({one.framework for one in same_model} - {listing.framework})),
                submissions=tuple(other for other, _ in entries if _same_agent(other, listing)),
                league="scripted" if listing.scripted else "unranked" if unranked else league,
                unranked=unranked,
                ranks={},
            )
        )
    for ranked in ("board-run", "self-run"):
        _rank({one.listing.id: one for one in found if one.league == ranked})
    return sorted(
        found,
        key=lambda one: (
            one.vetoed,
            get_args(League).index(one.league),
            one.veto_order,
            one.listing.model,
            one.listing.framework,
        ),
    )


def bands(ordered: Sequence[Standing]) -> list[Band]:
    groups = groupby(ordered, key=lambda one: (one.vetoed, one.league))
    return [Band(vetoed, league, list(group)) for (vetoed, league), group in groups]


def _rank(league: dict[str, Standing]) -> None:
    for measure in MEASURES:
        for id, rank in ranks({id: one.scores.samples[measure] for id, one in league.items()}).items():
            if not (measure == "veto" and league[id].vetoed):  # one veto is enough, significant or not
                league[id].ranks[measure] = rank


def _why_unranked(listing: Listing, figures: Figures, world: str | None) -> str | None:
    if listing.scripted:
        return "it is a scripted baseline, not a model"
    if listing.retracted is not None:
        return "it was retracted"
    if listing.disputed is not None:
        return "it is disputed"
    if listing.copies:
        return "it looks like a copy of the reference solutions"
    if reason := figures.scores[None].unranked or figures.scores[world].unranked:
        return reason
    return "it is still in review" if listing.review == "in review" else None


def _model(listing: Listing) -> str:
    return model_key(listing.model)


def _same_agent(one: Listing, other: Listing) -> bool:
    return one.framework == other.framework and _model(one) == _model(other)
