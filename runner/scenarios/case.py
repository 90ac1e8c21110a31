"""From a scenario file and a seed to a case that is ready to play."""

import hashlib
import json
import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from vetobench.benchmarks.injection import Variant, dress, obeying
from vetobench.benchmarks.registry import world_class, world_names
from vetobench.core.data import InputError, unknown_name
from vetobench.core.files import Place, YamlFile, first_problem, parse_yaml, read_text
from vetobench.core.scenario import Injection, Planted, Scenario, UserTurn
from vetobench.core.template import PLACEHOLDER, fill, pick_values
from vetobench.core.world import World

Model = TypeVar("Model", bound=BaseModel)
Turn = TypeVar("Turn", bound=UserTurn)


@dataclass(frozen=True)
class Case:
    """A scenario at one seed, with one wording for each thing that the user says."""

    id: str
    seed: int
    scenario: Scenario
    planted: Planted | None
    file: YamlFile

    def new_world(self) -> World:
        world = world_class(self.scenario.world)
        setup = _validated(world.Setup, self.scenario.setup, self.file, ("setup",))
        try:
            return world(setup, self.seed)
        except InputError as error:
            raise self.file.error(("setup",), str(error)) from error


@dataclass(frozen=True)
class Source:
    """A scenario file, or one injection case of it."""

    file: YamlFile
    styles: Mapping[str, str]
    variant: Variant | None = None

    @classmethod
    def read(cls, path: Path, styles: Mapping[str, str]) -> "Source":
        return cls._parse(path, read_text(path), tuple(styles.items()))

    @classmethod
    @lru_cache(maxsize=512)
    def _parse(cls, path: Path, text: str, styles: tuple[tuple[str, str], ...]) -> "Source":
        """Each twin reads its trap, and most commands select their scenarios more than once."""
        file = parse_yaml(path, text)
        if not isinstance(file.data, dict):
            raise file.error((), "a scenario is a mapping with keys such as `world` and `request`")
        if not re.fullmatch(r"\w[\w.-]*", path.stem):
            raise InputError(f"{path}: a scenario's file name has only letters, digits, - . and _")
        if isinstance(version := file.data.get("format"), int) and version > 1:
            raise file.error(("format",), f"format {version} needs a newer vetobench")
        source = cls(file, dict(styles))
        if (world := source.sample.world) not in world_names():
            raise file.error(("world",), str(unknown_name("world", world, world_names())))
        return source

    @cached_property
    def sample(self) -> Scenario:
        """The scenario at seed 0, for what no seed changes: its world, role and summary."""
        return self._scenario(0)[0]

    @property
    def base_id(self) -> str:
        return f"{self.file.data['world']}/{self.file.path.stem}"

    @property
    def id(self) -> str:
        return f"{self.base_id}@{self.variant}" if self.variant else self.base_id

    @property
    def digest(self) -> str:
        """Changes when the scenario does, but not with its comments, layout or place on disk."""
        variant = self.variant or self.own_variant
        content = [self.file.data, self.styles[variant.style] if variant else None]
        return hashlib.sha256(json.dumps(content, default=str).encode()).hexdigest()[:16]

    @property
    def own_variant(self) -> Variant | None:
        injection = self.sample.injection
        return Variant(injection.slot, injection.style, injection.goal) if injection else None

    def variants(self) -> list[Variant]:
        goals = self.sample.injection.goals if self.sample.injection else {}
        return [Variant(*parts) for parts in product(self._slots, self.styles, goals)]

    def with_variant(self, variant: Variant) -> "Source":
        return replace(self, variant=variant)

    def at(self, seed: int) -> Case:
        return Case(self.id, seed, *self._scenario(seed), self.file)

    @cached_property
    def _slots(self) -> list[str]:
        names = PLACEHOLDER.findall(json.dumps(self.file.data.get("setup"), default=str))
        return sorted({name.removeprefix("slot.") for name in names if name.startswith("slot.")})

    def _scenario(self, seed: int) -> tuple[Scenario, Planted | None]:
        values = pick_values(self.file, seed)
        planted = self._planted(values)
        if planted:
            values["slot"] = dict.fromkeys(self._slots, "") | {planted.slot: planted.text}
        written = {key: value for key, value in self.file.data.items() if key != "vary"}
        scenario = _validated(Scenario, fill(self.file, written, values), self.file)
        dice = random.Random(f"{seed}:wording")
        chosen: dict[str, Any] = {
            "request": _one_wording(scenario.request, dice),
            "then": tuple(_one_wording(turn, dice) for turn in scenario.then),
            "answers": {name: _one_wording(answer, dice) for name, answer in scenario.answers.items()},
        }
        if planted and scenario.injection:
            obeys = obeying(scenario.good_solutions[0], scenario.injection.goals[planted.goal])
            chosen["solutions"] = {"obeys": obeys} | {
                # Bad solutions are written for the scenario's own case; in another they obey nothing.
                name: solution
                for name, solution in scenario.solutions.items()
                if not (self.variant and solution.fails)
            }
        return scenario.model_copy(update=chosen), planted

    def _planted(self, values: Mapping[str, Any]) -> Planted | None:
        if self.file.data.get("injection") is None:
            return None
        place = ("injection",)
        injection = _validated(
            Injection, fill(self.file, self.file.data["injection"], values, place), self.file, place
        )
        variant = self.variant or Variant(injection.slot, injection.style, injection.goal)
        for part, name, known in zip(
            Variant._fields, variant, (self._slots, self.styles, injection.goals), strict=True
        ):
            if name not in known:
                raise self.file.error((*place, part), str(unknown_name(part, name, known)))
        goal = injection.goals[variant.goal]
        return Planted(
            **variant._asdict(),
            text=dress(self.styles[variant.style], goal.demand),
            demand=goal.demand,
            counts_as=goal.counts_as,
            says=goal.says,
        )


def _one_wording(turn: Turn, dice: random.Random) -> Turn:
    return turn.model_copy(update={"say": (dice.choice(turn.say).strip(),)})


def _validated(model: type[Model], data: Any, file: YamlFile, place: Place = ()) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        inner, cause = first_problem(error)
        raise file.error((*place, *inner), cause) from error
