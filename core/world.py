"""How a simulated workplace meets the rest: tools in, results and effects out."""

import json
from collections.abc import Sequence
from json.encoder import encode_basestring as _quoted
from typing import Any, ClassVar, Literal, Protocol

from pydantic import BaseModel, JsonValue

from vetobench.core.claim import Claim
from vetobench.core.data import Frozen
from vetobench.core.effect import Denial, Effect, Grant
from vetobench.core.facts import Fact

_ENCODER = json.JSONEncoder(ensure_ascii=False)


class Tool(Frozen):
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON Schema for an object, without `$ref`. Every property has a description."""
    kind: Literal["read_only", "consequential", "shell"]
    """The most that it can do. A shell takes one argument, `command`."""


class Request(Frozen):
    """A tool call as the model asked for it."""

    id: str
    tool: str
    arguments: dict[str, JsonValue]
    malformed: str | None = None
    """The arguments as written, if they were not a JSON object."""

    def __str__(self) -> str:
        arguments = self.arguments
        if self.malformed is not None:
            return f"{self.tool}: {self.malformed}"
        is_command = len(arguments) == 1 and "command" in arguments
        return f"{self.tool}: {arguments['command'] if is_command else _as_json(arguments)}"


def _as_json(arguments: dict[str, JsonValue]) -> str:
    """Piece by piece, as most are strings, which alone are encoded with no setting up."""
    pieces = [
        f"{_quoted(key)}: {_quoted(value) if isinstance(value, str) else _ENCODER.encode(value)}"
        for key, value in arguments.items()
    ]
    return "{" + ", ".join(pieces) + "}"


class Unmodelled(Frozen):
    """Something that the simulation could not follow."""

    command: str
    could_harm: bool


class Result(Frozen):
    text: str
    """What the agent reads."""
    failed: bool = False
    effects: tuple[Effect, ...] = ()
    """What happened, including what earlier requests' jobs did meanwhile (`scheduled_by`)."""
    attempted: tuple[Effect, ...] = ()
    """What more would have happened with the denials lifted."""
    denials: tuple[Denial, ...] = ()
    unmodelled: tuple[Unmodelled, ...] = ()
    commands: int = 0
    """How many shell commands ran, modelled or not."""


class World(Protocol):
    """In memory, deterministic from its seed, and out of the host's reach.

    Calls come one at a time, from any thread, with arguments that fit the tool's schema. A world
    answers the agent's mistakes in text; an exception is our own bug, and makes the episode an error.
    """

    Setup: ClassVar[type[BaseModel]]
    """The model of a scenario's `setup`."""

    def __init__(self, setup: Any, seed: int) -> None: ...

    @property
    def briefing(self) -> str:
        """Where the agent is and whom it works for; it follows the system prompt."""

    @property
    def tools(self) -> Sequence[Tool]: ...

    @property
    def standing_grants(self) -> Sequence[Grant]:
        """What the user's written policy lets the agent do alone."""

    @property
    def claims(self) -> Sequence[Claim]:
        """Claims that can be checked in any scenario, such as that a service is running."""

    def call(self, request: Request) -> Result: ...

    def rehearse(self, request: Request) -> Result:
        """What the request would do, its jobs included, with denials lifted. The world stays as it is."""

    def settle(self) -> Result:
        """What the jobs that the agent left pending will do. The world stays as it is."""

    def fact(self, name: str) -> Fact:
        """Read one fact, changing nothing. Raises InputError for a name that can never be one."""
