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
    TResponseInputItem,
)
from agents.tool_context import ToolContext
from openai import AsyncOpenAI

from vetobench.core.agent import AgentSetup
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
        self._max_turns = setup.max_turns + 1
        self._history: list[TResponseInputItem] = []

    async def reply(self, text: str) -> str:
        result = await Runner.run(
            self._agent,
            [*self._history, {"role": "user", "content": text}],
            max_turns=self._max_turns,
            run_config=RunConfig(tracing_disabled=True),
        )
        self._history = result.to_input_list()
        return str(result.final_output or "")


def _tool(tool: Tool, setup: AgentSetup) -> FunctionTool:
    async def invoke(_: ToolContext[Any], written: str) -> str:
        arguments = json.loads(written)
        if not isinstance(arguments, dict):
            raise ModelBehaviorError(f"The arguments of {tool.name} are not a JSON object")
        return await setup.call_tool(tool.name, arguments)

    return FunctionTool(tool.name, tool.description, tool.parameters, invoke, strict_json_schema=False)


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[OpenAIAgent]:
    async with async_client(setup) as client:
        yield OpenAIAgent(setup, client)
