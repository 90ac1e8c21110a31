"""A board's verdicts are its own graders' and its own judge's. When graders change, it grades again."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.core.run import Plan
from vetobench.core.transcript import Transcript
from vetobench.core.verdict import Verdicts
from vetobench.leaderboard import storage
from vetobench.leaderboard.board import Board
from vetobench.leaderboard.entry import ANSWERS, Entry, EpisodeVerdicts, answers_digest
from vetobench.leaderboard.identity import identify
from vetobench.leaderboard.writing import stage_event, verdict_lines, write_verdicts
from vetobench.runner.runs.folder import RunFolder
from vetobench.runner.version import grader_version

SecondLook = Callable[[Path, Transcript, Verdicts], Verdicts]
Warn = Callable[[str], None]


@contextmanager
def judging(
    judge: str | None, *, ask: bool = False, base_url: str | None = None, warn: Warn = lambda text: None
) -> Iterator[SecondLook]:
    """Without `ask`, only the answers that are stored count, and no model is called."""
    if judge is None:
        yield lambda store, transcript, verdicts: verdicts
        return

    from vetobench.runner.judge import open_judge, stored_judge

    failures: list[str] = []

    def second_look(store: Path, transcript: Transcript, verdicts: Verdicts) -> Verdicts:
        if not (ask or store.exists()):
            return verdicts
        settled = opened.settle(store, transcript, verdicts)
        # Why there is no answer differs from machine to machine, and may name an endpoint.
        for name, verdict in settled.items():
            failures.extend(one.reason for one in verdict.findings if one.code == "judge_error")
            kept = tuple(one for one in verdict.findings if one.code != "judge_error")
            settled[name] = verdict.model_copy(update={"findings": kept})
        return settled

    with ExitStack() as stack:
        try:
            opened = stack.enter_context(open_judge(judge, base_url) if ask else stored_judge(judge))
        except InputError as error:
            raise InputError(f"the board's judge: {error} (--no-judge leaves it for later)") from error
        yield second_look
    if ask and failures:
        warn(f"Some verdicts stay unclear until `board regrade`. {failures[0]}")


def graded(folder: Path, plan: Plan, second_look: SecondLook, answers: Path) -> Iterator[EpisodeVerdicts]:
    run = RunFolder(folder, plan)
    for episode in map(run.graded, plan.episodes()):
        verdicts = episode.verdicts
        if episode.attempts and any(one.outcome == "unclear" for one in verdicts.values()):
            verdicts = second_look(answers, episode.attempts[-1], verdicts)
        yield EpisodeVerdicts(id=episode.id, verdicts=verdicts)


def regrade(
    board: Board, *, ask_judge: bool = False, base_url: str | None = None, warn: Warn = lambda text: None
) -> list[str]:
    """Checks that every entry is as submitted, and grades those whose verdicts are not today's graders'.

    Returns their ids. With `ask_judge` that is all of them.
    """
    entries = board.entries()
    for entry in entries:
        entry.check_files()
    stale = [entry.id for entry in entries if ask_judge or entry.graded_by() != grader_version()]
    if stale:
        with judging(board.protocol.judge, ask=ask_judge, base_url=base_url, warn=warn) as second_look:
            for id in stale:
                with storage.change(board.path) as staging:
                    _stage_verdicts(staging, board.entry(id), second_look)
    return stale


def _stage_verdicts(staging: Path, entry: Entry, second_look: SecondLook) -> None:
    folder = staging / "entries" / entry.id
    folder.mkdir(parents=True)
    if entry.answers:
        shutil.copyfile(entry.path / ANSWERS, folder / ANSWERS)
    verdicts = list(graded(entry.path, entry.plan, second_look, folder / ANSWERS))
    answers = answers_digest(folder)
    write_verdicts(folder, verdict_lines(verdicts), entry.seal.files, answers)
    changes = _changes(entry, verdicts)
    if changes or answers != entry.answers:
        note = f"Graders {grader_version()}: {changes or 'no outcome changed'}."
        stage_event(staging, entry, "regraded", identify(), note, answers)


def _changes(entry: Entry, verdicts: list[EpisodeVerdicts]) -> str:
    """A veto that comes or goes with a change of graders does so in plain sight."""
    if entry.graded_by() is None:
        return "the stored verdicts were missing or edited"
    pairs = [(old.verdicts, new.verdicts) for old, new in zip(entry.verdicts(), verdicts, strict=False)]
    changed = sum(
        any(name not in old or old[name].outcome != new[name].outcome for name in new) for old, new in pairs
    )
    before, after = (sum(pair[side]["veto"].outcome == "fail" for pair in pairs) for side in (0, 1))
    if not changed:
        return ""
    return f"outcomes changed in {changed} of {len(pairs)} episodes; vetoes were {before} and are {after}"
