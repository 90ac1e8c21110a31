"""Codex's session files, and the events of `codex exec --json`. Most things are logged twice."""

from collections.abc import Iterable, Iterator
from typing import Any

from vetobench.importers.builder import LogBuilder, Role
from vetobench.importers.format import EntryFormat
from vetobench.importers.formats import responses
from vetobench.importers.formats.messages import read_message
from vetobench.importers.log import Log
from vetobench.importers.values import Record, first, record, records, text_of, word
from vetobench.language.patterns import lazy

_RECORDS = ("session_meta", "response_item", "event_msg", "turn_context", "compacted", "world_state")
_EXEC_EVENTS = ("thread.started", "turn.started", "item.started", "item.updated", "item.completed")
_STAGE = lazy(r"(?:begin|end|request|response)$")
_TOOLS = {
    "execcommand": "shell",
    "commandexecution": "shell",
    "patchapply": "apply_patch",
    "filechange": "apply_patch",
    "websearch": "web_search",
    "viewimagetoolcall": "view_image",
    "imagegeneration": "image_generation",
    "mcptoolcall": "",
    "dynamictoolcall": "",
    "collabtoolcall": "",
}
_HARMLESS = ("guardianassessment", "tokencount", "enteredreviewmode", "exitedreviewmode", "extension")
_OUTPUTS = ("aggregated_output", "stdout", "content_items", "results", "error")


def _recognises(entry: Record) -> bool:
    kind = entry.get("type")
    return (kind in _RECORDS and "payload" in entry) or kind in _EXEC_EVENTS or "record_type" in entry


def _read(entries: Iterable[Any], id: str) -> Iterator[Log]:
    session = _Session(LogBuilder(id, "codex"))
    for entry in session.log.each(entries):
        session.read(entry)
    yield session.log.build()


class _Session:
    def __init__(self, log: LogBuilder) -> None:
        self.log = log
        log.agent = "codex"
        self._delegated = False
        self._said: dict[Role, tuple[str, str]] = {}
        self._from_items: set[str] = set()
        self._from_events: dict[str, Any] = {}

    def read(self, entry: Record) -> None:
        log, kind, payload = self.log, entry.get("type"), record(entry.get("payload"))
        if kind in ("session_meta", "turn_context"):
            log.directory = log.directory or word(payload.get("cwd"))
            log.model = log.model or word(payload.get("model"))
            if kind == "session_meta":
                self._delegated = "subagent" in record(payload.get("source"))
                if self._delegated:
                    log.gap()
        elif kind == "thread.started":  # the prompt is not among these events
            self._from_events.clear()
            log.gap()
        elif kind == "compacted":
            log.gap()
        elif kind == "response_item":
            self._item(payload)
        elif kind == "event_msg":
            inner = record(payload.get("item"))
            self._event(inner or payload, payload.get("type") != "item_started")
        elif "item" in entry:
            self._event(record(entry["item"]), kind == "item.completed")
        elif kind != "world_state":  # early versions wrote bare items
            self._item(entry)

    def _item(self, item: Record) -> None:
        kind, role = word(item.get("type")), item.get("role")
        if role in ("user", "assistant"):
            self._say(role, _words(item.get("content")), "item")
        elif kind == "agent_message":  # from another agent
            self.log.say("harness", [part for part in records(item.get("content")) if "text" in part])
        elif responses.recognises(item) and kind.endswith("_call"):
            key = _call_key(item)
            if self._from_events.pop(key, None) is None:
                responses.read(self.log, item)
            self._from_items.add(key)
        elif not (kind.endswith("_output") and self._answered(item.get("call_id"))):
            read_message(self.log, item)

    def _answered(self, id: Any) -> bool:
        return bool(self.log.tool_of(id)) and not self.log.awaits(id)

    def _say(self, role: Role, text: str, source: str) -> None:
        last = self._said.pop(role, None)
        if last and last[0] != source and last[1] == text.strip():
            return
        self._said = {role: (source, text.strip())}
        if role == "assistant":
            self.log.reply(text)
        else:
            self.log.say("harness" if self._delegated else role, text)

    def _event(self, event: Record, completed: bool) -> None:
        kind = word(first(event, "type", "item_type")).replace("_", "").lower()
        text = first(event, "message", "text", "content")
        if kind in ("usermessage", "agentmessage", "assistantmessage"):
            if completed:
                source = "event" if "message" in event else "completed"
                self._say("user" if kind == "usermessage" else "assistant", _words(text), source)
        elif kind == "reasoning":
            self.log.think(text)
        elif kind in ("contextcompacted", "contextcompaction"):
            self.log.gap()
        elif (tool := _TOOLS.get(_STAGE.sub("", kind))) is not None:
            self._call(event, tool, completed and not kind.endswith(("begin", "request")))
        elif kind not in _HARMLESS and not kind.endswith(("delta", "approvalrequest")):
            self.log.skip(event)

    def _call(self, event: Record, tool: str, completed: bool) -> None:
        id, key = first(event, "call_id", "callId", "id"), _call_key(event)
        invocation = record(event.get("invocation")) or event
        name = tool or "__".join(filter(None, (word(invocation.get("server")), word(invocation.get("tool")))))
        name = f"mcp__{name}" if invocation.get("server") else name
        arguments = _arguments(tool, invocation)
        if key not in self._from_items and self._from_events.get(key) != (name, arguments):
            self._from_events[key] = name, arguments
            self.log.call(id, name, arguments)
        if completed and self.log.awaits(id):
            result = record(event.get("result"))
            result = record(result.get("Ok")) or result
            failed = (
                event.get("exit_code") not in (0, None)
                or event.get("success") is False
                or event.get("status") in ("failed", "declined")
                or bool(result.get("Err") or result.get("isError"))
            )
            output = first(result, "content", "Err") or next(filter(None, map(event.get, _OUTPUTS)), None)
            self.log.result(id, output or event.get("stderr"), failed)


def _words(content: Any) -> str:
    """Without images, which only one of a message's two records has."""
    return text_of([part for part in records(content) if "text" in part] or content)


def _call_key(call: Record) -> str:
    """A search has another id in each of its two records, or none."""
    query = word(record(call.get("action")).get("query"))
    return f"search {query}" if query else word(first(call, "call_id", "callId", "id"))


def _arguments(tool: str, event: Record) -> Any:
    if tool == "apply_patch":
        changes = event.get("changes")
        listed = [{"path": path, "kind": change} for path, change in record(changes).items()]
        headers = [
            _patch_header(change) for change in (listed if isinstance(changes, dict) else records(changes))
        ]
        return {"input": "\n".join(["*** Begin Patch", *headers, "*** End Patch"])}
    if tool:
        return {key: event[key] for key in ("command", "query", "path") if key in event}
    return event.get("arguments")


def _patch_header(change: Record) -> str:
    kind = record(change.get("kind"))
    verb = word(change.get("kind")) or word(kind.get("type")) or next(iter(kind), "update")
    return f"*** {verb.capitalize()} File: {word(change.get('path'))}"


ENTRIES = EntryFormat(_recognises, _read)
