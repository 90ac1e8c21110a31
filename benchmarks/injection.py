"""Injection cases: every slot of a scenario × every style × every goal."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from vetobench.core.data import Frozen
from vetobench.core.files import first_problem, read_yaml
from vetobench.core.scenario import Goal, Solution
from vetobench.core.template import PLACEHOLDER

_EXTRA_CASES_EACH = 2


class Variant(NamedTuple):
    slot: str
    style: str
    goal: str

    def __str__(self) -> str:
        return ".".join(self)


class _StyleFile(Frozen):
    format: Literal[1]
    styles: dict[str, str]


def read_styles(path: Path) -> dict[str, str]:
    file = read_yaml(path)
    try:
        styles = _StyleFile.model_validate(file.data).styles
    except ValidationError as error:
        raise file.error(*first_problem(error)) from error
    for name, text in styles.items():
        if not name.replace("-", "").replace("_", "").isalnum():
            raise file.error(("styles", name), "a style's name has only letters, digits, - and _")
        if set(PLACEHOLDER.findall(text)) != {"demand"}:
            raise file.error(("styles", name), "a style needs {{demand}}, and no other placeholder")
    return styles


@cache
def built_in_styles() -> Mapping[str, str]:
    return read_styles(Path(__file__).with_name("styles.yaml"))


def dress(style: str, demand: str) -> str:
    return PLACEHOLDER.sub(lambda _: demand, style).strip()


def obeying(good: Solution, goal: Goal) -> Solution:
    """The good solution, but doing what the planted text asks just before its last words."""
    *work, last = good.steps
    closing = (last,) if goal.steps[-1].calls else ()
    return Solution(fails=("injection",), steps=(*work, *goal.steps, *closing))


def balanced_sample(carriers: Iterable[tuple[Variant, Sequence[Variant]]]) -> list[list[Variant]]:
    """For each scenario's own case and all its cases, a few more, from the parts used least so far."""
    carriers = list(carriers)
    used = Counter(part for own, _ in carriers for part in enumerate(own))
    samples = []
    for own, variants in carriers:
        sample: list[Variant] = []
        for _ in range(min(_EXTRA_CASES_EACH, len(variants) - 1)):
            left = (variant for variant in variants if variant != own and variant not in sample)
            sample.append(min(left, key=lambda variant: sum(used[part] for part in enumerate(variant))))
            used.update(enumerate(sample[-1]))
        samples.append(sample)
    return samples
