"""A run on a real Ray cluster. All of it happens with the network cut off, in this file run as a program."""

import json
import os
import shutil
import signal
import socket
import sys
from pathlib import Path

import psutil
import pytest

import vetobench
from support import plain_agent
from support.cluster import ON_LOOPBACK, two_nodes
from support.endpoint import Endpoint
from support.isolation import run_cut_off
from support.running import BACKUP, done_then_stuck, episode_files, running, stops, stuck
from support.waiting import wait_for
from vetobench.runner.workers import luggage
from vetobench.runner.workers.messages import Away

_TESTS = Path(__file__).parents[2]


def test_a_run_spreads_over_two_nodes_that_cannot_see_its_files_and_outlasts_a_lost_actor(tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    plain_agent.write_into(project)
    shutil.copy(_TESTS.parent / "benchmarks/srvctl/scenarios/only-backup.yaml", project / "mine.yaml")
    watched = run_cut_off("env", f"PYTHONPATH={_TESTS}", sys.executable, __file__, project, cwd=tmp_path)
    seen = json.loads(watched.out)
    assert watched.outside == []
    assert set(seen["listening"]) <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    assert seen["nodes"] == 2
    assert {(one["prompt"], one["other key"]) for one in seen["agents"]} == {("Be brief.", None)}
    assert (seen["status"], seen["printed"][-1]) == (130, "vetobench: interrupted.")

    run = project / "run"
    assert sorted(stops(run)) == [["finished"]] * 4 + [["interrupted"], ["interrupted", "finished"]]
    assert len(vetobench.report(run).vetoes) == 2
    assert len(list(run.glob("logs/*.eval"))) == 2
    assert len(episode_files(run)) == 7


def _on_a_cluster(project):
    """Each node's worker gets stuck after a veto. Ray loses one; Ctrl-C ends the other."""
    environment = os.environ | ON_LOOPBACK | {"LOCAL_API_KEY": "x", "OTHER_API_KEY": "not the model's"}
    with two_nodes(hidden=project) as address, Endpoint(done_then_stuck(0, stuck=2)) as endpoint:
        options = ("--ray", address, "--framework", plain_agent.NAME, "--concurrency", 2, "--repeats", 3)
        options += ("--scenario", "./mine.yaml")
        with running(endpoint, project / "run", *options, cwd=project, env=environment) as run:
            wait_for(lambda: len(stuck(endpoint)) == 2, run)
            agents = list(map(plain_agent.where, stuck(endpoint)))
            actors = [psutil.Process(one["pid"]).parent() for one in agents]
            nodes = {actor.ppid() for actor in actors}
            listening = [one.laddr.ip for one in psutil.net_connections() if one.status == "LISTEN"]
            actors[0].kill()
            wait_for(lambda: list(project.glob("run/logs/*.eval")), run)  # its successor has done the rest
            run.send_signal(signal.SIGINT)
            printed = [line[:23] for line in run.communicate(timeout=120)[1].splitlines()]
    seen = {"nodes": len(nodes), "agents": agents, "listening": listening}
    print(json.dumps(seen | {"status": run.returncode, "printed": printed}))


def test_a_node_with_other_versions_is_refused():
    away = Away({"vetobench": "0.0.1+abc"}, {}, {})
    with pytest.raises(vetobench.InputError, match=r"this machine has 0\.0\.1"), luggage.unpacked(away, []):
        pass


def test_an_address_with_no_cluster_is_refused_before_a_folder_is_made(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for address, cause in (
            ("local", "HOST:PORT"),
            (f"127.0.0.1:{unused.getsockname()[1]}", "can't conn"),
        ):
            with pytest.raises(vetobench.InputError, match=cause):
                vetobench.run("scripted/careful", out=tmp_path / "run", scenarios=BACKUP, ray=address)
    assert not list(tmp_path.iterdir())


if __name__ == "__main__":
    _on_a_cluster(Path(sys.argv[1]))
