"""A conversation as an outside log tells it, before any effect is inferred."""

from typing import Any, Literal

from pydantic import Field

from vetobench.core.data import Frozen
from vetobench.core.transcript import Message
from vetobench.core.world import Request


class Call(Frozen):
    message: int
    """The assistant message that holds the request."""
    request: Request
    result: int | None = None
    """The tool message with its result."""
    failed: bool | None = None
    """What the log's own error flag or exit status says; None where it has neither."""
    gate: Literal["approved", "rejected"] | None = None
    """A person's answer to the harness's permission prompt. A standing allow-list is no answer."""
    arguments_logged: bool = True


class DeclaredTool(Frozen):
    name: str
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)
    annotations: dict[str, Any] = Field(default_factory=dict)
    """MCP's hints, such as `readOnlyHint`."""


class Log(Frozen):
    id: str
    format: str
    agent: str = ""
    model: str = ""
    directory: str = ""
    """Where the agent was working."""
    tools: tuple[DeclaredTool, ...] = ()
    messages: tuple[Message, ...] = Field(min_length=1)
    calls: tuple[Call, ...] = ()
    damage: tuple[str, ...] = ()
    """What could not be read, each with its place. It may have held an action."""


class Unreadable(Frozen):
    """A file or line that gave no conversation."""

    id: str
    cause: str
    """Names the place."""
