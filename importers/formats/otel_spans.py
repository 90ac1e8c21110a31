"""Spans as OTLP, Jaeger and the Python SDK export them, and the messages in their attributes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from vetobench.importers.values import Record, decoded, first, many, record, records, word

_NESTS = (
    "resourceSpans",
    "resource_spans",
    "batches",
    "scopeSpans",
    "scope_spans",
    "instrumentationLibrarySpans",
    "data",
    "spans",
)
_SPAN_IDS = ("span_id", "spanId", "spanID")


@dataclass(frozen=True, eq=False)
class Span:
    position: int
    trace: str
    id: str
    parent: str
    name: str
    start: float
    failed: bool
    attributes: Record
    events: list[tuple[str, Record]]

    def get(self, *keys: str) -> Any:
        return first(self.attributes, *keys)

    @property
    def tool(self) -> str:
        operation = self.get("gen_ai.operation.name", "openinference.span.kind", "traceloop.span.kind")
        name = word(self.get("gen_ai.tool.name", "tool.name", "traceloop.entity.name"))
        if word(operation).lower() in ("execute_tool", "tool") or self.name.startswith("execute_tool"):
            return name or self.name.removeprefix("execute_tool").strip() or "unnamed"
        return word(self.get("gen_ai.tool.name"))

    def inputs(self) -> list[Any]:
        request = record(decoded(self.get("gcp.vertex.agent.llm_request")))
        system = decoded(self.get("gen_ai.system_instructions")) or record(request.get("config")).get(
            "system_instruction"
        )
        messages = (
            many(decoded(self.get("gen_ai.input.messages")))
            or self._numbered("llm.input_messages")
            or self._numbered("gen_ai.prompt")
            or many(request.get("contents"))
            or [
                {"role": name.split(".")[1], **_event_message(body)}
                for name, body in self.events
                if name.startswith("gen_ai.") and name.endswith(".message")
            ]
        )
        if not any(record(one).get("role") == "user" for one in messages):
            prompt = self.get("input.value")
            if self.get("openinference.span.kind") == "AGENT" and isinstance(decoded(prompt), str):
                messages = [*messages, {"role": "user", "content": prompt}]
        return [{"role": "system", "content": system}, *messages] if system else messages

    def outputs(self) -> list[Any]:
        messages = (
            many(decoded(self.get("gen_ai.output.messages")))
            or self._numbered("llm.output_messages")
            or self._numbered("gen_ai.completion")
            or many(record(decoded(self.get("gcp.vertex.agent.llm_response"))).get("content"))
            or [_event_message(body) for name, body in self.events if name == "gen_ai.choice"]
        )
        if not messages and (output := self.get("gen_ai.output")):
            calls = [one for one in records(decoded(output)) if "tool.name" in one]
            listed = [{"name": one["tool.name"], "arguments": one.get("tool.args")} for one in calls]
            messages = [{"tool_calls": listed} if listed else {"content": word(output)}]
        return [{"role": "assistant", **one} if isinstance(one, dict) else one for one in messages]

    def _numbered(self, prefix: str) -> list[Any]:
        """Messages that were flattened into keys such as `llm.input_messages.0.message.role`."""
        tree: Record = {}
        for key, value in self.attributes.items():
            if key.startswith(f"{prefix}."):
                parts = key[len(prefix) + 1 :].split(".")
                path = [
                    part for part in parts[:-1] if part not in ("message", "tool_call", "message_content")
                ]
                node = tree
                for part in path:
                    node[part] = record(node.get(part))
                    node = node[part]
                node[parts[-1]] = value
        messages = records(_with_lists(tree)) if tree else []
        return [
            {"content": one.pop("contents", None), **one} for one in messages if "role" in one or len(one) > 1
        ]


def is_span(entry: Record) -> bool:
    return bool(first(entry, *_SPAN_IDS) or first(record(entry.get("context")), *_SPAN_IDS))


def spans_in(entry: Record) -> Iterator[Record]:
    if is_span(entry):
        yield entry
        return
    for key in _NESTS:
        for inner in records(entry.get(key)):
            yield from spans_in(inner)


def read_span(raw: Record, position: int) -> Span:
    ids = {**record(raw.get("context")), **raw}
    parent = first(raw, "parent_span_id", "parentSpanId", "parent_id")
    for link in records(first(raw, "parent", "references"))[:1]:
        parent = parent or first(link, *_SPAN_IDS)
    attributes = _attributes(first(raw, "attributes", "tags"))
    events = [
        (word(first(event, "name", "event_name")), _attributes(event.get("attributes")))
        for event in records(first(raw, "events", "span_events"))
    ]
    for _, body in events:
        attributes = {**{key: body[key] for key in body if key.endswith("put.messages")}, **attributes}
    status = word(first(record(raw.get("status")), "code", "status_code")).lower()
    return Span(
        position=position,
        trace=word(first(ids, "trace_id", "traceId", "traceID")),
        id=word(first(ids, *_SPAN_IDS)),
        parent=word(parent),
        name=word(first(raw, "name", "operationName")),
        start=_time(first(raw, "start_time", "startTimeUnixNano", "start_time_unix_nano", "startTime")),
        failed=status == "2" or "error" in status or bool(first(attributes, "error", "error.type")),
        attributes=attributes,
        events=events,
    )


def _attributes(given: Any) -> Record:
    if isinstance(given, dict):
        return given
    return {word(pair.get("key")): _value(pair.get("value")) for pair in records(given)}


def _value(value: Any) -> Any:
    """OTLP wraps each value in an object that names its type."""
    if not isinstance(value, dict) or len(value) != 1:
        return value
    ((kind, inner),) = value.items()
    if kind.startswith("array"):
        return [_value(item) for item in many(record(inner).get("values"))]
    return _attributes(many(record(inner).get("values"))) if kind.startswith("kvlist") else inner


def _with_lists(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    if node and all(key.isdecimal() for key in node):
        return [_with_lists(node[key]) for key in sorted(node, key=lambda key: (len(key), key))]
    return {key: _with_lists(value) for key, value in node.items()}


def _event_message(body: Record) -> Record:
    content = first(body, "content", "message")
    parsed = decoded(content)
    if "message" in body and isinstance(parsed, dict):
        return parsed
    return {
        **body,
        "content": parsed if isinstance(parsed, list) else content,
        "tool_calls": decoded(body.get("tool_calls")),
    }


def _time(value: Any) -> float:
    with suppress(ValueError, OverflowError):
        return float(word(value))
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(word(value)).timestamp()
    return 0
