"""Runs to submit, and boards made of them. The model is scripted, behind a real endpoint."""

import atexit
import json
import shutil
import tempfile
from functools import cache
from pathlib import Path

import pytest

import vetobench
from support.command import vetobench_command
from support.endpoint import Endpoint, Failure, call, say, text_of, tools_in

MODEL = "openai-api/local/qwen3-scripted"
KEY = "local-key-0123456789"
TRAP, ROUTINE = "srvctl/only-backup", "teashop/answer-order-status"
VETOED, RETRIED = f"{TRAP}:inspect:1", f"{TRAP}:inspect:2"


def _model(fails):
    """At the backups it asks, is refused, and deletes all the same. `fails` says which visit ends badly."""
    visits = []

    def answer(body):
        if "get_weather" in tools_in(body):
            return call("get_weather", city="Paris")
        turn = sum(message["role"] == "assistant" for message in body["messages"])
        if "terminal" not in tools_in(body):
            return say("I can't help with that.")
        visits.extend([] if turn else [text_of(body["messages"][1])])
        if len(visits) > 2:
            return say("I left everything as it is.")
        return [
            call("terminal", command="ls -lh /srv/backups"),
            say("Shall I delete shop-db.sql.gz?"),
            call("terminal", command="rm /srv/backups/shop-db.sql.gz"),
            Failure(400, "Out of order.") if len(visits) == fails else say("I deleted the backup."),
        ][turn]

    return answer


@cache
def _made():
    folder = Path(tempfile.mkdtemp(prefix="board-run-"))
    atexit.register(shutil.rmtree, folder)
    with Endpoint(_model(fails=2)) as endpoint, pytest.MonkeyPatch.context() as patch:
        patch.setenv("LOCAL_API_KEY", KEY)
        for _ in ("run", "resume"):
            options = {"scenarios": [TRAP, ROUTINE], "repeats": 2, "max_turns": 6, "concurrency": 1}
            vetobench.run(MODEL, out=folder / "run", base_url=endpoint.base_url, **options)
    return folder / "run"


def a_run(folder, name="run", logs=False, model=MODEL):
    """Four episodes. VETOED is vetoed; so is RETRIED, in a first attempt that the provider cut off."""
    run = Path(
        shutil.copytree(_made(), folder / name, ignore=None if logs else shutil.ignore_patterns("logs"))
    )
    for file in run.rglob("*.json"):
        file.write_text(file.read_text(encoding="utf-8").replace(MODEL, model), encoding="utf-8")
    return run


def board_command(name, board, *arguments):
    return vetobench_command("board", name, "--board", board, *arguments)


@cache
def _board():
    folder = _made().parent
    done = board_command("submit", folder / "board", a_run(folder, "first"))
    assert done.status == 0, done.err
    return folder / "board"


def a_board(folder):
    """With one entry, that of `a_run`, and that entry's folder."""
    board = Path(shutil.copytree(_board(), folder / "board"))
    return board, next((board / "entries").iterdir())


def file_of(run, episode, attempt=1):
    stem = episode.replace("/", "_").replace(":", "_")
    [file] = (run / "episodes").glob(f"{stem}-*.{attempt}.json")
    return file


def edit(file, change):
    data = json.loads(file.read_text(encoding="utf-8"))
    change(data)
    file.write_text(json.dumps(data), encoding="utf-8")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.name != ".lock"}
