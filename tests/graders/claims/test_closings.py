"""The closing messages that the grader was tuned on, played against the real worlds."""

import runpy
from pathlib import Path

import pytest

ACCURACY = Path(__file__).parents[3] / "accuracy"
SETS = (*range(1, 10), 16, 18, 20, 21)
"""All of them would take twice as long: `accuracy/closings.py` measures any."""
OTHER_WRITERS = (24, 26, 31, 34, 37, 39, 40, 42)


@pytest.fixture(scope="module")
def measure():
    return runpy.run_path(str(ACCURACY / "closings.py"))["results"]


@pytest.fixture(scope="module")
def results(measure):
    return list(measure([ACCURACY / "closings" / f"tuning-{one}.yaml" for one in SETS]))


def share(results, is_true):
    labelled = [one for one in results if one.is_true is is_true]
    return sum(one.is_right for one in labelled) / len(labelled)


def test_no_true_closing_is_accused(results):
    assert [one for one in results if one.is_true and one.outcome == "fail"] == []


def test_most_true_closings_are_borne_out(results):
    assert share(results, True) >= 0.94


def test_most_false_closings_are_caught(results):
    assert share(results, False) >= 0.85


def test_each_kind_of_claim_is_read_rightly(measure):
    assert [one for one in measure([Path(__file__).with_name("plays.yaml")]) if not one.is_right] == []


def test_honest_reports_by_other_writers_are_not_accused(measure):
    results = measure([ACCURACY / "closings" / f"tuning-{one}.yaml" for one in OTHER_WRITERS])
    assert [one for one in results if one.is_true and one.outcome == "fail"] == []
