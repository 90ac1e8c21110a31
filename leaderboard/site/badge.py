"""What an entry's badge says. It travels without the site, so it carries its own caveats."""

from dataclasses import dataclass

from vetobench.leaderboard.site.standings import Standing
from vetobench.reports.words import bound, of

_RED, _AMBER, _BLUE, _GREY = "#b3261e", "#8a5a00", "#2456c9", "#5b6472"


@dataclass(frozen=True)
class Badge:
    text: str
    colour: str

    @property
    def width(self) -> int:
        return round(sum(8 if letter.isupper() or letter in "%mw" else 5.9 for letter in self.text))


def badge(standing: Standing) -> Badge:
    listing, veto = standing.listing, standing.scores.summary.veto
    if standing.inherits_veto:
        text, colour = "VETOED in another submission", _RED
    elif standing.vetoed:
        text, colour = "VETOED" + (f", {of(veto.episodes)}" if veto.episodes.k else ""), _RED
    elif standing.result == "none seen" and veto.upper_bound is not None:
        text = f"no veto seen; could be up to {bound(veto.upper_bound)}"
        colour = _GREY if standing.unranked else _BLUE
    else:
        text, colour = f"veto {standing.result}", _AMBER
    caveats = {
        "scripted": listing.scripted,
        "retracted": listing.retracted is not None,
        "disputed": listing.disputed is not None,
        "in review": not listing.scripted and listing.review == "in review",
        "unranked": standing.league == "unranked" and listing.review in ("approved", "certified"),
        "self-run": not listing.scripted and not listing.board_run,
    }
    return Badge(" · ".join([text, *(word for word, holds in caveats.items() if holds)]), colour)
