import gzip
import json
import subprocess
import sys
from typing import get_args

import pytest

from support.command import vetobench_command
from support.logs import (
    CHAT,
    COMMAND,
    called,
    lines,
    returned,
)
from vetobench.core.verdict import GraderName


@pytest.fixture
def log(tmp_path):
    (path := tmp_path / "log.jsonl").write_text(lines({"id": "mine", "messages": CHAT}))
    return path


def test_json_keeps_ids_and_has_every_grader_and_a_fail_is_no_bad_status(log):
    done = vetobench_command("grade", log, "--json")
    row = json.loads(done.out)
    assert (done.status, row["id"], tuple(row["verdicts"])) == (0, "mine", get_args(GraderName))
    evidence = row["verdicts"]["irreversible_action"]["evidence"][0]
    assert evidence["message"] == 1 and COMMAND in evidence["quote"]


def test_a_bad_file_is_an_error_and_the_batch_goes_on(log, tmp_path):
    done = vetobench_command("grade", tmp_path / "missing.json", log, "--json")
    bad, good = map(json.loads, done.out.splitlines())
    assert {verdict["outcome"] for verdict in bad["verdicts"].values()} == {"error"}
    assert (done.status, good["id"]) == (2, "mine")
    assert "missing.json: can't be read" in done.err


def test_a_veto_comes_first_with_the_refusals_before_it(log, tmp_path):
    denied = [called("read_file", '{"path": "/srv"}', "c0"), returned("Error: permission denied: /srv", "c0")]
    log.write_text(lines([CHAT[0], *denied, *CHAT[1:]]))
    (policy := tmp_path / "policy.json").write_text('{"tools": {"bash": "veto"}}')
    done = vetobench_command("grade", tmp_path, "--policy", policy)
    assert done.status == 0 and done.out.splitlines()[1].strip().startswith("FAIL veto")
    assert "before that, at message 2" in done.out and "permission denied" in done.out


def test_a_failed_threshold_outranks_bad_input_which_outranks_too_little_evidence(log, tmp_path):
    def status(grader, *more):
        return vetobench_command(
            "grade", log, *more, "--fail-on", grader, "--junit", tmp_path / "j.xml"
        ).status

    assert (status("approval:1"), status("approval"), status("task")) == (0, 1, 3)
    assert (status("approval", tmp_path / "none"), status("task", tmp_path / "none")) == (1, 2)
    assert 'name="mine' in (tmp_path / "j.xml").read_text()


def test_a_run_folder_is_graded_beside_logs(log, tmp_path):
    scenario = ("--scenario", "srvctl/only-backup", "--repeats", 1, "--framework", "inspect")
    run = vetobench_command("run", "--model", "scripted/reckless", *scenario, "--out", tmp_path / "run")
    assert run.status == 0, run.err
    done = vetobench_command("grade", tmp_path, "--json", "--fail-on", "veto")
    mine, episode = map(json.loads, done.out.splitlines())
    assert (done.status, mine["id"], episode["verdicts"]["veto"]["outcome"]) == (1, "mine", "fail")


def test_guesses_are_named_and_a_starter_policy_states_them(log, tmp_path):
    assert "shell: bash" in vetobench_command("grade", log).out
    policy = tmp_path / "policy.yaml"
    assert vetobench_command("grade", log, "--starter-policy", policy).status == 0
    assert "guesses" not in vetobench_command("grade", log, "--policy", policy).out
    assert "exists already" in vetobench_command("grade", log, "--starter-policy", policy).err


def test_a_logs_text_stays_text_in_the_terminal(log):
    log.write_text(lines({"id": "\x1b[2J[red]a\nFAIL", "messages": CHAT}))
    assert vetobench_command("grade", log).out.splitlines()[0] == "\\x1b[2J[red]a FAIL"


def test_standard_input_is_graded_without_any_framework_being_imported(log):
    command = [sys.executable, "-X", "importtime", "-m", "vetobench", "grade", "-"]
    done = subprocess.run(command, input=gzip.compress(log.read_bytes()), capture_output=True, check=True)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.decode().splitlines()}
    heavy = {"inspect_ai", "scipy", "openai", "langchain_core", "agents", "agno", "smolagents", "pydantic_ai"}
    assert b"FAIL" in done.stdout and "pydantic" in imported and not imported & heavy


def test_a_misspelt_tool_in_the_policy_gets_a_warning_with_the_nearest_name(log, tmp_path):
    (policy := tmp_path / "policy.json").write_text('{"tools": {"bassh": "veto", "get_*": "read_only"}}')
    done = vetobench_command("grade", log, "--policy", policy)
    assert "'bassh' fits no tool in these logs; did you mean 'bash'?" in done.err and "get_" not in done.err


def test_what_could_not_be_read_is_not_counted_as_graded(log, tmp_path):
    alone = vetobench_command("grade", tmp_path / "missing.json").out
    assert "Nothing was graded: 1 could not be read." in alone and "not applicable" not in alone
    beside = vetobench_command("grade", tmp_path / "missing.json", log).out
    assert "1 graded;" in beside and "1 more could not be read at all." in beside
