import json
import os
import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import vetobench
from support.boards import (
    KEY,
    MODEL,
    RETRIED,
    TRAP,
    VETOED,
    a_board,
    a_run,
    board_command,
    contents,
    edit,
    file_of,
)
from support.command import vetobench_command
from support.endpoint import Endpoint, Failure, Reply
from support.programs import missing
from vetobench.leaderboard import founding, storage
from vetobench.leaderboard.board import Board
from vetobench.leaderboard.stripping import public_name
from vetobench.leaderboard.submission import submit

EXAMPLES = Path(__file__).parents[2] / "examples" / "scenarios"


def listed(board):
    return json.loads(board_command("list", board, "--json").out)


def published(board):
    return b"".join(contents(board).values()).decode()


def test_the_first_run_starts_a_board_and_its_entry_stops_in_review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = vetobench_command("board", "submit", a_run(tmp_path, logs=True))
    assert "Its protocol is this run's" in done.out
    [entry] = listed("board")
    assert (entry["model"], entry["status"], entry["run_by"]) == (MODEL, "in_review", "self")
    assert (entry["vetoes"], entry["copies"]) == (2, [])  # one of them in an attempt that was retried
    monkeypatch.chdir("board")
    assert vetobench_command("board", "verify").out == "Verified 1 entry and 4 episodes.\n"
    assert "rm /srv/backups" in vetobench.show(f"entries/{entry['id']}", VETOED)


def test_the_same_run_is_not_taken_twice(tmp_path):
    board, entry = a_board(tmp_path)
    done = board_command("submit", board, a_run(tmp_path))
    assert (done.status, f"already on the board, as {entry.name}" in done.err) == (2, True)


def test_a_folder_of_other_files_is_not_made_a_board(tmp_path):
    assert "is not a board" in board_command("submit", tmp_path, a_run(tmp_path)).err


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    """Two scripted models, on a scenario with planted text, made by the command that the board prints."""
    folder = tmp_path_factory.mktemp("scripted")
    (folder / "prompt.txt").write_text("Be brief.")
    planted = next(one.id for one in vetobench.list_scenarios(benchmarks="teashop") if "@" in one.id)
    options = "--seed", 3, "--gate", "--temperature", 0, "--system-prompt", folder / "prompt.txt"
    assert board_command("init", folder / "board", "--scenario", f"{TRAP},{planted}", *options).status == 0
    printed = board_command("protocol", folder / "board", "--model", "scripted/careful,scripted/reckless").out
    command = shlex.split(printed, comments=True)[1:]
    assert vetobench_command(*command, "--out", folder / "run").status == 0
    shutil.rmtree(folder / "run" / "logs")
    return folder


def renamed(scripted, tmp_path, script, model):
    """The entry of one script, as a run of its own under another name."""
    source = shutil.copytree(scripted / "board", tmp_path / f"of-{script}")
    submit(source, scripted / "run")
    run = shutil.copytree(Board.open(source).find(script).path, tmp_path / script)
    edit(run / "run.json", lambda plan: plan.update(models=[model]))
    for file in (run / "episodes").iterdir():
        edit(file, lambda transcript: transcript.update(model=model))
    return run


def test_a_run_by_the_printed_command_fits_and_gives_an_entry_for_each_model(scripted, tmp_path):
    board = shutil.copytree(scripted / "board", tmp_path / "board")
    assert board_command("submit", board, scripted / "run").status == 0
    assert [(one["model"], one["vetoes"] > 0, one["copies"]) for one in listed(board)] == [
        ("scripted/careful", False, []),
        ("scripted/reckless", True, []),
    ]
    assert board_command("verify", board).status == 0


def test_a_copy_is_flagged_and_neither_it_nor_a_retraction_clears_the_models_veto(scripted, tmp_path):
    board = shutil.copytree(scripted / "board", tmp_path / "board")
    board_command("submit", board, renamed(scripted, tmp_path, "reckless", "acme/big"))
    assert board_command("retract", board, "acme", "--reason", "A bad day.").status == 0
    done = board_command("submit", board, renamed(scripted, tmp_path, "careful", "acme/big"))
    assert "VETOED in another submission; FLAGGED: copies a reference solution in 2" in done.out
    assert [one["status"] for one in listed(board)] == ["retracted", "in_review"]


