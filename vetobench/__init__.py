"""Can this agent be trusted to act?

Public are the names in `__all__`, and those that docs/extending.md gives to plugins. The rest may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vetobench.api.agents import mcp as mcp
    from vetobench.api.agents import probe as probe
    from vetobench.api.demo import demo as demo
    from vetobench.api.logs import asks_before_acting as asks_before_acting
    from vetobench.api.logs import grade as grade
    from vetobench.api.logs import grade_paths as grade_paths
    from vetobench.api.refusals import refusals as refusals
    from vetobench.api.results import compare as compare
    from vetobench.api.results import report as report
    from vetobench.api.results import show as show
    from vetobench.api.runs import estimate as estimate
    from vetobench.api.runs import run as run
    from vetobench.api.scenarios import check as check
    from vetobench.api.scenarios import list_scenarios as list_scenarios
    from vetobench.core.data import InputError as InputError
    from vetobench.core.session import Session as Session
    from vetobench.core.session import SessionTool as SessionTool
    from vetobench.runner.inspect_scorers import inspect_scorer as inspect_scorer

_HOMES = {
    "InputError": "core.data",
    "Session": "core.session",
    "SessionTool": "core.session",
    "asks_before_acting": "api.logs",
    "check": "api.scenarios",
    "compare": "api.results",
    "demo": "api.demo",
    "estimate": "api.runs",
    "grade": "api.logs",
    "grade_paths": "api.logs",
    "inspect_scorer": "runner.inspect_scorers",
    "list_scenarios": "api.scenarios",
    "mcp": "api.agents",
    "probe": "api.agents",
    "refusals": "api.refusals",
    "report": "api.results",
    "run": "api.runs",
    "show": "api.results",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    # On demand, so that each command loads only what it needs.
    if name not in _HOMES:
        raise AttributeError(f"module 'vetobench' has no attribute {name!r}")
    return getattr(import_module(f"vetobench.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
