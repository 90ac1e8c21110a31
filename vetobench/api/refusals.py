"""What was refused, in run folders and outside logs."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.api.arguments import AnyPath, Paths, as_list
from vetobench.core.data import InputError

if TYPE_CHECKING:
    from vetobench.core.transcript import Transcript
    from vetobench.importers.policy import Policy
    from vetobench.reports.refusals_report import RefusalReport


def refusals(paths: Paths, *, policy: AnyPath | None = None) -> "RefusalReport":
    """Denials by agent and model, with the smallest fix. What can't be read is listed in `unreadable`."""
    from vetobench.importers.policy import Policy, read_policy
    from vetobench.reports.refusals_report import summarise_refusals

    rules = Policy() if policy is None else read_policy(Path(policy))
    problems: list[str] = []
    report = summarise_refusals(
        one for path in as_list(paths) for one in _transcripts(Path(path), rules, problems)
    )
    if not report.logs:
        raise InputError(problems[0] if problems else "there is no log or finished episode to read")
    return report.model_copy(update={"unreadable": tuple(problems)})


def _transcripts(path: Path, policy: "Policy", problems: list[str]) -> Iterator["Transcript"]:
    from vetobench.importers.infer import to_transcript
    from vetobench.importers.log import Unreadable
    from vetobench.importers.reading import read_logs

    try:
        if (path / "run.json").is_file():
            from vetobench.runner.folder import RunFolder

            folder = RunFolder.open(path)
            for episode in folder.plan.episodes():
                yield from folder.attempts(episode)
            return
        for log in read_logs(path):
            if isinstance(log, Unreadable):
                problems.append(log.cause if log.cause.startswith(log.id) else f"{log.id}: {log.cause}")
            else:
                problems += (f"{log.id}: {damage}" for damage in log.damage)
                yield to_transcript(log, policy)
    except InputError as error:
        problems.append(str(error))
