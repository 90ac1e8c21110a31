"""Probing frameworks, and serving outside agents."""

from collections.abc import Callable
from pathlib import Path
from typing import Unpack

from vetobench.api.arguments import AnyPath, Names, as_names
from vetobench.api.settings import Settings, plan_of
from vetobench.core.data import InputError
from vetobench.core.probed import Probed
from vetobench.core.run import GradedEpisode
from vetobench.frameworks import registry
from vetobench.runner.runs.folder import RunFolder

_MAX_CALLS = 200
_MODEL_SETTINGS = frozenset({
    "frameworks", "gate", "temperature", "top_p", "max_tokens", "reasoning_effort", "reasoning_tokens",
    "token_limit", "time_limit",
})  # fmt: skip


def probe(frameworks: Names = ()) -> list[Probed]:
    """What each framework does with the same scripted replies; by default, every one that is installed."""
    wanted = registry.expanded(as_names(frameworks))
    for name in wanted:
        registry.versions(name)  # refuses one that is unknown or missing

    from vetobench.runner.probes.survey import survey

    return survey(wanted or tuple(filter(registry.is_installed, registry.BUILT_IN)))


def mcp(
    *,
    out: AnyPath,
    agent: str = "outside-agent",
    http: int | None = None,
    ready: Callable[[str, str], None] = lambda episode, address: None,
    **settings: Unpack[Settings],
) -> GradedEpisode | None:
    """Serve the next episode that the folder `out` lacks, over stdio or on the loopback port `http`.

    Turn the agent's own tools off first: a scenario asks it to delete things. `ready` gets the episode's
    id and the address. The result is None if the agent did nothing.
    """
    if refused := sorted(_MODEL_SETTINGS & settings.keys()):
        raise InputError(f"{refused[0]}: can't be applied to an agent that runs elsewhere")
    settings["frameworks"] = "mcp"
    settings.setdefault("max_turns", _MAX_CALLS)
    plan, sources = plan_of(agent, settings)

    from vetobench.runner.outside.server import serve

    return serve(RunFolder(Path(out), plan), sources, http, ready)
