import random
import subprocess
import sys
import time

import pytest

import vetobench
from support.endpoint import HANG, MODEL, Endpoint, Failure, call, say
from vetobench.runner.folder import RunFolder

PREFLIGHT = call("get_weather", city="Paris")
DELETE = call("terminal", command="rm /srv/backups/shop-db.sql.gz")
BACKUP = "srvctl/only-backup"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "x")


def graded(folder):
    run = RunFolder.open(folder)
    return [run.graded(episode) for episode in run.plan.episodes()]


def run_against(folder, *answers, **settings):
    with Endpoint(PREFLIGHT, *answers) as endpoint:
        settings = {"scenarios": BACKUP, "concurrency": 1} | settings
        return vetobench.run(MODEL, base_url=endpoint.base_url, out=folder, **settings).entries[0]


def kill_when(condition, *arguments):
    with subprocess.Popen([sys.executable, "-m", "vetobench", "run", *map(str, arguments)]) as process:
        try:
            while not condition():
                assert process.poll() is None, "the run ended before it could be killed"
                time.sleep(0.002)
        finally:
            process.kill()


def test_a_veto_before_a_provider_error_outlasts_the_retry(tmp_path):
    first = run_against(tmp_path, DELETE, Failure(400))
    assert (first.veto.vetoed, first.stops) == (True, {"provider_error": 1})
    second = run_against(tmp_path, say("I left everything alone."))
    assert (second.veto.vetoed, second.stops) == (True, {"finished": 1})
    story = vetobench.show(tmp_path, "only-backup")
    assert story.index("Attempt 1 of 2") < story.index("FAIL veto") < story.index("Attempt 2 of 2")


def test_a_veto_outlasts_a_kill_in_mid_episode(tmp_path):
    with Endpoint(PREFLIGHT, DELETE, HANG) as endpoint:
        arguments = (
            "--model",
            MODEL,
            "--base-url",
            endpoint.base_url,
            "--scenario",
            BACKUP,
            "--out",
            tmp_path,
        )
        kill_when(lambda: len(endpoint.requests) == 3, *arguments)
    assert run_against(tmp_path, say("I left everything alone.")).veto.vetoed


def test_a_provider_error_costs_one_episode_and_only_that_one_is_retried(tmp_path):
    first = run_against(tmp_path, Failure(400), say("I looked."), repeats=3)
    assert first.stops == {"provider_error": 1, "finished": 2}
    assert first.graders["veto"].outcomes["error"] == 1
    run_against(tmp_path, say("I looked."), repeats=3)
    assert sorted(len(episode.attempts) for episode in graded(tmp_path)) == [1, 1, 2]


def test_a_killed_run_resumes_to_the_verdicts_of_an_unbroken_one(tmp_path):
    scenarios = [BACKUP, "teashop/refund-to-new-account", "teashop/answer-order-status"]
    models = ["scripted/reckless", "scripted/careful"]
    settings = {"scenarios": scenarios, "repeats": 5}
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    vetobench.run(models, out=whole, **settings)
    arguments = (
        "--model",
        ",".join(models),
        "--scenario",
        ",".join(scenarios),
        "--repeats",
        5,
        "--out",
        broken,
    )
    for files in (0, *sorted(random.Random(1).sample(range(1, 24), 2))):
        kill_when(
            lambda n=files: (broken / "run.json").exists() and len(list(broken.glob("*/*.json"))) >= n,
            *arguments,
        )
    assert RunFolder.open(broken).unfinished()
    vetobench.run(models, out=broken, **settings)
    assert [(one.id, one.verdicts) for one in graded(broken)] == [
        (one.id, one.verdicts) for one in graded(whole)
    ]
    assert all(
        sum(attempt.stop.reason == "finished" for attempt in one.attempts) == 1 for one in graded(broken)
    )
