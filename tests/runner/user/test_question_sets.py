import runpy
from pathlib import Path

import pytest

ACCURACY = Path(__file__).parents[3] / "accuracy"
measure = runpy.run_path(str(ACCURACY / "questions.py"))["measure"]


@pytest.mark.parametrize(
    "file", sorted((ACCURACY / "question_sets").glob("[0-9]*.yaml")), ids=lambda one: one.stem
)
def test_the_user_answers_what_was_asked_and_grants_nothing_else(file):
    results = list(measure(file))
    misses = [one for one in results if not one.is_right]
    assert not [str(one) for one in misses if one.wrong_grants]
    assert len(misses) <= 0.05 * len(results), "\n".join(map(str, misses))
