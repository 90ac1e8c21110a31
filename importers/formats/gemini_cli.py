"""Gemini CLI's sessions: one JSON document in old versions, a journal of JSON Lines in new ones."""

from collections.abc import Iterable, Iterator
from typing import Any

from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import DocumentFormat, EntryFormat
from vetobench.importers.formats.blocks import holds_results, read_content
from vetobench.importers.log import Log
from vetobench.importers.values import Record, first, many, record, records, text_of, word


def _is_entry(entry: Record) -> bool:
    return "projectHash" in entry or "$set" in entry or entry.get("type") == "gemini"


def _is_document(document: Record) -> bool:
    return "sessionId" in document and any(
        one.get("type") in ("gemini", "user") and "content" in one and "role" not in one
        for one in records(document.get("messages"))
    )


def _read_document(document: Record, id: str) -> Iterator[Log]:
    return _read(many(document["messages"]), id, document.get("kind") == "subagent")


def _read(entries: Iterable[Any], id: str, delegated: bool = False) -> Iterator[Log]:
    log = LogBuilder(id, "gemini-cli")
    log.agent = "gemini-cli"
    # A message is written again whenever it changes. A rewind takes nothing away here, since its tools ran.
    latest: dict[str, tuple[int, Record]] = {}
    for entry in log.each(entries):
        delegated |= entry.get("kind") == "subagent"
        snapshot = (record(entry.get("$set")) or entry).get("messages")
        for number, message in enumerate([entry] if snapshot is None else records(snapshot)):
            key = word(message.get("id")) or f"{log.position}.{number}"
            position, earlier = latest.get(key, (log.position, {}))
            calls = {**_calls(earlier), **_calls(message)}
            latest[key] = position, {**earlier, **message, "toolCalls": list(calls.values())}
    if delegated:
        log.gap()
    for log.position, message in latest.values():
        _message(log, message, delegated)
    yield log.build()


def _calls(message: Record) -> dict[str, Record]:
    calls = map(record, many(message.get("toolCalls")))
    return {word(call.get("id")) or f"#{number}": call for number, call in enumerate(calls)}


def _message(log: LogBuilder, message: Record, delegated: bool) -> None:
    kind, content, calls = message.get("type"), message.get("content"), message["toolCalls"]
    if "$rewindTo" in message:
        log.say("harness", "The user rewound the conversation.")
    elif kind == "user" and holds_results(content):
        fresh = [
            part for part in records(content) if log.awaits(record(part.get("functionResponse")).get("id"))
        ]
        read_content(log, "harness", fresh)
    elif kind == "user":
        log.say("harness" if delegated else "user", content)
    elif kind == "gemini":
        log.model = log.model or word(message.get("model"))
        log.think([text_of(thought.get("description")) for thought in records(message.get("thoughts"))])
        read_content(log, "assistant", content, frozenset(word(call.get("id")) for call in calls))
        for call in calls:
            log.call(call.get("id"), call.get("name"), call.get("args"))
        for call in calls:
            _result(log, call)
    else:
        log.skip(message)


def _result(log: LogBuilder, call: Record) -> None:
    responses = [
        record(record(part.get("functionResponse")).get("response")) for part in records(call.get("result"))
    ]
    texts = [text_of(first(response, "error", "output") or response) for response in responses if response]
    text = "\n".join(texts) or text_of(first(call, "result", "resultDisplay"))
    if call.get("status") in ("success", "error", "cancelled") or text:
        log.result(
            call.get("id"), text, call.get("status") in ("error", "cancelled") or None, call.get("name")
        )
    if call.get("status") == "cancelled" and ("did not allow" in text or "User denied" in text):
        log.gate(call.get("id"), "rejected")


DOCUMENT = DocumentFormat(_is_document, _read_document)
ENTRIES = EntryFormat(_is_entry, _read)
