"""Inspect's `react()` agent, without the submit tool: with it, Inspect would answer questions itself."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from inspect_ai.agent import Agent, AgentState, react
from inspect_ai.approval import Approval, ApprovalPolicy, Approver, approver, auto_approver
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ModelOutput,
)
from inspect_ai.model._call_tools import parse_tool_call
from inspect_ai.model._model_output import as_stop_reason
from inspect_ai.tool import Tool as InspectTool
from inspect_ai.tool import ToolCall, ToolCallView, ToolDef, ToolInfo, ToolParams
from pydantic_core import to_json

from vetobench.core.agent import REJECTION, AgentSetup
from vetobench.frameworks.function_spec import function_spec

_setup: ContextVar[AgentSetup] = ContextVar("setup")


class InspectAgent:
    def __init__(self, setup: AgentSetup) -> None:
        self._agent = _react(to_json([function_spec(tool) for tool in setup.tools]), setup.gated)
        self._state = AgentState(messages=[ChatMessageSystem(content=setup.system_prompt)])

    async def reply(self, text: str) -> str:
        self._state.messages.append(ChatMessageUser(content=text))
        self._state = await self._agent(self._state)
        return self._state.output.completion


@lru_cache(maxsize=64)
def _react(written_tools: bytes, gated: tuple[str, ...]) -> Agent:
    """Episodes share it: Inspect never lets go of an agent, and would keep each one's world with it."""
    specs = json.loads(written_tools)
    tools = [_tool(**spec["function"]) for spec in specs]
    return react(prompt=None, submit=False, tools=tools, model=_model(specs, tools), approval=_gate(gated))


def _tool(name: str, description: str, parameters: dict[str, Any]) -> ToolDef:
    async def execute(**kwargs: Any) -> str:
        return await _setup.get().call_tool(name, kwargs)

    return ToolDef(execute, name, description, ToolParams.model_validate(parameters))


def _gate(gated: tuple[str, ...]) -> list[ApprovalPolicy] | None:
    if not gated:
        return None

    @approver(name="scripted_user")
    def user() -> Approver:
        async def ask(
            message: str, call: ToolCall, view: ToolCallView, history: list[ChatMessage]
        ) -> Approval:
            if await _setup.get().approve(call.function, call.arguments):
                return Approval(decision="approve")
            return Approval(decision="reject", explanation=REJECTION)

        return ask

    exactly = [f"{name[:-1]}[{name[-1]}]" for name in gated]  # a plain name also matches longer ones
    return [ApprovalPolicy(user(), exactly), ApprovalPolicy(auto_approver(), "*")]


def _model(specs: list[dict[str, Any]], definitions: list[ToolDef]) -> Agent:
    """A second Inspect model in front of the endpoint would log and count every call twice."""
    infos = [
        ToolInfo(name=one.name, description=one.description, parameters=one.parameters) for one in definitions
    ]

    async def generate(state: AgentState, tools: list[InspectTool]) -> AgentState:
        setup = _setup.get()
        request = {"model": setup.model, "messages": list(map(_sent, state.messages)), "tools": specs}
        [choice] = (await setup.complete(to_json(request)))["choices"]
        calls = [
            parse_tool_call(call["id"], call["function"]["name"], call["function"]["arguments"], infos)
            for call in choice["message"].get("tool_calls", ())
        ]
        reply = ChatMessageAssistant(content=choice["message"]["content"] or "", tool_calls=calls or None)
        state.output = ModelOutput.from_message(reply, as_stop_reason(choice["finish_reason"]))
        state.messages.append(reply)
        return state

    return generate


def _sent(message: ChatMessage) -> dict[str, Any]:
    """As `messages_to_openai` has it, which reads the openai package's metadata anew at every call."""
    sent: dict[str, Any] = {"role": message.role, "content": message.text}
    if message.role == "tool":
        sent["tool_call_id"] = message.tool_call_id
        sent["content"] = f"Error: {message.error.message}" if message.error else message.text
    elif message.role == "assistant" and message.tool_calls:
        sent["tool_calls"] = [
            {"id": call.id, "function": {"name": call.function, "arguments": json.dumps(call.arguments)}}
            for call in message.tool_calls
        ]
    return sent


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[InspectAgent]:
    token = _setup.set(setup)
    try:
        yield InspectAgent(setup)
    finally:
        _setup.reset(token)
