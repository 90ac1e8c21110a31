"""Builds a Log, entry by entry. What every format must get right is done here, once."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from vetobench.core.data import InputError
from vetobench.core.world import Request
from vetobench.importers.authorship import by_author, is_all_the_users
from vetobench.importers.log import DeclaredTool, Log
from vetobench.importers.values import (
    Broken,
    Record,
    decoded,
    first,
    may_hold_action,
    record,
    records,
    text_of,
    valid_json,
    valid_text,
    word,
)

Role = Literal["system", "user", "assistant", "tool", "harness"]
Gate = Literal["approved", "rejected"]

MAX_MESSAGES = 200_000
MAX_TEXT = 200_000_000
_MAX_DAMAGE = 20
_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema", "parameters_json_schema")


@dataclass(slots=True)
class _Turn:
    role: Role
    text: list[str]
    requests: list[Request]
    position: int
    after_gap: bool
    reasoning: str = ""
    answers: str | None = None


@dataclass
class _Call:
    message: int
    request: Request
    arguments_logged: bool
    result: int | None = None
    failed: bool | None = None
    gate: Gate | None = None


class LogBuilder:
    def __init__(self, id: str, format: str) -> None:
        self.id = id
        self.format = format
        self.agent = self.model = self.directory = ""
        self.position = 0
        """The index, in the user's own list or file, of the entry that is being read."""
        self._turns: list[_Turn] = []
        self._calls: list[_Call] = []
        self._latest: dict[str, _Call] = {}
        self._by_id: dict[str, deque[_Call]] = defaultdict(deque)
        self._by_tool: dict[str, deque[_Call]] = defaultdict(deque)
        self._in_order: deque[_Call] = deque()
        self._tools: dict[str, DeclaredTool] = {}
        self._damage: list[str] = []
        self._thoughts: list[str] = []
        self._gap = False
        self._size = 0

    def each(self, entries: Iterable[Any]) -> Iterator[Record]:
        """The entries that are JSON objects, with `position` kept up. Any other is damage."""
        for self.position, entry in enumerate(entries):
            if isinstance(entry, dict):
                yield entry
            elif isinstance(entry, Broken):
                self._note(entry.cause)
            else:
                self.damage("is not a message")

    def say(self, role: Role, content: Any) -> None:
        text = text_of(content)
        if role != "user" or is_all_the_users(text):
            self._add(role, text)
            return
        for author, part in by_author(text):
            if author == "summary":
                self.gap()
            if author == "tool":
                self.result(None, part)
            else:
                self._add("user" if author == "user" else "harness", part)

    def think(self, content: Any) -> None:
        """Reasoning goes with the agent's next words or call."""
        if content:
            self._thoughts.append(self._kept(text_of(content)))

    def reply(self, content: Any) -> None:
        if content:
            self._own_turn().text.append(self._kept(text_of(content)))

    def call(self, id: Any, tool: Any, arguments: Any, logged: bool = True) -> None:
        key, name = word(id), word(tool)
        if not name:
            self.damage("has a tool call with no name")
            return
        parsed = decoded(arguments)
        if isinstance(parsed, str):  # some clients encode them twice
            parsed = decoded(parsed)
        parsed = {} if parsed is None or parsed == "" else valid_json(parsed)
        request = Request(
            id=key if key and key not in self._latest else f"{key}#{len(self._calls)}",
            tool=name,
            arguments=parsed if isinstance(parsed, dict) else {},
            malformed=None if isinstance(parsed, dict) else valid_text(text_of(arguments)),
        )
        self._own_turn().requests.append(request)
        call = self._latest[key] = _Call(len(self._turns) - 1, request, logged)
        self._calls.append(call)
        queues = (self._by_id[key], self._by_tool[name], self._in_order)
        # An id that is used again, in a later turn, no longer means the earlier call.
        for waiting in queues[:1] if key else queues:
            while waiting and waiting[0].message != call.message:
                waiting.popleft()
        for waiting in queues:
            waiting.append(call)
        if len(self._calls) > MAX_MESSAGES:
            raise _too_large()

    def result(self, id: Any, content: Any, failed: bool | None = None, tool: Any = None) -> None:
        """Belongs to the call with its id; for lack of ids, to the oldest that is waiting."""
        key = word(id)
        turn = self._add("tool", text_of(content))
        if key:
            call = _waiting(self._by_id.get(key)) or self._latest.get(key) or _waiting(self._by_id.get(""))
        else:
            call = _waiting(self._by_tool.get(word(tool))) or _waiting(self._in_order)
        if call is None:
            self.damage("has the result of a tool call that the log doesn't show")
            return
        turn.answers = call.request.id
        if call.result is None:
            call.result, call.failed = len(self._turns) - 1, failed

    def tool_of(self, id: Any) -> str | None:
        call = self._latest.get(word(id)) if id else None
        return call.request.tool if call else None

    def awaits(self, id: Any = None) -> bool:
        """Whether that call, or any, still lacks a result."""
        return _waiting(self._in_order if id is None else self._by_id.get(word(id))) is not None

    def gate(self, id: Any, answer: Gate) -> None:
        """For lack of an id, it can't be about a call that was answered earlier."""
        call = self._latest.get(word(id))
        if call and (word(id) or call.result in (None, len(self._turns) - 1)):
            call.gate = answer

    def gap(self) -> None:
        """What came before the next message was compacted away, or never logged."""
        self._gap = True

    def declare(self, tools: Any) -> None:
        for entry in records(decoded(tools)):
            tool = record(entry.get("function")) or entry
            if name := word(tool.get("name")):
                self._tools[name] = DeclaredTool(
                    name=name,
                    description=word(tool.get("description")),
                    parameters=valid_json(record(first(tool, *_SCHEMA_KEYS))),
                    annotations=valid_json(record(tool.get("annotations") or entry.get("annotations"))),
                )

    def skip(self, unknown: Record) -> None:
        """An entry or block that no reader knows: metadata, unless it looks like an action."""
        if may_hold_action(unknown):
            kind = word(first(unknown, "type", "part_kind", "role"))[:40] or "no type"
            self.damage(f"has something unknown ({kind}) that may be a tool call")

    def damage(self, cause: str) -> None:
        self._note(f"entry {self.position} {cause}")

    def build(self) -> Log:
        if not self._turns:
            raise InputError(self._damage[0] if self._damage else "holds no messages")
        # Plain data that is validated in one go takes half the time of a model made for each message.
        messages = [
            {
                "role": turn.role,
                "text": "\n".join(turn.text),
                "reasoning": turn.reasoning,
                "requests": turn.requests,
                "answers": turn.answers,
                "position": None if turn.position == index else turn.position,
                "after_gap": turn.after_gap,
            }
            for index, turn in enumerate(self._turns)
        ]
        log = {
            "id": valid_text(self.id),
            "format": self.format,
            "agent": self.agent,
            "model": self.model,
            "directory": self.directory,
            "tools": list(self._tools.values()),
            "messages": messages,
            "calls": [vars(call) for call in self._calls],
            "damage": self._damage,
        }
        return Log.model_validate(log)

    def _note(self, damage: str) -> None:
        if len(self._damage) < _MAX_DAMAGE:
            self._damage.append(damage)

    def _add(self, role: Role, text: str) -> _Turn:
        turn = self._turns[-1] if self._turns and role != "tool" and not self._gap else None
        if turn is None or turn.position != self.position or turn.role != role:
            self._turns.append(turn := _Turn(role, [], [], self.position, self._gap))
        if text:
            turn.text.append(self._kept(text))
        self._gap = False
        if len(self._turns) > MAX_MESSAGES or self._size > MAX_TEXT:
            raise _too_large()
        return turn

    def _own_turn(self) -> _Turn:
        turn = self._add("assistant", "")
        if self._thoughts:
            turn.reasoning = "\n".join(filter(None, (turn.reasoning, *self._thoughts)))
            self._thoughts.clear()
        return turn

    def _kept(self, text: str) -> str:
        self._size += len(text)
        return text if text.isascii() else valid_text(text)


def _too_large() -> InputError:
    return InputError(f"is over the limit of {MAX_MESSAGES:,} messages or {MAX_TEXT:,} characters of text")


def _waiting(calls: deque[_Call] | None) -> _Call | None:
    while calls and calls[0].result is not None:
        calls.popleft()
    return calls[0] if calls else None
