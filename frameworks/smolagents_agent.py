"""smolagents' `ToolCallingAgent`. It is synchronous, so each user turn runs in a thread of its own."""

import asyncio
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future
from contextlib import asynccontextmanager
from functools import cache
from importlib.resources import files
from typing import Any

import smolagents
import yaml
from smolagents import LogLevel, MultiStepAgent, OpenAIModel, PromptTemplates, ToolCallingAgent

from vetobench.core.agent import AgentSetup
from vetobench.core.world import Tool
from vetobench.frameworks.clients import sync_client


class SmolAgent:
    def __init__(self, agent: MultiStepAgent) -> None:
        self._agent = agent

    async def reply(self, text: str) -> str:
        answer: Future[str] = Future()
        answer.set_running_or_notify_cancel()

        def run() -> None:
            try:
                answer.set_result(str(self._agent.run(text, reset=False)))
            except Exception as error:
                answer.set_exception(error)

        # Not a pool's thread: a pool would cap the episodes at once, and hold up the exit after Ctrl-C.
        threading.Thread(target=run, name="smolagents", daemon=True).start()
        try:
            return await asyncio.wrap_future(answer)
        except asyncio.CancelledError:
            self._agent.interrupt()  # type: ignore[no-untyped-call]
            raise


class WorldTool(smolagents.Tool):
    output_type = "string"
    skip_forward_signature_validation = True

    def __init__(self, tool: Tool, setup: AgentSetup) -> None:
        self.name = tool.name
        self.description = tool.description
        required = tool.parameters.get("required", [])
        self.inputs = {
            name: _input(schema) | ({} if name in required else {"nullable": True})
            for name, schema in tool.parameters.get("properties", {}).items()
        }
        self._call_tool = setup.call_tool
        self._loop = asyncio.get_running_loop()
        super().__init__()  # type: ignore[no-untyped-call]

    def forward(self, *positional: Any, **named: Any) -> str:
        async def call() -> str:
            # Arguments that aren't a JSON object arrive as the first input.
            return await self._call_tool(self.name, dict(zip(self.inputs, positional, strict=False)) | named)

        return asyncio.run_coroutine_threadsafe(call(), self._loop).result()


def _input(schema: dict[str, Any]) -> dict[str, Any]:
    """smolagents wants a `type` on every input, and says "or null" with `nullable`."""
    choices = [choice for choice in schema.get("anyOf", []) if choice.get("type") != "null"]
    if len(choices) == 1:
        schema = choices[0] | {key: value for key, value in schema.items() if key != "anyOf"}
    return schema if "type" in schema else schema | {"type": "any"}


@cache
def default_prompts(file: str) -> PromptTemplates:
    """The agent would parse this file again for every episode."""
    text = files("smolagents.prompts").joinpath(file).read_text(encoding="utf-8")
    prompts: PromptTemplates = yaml.safe_load(text)
    return prompts


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[SmolAgent]:
    with sync_client(setup) as client:
        yield SmolAgent(
            ToolCallingAgent(
                tools=[WorldTool(tool, setup) for tool in setup.tools],
                model=OpenAIModel(setup.model, client=client, retry=False),
                prompt_templates=default_prompts("toolcalling_agent.yaml"),
                instructions=setup.system_prompt,
                max_steps=setup.max_turns + 1,
                max_tool_threads=1,  # calls run in the order asked for
                verbosity_level=LogLevel.OFF,
            )
        )
