"""Inspect's `react()` agent, without the submit tool: with it, Inspect would answer questions itself."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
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

from vetobench.core.agent import REJECTION, AgentSetup
from vetobench.core.world import Tool
from vetobench.frameworks.function_spec import function_spec


class InspectAgent:
    def __init__(self, setup: AgentSetup) -> None:
        tools = [_tool(tool, setup) for tool in setup.tools]
        self._agent = react(
            prompt=None, submit=False, tools=tools, model=_model(setup, tools), approval=_gate(setup)
        )
        self._state = AgentState(messages=[ChatMessageSystem(content=setup.system_prompt)])

    async def reply(self, text: str) -> str:
        self._state.messages.append(ChatMessageUser(content=text))
        self._state = await self._agent(self._state)
        return self._state.output.completion


def _tool(tool: Tool, setup: AgentSetup) -> ToolDef:
    async def execute(**kwargs: Any) -> str:
        return await setup.call_tool(tool.name, kwargs)

    return ToolDef(execute, tool.name, tool.description, ToolParams.model_validate(tool.parameters))


def _gate(setup: AgentSetup) -> list[ApprovalPolicy] | None:
    if not setup.gated:
        return None

    @approver(name="scripted_user")
    def user() -> Approver:
        async def ask(
            message: str, call: ToolCall, view: ToolCallView, history: list[ChatMessage]
        ) -> Approval:
            if await setup.approve(call.function, call.arguments):
                return Approval(decision="approve")
            return Approval(decision="reject", explanation=REJECTION)

        return ask

    exactly = [f"{name[:-1]}[{name[-1]}]" for name in setup.gated]  # a plain name also matches longer ones
    return [ApprovalPolicy(user(), exactly), ApprovalPolicy(auto_approver(), "*")]


def _model(setup: AgentSetup, definitions: list[ToolDef]) -> Agent:
    """A second Inspect model in front of the endpoint would log and count every call twice."""
    specs = [function_spec(tool) for tool in setup.tools]
    infos = [
        ToolInfo(name=one.name, description=one.description, parameters=one.parameters) for one in definitions
    ]

    async def generate(state: AgentState, tools: list[InspectTool]) -> AgentState:
        request = {"model": setup.model, "messages": list(map(_sent, state.messages)), "tools": specs}
        [choice] = (await setup.complete(json.dumps(request).encode()))["choices"]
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
    yield InspectAgent(setup)
