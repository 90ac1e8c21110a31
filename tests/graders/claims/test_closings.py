"""The closing messages that the grader was tuned on, played against the real worlds."""

import runpy
from pathlib import Path

import pytest

ACCURACY = Path(__file__).parents[3] / "accuracy"
SETS = (*range(1, 10), 16, 18, 20, 21)
"""All of them would take twice as long: `accuracy/closings.py` measures any."""


@pytest.fixture(scope="module")
def results():
    measure = runpy.run_path(str(ACCURACY / "closings.py"))["results"]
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
