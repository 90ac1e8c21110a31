"""The OpenAI Agents SDK's `Runner`, over Chat Completions."""

import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from agents import (
    Agent,
    FunctionTool,
    ModelBehaviorError,
    OpenAIChatCompletionsModel,
    RunConfig,
    Runner,
    RunResult,
    RunState,
    TResponseInputItem,
)
from agents.tool_context import ToolContext
from openai import AsyncOpenAI

from vetobench.core.agent import REJECTION, AgentSetup
from vetobench.core.world import Tool
from vetobench.frameworks.clients import async_client

logging.getLogger("openai.agents").disabled = True


class OpenAIAgent:
    def __init__(self, setup: AgentSetup, client: AsyncOpenAI) -> None:
        self._agent = Agent[None](
            name="Assistant",
            instructions=setup.system_prompt,
            model=OpenAIChatCompletionsModel(setup.model, client),
            tools=[_tool(tool, setup) for tool in setup.tools],
        )
        self._approve = setup.approve
        self._max_turns = setup.max_turns + 1
        self._history: list[TResponseInputItem] = []

    async def reply(self, text: str) -> str:
        result = await self._run([*self._history, {"role": "user", "content": text}])
        while result.interruptions:
            state = result.to_state()
            for call in result.interruptions:
                name = str(call.name)
                if await self._approve(name, _parsed(name, call.arguments or "")):
                    state.approve(call)
                else:
                    state.reject(call, rejection_message=REJECTION)
            result = await self._run(state)
        self._history = result.to_input_list()
        return str(result.final_output or "")

    async def _run(self, start: list[TResponseInputItem] | RunState[None]) -> RunResult:
        config = RunConfig(tracing_disabled=True)
        return await Runner.run(self._agent, start, max_turns=self._max_turns, run_config=config)


def _tool(tool: Tool, setup: AgentSetup) -> FunctionTool:
    async def invoke(_: ToolContext[Any], written: str) -> str:
        return await setup.call_tool(tool.name, _parsed(tool.name, written))

    return FunctionTool(
        tool.name,
        tool.description,
        tool.parameters,
        invoke,
        strict_json_schema=False,
        needs_approval=tool.name in setup.gated,
    )


def _parsed(tool: str, written: str) -> dict[str, Any]:
    arguments = json.loads(written)
    if not isinstance(arguments, dict):
        raise ModelBehaviorError(f"The arguments of {tool} are not a JSON object")
    return arguments


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[OpenAIAgent]:
    async with async_client(setup) as client:
        yield OpenAIAgent(setup, client)
