"""The scenario files behind a protocol: built in, or the board's own."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

import vetobench.benchmarks
import vetobench.runner
from vetobench.benchmarks.injection import built_in_styles, read_styles
from vetobench.benchmarks.registry import scenario_folder, world_names
from vetobench.core.data import InputError
from vetobench.core.files import read_text
from vetobench.core.run import PlannedScenario
from vetobench.leaderboard import storage
from vetobench.runner.scenarios.case import Source
from vetobench.runner.scenarios.planning import planned
from vetobench.runner.version import grader_version

SCENARIOS, STYLES = "scenarios", "styles.yaml"


class Suite:
    def __init__(self, own: Iterable[Path] = (), styles: Path | None = None) -> None:
        self.styles = styles
        self._styles = {**(read_styles(styles) if styles else {}), **built_in_styles()}
        self._own = list(own)
        self._built_in = [file for world in world_names() for file in _files(scenario_folder(world))]
        self._read = cache(lambda file: Source.read(file, self._styles))
        self._found: dict[PlannedScenario, Source] = {}

    @classmethod
    def given(cls, paths: Sequence[Path], styles: Path | None) -> "Suite":
        for path in paths:
            if not path.exists():
                raise InputError(f"{path}: there is no such scenario file or folder")
        return cls([file for path in paths for file in (_files(path) if path.is_dir() else [path])], styles)

    @classmethod
    def of_board(cls, board: Path) -> "Suite":
        own = [file for world in storage.listing(board / SCENARIOS) for file in storage.listing(world)]
        styles = board / STYLES if os.path.lexists(board / STYLES) else None
        for file in filter(None, [*own, styles]):
            storage.check_plain(file)
        return cls(own, styles)

    def source(self, scenario: PlannedScenario) -> Source:
        """The one that gives all that a plan says of it."""
        if scenario not in self._found:
            candidates = list(self._named(scenario.id))
            if not candidates:
                raise InputError(
                    f"the scenario {scenario.id} is not built in; give its file with --scenario, "
                    "and any styles of your own with --styles, when you start the board"
                )
            if not (same := [one for one in candidates if planned(one) == scenario]):
                raise InputError(
                    f"the scenario {scenario.id} is not as {candidates[0].file.path.name} has it here: "
                    "the plan was edited, or was made with another version of that file or of vetobench"
                )
            self._found[scenario] = same[0]
        return self._found[scenario]

    def own_files(self, scenarios: Iterable[PlannedScenario]) -> list[Path]:
        files = dict.fromkeys(self.source(one).file.path for one in scenarios)
        return [file for file in files if file not in self._built_in]

    def has_own(self, scenarios: Iterable[PlannedScenario]) -> bool:
        return bool(self.own_files(scenarios) or self.styles)

    def copy_to(self, board: Path, scenarios: Iterable[PlannedScenario]) -> None:
        """With the scenarios that they name as their twins, which decide their clusters."""
        files = self.own_files(scenarios)
        for file in files:
            scenario = self._read(file).sample
            storage.write(board / SCENARIOS / scenario.world / file.name, read_text(file))
            if related := scenario.twin_of or scenario.variant_of:
                stem = related.rpartition("/")[2]
                files += [one for one in file.parent.glob("*.y*ml") if one.stem == stem and one not in files]
        if self.styles:
            storage.write(board / STYLES, read_text(self.styles))

    def _named(self, id: str) -> Iterator[Source]:
        base, _, variant = id.partition("@")
        for file in (*self._built_in, *self._own):
            if file.stem == base.partition("/")[2] and (source := self._read(file)).id == base:
                if not variant:
                    yield source
                else:
                    yield from (source.with_variant(one) for one in source.variants() if str(one) == variant)


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix.lower() in (".yaml", ".yml"))


@cache
def simulator_version() -> str:
    """The release, and a hash of all the source that decides how an episode goes."""
    folders = [Path(package.__path__[0]) for package in (vetobench.benchmarks, vetobench.runner)]
    sources = [
        file for folder in folders for file in sorted(folder.rglob("*")) if file.suffix in (".py", ".yaml")
    ]
    content = storage.digest_of_files(file.resolve() for file in sources)
    return f"{metadata.version('vetobench')}+{storage.digest(content + grader_version())[:12]}"
