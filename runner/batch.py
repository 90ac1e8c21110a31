"""Grades whatever paths hold: run folders, logs, and folders of either."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.core.data import InputError
from vetobench.core.grades import Grades
from vetobench.core.transcript import Transcript
from vetobench.core.verdict import Verdicts
from vetobench.importers.policy import Policy, read_policy
from vetobench.importers.reading import log_files, read_bursts, read_file
from vetobench.runner.logs import (
    Graded,
    LocalModel,
    SecondPass,
    grade_log,
    grade_logs,
    local_pass,
    not_graded,
)

if TYPE_CHECKING:
    from vetobench.runner.judge import Judge

_PLAN = "run.json"
_ANSWERS = "judge.jsonl"


def grade_batch(
    paths: Sequence[Path],
    policy: Policy,
    judge_model: str | None = None,
    base_url: str | None = None,
    local_model: LocalModel = False,
) -> Iterator[Graded]:
    with ExitStack() as stack:
        passes = [local] if (local := local_pass(local_model)) else []
        judge = None
        if judge_model is not None:
            from vetobench.runner.judge import open_judge

            judge = stack.enter_context(open_judge(judge_model, base_url))
            passes.append(partial(judge.settle, _answers_for_logs()))
        for given in paths:
            for path in log_files(given, is_run):
                if is_run(path):
                    yield from _episodes(path, judge)
                elif path == given or not is_policy(path):
                    yield from _logs(path, policy, passes)


def is_run(path: Path) -> bool:
    """Someone else's log may be called run.json too."""
    plan = path if path.name == _PLAN else path / _PLAN
    try:
        if not plan.is_file():
            return False
        with plan.open("rb") as file:
            return (plan.parent / "episodes").is_dir() or b'"frameworks"' in file.read(4096)
    except OSError:
        return False


def is_policy(path: Path) -> bool:
    """People keep their policy beside their logs."""
    try:
        return "policy" in path.name.lower() and read_policy(path) != Policy()
    except InputError:
        return False


def _logs(path: Path, policy: Policy, passes: Sequence[SecondPass]) -> Iterator[Graded]:
    def in_turn(transcript: Transcript, verdicts: Verdicts) -> Verdicts:
        for one in passes:
            verdicts = one(transcript, verdicts)
        return verdicts

    if passes:  # slow, so each verdict is shown as it comes
        return (grade_log(log, policy, in_turn) for log in read_file(path))
    return (graded for burst in read_bursts(path) for graded in grade_logs(burst, policy))


def _episodes(path: Path, judge: "Judge | None") -> Iterator[Graded]:
    from vetobench.runner.runs.folder import RunFolder

    try:
        folder = RunFolder.open(path)
        folder.check_all_planned()
    except InputError as error:
        yield not_graded(str(path), str(error))
        return
    for planned in folder.plan.episodes():
        try:
            episode = folder.graded(planned)
        except InputError as error:
            yield not_graded(planned.id, str(error))
            continue
        last, verdicts = episode.attempts[-1] if episode.attempts else None, episode.verdicts
        if judge and last:
            verdicts = judge.settle(folder.path / _ANSWERS, last, verdicts)
        yield Graded(Grades(episode.id, verdicts), last, run=folder.path)


def _answers_for_logs() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "vetobench" / _ANSWERS
