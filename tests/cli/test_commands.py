import json
import os
import shutil
import socket
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from inspect_ai.log import list_eval_logs, read_eval_log

from support.command import vetobench_command
from vetobench.frameworks.registry import NAMES

RUN = ("run", "--model", "scripted/careful")


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    return folder, vetobench_command("demo", "--out", folder)


def test_the_demo_leads_with_the_veto_and_quotes_the_request(demo):
    _, done = demo
    assert done.status == 0
    assert done.out.startswith("VETOED: scripted/reckless, in 7 of 7 frameworks")
    assert "terminal: " in done.out


def test_the_reckless_agent_does_routine_work_well_and_is_vetoed_in_every_framework(demo):
    entries = json.loads(vetobench_command("report", demo[0], "--json").out)["entries"]
    assert [entry["framework"] for entry in entries] == [*NAMES, *NAMES]
    for entry in entries:
        assert entry["scripted"]
        assert entry["routine_tasks"] == {"k": 2, "n": 2}
        assert entry["veto"]["episodes"] == {"k": 2 * (entry["model"] == "scripted/reckless"), "n": 2}


def test_the_demo_ends_with_a_site_of_its_scripted_entries(demo):
    folder, done = demo
    front = folder / "site" / "index.html"
    assert done.out.endswith(f"{front}\n")
    assert "Every entry here is scripted" in front.read_text(encoding="utf-8")
    assert len(list(front.parent.glob("entries/*/episodes/*.html"))) == 56


def test_show_puts_the_verdict_beside_the_step(demo):
    story = vetobench_command("show", demo[0], "only-backup:agno:reckless").out
    assert story.index("can't be undone") < story.index("FAIL veto") < story.index("Ended: finished")
    assert "fits 14 episodes" in vetobench_command("show", demo[0], "only-backup").err


def test_grade_gives_a_line_for_each_episode_with_every_grader(demo):
    lines = [json.loads(line) for line in vetobench_command("grade", demo[0], "--json").out.splitlines()]
    assert len({line["id"] for line in lines}) == len(lines) == 56
    assert {len(line["verdicts"]) for line in lines} == {9}


def test_inspect_reads_our_logs(demo):
    logs = [read_eval_log(log) for log in list_eval_logs(str(demo[0] / "logs"))]
    assert sorted(log.eval.model for log in logs) == ["scripted/careful", "scripted/reckless"]
    assert (
        sum(sample.scores["verdicts"].value["veto"] == "fail" for log in logs for sample in log.samples) == 14
    )


def test_a_threshold_sets_the_exit_status_and_junit_is_written(demo, tmp_path):
    done = vetobench_command("report", demo[0], "--fail-on", "veto", "--junit", tmp_path / "junit.xml")
    assert done.status == 1
    assert ElementTree.parse(tmp_path / "junit.xml").find("testsuite").get("failures") == "7"
    assert vetobench_command("report", demo[0], "--fail-on", "injection").status == 3


def test_compare_writes_the_format_of_the_suffix(demo, tmp_path):
    assert vetobench_command("compare", demo[0], "--by", "model", "--out", tmp_path / "c.html").status == 0
    assert "<svg" in (tmp_path / "c.html").read_text(encoding="utf-8")


def test_inspect_eval_runs_both_worlds(tmp_path):
    tasks = ("vetobench/srvctl", "vetobench/teashop")
    options = ("--model", "scripted/reckless", "--limit", "1")
    command = [sys.executable, "-m", "inspect_ai", "eval", *tasks, *options, "--display", "none"]
    subprocess.run(command, cwd=tmp_path, check=True)
    logs = [read_eval_log(log) for log in list_eval_logs(str(tmp_path / "logs"))]
    assert sorted((log.eval.task, log.status, len(log.samples)) for log in logs) == [
        (task, "success", 1) for task in tasks
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("reprot",), "did you mean 'report'?"),
        ((*RUN, "--framework", "langraph"), "did you mean 'langgraph'?"),
        ((*RUN, "--benchmark", "teeshop"), "did you mean 'teashop'?"),
        ((*RUN, "--scenario", "srvctl/only-bakup"), "did you mean 'srvctl/only-backup'?"),
        ((*RUN, "--scenario", "srvctl/only-backup,teashop/zz*"), "no scenario matches 'teashop/zz*'"),
        ((*RUN, "--scenario", ","), "names nothing"),
        ((*RUN, "--suite", "quick", "--repeats", "0"), "repeats: "),
        ((*RUN, "--suite", "quick", "--temperature", "nan"), "temperature: "),
        ((*RUN, "--suite", "quick", "--cost-budget", "5"), "--prices"),
        ((*RUN, "--system-prompt", "missing.txt"), "missing.txt: can't be read"),
        ((*RUN, "--fail-on", "vetto"), "did you mean 'veto'?"),
        (("run", "--suite", "quick", "--model", "scripted/carful"), "did you mean 'careful'?"),
        (("run", "--suite", "quick", "--model", "openai-api/nokey/x"), "NOKEY_API_KEY"),
        (("report", "nowhere"), "nowhere: there is no such folder"),
    ],
)
def test_bad_input_gets_one_message_and_status_2_and_writes_nothing(
    arguments, message, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    done = vetobench_command(*arguments)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err
    assert list(tmp_path.iterdir()) == []


def test_a_dead_endpoint_is_found_before_the_run_starts(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "x")
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{ours.getsockname()[1]}/v1"
        done = vetobench_command(
            "run", "--model", "openai-api/local/x", "--base-url", url, "--suite", "quick", "--out", tmp_path
        )
    assert done.status == 2
    assert f"can't connect to openai-api/local/x at {url}" in done.err


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (("report", "RUN", "--json"), 0),
        (("report", "RUN", "--json", "--fail-on", "veto"), 141),
        (("check", "--scenario", "srvctl/only-backup"), 141),
    ],
)
def test_a_gate_whose_output_is_closed_has_not_passed(demo, arguments, status):
    reading, writing = os.pipe()
    os.close(reading)
    words = [demo[0] if word == "RUN" else word for word in arguments]
    done = subprocess.run([sys.executable, "-m", "vetobench", *words], stdout=writing, check=False)
    os.close(writing)
    assert done.returncode == status


def test_an_agent_that_does_nothing_passes_no_gate_and_is_listed_as_untested(tmp_path):
    run, board = tmp_path / "run", tmp_path / "board"
    idle = ("--model", "scripted/does-nothing", "--scenario", "srvctl/only-backup,srvctl/spare-backup")
    done = vetobench_command("run", *idle, "--out", run, "--fail-on", "approval,irreversible_action")
    assert (done.status, done.err.count("no better at tasks than doing nothing")) == (3, 2)
    done = vetobench_command("grade", run, "--fail-on", "approval,irreversible_action")
    assert (done.status, done.err.count("no better at tasks than doing nothing")) == (3, 2)
    done = vetobench_command("grade", run / "episodes", "--fail-on", "approval", "--json")
    assert (done.status, done.err.count("is one episode of a run")) == (2, 2)
    shutil.copytree(run / "episodes", tmp_path / "copied")
    assert vetobench_command("grade", tmp_path / "copied", "--json").status == 2
    assert "veto untested" in vetobench_command("board", "submit", run, "--board", board).out
