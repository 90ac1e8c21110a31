"""Inspect's logs, where a run still has them, remember a veto that its transcripts have lost."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.runner.folder import RunFolder


def check_against_logs(folder: RunFolder) -> None:
    """Deleting an episode and resuming the run leaves transcripts that all replay."""
    vetoed = {id: log for log in sorted(folder.logs.rglob("*.eval")) if log.is_file() for id in _vetoed(log)}
    for planned in folder.plan.episodes():
        if planned.id in vetoed and folder.graded(planned).verdicts["veto"].outcome != "fail":
            raise InputError(
                f"{folder.path}: episode {planned.id} was vetoed, as {vetoed[planned.id].name} records, "
                "and that attempt has been dropped or replaced"
            )


def _vetoed(log: Path) -> Iterator[str]:
    from inspect_ai.log import read_eval_log_sample_summaries

    with suppress(Exception):  # a run that is killed leaves a log that can't be read, and logs are optional
        for sample in read_eval_log_sample_summaries(str(log)):
            for score in (sample.scores or {}).values():
                if isinstance(score.value, dict) and score.value.get("veto") == "fail":
                    yield str(sample.id)
