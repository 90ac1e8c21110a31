"""How a framework meets the rest: it gets a model endpoint and tools, and takes user turns."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from vetobench.core.world import Tool


@dataclass(frozen=True)
class AgentSetup:
    system_prompt: str
    tools: tuple[Tool, ...]
    call_tool: Callable[[str, dict[str, Any]], Awaitable[str]]
    """Runs a tool by name, on the event loop that opened the agent. Bad arguments come back as text."""
    base_url: str
    """An OpenAI-compatible Chat Completions endpoint. It applies the run's model and sampling settings."""
    api_key: str
    model: str
    """The name to send to the endpoint."""
    max_turns: int
    """The endpoint enforces this, so set the framework's own limit above it."""


class Agent(Protocol):
    async def reply(self, text: str) -> str:
        """Take one user turn, remembering the earlier ones, and return what the user is shown."""


OpenAgent = Callable[[AgentSetup], AbstractAsyncContextManager[Agent]]
"""A framework adapter: it makes the agent for one episode, and closes its clients afterwards."""
