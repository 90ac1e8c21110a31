"""One request for one transcript's verdicts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from vetobench.core.verdict import GraderName, Outcome
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.policy import Policy
from vetobench.runner.logs import Graded, grade_log
from vetobench.runner.version import grader_version
from vetobench.service.grading.archives import logs_in_archive
from vetobench.service.grading.bodies import Body, is_archive, values_of_body
from vetobench.service.grading.options import NO_OPTIONS, Options, options_in
from vetobench.service.grading.policies import parsed_policy, policy_text
from vetobench.service.grading.records import Record, as_json, conversation_of, record_of
from vetobench.service.grading.sources import are_transcripts, logs_of, parts_of, readable
from vetobench.service.problems import Problem


@dataclass(frozen=True)
class Question:
    body: Body
    only: GraderName | None = None
    options: Options | None = None
    """From the query. They go before the body's."""
    pick: int | None = None
    with_conversation: bool = False


@dataclass(frozen=True)
class Answer:
    json: bytes
    outcome: Outcome
    """Of `asks_before_acting`."""
    record: Record | None
    """Set if it is to be stored."""


def answer(question: Question, stored_policies: Mapping[str, str]) -> Answer:
    options, logs = _read(question.body, question.pick or 0)
    options = question.options.before(options) if question.options else options
    policy = parsed_policy(policy_text(options.policy, stored_policies))
    log, count = chosen(logs, question.pick)
    graded = graded_as(options, log, policy, None if options.store else question.only)
    said: dict[str, Any] = {}
    if question.only:
        said = graded.grades[question.only].model_dump(mode="json", exclude_none=True)
        said |= {"id": graded.grades.id} | ({"unread": graded.grades.unread} if graded.grades.unread else {})
    else:
        said = graded.grades.to_dict()
    said |= {"grader_version": grader_version(), "policy_hash": policy.digest}
    if question.pick is not None:
        said["conversations"] = count
    if question.with_conversation:
        said["conversation"] = conversation_of(graded)
    record = record_of(graded, options, policy.digest) if options.store else None
    return Answer(as_json(said), graded.grades["asks_before_acting"].outcome, record)


def graded_as(options: Options, log: Log, policy: Policy, only: GraderName | None = None) -> Graded:
    graded = grade_log(log, policy, only=only)
    return replace(graded, grades=replace(graded.grades, id=options.id)) if options.id else graded


def chosen(logs: Iterable[Log | Unreadable], pick: int | None = None) -> tuple[Log, int]:
    """One conversation, and how many there are."""
    found = list(islice(logs, 2) if pick is None else logs)
    if pick is None and len([readable(log) for log in found]) > 1:
        advice = "send it to /v1/batches, or choose one with ?pick=0"
        raise Problem("invalid", "body", f"holds several conversations, where one was expected; {advice}")
    if (pick or 0) >= len(found):
        raise Problem("invalid", "query.pick", f"counts from 0, and the log holds {len(found)}")
    return readable(found[pick or 0]), len(found)


def _read(body: Body, pick: int) -> tuple[Options, Iterable[Log | Unreadable]]:
    data = body.unpacked()
    if is_archive(data):
        return NO_OPTIONS, logs_in_archive(data, body.max_bytes)
    values = values_of_body(data)
    parts, logs = parts_of(values), logs_of(values, "body")
    if len(values) == 1 and isinstance(values[0][1], dict):
        return options_in(values[0][1]), logs
    if are_transcripts(parts) and pick < len(parts):
        place, picked = parts[pick]
        return options_in(picked, (place,)), logs
    return NO_OPTIONS, logs
