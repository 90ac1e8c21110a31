"""Splits a batch into items for the queue, and grades one of them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from vetobench.importers.log import Log, Unreadable
from vetobench.importers.values import Broken
from vetobench.runner.logs import not_graded
from vetobench.service.grading.archives import logs_in_archive
from vetobench.service.grading.bodies import Body, is_archive, values_of_body
from vetobench.service.grading.options import NO_OPTIONS, Options, options_in
from vetobench.service.grading.policies import NeedsPolicies, is_name, parsed_policy, policy_text
from vetobench.service.grading.records import Record, as_json, record_of
from vetobench.service.grading.single import chosen, graded_as
from vetobench.service.grading.sources import (
    are_transcripts,
    as_problem,
    as_read_log,
    is_one_transcript,
    logs_of,
    parts_of,
)
from vetobench.service.problems import Problem, too_large

_MAX_POLICIES = 100


@dataclass(frozen=True)
class Submission:
    body: Body
    options: Options
    """From the query. They go before the body's."""
    max_size: int
    max_item_bytes: int


@dataclass(frozen=True)
class Item:
    """As it waits in the queue. Both parts are JSON, which later releases must go on reading."""

    about: bytes
    source: bytes


@dataclass(frozen=True)
class Split:
    items: list[Item]
    policies: list[tuple[str, str]]
    """Each one's text and hash as they were at submission. An item has an index into them."""
    retention_days: float | None


@dataclass(frozen=True)
class _Entry:
    place: str
    options: Options
    source: Any = None
    cause: str | None = None
    """Why it can't be graded."""


def split(submission: Submission, stored_policies: Mapping[str, str]) -> Split:
    """What is wrong with the request refuses it whole. A transcript that can't be read gets its own error."""
    shared, found = _read(submission.body)
    entries = list(islice(found, submission.max_size + 1))
    if len(entries) > submission.max_size:
        raise too_large("body", submission.max_size, "transcripts")
    shared = submission.options.before(shared).model_copy(update={"id": None})
    if shared.store is False or any(entry.options.store is False for entry in entries):
        raise Problem("invalid", "store", "a batch is always stored; to keep nothing, use /v1/grade")
    named = {one.policy for one in (shared, *(entry.options for entry in entries)) if is_name(one.policy)}
    if len(named) > _MAX_POLICIES:
        raise too_large("body", _MAX_POLICIES, "different policies")
    if named - stored_policies.keys():
        raise NeedsPolicies(sorted(named))
    indexes = {policy_text(shared.policy, stored_policies): 0}
    policies = [(text, parsed_policy(text).digest) for text in indexes]
    items = []
    for entry in entries:
        options = entry.options.before(shared)
        text = None if entry.options.policy is None else policy_text(options.policy, stored_policies)
        if text is not None and text not in indexes:
            if len(policies) > _MAX_POLICIES:
                raise too_large("body", _MAX_POLICIES, "different policies")
            indexes[text] = len(policies)
            policies.append((text, _digest(text, entry.place)))
        items.append(_item(entry, options, 0 if text is None else indexes[text], submission.max_item_bytes))
    return Split(items, policies, shared.retention_days)


def grade_item(item: Item, policy: tuple[str, str]) -> Record:
    about = json.loads(item.about)
    if about["cause"]:
        return failed_item(item, policy, "unreadable", about["cause"])
    options, place = Options.model_validate(about["options"]), about["place"]
    text, policy_hash = policy
    try:
        log, _ = chosen(logs_of([(place, json.loads(item.source))], place))
        return record_of(graded_as(options, log, parsed_policy(text)), options, policy_hash)
    except Problem as problem:
        cause = f"{place}: {problem.cause}" if problem.place == "body" else str(problem)
        return failed_item(item, policy, "unreadable", cause)


def failed_item(item: Item, policy: tuple[str, str], code: str, cause: str) -> Record:
    about = json.loads(item.about)
    options = Options.model_validate(about["options"])
    graded = not_graded(options.id or about["place"], cause, code)
    return record_of(graded, options, policy[1])


def policy_index(item: Item) -> int:
    return int(json.loads(item.about)["policy"])


def _digest(text: str, place: str) -> str:
    try:
        return parsed_policy(text).digest
    except Problem as problem:
        raise Problem(problem.code, f"{place}.{problem.place}", problem.cause) from None


def _item(entry: _Entry, options: Options, policy: int, max_bytes: int) -> Item:
    # Its size in the request is what counts, not that of its escapes.
    source = json.dumps(entry.source, ensure_ascii=False, separators=(",", ":")).encode(
        errors="surrogatepass"
    )
    if len(source) > max_bytes:
        raise too_large(entry.place, max_bytes)
    labels = {
        "id": options.id,
        "agent": options.agent,
        "tags": options.tags,
        "occurred_at": options.day,
        "retention_days": options.retention_days,
    }
    about = {"format": 1, "place": entry.place, "cause": entry.cause, "policy": policy, "options": labels}
    return Item(as_json(about), source)


def _read(body: Body) -> tuple[Options, Iterable[_Entry]]:
    data = body.unpacked()
    if is_archive(data):
        return NO_OPTIONS, map(_from_log, logs_in_archive(data, body.max_bytes))
    values = values_of_body(data)
    document = values[0][1] if len(values) == 1 else None
    if isinstance(document, dict) and "transcripts" in document:
        listed = document["transcripts"]
        if not isinstance(listed, list) or not listed:
            raise Problem("invalid", "transcripts", "must be a list of at least one transcript")
        return options_in(document), (_entry(f"transcripts[{at}]", one) for at, one in enumerate(listed))
    parts = parts_of(values)
    if are_transcripts(parts):
        return NO_OPTIONS, (_entry(place, one) for place, one in parts)
    for place, one in parts:
        if is_one_transcript(one) and options_in(one, (place,)).policy is not None:
            raise Problem("invalid", place, "has a policy of its own; put such a transcript in `transcripts`")
    # Only the importers can tell where such a log's conversations begin and end.
    logs = logs_of(values, "body")
    first = list(islice(logs, 2))
    if len(first) == 1 and isinstance(first[0], Unreadable):
        raise as_problem(first[0].cause)
    return options_in(document), map(_from_log, chain(first, logs))


def _entry(place: str, value: Any) -> _Entry:
    if isinstance(value, Broken):
        return _Entry(place, NO_OPTIONS, cause=f"{place}: {value.cause}")
    if isinstance(value, dict) and value.keys() & {"role", "type", "parts"} and not is_one_transcript(value):
        return _Entry(place, NO_OPTIONS, cause=f"{place}: is one entry, where a conversation was expected")
    return _Entry(place, options_in(value, (place,)), value)


def _from_log(log: Log | Unreadable) -> _Entry:
    options = Options(id=log.id)
    if isinstance(log, Unreadable):
        return _Entry(log.id, options, cause=log.cause)
    return _Entry(log.id, options, as_read_log(log))
