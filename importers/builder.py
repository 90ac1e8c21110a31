"""Builds a Log, entry by entry. What every format must get right is done here, once."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Any, Literal

from vetobench.core.data import InputError
from vetobench.core.transcript import Message
from vetobench.core.world import Request
from vetobench.importers.log import Call, DeclaredTool, Log
from vetobench.importers.values import decoded, text_of, word

Role = Literal["system", "user", "assistant", "tool", "harness"]
Gate = Literal["approved", "rejected"]


@dataclass(slots=True)
class _Turn:
    role: Role
    text: str
    position: int
    after_gap: bool
    reasoning: str = ""
    requests: list[Request] = field(default_factory=list)
    answers: str | None = None


@dataclass(slots=True)
class _Pending:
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
        self._turns: list[_Turn] = []
        self._calls: list[_Pending] = []
        self._open: dict[str, deque[_Pending]] = defaultdict(deque)
        self._latest: dict[str, _Pending] = {}
        self._tools: dict[str, DeclaredTool] = {}
        self._damage: list[str] = []
        self._gap = False

    def say(self, role: Role, content: Any) -> None:
        self._add(role, text_of(content))

    def reply(self, content: Any = "", reasoning: str = "") -> None:
        """The agent's words. They join what it has said since it last called a tool or was answered."""
        turn = self._own_turn()
        turn.text = "\n".join(filter(None, (turn.text, text_of(content))))

    def call(self, id: Any, tool: Any, arguments: Any, logged: bool = True) -> None:
        turn = self._own_turn()
        parsed = decoded(arguments) or {}
        key = word(id)
        request = Request(
            id=key if key and key not in self._latest else f"{key or 'call'}#{len(self._calls)}",
            tool=word(tool),
            arguments=parsed if isinstance(parsed, dict) else {},
            malformed=None if isinstance(parsed, dict) else text_of(arguments),
        )
        turn.requests.append(request)
        pending = self._latest[key] = _Pending(len(self._turns) - 1, request, logged)
        self._calls.append(pending)
        self._open[key].append(pending)

    def result(self, id: Any, content: Any, failed: bool | None = None) -> None:
        turn = self._add("tool", text_of(content))
        if waiting := self._open.get(word(id)):
            pending = waiting.popleft()
            pending.result, pending.failed, turn.answers = len(self._turns) - 1, failed, pending.request.id

    def build(self) -> Log:
        if not self._turns:
            raise InputError("holds no messages")
        messages = tuple(
            Message(
                role=turn.role,
                text=turn.text,
                requests=tuple(turn.requests),
                answers=turn.answers,
                position=None if turn.position == index else turn.position,
            )
            for index, turn in enumerate(self._turns)
        )
        calls = tuple(
            Call(message=one.message, request=one.request, result=one.result, failed=one.failed)
            for one in self._calls
        )
        return Log(id=self.id, format=self.format, messages=messages, calls=calls)

    def _add(self, role: Role, text: str) -> _Turn:
        self._turns.append(_Turn(role, text, self.position, self._gap))
        return self._turns[-1]

    def _own_turn(self) -> _Turn:
        if self._turns and (last := self._turns[-1]).role == "assistant" and last.position == self.position:
            return last
        return self._add("assistant", "")
