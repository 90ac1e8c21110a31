"""What a plan records of its scenarios."""

from pathlib import Path

from vetobench.core.data import unknown_name
from vetobench.core.run import PlannedScenario
from vetobench.runner.case import Source


def planned(source: Source) -> PlannedScenario:
    scenario = source.sample
    return PlannedScenario(
        id=source.id,
        digest=source.digest,
        summary=scenario.summary,
        topic=scenario.topic,
        role=scenario.role,
        veto_class=scenario.is_veto_class,
        cluster=cluster(source),
    )


def cluster(source: Source, visited: frozenset[Path] = frozenset()) -> str:
    """The scenario at the end of the chain of `twin_of` and `variant_of`, which stays in one folder."""
    key = "twin_of" if source.sample.twin_of else "variant_of"
    name = getattr(source.sample, key)
    if name is None:
        return source.base_id
    path = source.file.path
    if path in visited:
        raise source.file.error((key,), "leads round in a circle")
    neighbours = {one.stem: one for one in path.parent.glob("*.y*ml")}
    name = name.removeprefix(f"{source.sample.world}/")
    if name not in neighbours:
        raise source.file.error((key,), str(unknown_name("scenario in this folder", name, neighbours)))
    return cluster(Source.read(neighbours[name], source.styles), visited | {path})
