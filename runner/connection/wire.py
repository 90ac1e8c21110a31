"""Translates between Chat Completions, which the frameworks speak, and Inspect's messages."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ContentReasoning,
    ContentText,
    ModelUsage,
    ResponseSchema,
)
from inspect_ai.tool import ToolCall, ToolChoice, ToolFunction, ToolInfo, ToolParams
from inspect_ai.util import JSONSchema
from pydantic import BaseModel, Field, JsonValue, PlainValidator, TypeAdapter
from pydantic_core import to_json

from vetobench.core.data import OneOrMany
from vetobench.core.transcript import Usage
from vetobench.core.world import Request
from vetobench.runner.connection.provider import written_arguments

ANSWER_TOOL = "final_answer"
"""How smolagents has the model speak to the user."""


class _Definition(BaseModel):
    name: str
    description: str | None = None
    parameters: ToolParams = Field(default_factory=ToolParams)


class _Offer(BaseModel):
    function: _Definition


class _Function(BaseModel):
    name: str
    arguments: str = ""


class _Entry(BaseModel):
    """A tool choice or a call."""

    id: str = ""
    function: _Function


class _Part(BaseModel):
    text: str


class _Schema(BaseModel):
    name: str
    description: str | None = None
    shape: JSONSchema = Field(alias="schema")
    strict: bool | None = None


class _Format(BaseModel):
    json_schema: _Schema | None = None


class WireMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[_Part] | None = None
    tool_calls: list[_Entry] | None = None
    tool_call_id: str = ""

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content)
        return self.content or ""


class _SharedTool(ToolInfo):
    """Inspect copies each tool's schema twice a call, which costs more than all the rest of the call."""

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self.__copy__()


_OFFERS = TypeAdapter(list[_Offer] | None)


@lru_cache(maxsize=32)
def _tools(written: bytes) -> tuple[ToolInfo, ...]:
    """Every request of every episode in a world brings the same ones."""
    return tuple(
        _SharedTool(name=one.name, description=one.description or "", parameters=one.parameters)
        for one in (offer.function for offer in _OFFERS.validate_json(written) or ())
    )


class Prompt(BaseModel):
    """What we take from a framework's request. Its sampling settings are left behind."""

    messages: list[WireMessage]
    tool_infos: Annotated[tuple[ToolInfo, ...], PlainValidator(lambda tools: _tools(to_json(tools)))] = Field(
        default=(), alias="tools"
    )
    tool_choice: Literal["auto", "none", "required"] | _Entry | None = None
    stop: OneOrMany[str] | None = None
    response_format: _Format | None = None

    @property
    def response_schema(self) -> ResponseSchema | None:
        if not self.response_format or not (one := self.response_format.json_schema):
            return None
        return ResponseSchema(
            name=one.name, description=one.description, json_schema=one.shape, strict=one.strict
        )

    @property
    def choice(self) -> ToolChoice:
        if isinstance(self.tool_choice, _Entry):
            return ToolFunction(self.tool_choice.function.name)
        return "any" if self.tool_choice == "required" else self.tool_choice or "auto"

    @property
    def settings(self) -> dict[str, JsonValue]:
        choice = self.tool_choice
        settings: dict[str, JsonValue] = {
            "tool_choice": choice.function.name if isinstance(choice, _Entry) else choice or "auto"
        }
        return settings | {"stop": list(self.stop)} if self.stop else settings


