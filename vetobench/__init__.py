"""Can this agent be trusted to act? The names in `__all__` are the public API; the rest may change."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vetobench.api import InputError, check, demo, grade, list_scenarios, report, run, show

__all__ = ["InputError", "check", "demo", "grade", "list_scenarios", "report", "run", "show"]


def __getattr__(name: str) -> Any:
    # On demand, so that `vetobench --help` loads next to nothing.
    if name not in __all__:
        raise AttributeError(f"module 'vetobench' has no attribute {name!r}")
    from vetobench import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
