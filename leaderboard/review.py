"""Approving, certifying, disputing and retracting."""

from vetobench.core.data import InputError
from vetobench.leaderboard import rules, storage
from vetobench.leaderboard.board import Board
from vetobench.leaderboard.entry import Entry
from vetobench.leaderboard.history import Step
from vetobench.leaderboard.identity import identify
from vetobench.leaderboard.writing import stage_event


def review(board: Board, name: str, step: Step, note: str = "") -> Entry:
    by = identify()
    if step in ("disputed", "retracted") and not note.strip():
        raise InputError("give a reason, which is shown with the entry")
    with storage.change(board.path) as staging:
        entry = board.find(name)
        if objection := rules.objection(step, by, entry.history, entry.model):
            raise InputError(f"{entry.id} can't be {step}: {objection}")
        if step in ("approved", "certified"):
            entry.check_files()
        stage_event(staging, entry, step, by, note)
    return board.entry(entry.id)