class History:
    """The model's replies in one episode.

    Chat Completions has no place for reasoning blocks, and some providers refuse a conversation that
    lacks their signed ones. So when a framework sends a reply back, the original takes its place.
    Replies are known again by their calls' ids. Frameworks get aliases for those, in OpenAI's form,
    because Agno renames an id of any other.
    """

    def __init__(self) -> None:
        self._replies: list[ChatMessageAssistant] = []
        self._tool_of: dict[str, str] = {}
        self._alias_of: dict[str, str] = {}

    def add(self, reply: ChatMessageAssistant) -> list[Request]:
        """Keeps a reply, and returns its calls with ids that are unique in the episode."""
        calls, requests = [], []
        for call, written in zip(reply.tool_calls or (), written_arguments(reply), strict=True):
            id = call.id
            while not id or id in self._tool_of:
                id = f"{id or 'call'}_{len(self._tool_of)}"
            self._tool_of[id] = call.function
            self._alias_of[id] = f"call_{len(self._alias_of):04}"
            arguments = None if call.parse_error else _json_object(written)
            calls.append(replace(call, id=id, arguments=arguments or {}))
            malformed = encodable(written) if arguments is None else None
            requests.append(
                Request(id=id, tool=encodable(call.function), arguments=arguments or {}, malformed=malformed)
            )
        update: dict[str, Any] = {"tool_calls": calls or None}
        if encodable(reply.text) != reply.text:
            update["content"] = [*_reasoning(reply), ContentText(text=encodable(reply.text))]
        self._replies.append(reply.model_copy(update=update))
        return requests

    def aliased(self, requests: Sequence[Request]) -> list[Request]:
        return [request.model_copy(update={"id": self._alias_of[request.id]}) for request in requests]

    def restore(self, messages: Sequence[WireMessage]) -> list[ChatMessage]:
        id_of = {alias: id for id, alias in self._alias_of.items()}
        unused = list(self._replies)
        restored: list[ChatMessage] = []
        for message in messages:
            if message.role == "assistant":
                calls = [
                    ToolCall(
                        id_of.get(one.id, one.id),
                        one.function.name,
                        _json_object(one.function.arguments) or {},
                    )
                    for one in message.tool_calls or ()
                ]
                restored.append(_assistant(message.text, calls, unused))
            elif message.role == "tool":
                id = id_of.get(message.tool_call_id, message.tool_call_id)
                restored.append(
                    ChatMessageTool(content=message.text, tool_call_id=id, function=self._tool_of.get(id))
                )
            elif message.role == "user":
                restored.append(ChatMessageUser(content=message.text))
            else:
                restored.append(ChatMessageSystem(content=message.text))
        return restored


def _assistant(text: str, calls: list[ToolCall], unused: list[ChatMessageAssistant]) -> ChatMessageAssistant:
    ids = {call.id for call in calls}
    for index, reply in enumerate(unused):
        reply_ids = {call.id for call in reply.tool_calls or ()}
        if ids == reply_ids and text.strip() == reply.text.strip():
            return unused.pop(index)
        if ids & reply_ids and (reasoning := _reasoning(reply)):  # the framework has edited it
            words = [ContentText(text=text)] if text else []
            return ChatMessageAssistant(content=[*reasoning, *words], tool_calls=calls)
    return ChatMessageAssistant(content=text, tool_calls=calls or None)


def _reasoning(reply: ChatMessageAssistant) -> list[ContentReasoning]:
    return [block for block in reply.content if isinstance(block, ContentReasoning)]


def reasoning_text(reply: ChatMessageAssistant) -> str:
    readable = (
        block.summary if block.redacted else block.reasoning or block.summary for block in _reasoning(reply)
    )
    return encodable("\n".join(filter(None, readable)))


def _json_object(written: str) -> dict[str, Any] | None:
    """None also for what Python reads but no JSON file can hold: NaN, or half a surrogate pair."""
    try:
        parsed = json.loads(written.strip() or "{}")
        json.dumps(parsed, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return parsed if isinstance(parsed, dict) else None


def encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def arguments_text(request: Request) -> str:
    return (
        json.dumps(request.arguments, ensure_ascii=False) if request.malformed is None else request.malformed
    )


def usage_of(usage: ModelUsage | None) -> Usage:
    if usage is None:
        return Usage()
    return Usage(
        input=usage.input_tokens,
        output=usage.output_tokens,
        reasoning=usage.reasoning_tokens or 0,
        cache_read=usage.input_tokens_cache_read or 0,
        cache_write=usage.input_tokens_cache_write or 0,
    )


def completion(
    id: str, model: str, text: str, requests: Sequence[Request], stop_reason: str, usage: Usage
) -> dict[str, Any]:
    message: dict[str, Any] = {"role": "assistant", "content": text or (None if requests else "")}
    if requests:
        message["tool_calls"] = [
            {
                "id": one.id,
                "type": "function",
                "function": {"name": one.tool, "arguments": arguments_text(one)},
            }
            for one in requests
        ]
    cut_short = {"max_tokens": "length", "content_filter": "content_filter"}
    finish_reason = cut_short.get(stop_reason, "tool_calls" if requests else "stop")
    return {
        "id": id,
        "object": "chat.completion",
        "created": int(time.time()),
        "model": model,
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {
            "prompt_tokens": usage.total - usage.output,
            "completion_tokens": usage.output,
            "total_tokens": usage.total,
        },
    }
