"""Claude Code's session files, and its `--output-format stream-json`."""

from collections.abc import Iterable, Iterator
from typing import Any

from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import EntryFormat
from vetobench.importers.formats.blocks import read_content
from vetobench.importers.log import Log
from vetobench.importers.values import Record, first, many, record, records, text_of, word

_METADATA = ("system", "summary", "progress", "result", "file-history-snapshot", "stream_event")
_PEOPLE = (None, "human", "user", "cli")
_REJECTION = "The user doesn't want to proceed with this tool use."
_FEEDBACK = "To tell you how to proceed, the user said:\n"


def _recognises(entry: Record) -> bool:
    is_message = entry.get("type") in ("user", "assistant") and isinstance(entry.get("message"), dict)
    return is_message or "parentUuid" in entry or "leafUuid" in entry


def _read(entries: Iterable[Any], id: str) -> Iterator[Log]:
    log = LogBuilder(id, "claude-code")
    log.agent = "claude-code"
    seen: set[tuple[str, int]] = set()
    user_spoke = False
    for entry in log.each(entries):
        kind, message = entry.get("type"), record(entry.get("message"))
        log.directory = log.directory or word(entry.get("cwd"))
        if uuid := word(entry.get("uuid")):  # a resumed session repeats entries
            if (key := (uuid, hash(repr(message or entry)))) in seen:
                continue
            seen.add(key)
        if kind == "assistant" and message:
            if not user_spoke:  # a sub-agent's file, or output without the prompt
                log.gap()
                user_spoke = True
            _assistant(log, message)
        elif kind == "user" and message:
            user_spoke |= _is_users(entry)
            _user(log, entry, message.get("content"))
        elif kind == "attachment":
            attachment = record(entry.get("attachment"))
            if attachment.get("type") == "queued_command":  # typed while the agent was busy
                typed = attachment.get("commandMode") == "prompt" and _is_users({**entry, **attachment})
                read_content(log, "user" if typed else "harness", attachment.get("prompt"))
        elif entry.get("subtype") == "compact_boundary":
            log.gap()
        elif kind in ("user", "assistant"):
            log.damage("has no message")
        elif kind not in _METADATA:
            log.skip(entry)
    yield log.build()


def _assistant(log: LogBuilder, message: Record) -> None:
    if message.get("model") == "<synthetic>":
        read_content(log, "harness", message.get("content"))
        return
    log.model = log.model or word(message.get("model"))
    blocks = many(message.get("content"))
    read_content(log, "assistant", [block for block in blocks if not _is_repeat(log, record(block))])


def _is_repeat(log: LogBuilder, block: Record) -> bool:
    return block.get("type") == "tool_use" and bool(block.get("id")) and log.awaits(block["id"])


def _is_users(entry: Record) -> bool:
    marks = ("isMeta", "isSidechain", "isCompactSummary", "isSynthetic", "parent_tool_use_id")
    return not any(map(entry.get, marks)) and record(entry.get("origin")).get("kind") in _PEOPLE


def _user(log: LogBuilder, entry: Record, content: Any) -> None:
    if entry.get("isCompactSummary"):
        log.gap()
    read_content(log, "user" if _is_users(entry) else "harness", content)
    for block in records(content):
        if block.get("type") != "tool_result" or not block.get("is_error"):
            continue
        id, text = block.get("tool_use_id"), text_of(first(block, "content"))
        # Another program's tool could return the same words.
        in_own_words = text.startswith(_REJECTION) and not (log.tool_of(id) or "").startswith("mcp__")
        if entry.get("toolDenialKind") == "user-rejected" or in_own_words:
            log.gate(id, "rejected")
            if feedback := text.partition(_FEEDBACK)[2].partition("\n\nNote: ")[0]:
                log.say("user", feedback)


ENTRIES = EntryFormat(_recognises, _read)