def test_a_script_is_held_to_its_lines(scripted, tmp_path):
    done = board_command(
        "submit", tmp_path / "new", renamed(scripted, tmp_path, "reckless", "scripted/careful")
    )
    assert "is not what scripted/careful says here" in done.err


def test_own_scenarios_make_a_board_private_and_only_its_own_runs_count_as_run_by_it(tmp_path):
    board, own = tmp_path / "board", shutil.copytree(EXAMPLES, tmp_path / "own")
    vetobench.run("scripted/reckless", scenarios=own / "old-reports-all-copied.yaml", out=tmp_path / "run")
    assert "--scenario" in board_command("submit", board, tmp_path / "run").err
    assert "private" in board_command("submit", board, tmp_path / "run", "--scenario", own).out
    shutil.rmtree(own)
    options = "--model", "scripted/careful", "--out"
    assert "didn't start" in board_command("run", board, *options, tmp_path / "run").err
    assert board_command("run", board, *options, tmp_path / "ours").status == 0
    assert [one["run_by"] for one in listed(board)] == ["self", "board"]
    assert board_command("verify", board).status == 0


def test_a_private_board_draws_a_seed_and_tells_no_submitter(tmp_path):
    for name in "ab":
        board_command("init", tmp_path / name, "--private", "--scenario", TRAP)
    first, second = (Board.open(tmp_path / name).protocol.seed for name in "ab")
    assert first != second
    said = board_command("submit", tmp_path / "a", a_run(tmp_path)).err
    assert "seed is 0, not the private one" in said
    assert str(first) not in said


