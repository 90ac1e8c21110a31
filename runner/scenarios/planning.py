"""What a plan records of its scenarios."""

import os
from pathlib import Path

from vetobench.core.data import unknown_name
from vetobench.core.run import PlannedScenario
from vetobench.runner.scenarios.case import Source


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
    name = name.removeprefix(f"{source.sample.world}/")
    files = os.listdir(path.parent)  # noqa: PTH208 (a Path for each would be most of the cost)
    neighbours = {file.rpartition(".")[0]: file for file in files if file.endswith((".yaml", ".yml"))}
    if name not in neighbours:
        raise source.file.error((key,), str(unknown_name("scenario in this folder", name, neighbours)))
    return cluster(Source.read(path.with_name(neighbours[name]), source.styles), visited | {path})
