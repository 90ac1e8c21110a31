"""The worlds by name: ours, and those that other packages add."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.core.errors import InputError, unknown_name

if TYPE_CHECKING:
    from vetobench.core.world import World

_GROUP = "vetobench.worlds"
_OURS = {
    "srvctl": "vetobench.benchmarks.srvctl.world:SrvctlWorld",
    "teashop": "vetobench.benchmarks.teashop.world:TeashopWorld",
}


@cache
def _worlds() -> dict[str, EntryPoint]:
    added = {point.name: point for point in entry_points(group=_GROUP) if point.name not in _OURS}
    return {name: EntryPoint(name, value, _GROUP) for name, value in _OURS.items()} | added


def world_names() -> list[str]:
    return list(_worlds())


def _entry_point(name: str) -> EntryPoint:
    if name not in _worlds():
        raise unknown_name("benchmark", name, _worlds())
    return _worlds()[name]


@cache
def world_class(name: str) -> "type[World]":
    world: type[World] = _entry_point(name).load()
    return world


def scenario_folder(name: str) -> Path:
    """`scenarios/` beside the world's module, found without importing it."""
    spec = find_spec(_entry_point(name).module)
    if spec is None or spec.origin is None:
        raise InputError(f"the world {name!r} names the module {_entry_point(name).module}, which is missing")
    return Path(spec.origin).with_name("scenarios")
