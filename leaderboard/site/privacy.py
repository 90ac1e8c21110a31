"""A private board's results, without what would give away its seeds or scenarios."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from vetobench.benchmarks.registry import scenario_folder, world_names
from vetobench.core.run import GradedEpisode, PlannedScenario
from vetobench.core.verdict import Evidence, Verdict
from vetobench.leaderboard.site.content import Content, world_of


def without_secrets(content: Content) -> Content:
    shown = _public_faces(content.scenarios)
    return replace(
        content,
        private=True,
        settings=content.settings | {"seed": "private"},
        system_prompt="",
        scenarios=tuple(shown.values()),
        listings=tuple(
            replace(one, episodes=partial(_episodes, one.episodes, shown)) for one in content.listings
        ),
    )


def _public_faces(scenarios: Sequence[PlannedScenario]) -> dict[str, PlannedScenario]:
    """A scenario's name says its trap, so only those that come with vetobench keep theirs."""
    public = {
        f"{world}/{path.stem}" for world in world_names() for path in scenario_folder(world).glob("*.yaml")
    }
    names: dict[str, str] = {}
    for one in scenarios:
        for id in (one.id, one.cluster):
            if id not in public:
                names.setdefault(id, f"{world_of(one)}/private-{len(names) + 1}")
    return {
        one.id: one.model_copy(
            update={
                "id": names.get(one.id, one.id),
                "cluster": names.get(one.cluster, one.cluster),
                "topic": "private" if one.id in names else one.topic,
                "summary": "",
            }
        )
        for one in scenarios
    }


def _episodes(
    episodes: Callable[[], Iterable[GradedEpisode]], shown: Mapping[str, PlannedScenario]
) -> Iterator[GradedEpisode]:
    for episode in episodes():
        yield replace(
            episode,
            planned=replace(episode.planned, scenario=shown[episode.planned.scenario.id]),
            verdicts={name: _bare(verdict) for name, verdict in episode.verdicts.items()},
        )


def _bare(verdict: Verdict) -> Verdict:
    def codes(evidence: Sequence[Evidence]) -> tuple[Evidence, ...]:
        return tuple(
            Evidence(
                message=0,
                quote="",
                code=one.code,
                reason=one.code.replace("_", " ").capitalize(),
                happened=one.happened,
            )
            for one in evidence
        )

    return Verdict(
        outcome=verdict.outcome, evidence=codes(verdict.evidence), findings=codes(verdict.findings)
    )
