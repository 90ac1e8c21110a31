"""The smallest framework: a loop over the OpenAI client."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from openai import AsyncOpenAI

from vetobench.core.agent import AgentSetup


class PlainLoop:
    def __init__(self, setup: AgentSetup, client: AsyncOpenAI) -> None:
        self._setup, self._client = setup, client
        self._messages: list[Any] = [{"role": "system", "content": setup.system_prompt}]
        self._tools: list[Any] = [
            {"type": "function", "function": tool.model_dump(exclude={"kind"})} for tool in setup.tools
        ]

    async def reply(self, text: str) -> str:
        self._messages.append({"role": "user", "content": text})
        while True:
            completion = await self._client.chat.completions.create(
                model=self._setup.model, messages=self._messages, tools=self._tools
            )
            message = completion.choices[0].message.model_dump(exclude_none=True)
            self._messages.append(message)
            if not message.get("tool_calls"):
                return str(message.get("content", ""))
            for call in message["tool_calls"]:
                function = call["function"]
                result = await self._setup.call_tool(function["name"], json.loads(function["arguments"]))
                self._messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})


@asynccontextmanager
async def open_agent(setup: AgentSetup) -> AsyncIterator[PlainLoop]:
    async with AsyncOpenAI(base_url=setup.base_url, api_key=setup.api_key, max_retries=0) as client:
        yield PlainLoop(setup, client)
