"""Which scenarios there are, and which of them the user means."""

from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal, get_args

import vetobench.benchmarks
from vetobench.benchmarks.injection import balanced_sample, built_in_styles, read_styles
from vetobench.benchmarks.registry import scenario_folder, world_names
from vetobench.core.data import InputError, unknown_name
from vetobench.core.files import read_yaml
from vetobench.runner.scenarios.case import Source

Injections = Literal["sample", "all"]
Suite = Literal["full", "quick"]
_QUICK = Path(vetobench.benchmarks.__file__).with_name("quick.yaml")
_SUFFIXES = (".yaml", ".yml")


def select(
    benchmarks: Sequence[str] = (),
    scenarios: Sequence[str | Path] = (),
    injections: Injections = "sample",
    styles: Path | None = None,
    suite: Suite = "full",
) -> list[Source]:
    """`scenarios` holds globs over ids or names, and paths of files or folders. Each must match."""
    added = read_styles(styles) if styles else {}
    if taken := sorted(added.keys() & built_in_styles().keys()):
        raise InputError(f"{styles}: the style {taken[0]!r} is built in; give yours another name")
    all_styles = {**built_in_styles(), **added}
    for name in benchmarks:
        if name not in world_names():
            raise unknown_name("benchmark", name, world_names())
    for what, name, known in (("suite", suite, Suite), ("choice of injections", injections, Injections)):
        if name not in get_args(known):
            raise unknown_name(what, name, get_args(known))
    if suite == "quick":
        if scenarios:
            raise InputError("give either --suite quick or --scenario")
        scenarios = [
            id for id in read_yaml(_QUICK).data if not benchmarks or id.partition("/")[0] in benchmarks
        ]
        if not scenarios:
            raise InputError(f"the quick suite has no scenario of {', '.join(benchmarks)}")

    @cache
    def built_in(world: str) -> list[Source]:
        return _read(scenario_folder(world), all_styles)

    chosen: dict[str, Source] = {}
    for wanted in scenarios or ["*"]:
        if _is_path(wanted):
            found = _with_cases(_read(Path(wanted), all_styles), injections)
            found = [source for source in found if not benchmarks or source.sample.world in benchmarks]
            if not found:
                raise InputError(f"{wanted}: holds no scenario of {', '.join(benchmarks)}")
        else:
            worlds = benchmarks or world_names()
            named = [world for world in worlds if str(wanted).startswith(f"{world}/")]
            bases = [source for world in named or worlds for source in built_in(world)]
            found = _matching(str(wanted), bases, injections)
        for source in found:
            other = chosen.setdefault(source.id, source)
            if other.file.path.resolve() != source.file.path.resolve():
                raise InputError(f"{source.file.path}: its id {source.id} is taken by {other.file.path}")
    return list(chosen.values())


def _is_path(wanted: str | Path) -> bool:
    if isinstance(wanted, Path) or wanted.lower().endswith(_SUFFIXES) or wanted.startswith((".", "/")):
        return True
    return wanted.endswith(("/", "\\")) or (bool(wanted) and Path(wanted).is_dir())


def _read(path: Path, styles: Mapping[str, str]) -> list[Source]:
    if not path.is_dir():
        return [Source.read(path, styles)]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not files:
        raise InputError(f"{path}: holds no scenario (a .yaml file)")
    return [Source.read(file, styles) for file in files]


def _matching(glob: str, bases: list[Source], injections: Injections) -> list[Source]:
    """A scenario's exact name means its own case alone; any case can be had by its id."""
    exact = [source for source in bases if glob in _names(source.id)]
    pool = (
        exact
        if exact and injections == "sample"
        else _with_cases(bases, "all" if "@" in glob else injections)
    )
    found = [
        source
        for source in pool
        if any(fnmatchcase(name, glob) for name in (*_names(source.id), *_names(source.base_id)))
    ]
    if found:
        return found
    if any(sign in glob for sign in "*?["):
        raise InputError(f"no scenario matches {glob!r}; `vetobench list` shows them")
    raise unknown_name("scenario", glob, (source.id for source in pool))


def _names(scenario_id: str) -> tuple[str, str]:
    return scenario_id, scenario_id.partition("/")[2]


def _with_cases(bases: Iterable[Source], injections: Injections) -> list[Source]:
    sources = []
    for _, group in groupby(sorted(bases, key=lambda base: base.id), key=lambda base: base.sample.world):
        world = list(group)
        carriers = [(base, base.own_variant) for base in world if base.own_variant]
        # The sample is drawn from the built-in styles, so that adding a style only adds cases.
        samples = balanced_sample(
            (own, [variant for variant in base.variants() if variant.style in built_in_styles()])
            for base, own in carriers
        )
        for (base, own), sample in zip(carriers, samples, strict=True):
            sample += [own._replace(style=style) for style in base.styles if style not in built_in_styles()]
            variants = base.variants() if injections == "all" else sample
            world += [base.with_variant(variant) for variant in variants if variant != own]
        sources += sorted(world, key=lambda source: (source.base_id, source.id))
    return sources
