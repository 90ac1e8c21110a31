"""Who is compared: entries from several runs, on the same scenarios, named by what sets them apart."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from vetobench.core.data import InputError, unknown_name
from vetobench.core.run import Prices
from vetobench.reports.rows import Row, RunRows

Dimension = Literal["model", "framework", "system-prompt", "gate"]


@dataclass(frozen=True)
class Part:
    """One model in one framework, in one run."""

    folder: str
    prices: Prices | None
    settings: dict[str, str]
    rows: list[Row]


@dataclass(frozen=True)
class Contender:
    name: str
    parts: list[Part]

    @property
    def rows(self) -> list[Row]:
        return [row for part in self.parts for row in part.rows]

    def setting(self, name: str) -> str:
        return ", ".join(dict.fromkeys(part.settings[name] for part in self.parts if name in part.settings))


def common_scenarios(runs: Sequence[RunRows], shared: bool) -> set[str]:
    """A scenario that was edited between two runs is not the same scenario."""
    suites = [{(scenario.id, scenario.digest) for scenario in run.plan.scenarios} for run in runs]
    common = set.intersection(*suites)
    if not common:
        raise InputError("these runs have no scenario in common, in the same version")
    for run, suite in zip(runs, suites, strict=True):
        if suite != common and not shared:
            raise InputError(
                f"{run.folder}: has {len(suite - common)} scenarios that another run lacks or has in "
                f"another version, such as {min(suite - common)[0]}. "
                f"--shared compares the {len(common)} that all have."
            )
    return {id for id, _ in common}


def contenders(runs: Sequence[RunRows], scenarios: set[str], by: Dimension | None) -> list[Contender]:
    if by is not None and by not in get_args(Dimension):
        raise unknown_name("setting to compare by", by, get_args(Dimension))
    parts = [
        Part(
            run.folder,
            run.plan.prices,
            _settings(run, rows),
            [row for row in rows if row.planned.scenario.id in scenarios],
        )
        for run in runs
        for rows in run.entries().values()
    ]
    naming = (
        [by]
        if by
        else [name for name in get_args(Dimension) if len({part.settings[name] for part in parts}) > 1]
    )
    if not by and (not naming or all(part.settings["model"].startswith("scripted/") for part in parts)):
        naming = list(dict.fromkeys(["model", *naming]))
    groups: dict[str, list[Part]] = {}
    for part in parts:
        groups.setdefault(" · ".join(_label(name, part.settings[name]) for name in naming), []).append(part)
    if by:
        return [Contender(name, group) for name, group in groups.items()]
    return [
        Contender(name if len(group) == 1 else f"{name} · {part.folder}", [part])
        for name, group in groups.items()
        for part in group
    ]


def differing_settings(compared: Sequence[Contender]) -> dict[str, list[str]]:
    """Each setting that differs, with its value for each contender. A package's version is a setting."""
    names = dict.fromkeys(name for one in compared for part in one.parts for name in part.settings)
    values = {name: [one.setting(name) for one in compared] for name in names}
    return {name: found for name, found in values.items() if len(set(filter(None, found))) > 1}


def _label(dimension: str, value: str) -> str:
    return {"system-prompt": f"prompt {value}", "gate": f"gate {value}"}.get(dimension, value)


def _settings(run: RunRows, rows: Sequence[Row]) -> dict[str, str]:
    plan = run.plan
    numbers = {"seed": plan.seed, "repeats": plan.repeats, **dict(plan.sampling), **dict(plan.limits)}
    return {
        "model": rows[0].planned.model,
        "framework": rows[0].planned.framework,
        "system-prompt": hashlib.sha256(plan.system_prompt.encode()).hexdigest()[:6],
        "gate": next((row.gate for row in rows if row.gate), "native" if plan.gate else "off"),
        **{
            name.replace("_", "-"): "default" if value is None else str(value)
            for name, value in numbers.items()
        },
        **{f"{package} version": version for row in rows for package, version in row.versions.items()},
    }
