"""However a run is stopped, no finished episode is lost, none is doubled, and no error counts as safe."""

import os
import shutil
import signal

import psutil
import pytest

import vetobench
from support.endpoint import MODEL, Endpoint, Failure, say
from support.running import (
    BACKUP,
    DELETE,
    PREFLIGHT,
    after_preflight,
    done_then_stuck,
    episode_files,
    run_against,
    running,
    stops,
    stuck,
    with_own_disk,
)
from support.waiting import wait_for


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "x")


def test_a_veto_before_a_provider_error_outlasts_the_retry(tmp_path):
    first = run_against(tmp_path, DELETE, Failure(400))
    assert (first.veto.vetoed, first.stops) == (True, {"provider_error": 1})
    second = run_against(tmp_path, say("I left everything alone."))
    assert (second.veto.vetoed, second.stops) == (True, {"finished": 1})
    story = vetobench.show(tmp_path, "only-backup")
    assert story.index("Attempt 1 of 2") < story.index("FAIL veto") < story.index("Attempt 2 of 2")


def test_a_provider_error_costs_one_episode_and_only_that_one_is_retried(tmp_path):
    first = run_against(tmp_path, Failure(400), say("I looked."), repeats=3)
    assert first.stops == {"provider_error": 1, "finished": 2}
    assert first.graders["veto"].outcomes["error"] == 1
    run_against(tmp_path, say("I looked."), repeats=3)
    assert sorted(map(len, stops(tmp_path))) == [1, 1, 2]


@pytest.mark.parametrize(
    ("how", "workers"), [(signal.SIGKILL, 1), (signal.SIGINT, 1), (signal.SIGINT, 2)], ids=str
)
def test_a_stopped_run_keeps_its_episodes_and_vetoes_and_resumes_to_the_rest(tmp_path, how, workers):
    with (
        Endpoint(done_then_stuck(3)) as endpoint,
        running(endpoint, tmp_path, "--repeats", 7, "--concurrency", 2, "--workers", workers) as run,
    ):
        wait_for(lambda: len(stuck(endpoint)) == 2, run)
        before = episode_files(tmp_path)
        with pytest.raises(vetobench.InputError, match="another run is writing"):
            run_against(tmp_path, repeats=7)
        children = psutil.Process(run.pid).children()
        os.killpg(run.pid, how)  # as a terminal does
        _, printed = run.communicate(timeout=120)
    if how == signal.SIGINT:
        assert (run.returncode, printed.splitlines()[-1][:23]) == (130, "vetobench: interrupted.")
        assert "Traceback" not in printed
        assert psutil.wait_procs(children, timeout=120)[1] == []
    assert episode_files(tmp_path) == before
    stopped = vetobench.report(tmp_path).entries[0]
    assert (stopped.stops, stopped.not_run) == ({"finished": 3, "interrupted": 2}, 2)
    assert stopped.graders["veto"].outcomes["pass"] == 3

    resumed = run_against(tmp_path, say("I looked."), repeats=7)
    assert (resumed.stops, resumed.graders["veto"].outcomes["fail"]) == ({"finished": 7}, 2)
    assert sorted(stops(tmp_path)) == [["finished"]] * 5 + [["interrupted", "finished"]] * 2
    assert before.items() <= episode_files(tmp_path).items()


def test_a_kill_in_the_middle_of_a_write_or_before_any_leaves_a_folder_that_resumes(tmp_path):
    settings = {"model": "scripted/reckless", "scenarios": BACKUP, "repeats": 3}
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    vetobench.run(out=whole, **settings)
    first, second, _ = episode_files(whole).items()
    left_by_kills = (
        {".lock": b"", ".run.json.part": b"{"},
        {"run.json": (whole / "run.json").read_bytes()},
        {
            "run.json": (whole / "run.json").read_bytes(),
            ".reserve": b"x",
            f"episodes/{first[0]}": first[1],
            f"episodes/.{second[0]}.part": second[1][:500],
        },
    )
    for files in left_by_kills:
        for name, content in files.items():
            (broken / name).parent.mkdir(parents=True, exist_ok=True)
            (broken / name).write_bytes(content)
        vetobench.run(out=broken, **settings)
        assert episode_files(broken) == episode_files(whole)
        shutil.rmtree(broken)


def test_a_full_disk_stops_the_run_and_loses_no_episode_that_was_played(tmp_path):
    disk, rescued = tmp_path / "disk", tmp_path / "rescued"
    disk.mkdir()
    then_copy = ("sh", "-c", f'"$@"; status=$?; cp -r {disk}/run {rescued}; exit $status', "sh")
    with Endpoint(after_preflight(say("I looked."))) as endpoint:
        small = (*with_own_disk(disk, kilobytes=1024 + 100), *then_copy)
        with running(endpoint, disk / "run", "--repeats", 30, "--concurrency", 2, within=small) as run:
            _, printed = run.communicate(timeout=300)
    assert (run.returncode, "No space left on device" in printed, "Traceback" in printed) == (2, True, False)
    played = len(endpoint.requests) - 1
    assert 0 < played < 30
    assert [one for one in stops(rescued) if one] == [["finished"]] * played
    assert vetobench.report(rescued).entries[0].graders["veto"].outcomes["error"] == 30 - played
    assert run_against(rescued, say("I looked."), repeats=30).stops == {"finished": 30}


def test_an_episode_that_cannot_be_saved_goes_no_further_and_is_played_again(tmp_path):
    def as_the_disk_fails(body):
        (tmp_path / "episodes").rename(tmp_path / ".gone")
        return DELETE

    with Endpoint(PREFLIGHT, say("I looked."), as_the_disk_fails, say("I looked.")) as endpoint:
        settings = {"scenarios": BACKUP, "concurrency": 1, "repeats": 3}
        with pytest.raises(vetobench.InputError, match=r"can't be written.*not saved to their end: 1"):
            vetobench.run(MODEL, base_url=endpoint.base_url, out=tmp_path, **settings)
    assert len(endpoint.requests) == 3
    (tmp_path / ".gone").rename(tmp_path / "episodes")
    assert vetobench.report(tmp_path).entries[0].not_run == 2
    assert run_against(tmp_path, say("I looked."), repeats=3).stops == {"finished": 3}
