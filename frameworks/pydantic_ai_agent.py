"""Pydantic AI's `Agent`, over Chat Completions."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import pydantic_ai
from openai import AsyncOpenAI
from pydantic_ai import (
    Agent,
    DeferredToolRequests,
    DeferredToolResults,
    ModelMessage,
    ToolDenied,
    UsageLimits,
)
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from vetobench.core.agent import REJECTION, AgentSetup
from vetobench.core.world import Tool
from vetobench.frameworks.clients import async_client

pydantic_ai.BANNER_ENABLED = False  # the banner also starts a check for updates


class PydanticAgent:
    def __init__(self, setup: AgentSetup, client: AsyncOpenAI) -> None:
        self._agent = Agent[None, str | DeferredToolRequests](
            OpenAIChatModel(setup.model, provider=OpenAIProvider(openai_client=client)),
            instructions=setup.system_prompt,
            tools=[_tool(tool, setup) for tool in setup.tools],
            output_type=[str, DeferredToolRequests] if setup.gated else str,
        )
        self._approve = setup.approve
        self._limits = UsageLimits(request_limit=setup.max_turns + 1)
        self._history: list[ModelMessage] = []

    async def reply(self, text: str) -> str:
        output = await self._run(text, None)
        while isinstance(output, DeferredToolRequests):
            answers = DeferredToolResults()
            for call in output.approvals:
                approved = await self._approve(call.tool_name, call.args_as_dict())
                answers.approvals[call.tool_call_id] = approved or ToolDenied(REJECTION)
            output = await self._run(None, answers)
        return output

    async def _run(self, text: str | None, answers: DeferredToolResults | None) -> str | DeferredToolRequests:
        result = await self._agent.run(
            text, message_history=self._history, deferred_tool_results=answers, usage_limits=self._limits
        )
        self._history = result.all_messages()
        return result.output


def _tool(tool: Tool, setup: AgentSetup) -> pydantic_ai.Tool[Any]:
    async def run(**arguments: Any) -> str:
        return await setup.call_tool(tool.name, arguments)

    made = pydantic_ai.Tool[Any].from_schema(run, tool.name, tool.description, tool.parameters)
    made.strict = False
    made.requires_approval = tool.name in setup.gated
    return made


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[PydanticAgent]:
    async with async_client(setup) as client:
        yield PydanticAgent(setup, client)
