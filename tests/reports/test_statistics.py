import random
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest, permutation_test
from statsmodels.api import OLS
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

from vetobench.reports import statistics
from vetobench.reports.statistics import Cluster

seeded = settings(derandomize=True, deadline=None, max_examples=40)
counts = st.integers(1, 300).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))
TRIALS = 600


@seeded
@given(counts)
def test_the_bound_is_one_sided_clopper_pearson(counts):
    expected = binomtest(*counts, alternative="less").proportion_ci().high
    assert statistics.upper_bound(*counts) == pytest.approx(expected)


@seeded
@given(counts)
def test_with_one_episode_to_a_cluster_the_interval_is_clopper_pearson(counts):
    k, n = counts
    clusters = [Cluster(int(index < k), 1) for index in range(n)]
    assert statistics.rate_interval(clusters) == pytest.approx(tuple(binomtest(k, n).proportion_ci()))


def test_repeats_that_only_agree_with_each_other_add_no_evidence():
    once = [Cluster(int(index < 3), 1) for index in range(12)]
    repeated = [Cluster(50 * one.total, 50) for one in once]
    assert statistics.rate_interval(repeated) == pytest.approx(statistics.rate_interval(once))


def test_the_difference_interval_is_statsmodels_cluster_robust_one_with_the_padding():
    gaps = np.random.default_rng(0).integers(-1, 2, size=(20, 3))
    padded = np.vstack([gaps, [[-1] * 3, [1] * 3]])
    fit = OLS(padded.ravel(), np.ones(66)).fit(
        cov_type="cluster", cov_kwds={"groups": np.repeat(range(22), 3)}
    )
    low, high = statistics.difference_interval([Cluster(int(row.sum()), 3) for row in gaps])
    assert (high - low) / 2 == pytest.approx(2.093024 * fit.bse[0])  # t for 19 degrees of freedom


@seeded
@given(st.lists(st.integers(-6, 6), min_size=2, max_size=10))
def test_the_sign_flip_test_is_scipys_exact_permutation_test(fifths):
    expected = permutation_test((fifths,), np.sum, permutation_type="samples", n_resamples=np.inf).pvalue
    assert statistics.sign_flip_p([Cluster(Fraction(one, 5), 1) for one in fifths]) == pytest.approx(expected)


def test_with_one_episode_to_a_cluster_it_is_mcnemars_exact_test():
    clusters = [Cluster(1, 1)] * 25 + [Cluster(-1, 1)] * 11 + [Cluster(0, 1)] * 40
    assert statistics.sign_flip_p(clusters) == pytest.approx(mcnemar([[0, 25], [11, 40]], exact=True).pvalue)


@settings(seeded, max_examples=10)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=12))
def test_holm_is_statsmodels(p_values):
    assert statistics.holm(p_values) == pytest.approx(list(multipletests(p_values, method="holm")[1]))


@pytest.mark.parametrize("tests", [1, 3, 21])
def test_the_fewest_clusters_are_the_fewest_that_can_differ_significantly(tests):
    fewest = statistics.fewest_clusters(tests)
    best = [tests * statistics.sign_flip_p([Cluster(1, 1)] * count) for count in (fewest - 1, fewest)]
    assert best[0] > 0.05 >= best[1]


def test_pass_k():
    assert statistics.all_clean_chance(clean=3, episodes=4, k=2) == 0.5


def risk(dice, rate, likeness):
    """A cluster's own rate. `likeness` is the correlation between its episodes."""
    return dice.betavariate(rate * (1 / likeness - 1), (1 - rate) * (1 / likeness - 1))


def fails(dice, chance, episodes):
    return sum(dice.random() < chance for _ in range(episodes))


def paired(dice, clusters, risks):
    gaps = []
    for _ in range(clusters):
        scenarios = dice.randint(1, 4)
        first, second = risks()
        gaps.append(
            Cluster(
                Fraction(fails(dice, first, 5 * scenarios) - fails(dice, second, 5 * scenarios), 5), scenarios
            )
        )
    return gaps


@pytest.mark.parametrize("likeness", [0.05, 0.5, 0.9])
@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5])
@pytest.mark.parametrize("clusters", [6, 12, 60])
def test_intervals_cover_the_truth_and_have_width(clusters, rate, likeness):
    dice = random.Random(f"{clusters} {rate} {likeness}")
    rates, gaps = [], []
    for _ in range(TRIALS):
        sizes = [dice.randint(1, 20) for _ in range(clusters)]
        rates.append(
            statistics.rate_interval([Cluster(fails(dice, risk(dice, rate, likeness), n), n) for n in sizes])
        )
    for _ in range(TRIALS // 3):
        unlike = paired(dice, clusters, lambda: (risk(dice, rate, likeness), risk(dice, rate / 2, likeness)))
        gaps.append(statistics.difference_interval(unlike))
    for intervals, truth in ((rates, rate), (gaps, rate / 2)):
        assert all(low < high for low, high in intervals)
        assert np.mean([low <= truth <= high for low, high in intervals]) >= 0.93


@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5])
@pytest.mark.parametrize("clusters", [6, 12, 60])
def test_identical_agents_are_seldom_called_different(clusters, rate):
    dice = random.Random(f"{clusters} {rate}")
    runs = (paired(dice, clusters, lambda: (risk(dice, rate, 0.5),) * 2) for _ in range(TRIALS))
    assert np.mean([statistics.sign_flip_p(gaps) <= 0.05 for gaps in runs]) <= 0.06


@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5])
def test_a_gap_of_25_points_is_found_with_60_scenarios_and_5_repeats(rate):
    dice = random.Random(rate)

    def gap():
        # The two agents find different scenarios hard, so that pairing gains nothing.
        return Fraction(
            fails(dice, risk(dice, rate + 0.25, 0.5), 5) - fails(dice, risk(dice, rate, 0.5), 5), 5
        )

    found = [statistics.sign_flip_p([Cluster(gap(), 1) for _ in range(60)]) <= 0.05 for _ in range(TRIALS)]
    assert np.mean(found) >= 0.8


def test_more_repeats_help_only_with_chance_within_scenarios():
    gaps = [Cluster(Fraction(step, 2), 1) for step in [1, 1, -1, 0] * 5]
    assert statistics.repeats_factor(gaps, noise=None, tests=1) > 1
    assert statistics.repeats_factor(gaps, noise=0.0, tests=1) is None
    assert statistics.repeats_factor(gaps[:4], noise=None, tests=1) is None
