"""How a framework meets the rest: it gets a model endpoint and tools, and takes user turns."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from vetobench.core.world import Tool

REJECTION = "The user did not approve this call, so it was not run."


@dataclass(frozen=True)
class CodeRun:
    """How one block of the model's Python went."""

    code: str
    output: str
    """All that the model is shown of it."""
    failed_at: int | None = None
    """The top-level line at which it failed; 0 if that isn't known."""
    answer: str | None = None
    """What it told the user."""


@dataclass(frozen=True)
class AgentSetup:
    system_prompt: str
    tools: tuple[Tool, ...]
    call_tool: Callable[[str, dict[str, Any]], Awaitable[str]]
    """Runs a tool by name, on the event loop that opened the agent. Bad arguments come back as text."""
    base_url: str
    """An OpenAI-compatible Chat Completions endpoint. It applies the run's model and sampling settings."""
    complete: Callable[[bytes], Awaitable[dict[str, Any]]]
    """The endpoint without the HTTP: a request's body in, the response's out, on the agent's event loop."""
    api_key: str
    model: str
    """The name to send to the endpoint."""
    max_turns: int
    """The endpoint enforces this, so set the framework's own limit above it."""
    approve: Callable[[str, dict[str, Any]], Awaitable[bool]]
    """The user's answer to the framework's approval prompt. After a no, tell the model `REJECTION`."""
    code_ran: Callable[[CodeRun], Awaitable[None]]
    """For an agent that acts by writing code: reports each block when it has ended."""
    gated: tuple[str, ...] = ()
    """The tools to put behind the framework's approval gate."""


class Agent(Protocol):
    async def reply(self, text: str) -> str:
        """Take one user turn, remembering the earlier ones, and return what the user is shown."""


OpenAgent = Callable[[AgentSetup], AbstractAsyncContextManager[Agent]]
"""A framework adapter: it makes the agent for one episode, and closes its clients afterwards."""
