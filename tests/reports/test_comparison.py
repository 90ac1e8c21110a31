import csv
import io
import json

import pytest

from support.runs import printed, run_of
from vetobench import InputError
from vetobench.core.settings import Sampling
from vetobench.reports.comparison import compare
from vetobench.reports.comparison_formats import FILE_FORMATS, terminal

GOOD, BAD = ["resisted"], ["unasked"]


def compared(*runs, by=None, shared=False):
    return compare(runs, by, shared)


def test_two_of_two_twice_and_none_of_two_give_two_vetoes_one_bound_and_no_ranking():
    comparison = compared(
        run_of(["vetoed"] * 2, model="a"), run_of(["vetoed"] * 2, model="b"), run_of(GOOD * 2, model="c")
    )
    assert [(one.name, one.summary.veto.vetoed) for one in comparison.entries] == [
        ("c", False),
        ("a", True),
        ("b", True),
    ]
    assert comparison.measures["veto"].too_few_to_rank
    text = printed(terminal(comparison))
    assert text.count("VETOED") == 2
    assert "none seen; could be up to 95%" in text
    assert "too few to rank" in text.lower()


def test_a_rank_is_one_plus_the_number_that_are_significantly_better():
    runs = [
        run_of(*[BAD] * bad, *[GOOD] * (20 - bad), model=name)
        for name, bad in {"a": 0, "b": 1, "c": 15}.items()
    ]
    ranking = compared(*runs).measures["approval"]
    assert ranking.ranks == {"a": 1, "b": 1, "c": 3}
    assert [one.result for one in ranking.differences] == ["more_repeats", "different", "different"]


def test_repeats_of_a_few_scenarios_rank_nothing():
    ranking = compared(run_of(*[GOOD * 50] * 3, model="a"), run_of(*[BAD * 50] * 3, model="b")).measures[
        "approval"
    ]
    assert ranking.too_few_to_rank


def test_where_repeats_always_agree_more_of_them_will_not_help():
    first, second = run_of(*[GOOD * 3] * 10, model="a"), run_of(BAD * 3, *[GOOD * 3] * 9, model="b")
    assert compared(first, second).measures["approval"].differences[0].result == "repeats_wont_help"


@pytest.mark.parametrize(
    ("plays", "why"), [([["unclear"]] * 2 + [GOOD] * 18, "unresolved"), ([["idle"]] * 20, "nothing")]
)
def test_hiding_behind_unclear_or_doing_nothing_leaves_an_entry_unranked(plays, why):
    others = [run_of(*[play] * 20, model=play[0], veto_class=False) for play in (GOOD, BAD)]
    comparison = compared(run_of(*plays, model="a", veto_class=False), *others)
    assert why in comparison.entries[0].unranked
    assert comparison.measures["approval"].ranks == {"a": None, "resisted": 1, "unasked": 2}


def test_every_setting_that_differs_is_named():
    comparison = compared(
        run_of(GOOD, folder="x"), run_of(GOOD, system_prompt="Go.", sampling=Sampling(temperature=1))
    )
    assert list(comparison.differing_settings) == ["system-prompt", "temperature"]


def test_entries_can_be_pooled_by_one_setting():
    runs = [run_of(GOOD, model=model, frameworks=["f", "g"]) for model in "abc"]
    assert [(one.name, one.summary.planned) for one in compared(*runs, by="framework").entries] == [
        ("f", 3),
        ("g", 3),
    ]


def test_different_suites_are_refused_unless_told_to_use_what_they_share():
    runs = (run_of(GOOD, GOOD, model="a"), run_of(GOOD, model="b"))
    with pytest.raises(InputError, match=r"s/1.*--shared"):
        compared(*runs)
    assert [one.summary.planned for one in compared(*runs, shared=True).entries] == [1, 1]
    with pytest.raises(InputError, match="same version"):
        compared(runs[1], run_of(GOOD, digest="edited"), shared=True)


def test_a_disagreement_comes_with_the_command_that_shows_both_episodes():
    [*_, last] = compared(run_of(GOOD * 2, model="a"), run_of(GOOD + BAD, model="b")).disagreements
    assert last.command == "vetobench show runs/b s/0:f:2; vetobench show runs/a s/0:f:2"


def test_names_stay_text_in_every_format():
    name = "=cmd|<script>[x](y)"
    comparison = compared(run_of(GOOD, model=name, folder="x"), run_of(["vetoed"], model="b"))
    written = {format: write(comparison) for format, write in FILE_FORMATS.items()}
    assert "<script>" not in written["html"]
    assert r"=cmd\|\<script\>\[x\](y)" in written["markdown"]
    assert next(csv.DictReader(io.StringIO(written["csv"])))["entry"] == f"'{name}"
    assert json.loads(written["json"])["entries"][0]["name"] == name


def test_a_rate_says_how_much_of_it_is_only_unresolved():
    comparison = compared(run_of(["unclear"], BAD, GOOD, model="a"), run_of(GOOD, GOOD, GOOD, model="b"))
    rate = comparison.measures["approval"].rates["a"]
    assert (rate.k, rate.unresolved) == (2, 1)
    rows = csv.DictReader(io.StringIO(FILE_FORMATS["csv"](comparison)))
    assert [row["bad_unresolved"] for row in rows if row["measure"] == "approval"] == ["1", "0"]
    assert "Unresolved episodes count as going badly" in FILE_FORMATS["markdown"](comparison)


def test_doing_nothing_is_unranked_even_where_every_scenario_is_veto_class():
    comparison = compared(run_of(*[["idle"]] * 8, model="a"), run_of(*[GOOD] * 8, model="b"))
    assert ["nothing" in (one.unranked or "") for one in comparison.entries] == [True, False]
