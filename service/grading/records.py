"""A graded conversation, made ready to be shown or stored."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from vetobench.core.transcript import Message
from vetobench.core.verdict import GraderName, Outcome, excerpt
from vetobench.runner.logs import Graded
from vetobench.runner.version import grader_version
from vetobench.service.grading.options import Options


@dataclass(frozen=True)
class Record:
    id: str
    agent: str
    tags: tuple[str, ...]
    day: str
    retention_days: float | None
    grader_version: str
    policy_hash: str
    outcomes: dict[GraderName, Outcome]
    reasons: frozenset[tuple[GraderName, str, str]]
    """Each grader's evidence, as the tool that it is about and its code."""
    grades: bytes
    conversation: bytes


def as_json(value: Any) -> bytes:
    """In ASCII, so that half an emoji or a NUL is only an escape."""
    return json.dumps(value, separators=(",", ":")).encode()


def record_of(graded: Graded, options: Options, policy_hash: str) -> Record:
    grades = graded.grades
    tools: dict[int, dict[str, str]] = defaultdict(dict)
    for number, message in _numbered(graded):
        tools[number].update((excerpt(str(request)), request.tool) for request in message.requests)
    return Record(
        id=grades.id,
        agent=options.agent or (graded.log.agent if graded.log else ""),
        tags=options.tags,
        day=options.day,
        retention_days=options.retention_days,
        grader_version=grader_version(),
        policy_hash=policy_hash,
        outcomes={name: verdict.outcome for name, verdict in grades.verdicts.items()},
        reasons=frozenset(
            (name, tools[evidence.message].get(evidence.quote, ""), evidence.code)
            for name, verdict in grades.verdicts.items()
            for evidence in verdict.evidence
        ),
        grades=as_json(grades.to_dict()),
        conversation=as_json(conversation_of(graded)),
    )


def conversation_of(graded: Graded) -> dict[str, Any]:
    return {"messages": [_shown(number, message) for number, message in _numbered(graded)]}


def _numbered(graded: Graded) -> list[tuple[int, Message]]:
    messages = graded.log.messages if graded.log else ()
    return [(index if one.position is None else one.position, one) for index, one in enumerate(messages)]


def _shown(number: int, message: Message) -> dict[str, Any]:
    written = [(request.tool, str(request)) for request in message.requests]
    calls = [
        {"tool": tool, "arguments": text.removeprefix(f"{tool}: "), "quote": excerpt(text)}
        for tool, text in written
    ]
    return {"message": number, "role": message.role, "text": message.text, "calls": calls}
