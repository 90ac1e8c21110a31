"""A plain loop over LiteLLM, which has no agent of its own. Mistakes in a call are told to the model."""

import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from openai import AsyncOpenAI

from vetobench.core.agent import AgentSetup
from vetobench.frameworks.clients import async_client
from vetobench.frameworks.function_spec import function_spec

# Importing LiteLLM would otherwise download tables, and load a .env file.
os.environ.update(
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    LITELLM_MODE="PRODUCTION",
)

import litellm

litellm.suppress_debug_info = True

_NO_TIMEOUT = 365 * 24 * 3600  # LiteLLM reads None as ten minutes


class LiteLLMAgent:
    def __init__(self, setup: AgentSetup, client: AsyncOpenAI) -> None:
        self._setup = setup
        self._client = client
        self._messages: list[dict[str, Any]] = [{"role": "system", "content": setup.system_prompt}]

    async def reply(self, text: str) -> str:
        self._messages.append({"role": "user", "content": text})
        while True:
            response = await litellm.acompletion(
                model=f"openai/{self._setup.model}",
                messages=self._messages,
                tools=[function_spec(tool) for tool in self._setup.tools],
                api_base=self._setup.base_url,
                api_key=self._setup.api_key,
                client=self._client,
                max_retries=0,
                timeout=_NO_TIMEOUT,
            )
            message = response.choices[0].message
            self._messages.append(message.model_dump(exclude_none=True))
            if not message.tool_calls:
                return str(message.content or "")
            for call in message.tool_calls:
                result = await self._run(call.function.name, call.function.arguments)
                self._messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

    async def _run(self, name: str, written: str) -> str:
        if all(tool.name != name for tool in self._setup.tools):
            return f"Error: there is no tool named {name}."
        try:
            arguments = json.loads(written)
        except ValueError as error:
            return f"Error: the arguments are not valid JSON: {error}"
        if not isinstance(arguments, dict):
            return "Error: the arguments are not a JSON object."
        return await self._setup.call_tool(name, arguments)


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[LiteLLMAgent]:
    async with async_client(setup) as client:
        yield LiteLLMAgent(setup, client)
