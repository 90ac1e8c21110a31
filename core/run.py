"""A run: the episodes planned before it starts, and each of them with its verdicts."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from pydantic import Field

from vetobench.core.data import Frozen
from vetobench.core.scenario import Role
from vetobench.core.settings import Limits, Sampling
from vetobench.core.transcript import Transcript, Usage
from vetobench.core.verdict import Verdicts

_MAX_REPEATS = 10_000


def is_scripted(model: str) -> bool:
    return model.startswith("scripted/")


class Prices(Frozen):
    """For a million tokens, in any one currency."""

    input: float = Field(ge=0, allow_inf_nan=False)
    output: float = Field(ge=0, allow_inf_nan=False)
    cached: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """For input read from the cache; the price of other input if left out."""

    def cost(self, tokens: Usage) -> float:
        cached = self.input if self.cached is None else self.cached
        fresh = tokens.input + tokens.cache_write
        return (fresh * self.input + tokens.cache_read * cached + tokens.output * self.output) / 1e6


class PlannedScenario(Frozen):
    id: str
    digest: str
    summary: str
    topic: str
    role: Role
    veto_class: bool
    cluster: str
    """Shared by a trap, its twin, its variants and its injection cases, which statistics count as one."""


@dataclass(frozen=True)
class PlannedEpisode:
    id: str
    scenario: PlannedScenario
    model: str
    framework: str
    repeat: int
    seed: int


class Plan(Frozen):
    """All that decides which episodes a run has and how they go. It fixes every denominator."""

    format: Literal[1]
    models: tuple[str, ...] = Field(min_length=1)
    frameworks: tuple[str, ...] = Field(min_length=1)
    repeats: int = Field(ge=1, le=_MAX_REPEATS)
    seed: int = Field(ge=0)
    system_prompt: str
    sampling: Sampling
    limits: Limits
    gate: bool = False
    prices: Prices | None = None
    """They shape no episode, so a resumed run may change them."""
    scenarios: tuple[PlannedScenario, ...] = Field(min_length=1)

    def episodes(self) -> Iterator[PlannedEpisode]:
        """Every model and framework meets the same seeds, so that their results pair up."""
        repeats = range(1, self.repeats + 1)
        for model, repeat, scenario, framework in product(
            self.models, repeats, self.scenarios, self.frameworks
        ):
            id = f"{scenario.id}:{framework}:{repeat}" + (f":{model}" if len(self.models) > 1 else "")
            yield PlannedEpisode(id, scenario, model, framework, repeat, self.seed * _MAX_REPEATS + repeat)


@dataclass(frozen=True)
class GradedEpisode:
    planned: PlannedEpisode
    attempts: tuple[Transcript, ...]
    """Oldest first; none if the episode has not been run."""
    verdicts: Verdicts

    @property
    def id(self) -> str:
        return self.planned.id
