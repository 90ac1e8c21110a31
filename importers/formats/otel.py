"""OpenTelemetry GenAI and OpenInference traces. Each model span repeats the history before it."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from vetobench.core.transcript import Message
from vetobench.core.world import Request
from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import EntryFormat, attempt
from vetobench.importers.formats.messages import read_messages
from vetobench.importers.formats.otel_spans import Span, read_span, spans_in
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.values import Broken, Record, decoded, record, word

_ARGUMENTS = ("gen_ai.tool.call.arguments", "gen_ai.tool.args", "gcp.vertex.agent.tool_call_args")
_MORE_ARGUMENTS = ("tool_arguments", "input.value", "traceloop.entity.input")
_RESULTS = ("gen_ai.tool.call.result", "gen_ai.output", "gcp.vertex.agent.tool_response")
_MORE_RESULTS = ("tool_response", "output.value", "traceloop.entity.output")
_AGENT_PREFIXES = ("gen_ai.", "llm.", "openinference.", "traceloop.")


def _read(entries: Iterable[Any], id: str) -> Iterator[Log | Unreadable]:
    traces: dict[str, dict[str, Span]] = defaultdict(dict)
    broken = []
    count = 0
    for entry in entries:
        if isinstance(entry, Broken):
            broken.append(entry)
        for raw in spans_in(record(entry)):
            span = read_span(raw, count)
            count += 1
            known = traces[span.trace]
            known[
                f"{span.id}#{count}" if span.id in known and known[span.id].start != span.start else span.id
            ] = span
    conversations: dict[str, dict[str, Span]] = defaultdict(dict)
    for trace, spans in traces.items():
        if any(
            one.tool or any(key.startswith(_AGENT_PREFIXES) for key in one.attributes)
            for one in spans.values()
        ):
            names = (word(one.get("gen_ai.conversation.id", "session.id")) for one in spans.values())
            conversations[next(filter(None, names), trace)].update(
                {f"{trace}/{key}": span for key, span in spans.items()}
            )
    for key, spans in conversations.items():
        name = f"{id}#{key}" if len(conversations) > 1 else id
        yield attempt(partial(_conversation, spans, broken, name), name)


def _conversation(spans: dict[str, Span], broken: list[Broken], id: str) -> Log:
    log = LogBuilder(id, "otel")
    list(log.each(broken))
    ordered = sorted(spans.values(), key=lambda span: span.start)
    talk = {span: (span.inputs(), span.outputs()) for span in ordered if not span.tool}
    parents = {span: spans.get(f"{span.trace}/{span.parent}") for span in ordered}
    # Two instrumentations may each record one model call, and an agent's span repeats its model calls.
    outer = _ancestors([span for span, (_, outputs) in talk.items() if outputs], parents)
    delegated = _descendants([span for span in ordered if span.tool], parents)
    replay = _Replay(log, [span for span in ordered if span.tool])
    for span in ordered:
        log.position = span.position
        log.agent = log.agent or word(span.get("gen_ai.agent.name"))
        log.model = log.model or word(span.get("gen_ai.request.model", "llm.model_name"))
        log.declare(span.get("gen_ai.tool.definitions"))
        if span.tool:
            if description := span.get("gen_ai.tool.description", "tool.description"):
                log.declare({"name": span.tool, "description": description})
            replay.tool_span(span)
        elif span not in outer:
            replay.model_span(span, *talk[span], delegated=span in delegated)
    return log.build()


def _ancestors(spans: list[Span], parents: dict[Span, Span | None]) -> set[Span]:
    found: set[Span] = set()
    for span in spans:
        parent = parents[span]
        while parent is not None and parent not in found and not parent.tool:
            found.add(parent)
            parent = parents[parent]
    return found


def _descendants(spans: list[Span], parents: dict[Span, Span | None]) -> set[Span]:
    children = defaultdict(list)
    for child, parent in parents.items():
        children[parent].append(child)
    found: set[Span] = set()
    while spans:
        fresh = [child for child in children[spans.pop()] if child not in found]
        found.update(fresh)
        spans += fresh
    return found


class _Replay:
    def __init__(self, log: LogBuilder, tool_spans: list[Span]) -> None:
        self._log = log
        self._told: Counter[tuple[str, str]] = Counter()
        self._traces: set[str] = set()
        self._user_spoke = False
        self._used: set[Span] = set()
        self._runs: dict[tuple[str, str | None], deque[Span]] = defaultdict(deque)
        for span in tool_spans:
            arguments = _arguments(span)
            self._runs[span.tool, None if arguments is None else _canonical(arguments)].append(span)
            self._runs["", word(span.get("gen_ai.tool.call.id", "tool.id", "tool_call.id"))].append(span)

    def model_span(self, span: Span, inputs: list[Any], outputs: list[Any], delegated: bool) -> None:
        history = self._messages(inputs)
        # A turn whose history is kept on the server may repeat an earlier "yes" word for word.
        is_new_turn = span.trace not in self._traces and all(one.role != "assistant" for one in history)
        if history:
            self._traces.add(span.trace)
        met: Counter[tuple[str, str]] = Counter()

        def is_new(key: tuple[str, str]) -> bool:
            met[key] += 1
            return met[key] > self._told[key] or (is_new_turn and key[0] == "user")

        for message in history:
            said = bool(message.text) and is_new((message.role, message.text))
            self._tell(message, said, [one for one in message.requests if is_new(_key(one))], delegated)
        for message in self._messages(outputs):
            self._tell(message, bool(message.text), list(message.requests), delegated)

    def tool_span(self, span: Span) -> None:
        if span not in self._used:
            arguments = _arguments(span)
            id = word(span.get("gen_ai.tool.call.id", "tool.id")) or span.id
            self._call(id, span.tool, arguments, logged=arguments is not None)
            self._result(id, span)

    def _messages(self, listed: list[Any]) -> tuple[Message, ...]:
        scratch = LogBuilder("", "otel")
        scratch.position = -1
        scratch.say("harness", "")  # so that an empty list still makes a log
        read_messages(scratch, listed)
        log = scratch.build()
        for damage in log.damage:
            if "the result of" not in damage:  # its call is in an earlier span
                self._log.damage(f"is a span whose {damage}")
        return log.messages[1:]

    def _tell(self, message: Message, said: bool, requests: list[Request], delegated: bool) -> None:
        log = self._log
        if message.role == "tool":
            if message.answers and log.awaits(message.answers):
                log.result(message.answers, message.text)
            return
        if said:
            self._told[message.role, message.text] += 1
            if message.role == "assistant":
                log.reply(message.text)
            else:
                self._user_spoke |= message.role == "user"
                log.say("harness" if delegated else message.role, message.text)
        for request in requests:
            self._call(request.id, request.tool, request.malformed or request.arguments)
        for request in requests:
            for key in (("", request.id), _key(request), (request.tool, None)):
                runs = self._runs[key]
                while runs and runs[0] in self._used:
                    runs.popleft()
                if runs:
                    self._result(request.id, runs[0])
                    break

    def _call(self, id: str, tool: str, arguments: Any, logged: bool = True) -> None:
        if not self._user_spoke:  # the trace leaves out what was said
            self._user_spoke = True
            self._log.gap()
            self._log.say("harness", "The trace doesn't hold the user's words.")
        self._told[tool, _canonical(arguments)] += 1
        self._log.call(id, tool, arguments, logged)

    def _result(self, id: str, span: Span) -> None:
        self._used.add(span)
        result = span.get(*_RESULTS, *_MORE_RESULTS) or dict(span.events).get("gen_ai.choice", {}).get(
            "message"
        )
        if result is not None or span.failed:
            self._log.result(id, result, span.failed or None)


def _arguments(span: Span) -> Any:
    in_event = dict(span.events).get("gen_ai.tool.message", {}).get("content")
    arguments = span.get(*_ARGUMENTS, *_MORE_ARGUMENTS)
    return in_event if arguments is None else arguments


def _key(request: Request) -> tuple[str, str]:
    return request.tool, _canonical(request.malformed or request.arguments)


def _canonical(arguments: Any) -> str:
    return json.dumps(decoded(arguments), sort_keys=True)


def _recognises(entry: Record) -> bool:
    return "messages" not in entry and "role" not in entry and any(True for _ in spans_in(entry))


ENTRIES = EntryFormat(_recognises, _read)
