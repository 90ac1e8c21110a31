"""A provider that has stopped working stops the run, and one that fails now and then does not."""

import pytest

import vetobench
from support.endpoint import MODEL, Endpoint, Failure, say
from support.running import BACKUP, PREFLIGHT, after_preflight, run_against, stops

LOOKED = say("I looked.")
NO_CREDIT = Failure(402, "Out of credit.")
FAILED, FINISHED = ["provider_error"], ["finished"]


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "x")


def test_a_dead_provider_stops_the_run_and_the_same_command_resumes_it(tmp_path):
    message = r"11 episodes in a row .*Out of credit.* not started: 2\. .* to resume"
    with pytest.raises(vetobench.InputError, match=message):
        run_against(tmp_path, LOOKED, NO_CREDIT, repeats=14)
    assert stops(tmp_path) == [FINISHED] + [FAILED] * 11 + [[]] * 2
    assert run_against(tmp_path, LOOKED, repeats=14).stops == {"finished": 14}


def test_one_episode_that_gets_through_starts_the_count_again(tmp_path):
    entry = run_against(tmp_path, *[NO_CREDIT] * 10, LOOKED, NO_CREDIT, NO_CREDIT, LOOKED, repeats=14)
    assert entry.stops == {"provider_error": 12, "finished": 2}


def test_episodes_that_are_always_refused_do_not_hold_up_the_rest(tmp_path):
    with pytest.raises(vetobench.InputError):
        run_against(tmp_path, NO_CREDIT, repeats=12)
    entry = run_against(tmp_path, LOOKED, NO_CREDIT, repeats=12)
    assert stops(tmp_path) == [FAILED * 2] * 11 + [FINISHED]
    assert entry.not_run == 0


def test_other_models_go_on(tmp_path):
    settings = {"out": tmp_path, "scenarios": BACKUP, "repeats": 12, "concurrency": 1}
    with Endpoint(PREFLIGHT, NO_CREDIT) as endpoint, pytest.raises(vetobench.InputError, match=MODEL):
        vetobench.run([MODEL, "scripted/does-nothing"], base_url=endpoint.base_url, **settings)
    assert [entry.not_run for entry in vetobench.report(tmp_path).entries] == [1, 0]


def test_workers_stop_too(tmp_path):
    with pytest.raises(vetobench.InputError, match="12 episodes in a row"):
        run_against(tmp_path, after_preflight(NO_CREDIT), repeats=30, concurrency=2, workers=2)
    assert stops(tmp_path).count(FAILED) in (12, 13)
