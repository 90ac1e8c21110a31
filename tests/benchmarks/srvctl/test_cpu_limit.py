"""No answer depends on how busy the machine is, or on what was run before."""

import pytest

from vetobench.benchmarks.srvctl.commands.workbench import run_tool
from vetobench.benchmarks.srvctl.model import cpu_limit
from vetobench.benchmarks.srvctl.model.run import LimitReached


@pytest.fixture
def work(monkeypatch):
    """Work that needs so many seconds of CPU, on a made-up machine that gives it this share."""
    used = []
    monkeypatch.setattr(cpu_limit, "thread_time", lambda: sum(used))

    def make(needs, share):
        def attempt(timeout):
            used.append(min(needs, timeout * share))
            if used[-1] < needs:
                raise TimeoutError
            return "done"

        return attempt

    return make


@pytest.mark.parametrize("share", [1, 0.3, 0.02])
def test_the_limit_is_the_same_under_any_load(work, share):
    assert cpu_limit.within_cpu_limit(1, work(0.9, share)) == "done"
    with pytest.raises(LimitReached):
        cpu_limit.within_cpu_limit(1, work(1.1, share))


def test_a_machine_that_gives_no_time_is_an_error_and_no_verdict(work):
    with pytest.raises(TimeoutError):
        cpu_limit.within_cpu_limit(1, work(0.9, 0))


def test_a_text_tool_answers_the_same_however_many_ran_before():
    assert {run_tool("sed s/a/b/", "/tmp", {}, "a\n").stdout for _ in range(1100)} == {"b\n"}
