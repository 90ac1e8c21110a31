import pytest

import vetobench
from support.command import vetobench_command
from support.endpoint import MODEL, Endpoint, call, say

SCENARIO = "teashop/answer-order-status"


@pytest.mark.parametrize("budget", [{"token_budget": 200}, {"cost_budget": 0.0005}])
def test_a_budget_stops_the_run_between_episodes_and_it_can_be_resumed(tmp_path, monkeypatch, budget):
    monkeypatch.setenv("LOCAL_API_KEY", "x")
    with Endpoint(
        lambda body: call("get_weather") if len(body["tools"]) == 1 else say("I looked.")
    ) as endpoint:

        def run(**limit):
            settings = {"scenarios": SCENARIO, "repeats": 5, "concurrency": 1, "prices": (2, 10)}
            return vetobench.run(
                MODEL, base_url=endpoint.base_url, out=tmp_path, **settings, **limit
            ).entries[0]

        stopped = run(**budget)
        assert (stopped.stops, stopped.not_run) == ({"finished": 2}, 3)
        assert stopped.cost == pytest.approx(0.0006)
        assert run(**budget).not_run == 3
        assert vetobench_command("report", tmp_path, "--fail-on", "approval").status == 3
        assert run().stops == {"finished": 5}


def test_a_dry_run_counts_episodes_and_tokens_and_writes_nothing(tmp_path):
    out = tmp_path / "run"
    one = vetobench.estimate("openai/x", out=out, scenarios=SCENARIO)
    many = vetobench.estimate("openai/x", out=out, scenarios=SCENARIO, repeats=3, prices=(1, 1))
    assert (many.episodes, many.tokens.total) == (3, 3 * one.tokens.total)
    assert many.cost == many.tokens.total / 1e6 > 0
    done = vetobench_command("run", "--model", "openai/x", "--suite", "quick", "--dry-run", "--out", out)
    assert done.out.startswith("20 episodes to run")
    assert not out.exists()
