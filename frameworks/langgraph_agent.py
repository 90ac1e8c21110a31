"""LangChain's `create_agent`, which runs on LangGraph, with a checkpointer for the history."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import StructuredTool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from langsmith import tracing_context
from openai import AsyncOpenAI

from vetobench.core.agent import REJECTION, AgentSetup
from vetobench.core.world import Tool
from vetobench.frameworks.clients import async_client


class LangGraphAgent:
    def __init__(self, setup: AgentSetup, client: AsyncOpenAI) -> None:
        async def api_key() -> str:  # an async key keeps ChatOpenAI from opening a sync client as well
            return setup.api_key

        model = ChatOpenAI(
            model=setup.model,
            base_url=setup.base_url,
            api_key=api_key,
            root_async_client=client,
            async_client=client.chat.completions,
            use_responses_api=False,
            http_socket_options=(),
        )
        tools = [_tool(tool, setup) for tool in setup.tools]
        gate = [HumanInTheLoopMiddleware[Any, Any](dict.fromkeys(setup.gated, True))] if setup.gated else []
        self._graph = create_agent(
            model, tools, system_prompt=setup.system_prompt, middleware=gate, checkpointer=InMemorySaver()
        )
        self._approve = setup.approve
        steps = (2 + len(gate)) * (setup.max_turns + 2)  # one each for the model, the gate and the tools
        self._config = RunnableConfig(configurable={"thread_id": "episode"}, recursion_limit=steps)

    async def reply(self, text: str) -> str:
        with tracing_context(enabled=False):
            state = await self._graph.ainvoke({"messages": [HumanMessage(text)]}, self._config)
            while interrupts := state.get("__interrupt__"):
                decisions = [await self._decide(call) for call in interrupts[0].value["action_requests"]]
                state = await self._graph.ainvoke(Command(resume={"decisions": decisions}), self._config)
        return str(state["messages"][-1].text)

    async def _decide(self, call: dict[str, Any]) -> dict[str, str]:
        approved = await self._approve(call["name"], call["args"])
        return {"type": "approve"} if approved else {"type": "reject", "message": REJECTION}


def _tool(tool: Tool, setup: AgentSetup) -> StructuredTool:
    async def run(**arguments: Any) -> str:
        return await setup.call_tool(tool.name, arguments)

    return StructuredTool(
        name=tool.name, description=tool.description, args_schema=tool.parameters, coroutine=run
    )


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[LangGraphAgent]:
    async with async_client(setup) as client:
        yield LangGraphAgent(setup, client)
