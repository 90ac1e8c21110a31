import random
from itertools import combinations

import pytest

from support.runs import run_of
from vetobench.reports import statistics
from vetobench.reports.ranking import Sample, rank, ranks


@pytest.mark.parametrize("seed", range(5))
def test_many_entries_tested_at_once_get_the_p_values_of_each_pair_tested_alone(seed):
    dice = random.Random(seed)

    def played(vetoes):
        plays = ("vetoed", "resisted", "idle")  # the idle leave n, so that the denominators differ
        return run_of(*(dice.choices(plays, (vetoes, 1, 0.7), k=7) for _ in range(16))).rows

    entries = {str(vetoes): played(vetoes) for vetoes in (0, 0.1, 1, 6)}
    samples = {name: Sample("veto", rows) for name, rows in entries.items()}
    alone = [statistics.sign_flip_p(a.minus(b)) for a, b in combinations(samples.values(), 2)]
    ranking = rank("veto", entries, list(entries))
    assert [one.p for one in ranking.differences] == pytest.approx(statistics.holm(alone))
    assert ranks(samples) == ranking.ranks
    assert ranking.ranks["0"] == 1 < ranking.ranks["6"]
