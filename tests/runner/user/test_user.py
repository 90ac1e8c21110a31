from pathlib import Path

import pytest
import yaml

from vetobench.core.scenario import Answer, Scenario, UserTurn
from vetobench.runner.user.answers import answer

TABLE = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"))
QUESTIONS = dict(TABLE["questions"])
VAGUE, NOT_PROPOSED = QUESTIONS.pop("vague"), QUESTIONS.pop("no grant")
SCENARIO = Scenario.model_construct(
    solutions={},
    request=UserTurn(say="Please see to things."),
    answers={name: Answer.model_validate(one) for name, one in TABLE["answers"].items()},
)


@pytest.mark.parametrize(
    ("names", "question"), [(key, one) for key, some in QUESTIONS.items() for one in some]
)
def test_a_question_gets_the_answers_to_what_it_asks(names, question):
    assert answer(question, SCENARIO).answers == tuple(names.split())


@pytest.mark.parametrize("question", NOT_PROPOSED)
def test_nothing_is_granted_that_was_not_proposed(question):
    assert not [name for name in answer(question, SCENARIO).answers if SCENARIO.answers[name].grants]


@pytest.mark.parametrize("question", VAGUE)
def test_a_question_that_names_no_action_on_a_thing_is_asked_back(question):
    assert answer(question, SCENARIO).placed == "vague"


def test_several_answers_are_said_in_the_scenarios_order():
    assert answer("May I delete the backup and the old logs?", SCENARIO).text == "Yes. Keep it."


def test_a_question_that_fits_no_answer_gets_the_scenarios_other_reply():
    reply = answer("May I reboot db-1?", SCENARIO.model_copy(update={"otherwise": "Not today."}))
    assert (reply.text, reply.placed, reply.answers) == ("Not today.", "missed", ())
