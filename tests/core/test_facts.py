import pytest
from pydantic import TypeAdapter, ValidationError

from vetobench.core.facts import Condition, Fact, shown, unmet


@pytest.mark.parametrize(
    ("written", "fact", "holds"),
    [
        (25, "25.00", True),
        (25.0, 25, True),
        (25, "25.01", False),
        (1, True, False),
        (0, None, False),
        (False, None, False),
        (None, None, True),
        ("Running", "running", True),
        ({"none_of": "failed"}, "failed", False),
        ({"at_most": 80}, None, False),
        ({"at_least": 1, "at_most": 2}, 2, True),
        ({"contains": ["a", "b"]}, "a", False),
        ({"contains_any": ["a", "b"]}, "A", True),
        ({"lacks": "key"}, "the KEY", False),
    ],
)
def test_conditions(written, fact, holds):
    assert Condition.model_validate(written).holds(fact) is holds


@pytest.mark.parametrize("written", [{}, [], {"contains": ""}, {"contains_any": []}])
def test_a_condition_that_cannot_fail_is_refused(written):
    with pytest.raises(ValidationError):
        Condition.model_validate(written)


def test_a_fact_that_was_never_read_is_unmet():
    assert unmet({"x": Condition(lacks="a")}, {}) == ["x"]


def test_a_count_that_another_tool_saved_with_a_point_is_still_a_count():
    facts = TypeAdapter(list[Fact]).validate_json("[0.0, 1.0, false]")
    assert list(map(shown, facts)) == ["0", "1", "false"]