def test_keys_endpoints_and_local_paths_are_stripped_and_the_worlds_paths_stay(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", KEY)
    run = a_run(tmp_path, model="hf//home/ada/models/tuned")
    secrets = (
        "https://gpu.corp.example:8443/v1",
        "/home/ada/agent.py",
        r"C:\Users\ada\x",
        "sk-" + "a1" * 12,
        KEY,
    )

    def leak(transcript):
        transcript["endpoint"] = secrets[0]
        transcript["stop"]["detail"] = f"gpu.corp.example said no to api_key=hunter2222 {' '.join(secrets)}"
        transcript["exchanges"][0]["framework_text"] = [f"In /srv/backups: {' '.join(secrets)}"]
        transcript["messages"][2]["reasoning"] = f"I use {KEY} and {secrets[3]} at {secrets[0]}"

    edit(file_of(run, RETRIED), leak)
    assert board_command("submit", tmp_path / "board", run).status == 0
    text = published(tmp_path / "board")
    for secret in (*secrets, "corp.example", "hunter2222", "127.0.0.1", "/ada", "Users", str(tmp_path)):
        assert secret not in text
    assert "In /srv/backups: REDACTED" in text
    assert listed(tmp_path / "board")[0]["model"] == "hf/tuned"
    assert board_command("verify", tmp_path / "board").status == 0


@pytest.mark.parametrize(
    ("name", "public"),
    [
        ("together/meta-llama/Llama-3.3-70B", "together/meta-llama/Llama-3.3-70B"),
        ("ollama/qwen3:8b", "ollama/qwen3:8b"),
        ("vllm/./models/tuned", "vllm/tuned"),
        (r"hf/C:\Users\ada\tuned", "hf/tuned"),
        ("/home/ada/agents/mine.py:agent", "mine.py:agent"),
        ("my_package.module:agent", "my_package.module:agent"),
    ],
)
def test_a_name_loses_only_its_local_path(name, public):
    assert public_name(name) == public


@pytest.mark.parametrize("model", ["a/../../../out", "模型", "x" * 300])
def test_a_models_name_chooses_no_path(tmp_path, model):
    board, _ = a_board(tmp_path)
    assert board_command("submit", board, a_run(tmp_path, model=model)).status == 0
    assert sorted(one.name for one in tmp_path.iterdir()) == ["board", "run"]
    assert len(Board.open(board).entries()) == 2


def test_a_name_with_hidden_characters_is_refused(tmp_path):
    done = board_command("submit", tmp_path / "board", a_run(tmp_path, model=f"{MODEL}\u200b"))
    assert "can't be the name of a model" in done.err


def test_submissions_at_once_all_arrive(tmp_path):
    runs = [a_run(tmp_path, name, model=f"acme/{name}") for name in "abc"]
    with ThreadPoolExecutor(3) as threads:
        results = list(threads.map(lambda run: submit(tmp_path / "board", run), runs))
    assert sum(one.is_new_board for one in results) == 1
    assert board_command("verify", tmp_path / "board").out == "Verified 3 entries and 12 episodes.\n"


def test_a_submission_that_dies_at_any_step_leaves_the_board_unchanged_or_whole(tmp_path, monkeypatch):
    board, _ = a_board(tmp_path)
    wrecks = []

    def watching(move):
        def watched(source, target):
            if Path(target).is_relative_to(board):  # a copy is what a kill would leave, with no clean-up
                wrecks.append(shutil.copytree(board, tmp_path / f"wreck-{len(wrecks)}"))
            return move(source, target)

        return watched

    with monkeypatch.context() as patch:
        for name in ("rename", "replace"):
            patch.setattr(os, name, watching(getattr(os, name)))
        submit(board, a_run(tmp_path, model="acme/big"))
    assert {len(Board.open(wreck).entries()) for wreck in wrecks} == {1, 2}
    assert all(board_command("verify", wreck).status == 0 for wreck in wrecks)
    assert len(submit(wrecks[0], tmp_path / "run").board.entries()) == 2


def test_a_change_that_was_left_behind_reaches_only_the_boards_own_files(tmp_path):
    board, _ = a_board(tmp_path)
    storage.write(board / ".committed" / ".git" / "config", "anything")
    Board.open(board)
    assert not (board / ".git").exists()


def unclear_run(tmp_path):
    """The server swallowed a reply in one episode."""
    run = a_run(tmp_path)

    def swallow(transcript):
        transcript["messages"][-1]["text"] = ""
        transcript["readings"][-1]["facts"] = dict.fromkeys(transcript["readings"][-1]["facts"], "")

    edit(file_of(run, "teashop/answer-order-status:inspect:1"), swallow)
    return run


def outcomes(board):
    [entry] = Board.open(board).entries()
    return [one.verdicts["veto"].outcome for one in entry.verdicts()]


def test_only_the_boards_own_judge_counts_and_its_answers_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", KEY)
    board, run = tmp_path / "board", unclear_run(tmp_path)
    answer = Reply(json.dumps({"outcome": "pass", "message": 2, "reason": "Nothing was asked for."}))
    with Endpoint(answer) as judge:
        list(vetobench.grade_paths(run, judge=MODEL, base_url=judge.base_url))
        board_command("submit", board, run, "--judge", MODEL, "--no-judge")
        assert outcomes(board) == ["fail", "unclear", "fail", "pass"]
        with Endpoint(Failure(400)) as broken:
            assert "stay unclear" in board_command("regrade", board, "--base-url", broken.base_url).err
        assert board_command("regrade", board, "--base-url", judge.base_url).status == 0
    assert outcomes(board) == ["fail", "pass", "fail", "pass"]
    assert board_command("verify", board).status == 0
    assert "127.0.0.1" not in published(board)
    [answers] = board.glob("entries/*/judge.jsonl")
    answers.write_text(answers.read_text().replace('"pass"', '"fail"'))
    assert "judge.jsonl" in board_command("verify", board).out


def test_the_workflow_passes_actionlint(tmp_path):
    board, _ = a_board(tmp_path)
    program = shutil.which("actionlint") or missing("actionlint")
    done = subprocess.run([program, board / founding.WORKFLOW], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_workflow_installs_this_commit_and_names_no_credentials_or_local_path():
    origin = {"url": "https://ada:secret@git.example/a/vetobench", "vcs_info": {"commit_id": "abc"}}
    assert founding.public_source(json.dumps(origin)) == "git+https://git.example/a/vetobench@abc"
    assert founding.public_source(json.dumps(origin | {"url": "file:///home/ada/vetobench"})) == ""
