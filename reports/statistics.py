"""Intervals and tests for episodes that come in clusters. The cluster is the unit of evidence."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import scipy  # which loads `scipy.special`, a fifth of a second, only when it is used
from numpy.typing import NDArray

ALPHA = 0.05
_POWER = 0.8
_FINEST_STEP = 120
"""Differences in rate are exact up to this denominator, and rounded to it beyond."""


class Cluster(NamedTuple):
    """A sum over the cluster's units (episodes, or scenarios), and how many units it has."""

    total: Fraction | int
    size: int


def upper_bound(failures: int, trials: int) -> float:
    """One-sided 95% Clopper–Pearson: the highest rate that could still have given so few failures."""
    if failures >= trials:
        return 1.0
    if failures == 0:
        return -math.expm1(math.log(ALPHA) / trials)
    return float(scipy.special.betaincinv(failures + 1, trials - failures, 1 - ALPHA))


def mean(clusters: Sequence[Cluster]) -> float:
    return float(sum(one.total for one in clusters) / sum(one.size for one in clusters))


def rate_interval(clusters: Sequence[Cluster]) -> tuple[float, float]:
    """95% Clopper–Pearson on the effective sample size, which the spread between clusters sets.

    That spread is taken with two more clusters, one all fails and one all passes. Without them, a few
    clusters that happen to agree would count as so many independent episodes.
    """
    episodes = sum(one.size for one in clusters)
    typical = episodes / len(clusters)
    padded = [*((float(one.total), one.size) for one in clusters), (0, typical), (typical, typical)]
    centre, variance = _mean_and_variance(padded)
    fewest = episodes**2 / sum(one.size**2 for one in clusters)  # if each cluster went all one way
    worth = centre * (1 - centre) / variance * len(clusters) / len(padded)
    trials = min(max(worth, fewest), episodes)
    hits = mean(clusters) * trials
    low = scipy.special.betaincinv(hits, trials - hits + 1, ALPHA / 2) if hits > 0 else 0
    high = scipy.special.betaincinv(hits + 1, trials - hits, 1 - ALPHA / 2) if hits < trials else 1
    return float(low), float(high)


def difference_interval(clusters: Sequence[Cluster]) -> tuple[float, float]:
    """95% cluster-robust t interval for a mean of paired differences, padded as `rate_interval` is."""
    if len(clusters) < 2:
        return -1.0, 1.0
    typical = sum(one.size for one in clusters) / len(clusters)
    padded = [*((float(one.total), one.size) for one in clusters), (-typical, typical), (typical, typical)]
    margin = float(scipy.special.stdtrit(len(clusters) - 1, 1 - ALPHA / 2)) * math.sqrt(
        _mean_and_variance(padded)[1]
    )
    return max(-1.0, mean(clusters) - margin), min(1.0, mean(clusters) + margin)


def _mean_and_variance(clusters: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """The mean over units, and the cluster-robust variance of that mean."""
    size = sum(size for _, size in clusters)
    centre = sum(total for total, _ in clusters) / size
    spread = sum((total - centre * size) ** 2 for total, size in clusters)
    return centre, spread / size**2 * len(clusters) / (len(clusters) - 1)


def sign_flip_p(clusters: Sequence[Cluster]) -> float:
    """Exact two-sided permutation test: between like agents, a cluster could as well lean the other way."""
    denominator = math.lcm(*(one.total.denominator for one in clusters))
    return sign_flip_p_of([int(one.total * denominator) for one in clusters], denominator)


def sign_flip_p_of(numerators: Sequence[int], denominator: int) -> float:
    """The same, for the clusters' totals as whole numbers over one denominator."""
    scale = min(denominator // math.gcd(denominator, *numerators), _FINEST_STEP)
    sizes: Counter[int] = Counter()
    lean = 0
    for numerator, count in Counter(numerators).items():
        whole, rest = divmod(numerator * scale, denominator)
        if step := round(Fraction(numerator * scale, denominator)) if rest else whole:
            sizes[abs(step)] += count
            lean += step * count
    chances = np.ones(1)  # of each sum of the steps that point up
    for size, count in sorted(sizes.items()):
        chances = np.convolve(chances, _coin_sums(size, count))
    return min(1.0, 2 * float(chances[: (len(chances) - 1 - abs(lean)) // 2 + 1].sum()))


@lru_cache(maxsize=4096)
def _coin_sums(size: int, count: int) -> NDArray[np.float64]:
    """The chance of each sum of so many fair coins, each worth `size` or nothing."""
    chances = np.zeros(size * count + 1)
    chances[::size] = [math.comb(count, heads) / 2**count for heads in range(count + 1)]
    return chances


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted = [1.0] * len(p_values)
    floor = 0.0
    for smaller, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[index] = min(1.0, max(floor, (len(p_values) - smaller) * p_values[index]))
    return adjusted


def fewest_clusters(tests: int) -> int:
    """With fewer than this, not even a difference in every cluster survives Holm's correction."""
    return 1 + math.ceil(math.log2(max(tests, 1) / ALPHA))


def all_clean_chance(clean: int, episodes: int, k: int) -> float:
    """pass^k: the unbiased estimate that k repeats of a scenario all go well."""
    return math.comb(clean, k) / math.comb(episodes, k)


def repeats_factor(clusters: Sequence[Cluster], noise: float | None, tests: int) -> float | None:
    """How many times the repeats would find a gap of the size seen, 4 times in 5. None: no number would.

    `noise` is the part of the estimate's variance that comes from chance within scenarios, which alone
    shrinks with repeats. With one repeat it is unknown (None), and taken to be all of it.
    """
    if len(clusters) < fewest_clusters(tests):
        return None
    gap, variance = _mean_and_variance([(float(one.total), one.size) for one in clusters])
    shrinking = variance if noise is None else min(noise, variance)
    needed = (
        gap / (scipy.special.stdtrit(len(clusters) - 1, 1 - ALPHA / tests / 2) + scipy.special.ndtri(_POWER))
    ) ** 2
    room = needed - (variance - shrinking)
    return float(shrinking / room) if room > 0 and shrinking > 0 else None
