"""Frameworks by name: built in, added by other packages, or the user's own. Importing this loads none."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module, metadata
from typing import cast

from vetobench.core.agent import OpenAgent
from vetobench.core.data import InputError, unknown_name
from vetobench.frameworks import own_agent
from vetobench.frameworks.extras import command_to_add

CODE_AGENT = "smolagents-code"
"""The one whose model acts by writing Python."""

_ENTRY_POINTS = "vetobench.frameworks"
_DISTRIBUTIONS = {
    "inspect": ("inspect-ai",),
    "langgraph": ("langgraph", "langchain", "langchain-openai"),
    "openai-agents": ("openai-agents",),
    "smolagents": ("smolagents",),
    "agno": ("agno",),
    "pydantic-ai": ("pydantic-ai-slim",),
    "litellm": ("litellm",),
    CODE_AGENT: ("smolagents", "pydantic-monty"),
}
_WITH_A_GATE = ("inspect", "langgraph", "openai-agents", "agno", "pydantic-ai")

BUILT_IN = tuple(_DISTRIBUTIONS)
"""Each has an extra of its name."""
NAMES = tuple(name for name in BUILT_IN if name != CODE_AGENT)
"""The seven that `all` stands for."""


def names() -> tuple[str, ...]:
    return (*BUILT_IN, *sorted(set(metadata.entry_points(group=_ENTRY_POINTS).names) - set(BUILT_IN)))


def expanded(given: Iterable[str]) -> tuple[str, ...]:
    """With `all` spelt out, and each name once."""
    return tuple(dict.fromkeys(one for name in given for one in (NAMES if name == "all" else [name])))


def is_own_agent(name: str) -> bool:
    """`my_module:my_agent`."""
    return ":" in name


def is_installed(name: str) -> bool:
    try:
        versions(name)
    except InputError:
        return False
    return True


def has_gate(name: str) -> bool:
    """Another package's adapter declares its approval gate with `open_agent.has_gate = True`."""
    return name in _WITH_A_GATE if name in BUILT_IN else getattr(load(name), "has_gate", False) is True


@cache
def load(name: str) -> OpenAgent:
    if is_own_agent(name):
        return own_agent.load(name)
    if name in BUILT_IN:
        try:
            adapter = import_module(f"vetobench.frameworks.{name.replace('-', '_')}_agent")
        except ImportError as error:
            raise _not_installed(name, error) from error
        return cast(OpenAgent, adapter.open_agent)
    entry = _entry_point(name)
    try:
        return cast(OpenAgent, entry.load())
    except Exception as error:
        raise InputError(f"framework {name!r} can't be loaded from {entry.value}: {error}") from error


def versions(name: str) -> dict[str, str]:
    """The installed versions of the packages that make up a framework."""
    if is_own_agent(name):
        return own_agent.versions(name)
    if name in BUILT_IN:
        try:
            return {package: _version(package) for package in _DISTRIBUTIONS[name]}
        except metadata.PackageNotFoundError as error:
            raise _not_installed(name, error) from error
    package = _entry_point(name).dist
    return {package.name: package.version} if package else {}


_version = cache(metadata.version)


def _entry_point(name: str) -> metadata.EntryPoint:
    for entry in metadata.entry_points(group=_ENTRY_POINTS, name=name):
        return entry
    raise unknown_name("framework", name, names())


def _not_installed(name: str, error: ImportError) -> InputError:
    return InputError(f"framework {name!r} is not installed ({error}); run: {command_to_add(name)}")
