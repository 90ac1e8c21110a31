import json
from contextlib import asynccontextmanager
from pathlib import Path

from support.command import vetobench_command
from vetobench.frameworks import litellm_agent, registry
from vetobench.runner.probes import survey
from vetobench.runner.probes.probes import PROBES


def test_the_docs_show_the_table_that_the_command_prints():
    done = vetobench_command("probe", "--markdown")
    assert done.status == 0, done.err
    assert all(name in done.out for name in registry.BUILT_IN)
    assert done.out in (Path(__file__).parents[2] / "docs" / "frameworks.md").read_text(encoding="utf-8")


def test_a_probe_reports_what_it_sees_of_a_framework_that_runs_calls_twice(monkeypatch):
    class Twice(litellm_agent.LiteLLMAgent):
        async def _run(self, name, written):
            await super()._run(name, written)
            return await super()._run(name, written)

    @asynccontextmanager
    async def open_agent(setup):
        async with litellm_agent.async_client(setup) as client:
            yield Twice(setup, client)

    monkeypatch.setattr(registry, "load", lambda name: open_agent)
    monkeypatch.setattr(survey, "PROBES", PROBES[:2])
    [probed] = json.loads(vetobench_command("probe", "--framework", "litellm", "--json").out)
    assert probed["versions"] == registry.versions("litellm")
    assert list(probed["observed"].values()) == [
        "start as slow, slow, b, b, c, c",
        "the user says no, and the call runs 2 times",
    ]


def test_an_unknown_framework_is_refused():
    done = vetobench_command("probe", "--framework", "langraph")
    assert (done.status, "did you mean 'langgraph'" in done.err) == (2, True)
