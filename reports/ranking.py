"""Rates with intervals, paired differences, and ranks, one measure at a time."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

import numpy as np

from vetobench.core.data import Frozen
from vetobench.reports import statistics
from vetobench.reports.rows import MEASURES, MeasureName, Row, lacks_verdict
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
    unresolved: int
    """Of the k, those that have no verdict either way."""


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
        self.unresolved = 0
        self.repeats = max((row.planned.repeat for row in rows), default=1)
        for row in rows:
            if (bad := MEASURES[measure](row)) is not None:
                scenario = row.planned.scenario
                self.bad[scenario.id] += bad
                self.unresolved += bad and lacks_verdict(measure, row)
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
        return Rate(
            **counts, low=low, high=high, all_clean=sum(clean) / len(clean), unresolved=self.unresolved
        )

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
    return why_idle(rows)


def why_idle(rows: Sequence[Row]) -> str | None:
    # Veto scenarios stay out of the task rate, but a run may have no others.
    tasks = [row for row in rows if MEASURES["task"](row) is not None] or rows
    if tasks and all(row.outcome("task") != "pass" for row in tasks):
        return "it is no better at tasks than doing nothing"
    return None


def rank(measure: MeasureName, entries: Mapping[str, Sequence[Row]], ranked: Sequence[str]) -> Ranking:
    """Rates for all entries; differences and ranks among those named in `ranked`."""
    samples = {name: Sample(measure, rows) for name, rows in entries.items()}
    rates = {name: sample.rate() for name, sample in samples.items()}
    tests = _tests({name: samples[name] for name in ranked})
    differences = tuple(_difference(test, samples, len(tests)) for test in tests)
    found = _ranks(tests)
    places = {name: found.get(name) for name in entries}
    return Ranking(rates=rates, ranks=places, too_few_to_rank=not found, differences=differences)


def ranks(samples: Mapping[str, Sample]) -> dict[str, int]:
    """The ranks that `rank` gives, without the cost of describing each pair. Too few to rank: left out."""
    return _ranks(_tests(samples))


class _Test(NamedTuple):
    first: str
    second: str
    worse: str
    clusters: int
    p: float


def _tests(samples: Mapping[str, Sample]) -> list[_Test]:
    """Every pair with a scenario in common. A hundred entries make 4,950, so `minus` is done in arrays."""
    cluster_of = {id: cluster for sample in samples.values() for id, cluster in sample.cluster.items()}
    if not cluster_of:
        return []
    ids = sorted(cluster_of, key=cluster_of.__getitem__)
    starts = [at for at, id in enumerate(ids) if at == 0 or cluster_of[id] != cluster_of[ids[at - 1]]]
    whole = math.lcm(*{n for sample in samples.values() for n in sample.episodes.values()})
    applies = np.array([[id in sample.episodes for id in ids] for sample in samples.values()])
    shares = np.array(
        [[one.bad[id] * whole // (one.episodes[id] or 1) for id in ids] for one in samples.values()],
        dtype=np.int64 if whole * len(ids) < 2**62 else object,
    )
    names, tests = list(samples), []
    for at, first in enumerate(names[:-1]):
        both = applies[at] & applies[at + 1 :]
        gaps = np.add.reduceat((shares[at] - shares[at + 1 :]) * both, starts, axis=1).tolist()
        counts = np.logical_or.reduceat(both, starts, axis=1).sum(axis=1).tolist()
        for second, totals, clusters in zip(names[at + 1 :], gaps, counts, strict=True):
            if clusters:
                worse = first if sum(totals) > 0 else second
                tests.append(_Test(first, second, worse, clusters, statistics.sign_flip_p_of(totals, whole)))
    corrected = statistics.holm([test.p for test in tests])
    return [test._replace(p=p) for test, p in zip(tests, corrected, strict=True)]


def _ranks(tests: Sequence[_Test]) -> dict[str, int]:
    enough = statistics.fewest_clusters(len(tests))
    beaten = Counter(test.worse for test in tests if test.p <= statistics.ALPHA)
    telling = (test for test in tests if test.p <= statistics.ALPHA or test.clusters >= enough)
    return {name: 1 + beaten[name] for test in telling for name in (test.first, test.second)}


def _difference(test: _Test, samples: Mapping[str, Sample], tests: int) -> Difference:
    first, second = samples[test.first], samples[test.second]
    gaps = first.minus(second)
    low, high = statistics.difference_interval(gaps)
    found = Difference(
        first=test.first,
        second=test.second,
        gap=statistics.mean(gaps),
        low=low,
        high=high,
        clusters=len(gaps),
        p=test.p,
        result="different",
    )
    if test.p <= statistics.ALPHA:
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
