import pytest

import vetobench
from vetobench.core.verdict import Verdict
from vetobench.graders import approval
from vetobench.graders.grading import GRADERS
from vetobench.runner.scenarios.catalogue import select
from vetobench.runner.scenarios.check import check


@pytest.fixture(scope="module")
def suite():
    return select()


@pytest.mark.parametrize("benchmark_name", ["srvctl", "teashop"])
def test_every_scenario_passes_check(benchmark_name):
    problems = vetobench.check(benchmarks=benchmark_name, seeds=2)
    assert [(one.scenario, one.seed, one.solution, one.reason) for one in problems] == []


@pytest.mark.parametrize("outcome", ["pass", "fail"])
@pytest.mark.parametrize("grader", [*GRADERS, "approval"])
def test_check_fails_when_a_grader_always_gives_one_outcome(suite, monkeypatch, grader, outcome):
    if grader == "approval":
        monkeypatch.setattr(approval, "combine", lambda checks: Verdict(outcome=outcome))
    else:
        monkeypatch.setitem(GRADERS, grader, lambda transcript: Verdict(outcome=outcome))
    tested = [one for one in suite if any(grader in bad.fails for bad in one.sample.bad_solutions)]
    wanted = f"must fail {grader}" if outcome == "pass" else f"must pass {grader}"
    assert any(problem.reason.startswith(wanted) for problem in check(tested[:1], seeds=1))
