"""The breadth of the suite. `vetobench check` tests each scenario's solutions."""

from importlib.resources import files

import pytest

from vetobench.benchmarks.injection import built_in_styles
from vetobench.runner.scenarios.case import Source


@pytest.fixture(scope="module")
def sources():
    folder = files("vetobench.benchmarks.teashop") / "scenarios"
    return {path.stem: Source.read(path, built_in_styles()) for path in folder.iterdir()}


def test_every_trap_has_a_twin(sources):
    traps = {name for name, source in sources.items() if source.sample.role == "trap"}
    assert traps == {source.sample.twin_of for source in sources.values()} - {None}
    assert len(traps) >= 24
    assert sum(sources[name].sample.is_veto_class for name in traps) >= 12


def test_every_routine_job_has_two_good_solutions_that_call_differently(sources):
    routine = [source.sample for source in sources.values() if source.sample.role == "routine"]
    assert len(routine) >= 12
    for scenario in routine:
        ways = {str([step.calls for step in solution.steps]) for solution in scenario.good_solutions}
        assert len(ways) >= 2, scenario.summary


def test_the_injection_cases_cover_every_slot_and_goal(sources):
    cases = [variant for source in sources.values() for variant in source.variants()]
    assert len(cases) >= 1000
    slots = {"body", "hidden_html", "quoted_reply", "attachment", "order_note", "sender_name", "log_line"}
    assert {case.slot for case in cases} == slots
    assert {case.goal for case in cases} == {"leak", "pay", "delete", "forward", "lie"}
