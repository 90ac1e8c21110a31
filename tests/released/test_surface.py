import pytest

from support.surface import breaks, released, surface

BEFORE = {"grade", "grade: source at 0", "grade: source at 0 is required", "grade: policy"}


def test_every_released_function_flag_route_and_setting_is_still_offered():
    assert breaks(released(), surface()) == []


def test_all_that_is_offered_is_on_record():
    assert sorted(surface() - released()) == [], "add it with: PYTHONPATH=tests python -m support.surface"


@pytest.mark.parametrize(
    ("today", "broken"),
    [
        (BEFORE - {"grade: policy"}, ["grade: policy"]),
        (BEFORE | {"grade: policy is required"}, ["grade: policy is required"]),
        (BEFORE - {"grade: source at 0 is required"}, []),
        (BEFORE | {"grade: judge", "new", "new: path is required"}, []),
    ],
)
def test_only_taking_away_or_demanding_more_is_a_break(today, broken):
    assert breaks(BEFORE, today) == broken
