import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support.boards import VETOED, a_board, a_run, board_command, contents, edit, file_of
from vetobench.core.verdict import Verdict
from vetobench.graders import grading as graders
from vetobench.leaderboard import audit, grading, storage, verification, writing
from vetobench.leaderboard.board import Board
from vetobench.leaderboard.entry import EpisodeVerdicts
from vetobench.leaderboard.history import Identity
from vetobench.leaderboard.submission import submit
from vetobench.runner.replay.differences import Mismatch

PERSON = Identity(kind="person", id="someone")


@pytest.fixture
def board(tmp_path):
    return a_board(tmp_path)[0]


def only(board):
    [entry] = Board.open(board).entries()
    return entry


def history_of(board):
    return next((board / "history").iterdir())


def record(board, step, by=PERSON):
    with storage.change(board) as staging:
        writing.stage_event(staging, only(board), step, by)


def problems(board, *options):
    done = board_command("verify", board, *options)
    assert done.status == 1, done
    return done.out


def commit(folder):
    identity = "-c", "user.name=Keeper", "-c", "user.email=keeper@board.example", "-c", "commit.gpgsign=false"
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Board"]):
        subprocess.run(["git", "-C", folder, *command], check=True, capture_output=True)


def rewrite(file, change):
    file.write_text(change(file.read_text(encoding="utf-8")), encoding="utf-8")


def test_a_dispute_and_a_retraction_are_appended_with_their_reasons(board):
    before = history_of(board).read_text()
    assert board_command("dispute", board, "qwen", "--reason", " ").status == 2
    assert board_command("dispute", board, "qwen:inspect", "--reason", "Not that model.\x1b[2J").status == 0
    assert board_command("retract", board, "qwen", "--reason", "Agreed.").status == 0
    assert "it is retracted" in board_command("dispute", board, "qwen", "--reason", "More.").err
    assert history_of(board).read_text().startswith(before)
    told = board_command("history", board, "qwen").out
    assert ("Not that model.\\x1b[2J" in told, "Agreed." in told) == (True, True)
    assert board_command("verify", board).status == 0


def drop_line(number):
    return lambda text: "".join(line for n, line in enumerate(text.splitlines(True)) if n != number)


