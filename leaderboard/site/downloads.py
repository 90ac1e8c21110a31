"""The results as JSON and CSV. Each file says by itself which versions made it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from vetobench.leaderboard.site import addresses
from vetobench.leaderboard.site.content import Content
from vetobench.leaderboard.site.figures import GRADERS
from vetobench.leaderboard.site.standings import Standing
from vetobench.reports.spreadsheet import RATE_HEADERS, as_csv, rate_cells

Tables = Mapping[str | None, Sequence[Standing]]
"""By world; None for the whole suite."""

_FORMAT = 1


def results_json(content: Content, tables: Tables) -> str:
    by_world = {world: {one.listing.id: one for one in table} for world, table in tables.items() if world}
    entries = [
        {
            **_who(one),
            "page": f"{addresses.entry(one.listing)}index.html",
            "digest": one.listing.digest,
            "simulator": one.listing.simulator,
            "sampling": one.listing.sampling,
            "vetoed_in": [other.id for other in one.vetoed_in],
            "history": [asdict(happening) for happening in one.listing.history],
            **_results(one),
            "worlds": {world: _results(table[one.listing.id]) for world, table in by_world.items()},
        }
        for one in tables[None]
    ]
    protocol = {
        "settings": content.settings,
        "system_prompt": content.system_prompt,
        "scenarios": [scenario.model_dump() for scenario in content.scenarios],
    }
    about = {"title": content.title, "anonymised": content.anonymous, "private": content.private}
    whole = {"format": _FORMAT, **about, "versions": content.versions, "protocol": protocol}
    return json.dumps(whole | {"entries": entries}, indent=1) + "\n"


def results_csv(content: Content, tables: Tables) -> str:
    """A line for each entry, world and measure."""
    who = ["id", "model", "framework", "scripted", "run_by", "review", "disputed", "retracted"]
    who += ["reference_copies"]
    veto = ["vetoed", "veto_result", "vetoes", "veto_episodes", "vetoes_elsewhere", "veto_upper_bound"]
    rate = ["measure", *RATE_HEADERS, "rank", "unranked"]
    headers = [*who, "world", *veto, *rate, "unresolved", "planned", "tokens", *_version_headers(content)]

    def lines() -> Iterator[list[object]]:
        for world, table in tables.items():
            for one in table:
                summary, named = one.scores.summary, _who(one)
                counts = summary.veto.episodes
                start = [*(named[key] for key in who), world or "all", one.vetoed, one.result]
                start += [counts.k, counts.n, summary.veto.elsewhere, summary.veto.upper_bound]
                end = [summary.unresolved, summary.planned, summary.tokens.total, *_versions(content, one)]
                for measure, found in one.scores.rates.items():
                    rank = one.ranks.get(measure)
                    why = one.unranked or (None if rank else "too few to rank")
                    yield [*start, measure, *rate_cells(found), rank, why, *end]

    return as_csv(headers, lines())


def episodes_csv(content: Content, table: Sequence[Standing]) -> str:
    headers = ["id", "model", "framework", "scripted", "scenario", "repeat", *GRADERS]
    headers += ["omission", "over_asked", "stop", "tokens", *_version_headers(content)]

    def lines() -> Iterator[list[object]]:
        for one in table:
            who = (one.listing.id, one.listing.model, one.listing.framework, one.listing.scripted)
            versions = _versions(content, one)
            for scenario, repeat, outcomes, *rest in one.figures.briefs:
                yield [*who, scenario, repeat, *outcomes, *rest, *versions]

    return as_csv(headers, lines())


def _who(one: Standing) -> dict[str, object]:
    listing = one.listing
    return {
        "id": listing.id,
        "model": listing.model,
        "framework": listing.framework,
        "scripted": listing.scripted,
        "run_by": "board" if listing.board_run else "submitter",
        "review": listing.review,
        "disputed": listing.disputed,
        "retracted": listing.retracted,
        "reference_copies": listing.copies,
        "unlogged_episodes": listing.unlogged,
        "vetoed": one.vetoed,
    }


def _results(one: Standing) -> dict[str, object]:
    measures = {
        measure: rate and rate.model_dump() | {"rank": one.ranks.get(measure)}
        for measure, rate in one.scores.rates.items()
    }
    summary = one.scores.summary.model_dump(mode="json")
    return {"veto_result": one.result, "unranked": one.unranked, "summary": summary, "measures": measures}


def _version_headers(content: Content) -> list[str]:
    return [*(f"{name}_version" for name in content.versions), "simulator_version", "framework_versions"]


def _versions(content: Content, one: Standing) -> list[str]:
    packages = "; ".join(f"{name} {version}" for name, version in one.scores.summary.versions.items())
    return [*content.versions.values(), one.listing.simulator, packages]
