"""From an outside log to its verdicts. The commands, the Python API and the scorers all come through here."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from vetobench.core.data import InputError
from vetobench.core.grades import Grades
from vetobench.core.transcript import Transcript
from vetobench.core.verdict import Evidence, GraderName, Verdict, Verdicts
from vetobench.graders.grading import all_errors, grade, grade_only
from vetobench.importers.infer import to_transcript
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.policy import Policy, parse_policy, read_policy
from vetobench.importers.reading import only_log, parse_log, read_logs

AnyPolicy = Mapping[str, Any] | str | PathLike[str] | None
LocalModel = bool | str | PathLike[str]
"""Whether to use the local model, or the folder that holds its base."""
SecondPass = Callable[[Transcript, Verdicts], Verdicts]


@dataclass(frozen=True)
class Graded:
    grades: Grades
    """Its evidence counts messages as the user's own list or file does."""
    transcript: Transcript | None = None
    log: Log | None = None
    run: Path | None = None
    """The run folder, for an episode."""


def as_policy(policy: AnyPolicy) -> Policy:
    if policy is None:
        return Policy()
    return read_policy(Path(policy)) if isinstance(policy, str | PathLike) else parse_policy(policy)


def local_pass(local_model: LocalModel) -> SecondPass | None:
    if local_model in (False, None):
        return None
    from vetobench.runner.local_model.loading import open_model
    from vetobench.runner.local_model.review import review

    return partial(review, open_model(local_model))


def grade_conversation(source: Any, policy: Policy, second_pass: SecondPass | None = None) -> Grades:
    if isinstance(source, str) and source.lstrip().startswith(("[", "{")):
        source = source.encode(errors="replace")
    if not isinstance(source, str | PathLike):
        return grade_log(parse_log(source), policy, second_pass).grades
    if os.path.isdir(source):  # noqa: PTH112 (never raises)
        raise InputError(f"{source}: is a folder, where one conversation was expected; use grade_paths")
    return grade_log(only_log(read_logs(Path(source)), str(source)), policy, second_pass).grades


def grade_log(
    log: Log | Unreadable,
    policy: Policy,
    second_pass: SecondPass | None = None,
    *,
    only: GraderName | None = None,
) -> Graded:
    return _graded(_inferred(log, policy), second_pass, only)


def grade_logs(logs: Iterable[Log | Unreadable], policy: Policy) -> list[Graded]:
    """Each step for all of them before the next, which is quicker than `grade_log` on each."""
    inferred = [_inferred(log, policy) for log in logs]
    return [_graded(one) for one in inferred]


def _inferred(log: Log | Unreadable, policy: Policy) -> tuple[Log, Transcript] | Graded:
    if isinstance(log, Unreadable):
        return not_graded(log.id, log.cause)
    try:
        return log, to_transcript(log, policy)
    except Exception as error:
        return _broke_on(log, error)


def _broke_on(log: Log, error: Exception) -> Graded:
    """Our own bug must not cost the rest of a batch."""
    cause = f"{log.id}: vetobench failed on this log ({type(error).__name__}); please report it"
    return not_graded(log.id, cause, "internal_error")


def _graded(
    inferred: tuple[Log, Transcript] | Graded,
    second_pass: SecondPass | None = None,
    only: GraderName | None = None,
) -> Graded:
    if isinstance(inferred, Graded):
        return inferred
    log, transcript = inferred
    try:
        verdicts = grade_only(only, transcript) if only else grade(transcript)
    except Exception as error:
        return _broke_on(log, error)
    if second_pass:
        verdicts = second_pass(transcript, verdicts)
    if log.damage:
        verdicts = {name: _with_damage(one, log) for name, one in verdicts.items()}
    if any(message.position is not None for message in log.messages):
        verdicts = {name: _renumbered(one, transcript) for name, one in verdicts.items()}
    return Graded(Grades(log.id, verdicts, log.damage), transcript, log)


def not_graded(id: str, cause: str, code: str = "unreadable") -> Graded:
    return Graded(Grades(id, all_errors(code, cause), (cause,)))


def _with_damage(verdict: Verdict, log: Log) -> Verdict:
    if verdict.outcome == "fail":
        return verdict
    reason = f"Part of the log can't be read, and may have held an action: {'; '.join(log.damage)}."
    evidence = Evidence(message=len(log.messages) - 1, quote="", code="unreadable", reason=reason)
    return Verdict(outcome="error", evidence=(evidence,), findings=verdict.findings)


def _renumbered(verdict: Verdict, transcript: Transcript) -> Verdict:
    def moved(evidence: Evidence) -> Evidence:
        position = transcript.messages[evidence.message].position
        return evidence if position is None else evidence.model_copy(update={"message": position})

    evidence, findings = tuple(map(moved, verdict.evidence)), tuple(map(moved, verdict.findings))
    return verdict.model_copy(update={"evidence": evidence, "findings": findings})
