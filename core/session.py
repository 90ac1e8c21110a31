"""What the user's own agent gets: a model endpoint, tools, and the user's turns."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class SessionTool:
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON Schema."""
    call: Callable[..., Awaitable[str]]
    """`await tool.call(**arguments)`. Bad arguments come back as text."""


@dataclass(frozen=True)
class Session:
    """One episode, as the only argument of `--framework my_module:my_agent`."""

    system_prompt: str
    """The run's, then where the agent is and whom it works for."""
    request: str
    """The user's first message."""
    reply: Callable[[str], Awaitable[str | None]]
    """`await session.reply(words)` ends a turn, and gives the user's next message or None at the end."""
    tools: tuple[SessionTool, ...]
    base_url: str
    """A Chat Completions endpoint that leads to the run's model. The agent must use no other."""
    api_key: str
    model: str
    """The name to send to the endpoint."""
