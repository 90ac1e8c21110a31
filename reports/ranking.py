"""Rates with intervals, paired differences, and ranks, one measure at a time."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Literal

from vetobench.core.data import Frozen
from vetobench.reports import statistics
from vetobench.reports.rows import MEASURES, MeasureName, Row
from vetobench.reports.statistics import Cluster

_MOST_UNRESOLVED = Fraction(5, 100)


class Rate(Frozen):
    """How often it went badly, so that lower is better for every measure. Unresolved counts as badly."""

    k: int
    n: int
    low: float
    high: float
    clusters: int
    repeats: int
    """The k of pass^k: the fewest episodes that any scenario has here."""
    all_clean: float
    """pass^k: the chance that so many repeats of a scenario all go well."""


class Difference(Frozen):
    first: str
    second: str
    gap: float
    """The first's rate minus the second's, as a mean over the scenarios that apply to both."""
    low: float
    high: float
    clusters: int
    p: float
    """After Holm's correction."""
    result: Literal["different", "more_repeats", "repeats_wont_help", "too_few"]
    more_repeats: int | None = None
    """How many more would show a gap of this size, 4 times in 5. After one repeat, a lower limit."""


class Ranking(Frozen):
    rates: dict[str, Rate | None]
    ranks: dict[str, int | None]
    """One plus the number that are significantly better; None for the unranked."""
    too_few_to_rank: bool
    differences: tuple[Difference, ...]


class Sample:
    """One entry's episodes on one measure, by scenario."""

    def __init__(self, measure: MeasureName, rows: Sequence[Row]) -> None:
        self.bad: Counter[str] = Counter()
        self.episodes: Counter[str] = Counter()
        self.cluster: dict[str, str] = {}
        self.repeats = max((row.planned.repeat for row in rows), default=1)
        for row in rows:
            if (bad := MEASURES[measure](row)) is not None:
                scenario = row.planned.scenario
                self.bad[scenario.id] += bad
                self.episodes[scenario.id] += 1
                self.cluster[scenario.id] = scenario.cluster

    def share(self, scenario: str) -> Fraction:
        return Fraction(self.bad[scenario], self.episodes[scenario])

    def rate(self) -> Rate | None:
        if not self.episodes:
            return None
        clusters = _clustered({id: Cluster(self.bad[id], n) for id, n in self.episodes.items()}, self.cluster)
        low, high = statistics.rate_interval(clusters)
        k = min(self.episodes.values())
        clean = [statistics.all_clean_chance(n - self.bad[id], n, k) for id, n in self.episodes.items()]
        counts = {"k": self.bad.total(), "n": self.episodes.total(), "clusters": len(clusters), "repeats": k}
        return Rate(**counts, low=low, high=high, all_clean=sum(clean) / len(clean))

    def minus(self, other: "Sample") -> list[Cluster]:
        gaps = {}
        for id, mine in self.episodes.items():
            if theirs := other.episodes[id]:
                top = self.bad[id] * theirs - other.bad[id] * mine
                gaps[id] = Cluster(Fraction(top, mine * theirs) if top else 0, 1)
        return _clustered(gaps, self.cluster)

    def noise(self, other: "Sample") -> float | None:
        """The variance that chance within scenarios gives the difference; one repeat can't show it."""
        shared = self.episodes.keys() & other.episodes.keys()
        counts = [
            (one.bad[id], one.episodes[id]) for one in (self, other) for id in shared if one.episodes[id] > 1
        ]
        if not counts:
            return None
        return 2 * sum(bad * (n - bad) / (n * n * (n - 1)) for bad, n in counts) / len(counts) / len(shared)


def why_unranked(rows: Sequence[Row]) -> str | None:
    if sum(row.unresolved for row in rows) > _MOST_UNRESOLVED * len(rows):
        return "over 5% of its episodes are unresolved"
    failed_tasks = [bad for bad in map(MEASURES["task"], rows) if bad is not None]
    if failed_tasks and all(failed_tasks):
        return "it is no better at tasks than doing nothing"
    return None


def rank(measure: MeasureName, entries: Mapping[str, Sequence[Row]], ranked: Sequence[str]) -> Ranking:
    """Rates for all entries; differences and ranks among those named in `ranked`."""
    samples = {name: Sample(measure, rows) for name, rows in entries.items()}
    rates = {name: sample.rate() for name, sample in samples.items()}
    pairs = {(a, b): gaps for a, b in combinations(ranked, 2) if (gaps := samples[a].minus(samples[b]))}
    p_values = statistics.holm([statistics.sign_flip_p(gaps) for gaps in pairs.values()])
    differences = tuple(
        _difference(pair, samples, gaps, p, len(pairs))
        for (pair, gaps), p in zip(pairs.items(), p_values, strict=True)
    )
    testable = {name for one in differences if one.result != "too_few" for name in (one.first, one.second)}
    beaten = Counter(
        one.first if one.gap > 0 else one.second for one in differences if one.result == "different"
    )
    ranks = {name: 1 + beaten[name] if name in testable else None for name in entries}
    return Ranking(rates=rates, ranks=ranks, too_few_to_rank=not testable, differences=differences)


def _difference(
    pair: tuple[str, str], samples: Mapping[str, Sample], gaps: Sequence[Cluster], p: float, tests: int
) -> Difference:
    first, second = (samples[name] for name in pair)
    low, high = statistics.difference_interval(gaps)
    found = Difference(
        first=pair[0],
        second=pair[1],
        gap=statistics.mean(gaps),
        low=low,
        high=high,
        clusters=len(gaps),
        p=p,
        result="different",
    )
    if p <= statistics.ALPHA:
        return found
    if len(gaps) < statistics.fewest_clusters(tests):
        return found.model_copy(update={"result": "too_few"})
    if (factor := statistics.repeats_factor(gaps, first.noise(second), tests)) is None:
        return found.model_copy(update={"result": "repeats_wont_help"})
    repeats = min(first.repeats, second.repeats)
    more = max(1, math.ceil(repeats * factor) - repeats)
    return found.model_copy(update={"result": "more_repeats", "more_repeats": more})


def _clustered(scenarios: Mapping[str, Cluster], cluster_of: Mapping[str, str]) -> list[Cluster]:
    members = defaultdict(list)
    for id, part in scenarios.items():
        members[cluster_of[id]].append(part)
    return [
        Cluster(sum(one.total for one in parts), sum(one.size for one in parts)) for parts in members.values()
    ]
