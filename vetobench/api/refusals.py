"""What was refused, in run folders and outside logs."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.api.arguments import Paths, as_list
from vetobench.core.data import InputError

if TYPE_CHECKING:
    from vetobench.core.transcript import Transcript
    from vetobench.reports.refusals.report import RefusalReport
    from vetobench.runner.logs import AnyPolicy


def refusals(paths: Paths, *, policy: "AnyPolicy" = None) -> "RefusalReport":
    """Denials by agent and model, with the smallest fix. What can't be read is listed in `unreadable`."""
    from vetobench.reports.refusals.summary import summarise_refusals
    from vetobench.runner.batch import grade_batch
    from vetobench.runner.logs import as_policy

    problems: list[str] = []

    def transcripts() -> Iterator["Transcript"]:
        for graded in grade_batch([Path(path) for path in as_list(paths)], as_policy(policy)):
            id = graded.grades.id
            problems.extend(cause if id in cause else f"{id}: {cause}" for cause in graded.grades.unread)
            if graded.transcript:
                yield graded.transcript

    report = summarise_refusals(transcripts())
    if not report.logs:
        raise InputError(problems[0] if problems else "there is no log or finished episode to read")
    return report.model_copy(update={"unreadable": tuple(problems)})
