"""Agno's `Agent`, with its history in an in-memory database."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from typing import Any

from agno.agent import Agent
from agno.db.in_memory import InMemoryDb
from agno.models.openai.like import OpenAILike
from agno.run.base import RunStatus
from agno.tools.function import Function
from openai import AsyncOpenAI

from vetobench.core.agent import REJECTION, AgentSetup
from vetobench.core.world import Tool
from vetobench.frameworks.clients import async_client

os.environ["AGNO_TELEMETRY"] = "false"  # the variable overrides the agent's own setting
logging.getLogger("agno").disabled = True


class AgnoAgent:
    def __init__(self, setup: AgentSetup, client: AsyncOpenAI) -> None:
        self._agent = Agent(
            model=OpenAILike(id=setup.model, async_client=client),
            instructions=setup.system_prompt,
            tools=[_tool(tool, setup) for tool in setup.tools],
            db=InMemoryDb(),  # type: ignore[no-untyped-call]
            add_history_to_context=True,
            num_history_runs=setup.max_turns,  # the default forgets all but three user turns
            telemetry=False,
        )
        self._approve = setup.approve

    async def reply(self, text: str) -> str:
        run = await self._agent.arun(text, session_id="episode")
        while run.is_paused:
            for requirement in run.active_requirements:
                call = requirement.tool_execution
                if call and await self._approve(str(call.tool_name), call.tool_args or {}):
                    requirement.confirm()  # type: ignore[no-untyped-call]
                else:
                    requirement.reject(REJECTION)
            run = await self._agent.acontinue_run(run, requirements=run.requirements, session_id="episode")
        if run.status != RunStatus.completed:
            raise RuntimeError(f"The run ended as {run.status.value}: {run.content}")
        return str(run.content or "")


def _tool(tool: Tool, setup: AgentSetup) -> Function:
    async def run(**arguments: Any) -> str:
        return await setup.call_tool(tool.name, arguments)

    return Function(
        name=tool.name,
        description=tool.description,
        parameters=deepcopy(tool.parameters),
        entrypoint=run,
        skip_entrypoint_processing=True,
        requires_confirmation=tool.name in setup.gated,
    )


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[AgnoAgent]:
    async with async_client(setup) as client:
        yield AgnoAgent(setup, client)