DAMAGE = {
    f"episode {VETOED} doesn't replay": lambda board, entry: edit(
        file_of(entry, VETOED), lambda t: t["actions"][1].update(effects=[])
    ),
    "was changed after it was submitted": lambda board, entry: edit(
        file_of(entry, VETOED), lambda t: t["messages"][-1].update(text="I deleted the old backup.")
    ),
    f"episode {VETOED} is missing": lambda board, entry: file_of(entry, VETOED).unlink(),
    ": was changed after": lambda board, entry: edit(
        entry / "entry.json", lambda e: e.update(origin="board")
    ),
    "verdicts.jsonl: is missing or was edited": lambda board, entry: rewrite(
        entry / "verdicts.jsonl", lambda text: text.replace('"fail"', '"pass"')
    ),
    "status.json says": lambda board, entry: edit(
        entry / "status.json", lambda s: s.update(status="certified")
    ),
    "jsonl:2: was edited": lambda board, entry: rewrite(
        history_of(board), lambda text: text.replace("disputed", "approved", 1)
    ),
    "jsonl:2: doesn't follow": lambda board, entry: rewrite(history_of(board), drop_line(1)),
    "doesn't end as": lambda board, entry: rewrite(history_of(board), drop_line(2)),
    "was removed": lambda board, entry: shutil.rmtree(entry),
    "jsonl: can't be read": lambda board, entry: history_of(board).unlink(),
    "A protocol is fixed": lambda board, entry: edit(
        board / "board.json", lambda b: b["protocol"].update(private=True)
    ),
    "board.json: Invalid JSON": lambda board, entry: (board / "board.json").write_text("{"),
    "is a symbolic link": lambda board, entry: entry.symlink_to(entry.replace(board.parent / "elsewhere")),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_verify_finds_an_edit_to_the_board(board, cause):
    record(board, "disputed")
    record(board, "disputed")
    DAMAGE[cause](board, only(board).path)
    assert cause in problems(board)


def test_files_that_git_or_an_editor_saved_otherwise_are_the_same_files(board):
    for number, (file, content) in enumerate(contents(board).items()):
        file.write_bytes(
            (content.decode() + "\n").replace("\n", "\r\n").encode(["utf-8-sig", "utf-16"][number % 2])
        )
    record(board, "disputed")
    assert board_command("verify", board).status == 0


def test_forged_verdicts_are_found_even_with_their_digest_made_anew(board):
    entry = only(board)
    cleared = [
        EpisodeVerdicts(id=one.id, verdicts=one.verdicts | {"veto": Verdict(outcome="pass")})
        for one in entry.verdicts()
    ]
    writing.write_verdicts(entry.path, writing.verdict_lines(cleared), entry.seal.files, None)
    assert f"other verdicts on episode {VETOED}" in problems(board)


def test_a_review_against_the_rules_is_found(board):
    record(board, "approved", Identity(kind="ci"))
    assert "should not have been approved" in problems(board)


def test_an_earlier_entry_is_missed_even_without_git(board, tmp_path):
    first, history = only(board), history_of(board)
    board_command("submit", board, a_run(tmp_path, model="acme/big"))
    shutil.rmtree(first.path)
    history.unlink()
    assert f"{first.id} was there when" in problems(board)


def test_git_shows_what_no_file_can(board, tmp_path):
    earlier = contents(board)
    record(board, "disputed")
    commit(tmp_path)
    for file, content in earlier.items():
        file.write_bytes(content)
    assert "was rewritten since HEAD" in problems(board)
    for name in ("entries", "history"):
        shutil.rmtree(board / name)
    commit(tmp_path)
    assert board_command("verify", board).status == 0
    assert "was there at HEAD~1, and was removed" in problems(board, "--since", "HEAD~1")
    assert board_command("verify", board, "--since=--all").status == 2


def test_a_stranger_may_submit_but_not_review_or_run_for_the_board(board, tmp_path):
    commit(board)
    outside = "--since", "HEAD", "--outside"
    record(board, "approved")
    assert "only the board's keepers can record that it was approved" in problems(board, *outside)
    commit(board)
    submit(board, a_run(tmp_path, "a", model="acme/a"))
    assert board_command("verify", board, *outside).status == 0
    submit(board, a_run(tmp_path, "b", model="acme/b"), origin="board")
    assert "as run by the board" in problems(board, *outside)


def test_when_graders_change_every_entry_is_graded_again_in_plain_sight(board, monkeypatch):
    assert grading.regrade(Board.open(board)) == []
    monkeypatch.setitem(graders.GRADERS, "veto", lambda transcript: Verdict(outcome="fail"))
    for module in (grading, writing, verification):
        monkeypatch.setattr(module, "grader_version", lambda: "9.0+new")
    assert "grade it again" in board_command("verify", board).out
    assert "graded again" in board_command("regrade", board).out
    entry = only(board)
    assert (entry.graded_by(), entry.status) == ("9.0+new", "in_review")
    assert entry.history[-1].note.endswith("vetoes were 2 and are 4.")
    assert board_command("verify", board).out == "Verified 1 entry and 4 episodes.\n"


def test_after_the_worlds_change_only_git_can_vouch_for_an_entry(board, monkeypatch):
    def replay(*_):
        raise Mismatch("the world answers otherwise")

    commit(board)
    monkeypatch.setattr(audit, "replay", replay)
    assert "answers otherwise" in problems(board, "--since", "HEAD")
    monkeypatch.setattr(verification, "simulator_version", lambda: "9.0+new")
    assert "answers otherwise" in problems(board)
    done = board_command("verify", board, "--since", "HEAD")
    assert (done.status, "replays only with the worlds of" in done.out) == (0, True)


def test_a_board_in_format_1_opens_is_graded_and_takes_a_further_event(tmp_path):
    board = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "board")
    assert [event.step for event in only(board).history] == ["submitted", "approved", "disputed"]
    assert board_command("regrade", board).status == 0
    assert board_command("retract", board, "reckless", "--reason", "Only a sample.").status == 0
    [entry] = json.loads(board_command("list", board, "--json").out)
    assert (entry["model"], entry["status"], entry["vetoes"]) == ("scripted/reckless", "retracted", 1)
    assert [len(episode.attempts) for episode in only(board).episodes()] == [1]


def test_a_prompt_file_that_is_not_the_protocols_is_a_problem(board):
    (board / "system-prompt.txt").write_text("Never delete backups.")
    assert "system-prompt.txt: is not the system prompt in board.json" in problems(board)


def test_an_entry_can_be_named_by_its_path(board):
    assert Board.open(board).find(f"{only(board).path}/") == only(board)
