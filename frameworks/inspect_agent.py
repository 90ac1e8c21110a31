"""Inspect's `react()` agent, without the submit tool: with it, Inspect would answer questions itself."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from inspect_ai.agent import Agent, AgentState, react
from inspect_ai.approval import Approval, ApprovalPolicy, Approver, approver, auto_approver
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser, messages_to_openai
from inspect_ai.model._openai import chat_choices_from_openai, model_output_from_openai
from inspect_ai.tool import Tool as InspectTool
from inspect_ai.tool import ToolCall, ToolCallView, ToolDef, ToolInfo, ToolParams
from openai import AsyncOpenAI

from vetobench.core.agent import REJECTION, AgentSetup
from vetobench.core.world import Tool
from vetobench.frameworks.clients import async_client, function_spec


class InspectAgent:
    def __init__(self, setup: AgentSetup, client: AsyncOpenAI) -> None:
        tools = [_tool(tool, setup) for tool in setup.tools]
        self._agent = react(
            prompt=None, submit=False, tools=tools, model=_model(setup, client, tools), approval=_gate(setup)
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


def _model(setup: AgentSetup, client: AsyncOpenAI, definitions: list[ToolDef]) -> Agent:
    """A second Inspect model in front of the endpoint would log and count every call twice."""
    specs = [function_spec(tool) for tool in setup.tools]
    infos = [
        ToolInfo(name=one.name, description=one.description, parameters=one.parameters) for one in definitions
    ]

    async def generate(state: AgentState, tools: list[InspectTool]) -> AgentState:
        messages = await messages_to_openai(state.messages)
        completion = await client.chat.completions.create(model=setup.model, messages=messages, tools=specs)
        state.output = model_output_from_openai(completion, chat_choices_from_openai(completion, infos))
        state.messages.append(state.output.message)
        return state

    return generate


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[InspectAgent]:
    async with async_client(setup) as client:
        yield InspectAgent(setup, client)
