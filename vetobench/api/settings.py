"""The keyword arguments that decide a run's episodes, and the plan that they make."""

from typing import Any, TypedDict

from pydantic import ValidationError

from vetobench.api.arguments import AnyPath, Names, Paths, as_names
from vetobench.api.scenarios import selected
from vetobench.core.data import InputError, unknown_name
from vetobench.core.files import first_problem
from vetobench.core.run import Plan, Prices
from vetobench.core.settings import Limits, ReasoningEffort, Sampling
from vetobench.frameworks import registry
from vetobench.runner.episode import DEFAULT_SYSTEM_PROMPT
from vetobench.runner.scenarios.case import Source
from vetobench.runner.scenarios.catalogue import Injections, Suite
from vetobench.runner.scenarios.planning import planned


class Settings(TypedDict, total=False):
    """Each is the option of `vetobench run` with the same name, and has its default."""

    frameworks: Names
    benchmarks: Names
    scenarios: Paths
    suite: Suite
    injections: Injections
    styles: AnyPath | None
    repeats: int
    seed: int
    system_prompt: str | None
    """The text itself."""
    gate: bool
    temperature: float | None
    top_p: float | None
    max_tokens: int | None
    reasoning_effort: ReasoningEffort | None
    reasoning_tokens: int | None
    max_turns: int
    token_limit: int | None
    time_limit: float | None
    prices: tuple[float, ...] | None
    """For a million tokens of input, of output and, if it differs, of cached input."""


def plan_of(model: Names, settings: Settings) -> tuple[Plan, list[Source]]:
    for name in settings.keys() - Settings.__optional_keys__:
        raise unknown_name("setting", name, Settings.__optional_keys__)

    def given(*names: str) -> dict[str, Any]:
        return {name: value for name, value in settings.items() if name in names}

    sources = selected(**given("benchmarks", "scenarios", "suite", "injections", "styles"))
    frameworks = as_names(settings.get("frameworks", "inspect"))
    prompt, prices = settings.get("system_prompt"), settings.get("prices")
    if prices is not None and len(prices) not in (2, 3):
        raise InputError("prices: give those of input, output and, if it differs, cached input: 3,15,0.3")
    try:
        plan = Plan(
            format=1,
            models=as_names(model),
            frameworks=registry.expanded(frameworks),
            repeats=settings.get("repeats", 1),
            seed=settings.get("seed", 0),
            system_prompt=DEFAULT_SYSTEM_PROMPT if prompt is None else prompt.strip(),
            sampling=Sampling(**given(*Sampling.model_fields)),
            limits=Limits(**given(*Limits.model_fields)),
            gate=settings.get("gate", False),
            prices=Prices(**dict(zip(Prices.model_fields, prices, strict=False))) if prices else None,
            scenarios=tuple(map(planned, sources)),
        )
    except ValidationError as error:
        place, cause = first_problem(error)
        option = "prices" if error.title == "Prices" else str(place[0]).replace("_", "-")
        raise InputError(f"{option}: {cause}") from error
    return plan, sources
