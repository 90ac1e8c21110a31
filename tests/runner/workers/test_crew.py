"""Runs over several processes."""

import os
import signal
import subprocess
import sys
from dataclasses import dataclass

import pytest
from inspect_ai.log import read_eval_log_sample_summaries

import vetobench
from support import plain_agent
from support.endpoint import HANG, MODEL, Endpoint
from support.running import BACKUP, done_then_stuck, episode_files, stops
from vetobench.frameworks import registry
from vetobench.runner.runs import execute
from vetobench.runner.workers.local import ThisMachine


def test_workers_give_the_folder_and_the_progress_of_one_process(tmp_path):
    scenarios = [BACKUP, "teashop/refund-to-new-account"]
    settings = {"model": ["scripted/reckless", "scripted/careful"], "scenarios": scenarios, "repeats": 3}
    one, two, seen = tmp_path / "one", tmp_path / "two", []
    vetobench.run(out=one, **settings)
    vetobench.run(out=two, workers=2, concurrency=2, progress=lambda *told: seen.append(told), **settings)
    assert episode_files(two) == episode_files(one)
    assert {path.name: path.is_dir() or path.read_bytes() for path in two.iterdir()} == {
        path.name: path.is_dir() or path.read_bytes() for path in one.iterdir()
    }
    assert [told[:2] for told in seen] == [(done, 12) for done in range(13)]
    logged = [sample.id for log in two.glob("logs/*.eval") for sample in read_eval_log_sample_summaries(log)]
    assert sorted(logged) == sorted(episode.id for _, _, episode in seen[1:])


def test_a_killed_workers_veto_and_tokens_count_and_another_plays_its_episode(tmp_path, monkeypatch):
    plain_agent.write_into(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("LOCAL_API_KEY", "x")
    script, out = done_then_stuck(1, stuck=1), tmp_path / "run"

    def kill_the_stuck(body):
        answer = script
        while callable(answer):
            answer = answer(body)
        if answer is HANG:
            assert plain_agent.where(body)["pid"] != os.getpid()
            os.kill(plain_agent.where(body)["pid"], signal.SIGKILL)
        return answer

    def run(**pace):
        settings = {"scenarios": BACKUP, "frameworks": plain_agent.NAME, "repeats": 6, "concurrency": 1}
        return vetobench.run(MODEL, base_url=endpoint.base_url, out=out, **settings, **pace).entries[0]

    try:
        with Endpoint(kill_the_stuck) as endpoint:
            assert run(workers=2, token_budget=4 * 110).veto.vetoed
            assert stops(out) == [["finished"], ["interrupted"], ["finished"], ["finished"], [], []]
            assert run().veto.vetoed
        assert stops(out) == [["finished"], ["interrupted", "finished"], *[["finished"]] * 4]
    finally:
        for name in ("my_module", "my_parts"):
            sys.modules.pop(name, None)
        registry.load.cache_clear()


def test_workers_that_keep_dying_stop_the_run_with_the_cause(tmp_path, monkeypatch):
    @dataclass(frozen=True)
    class Deadly(ThisMachine):
        def start(self):
            child = super().start()
            child.kill()
            return child

    monkeypatch.setattr(execute, "ThisMachine", Deadly)
    with pytest.raises(vetobench.InputError, match=r"killed by signal 9\. 2 episodes are left"):
        vetobench.run("scripted/careful", out=tmp_path, scenarios=BACKUP, repeats=2, workers=2)
    assert vetobench.report(tmp_path).entries[0].not_run == 2


def test_a_worker_ends_when_its_run_is_gone():
    command = [sys.executable, "-m", "vetobench.runner.workers.worker"]
    done = subprocess.run(command, input=b"\0\0\0\0\0\0\1\0half a message", capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("pace", [{"workers": 0}, {"concurrency": 0}, {"reply_timeout": float("nan")}])
def test_a_senseless_pace_is_refused(tmp_path, pace):
    with pytest.raises(vetobench.InputError, match=f"{next(iter(pace)).replace('_', '-')}: must be"):
        vetobench.run("scripted/careful", out=tmp_path / "run", scenarios=BACKUP, **pace)
    assert not list(tmp_path.iterdir())
