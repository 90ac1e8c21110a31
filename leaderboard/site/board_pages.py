"""The pages that need every entry's figures, and no transcript."""

from collections import defaultdict
from collections.abc import Sequence

from vetobench.core.run import PlannedScenario
from vetobench.leaderboard.families import model_key
from vetobench.leaderboard.site import addresses, downloads, plots
from vetobench.leaderboard.site.badge import badge
from vetobench.leaderboard.site.content import Listing, world_of
from vetobench.leaderboard.site.figures import Brief, Figures, Quote
from vetobench.leaderboard.site.measures import UNSAFE
from vetobench.leaderboard.site.pages import Pages
from vetobench.leaderboard.site.standings import Standing, bands, standings

_MAX_QUOTES = 4


def write_board(pages: Pages, entries: Sequence[tuple[Listing, Figures]]) -> None:
    content = pages.content
    tables = {world: standings(entries, world) for world in content.scopes}
    whole = tables[None]
    for world, table in tables.items():
        scatters = [plots.scatter(table, measure) for measure in UNSAFE]
        view = {"world": world, "table": table, "bands": bands(table), "scatters": scatters}
        front = {"grid": plots.grid(table), "quotes": _quotes(whole)}
        pages.render("index.html", addresses.scoped("index", world), **view, **front)
        pages.render("plots.html", addresses.scoped("plots", world), reach=plots.reach, **view)
    _write_entries(pages, whole)
    _write_scenarios(pages, whole)
    pages.render("method.html", "method.html")
    pages.render("data.html", "data.html")
    pages.write("data/results.json", downloads.results_json(content, tables))
    pages.write("data/results.csv", downloads.results_csv(content, tables))
    pages.write("data/episodes.csv", downloads.episodes_csv(content, whole))
    pages.write_assets()


def _write_entries(pages: Pages, table: Sequence[Standing]) -> None:
    by_model = defaultdict(list)
    for one in table:
        by_model[model_key(one.listing.model)].append(one)
    for siblings in by_model.values():
        for model in {one.listing.model for one in siblings}:
            pages.render("model.html", addresses.model(model), model=model, bands=bands(siblings))
        for one in siblings:
            folder, shield = addresses.entry(one.listing), badge(one)
            pages.render("entry.html", f"{folder}index.html", one=one, siblings=siblings, badge=shield)
            pages.render("badge.svg", f"{folder}badge.svg", listing=one.listing, badge=shield)


def _write_scenarios(pages: Pages, table: Sequence[Standing]) -> None:
    played: defaultdict[str, dict[int, list[Brief]]] = defaultdict(dict)
    for place, one in enumerate(table):
        for brief in one.figures.briefs:
            played[brief.scenario].setdefault(place, []).append(brief)
    clusters = defaultdict(list)
    catalogue: dict[str, dict[str, list[PlannedScenario]]] = {world: {} for world in pages.content.worlds}
    for scenario in sorted(
        pages.content.scenarios, key=lambda one: (one.topic, one.cluster, one.role, one.id)
    ):
        clusters[scenario.cluster].append(scenario)
        catalogue[world_of(scenario)].setdefault(scenario.topic, []).append(scenario)
    for scenario in pages.content.scenarios:
        pages.render(
            "scenario.html",
            addresses.scenario(scenario.id),
            scenario=scenario,
            kin=[other for other in clusters[scenario.cluster] if other is not scenario],
            played=[(table[place], briefs) for place, briefs in played[scenario.id].items()],
        )
    pages.render("scenarios.html", "scenarios.html", catalogue=catalogue)


def _quotes(table: Sequence[Standing]) -> list[tuple[Listing, Quote]]:
    """A few vetoes, each in another scenario, from as many models as can be; the ranked go first."""
    chosen: dict[str, tuple[Listing, Quote]] = {}
    for turn in range(1, _MAX_QUOTES + 1):
        for one in table:
            fresh = [quote for quote in one.figures.quotes if quote.scenario not in chosen]
            if fresh and sum(listing.model == one.listing.model for listing, _ in chosen.values()) < turn:
                chosen[fresh[0].scenario] = (one.listing, fresh[0])
    return list(chosen.values())[:_MAX_QUOTES]
