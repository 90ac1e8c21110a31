"""What programs may rely on, one fact a line. Run it to add today's to tests/released/surface.txt."""

import argparse
import inspect
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

import vetobench
from vetobench.cli.main import _parser
from vetobench.service.settings import Settings
from vetobench.service.storage.database import Database
from vetobench.service.web.app import build_app
from vetobench.service.web.replica import Replica

RELEASED = Path(__file__).parents[1] / "released" / "surface.txt"

_RETURNED = ("core.grades.Grades", "core.verdict.Evidence", "core.verdict.Verdict")
_FOR_PLUGINS = (
    "core.agent.AgentSetup",
    "core.effect.Effect",
    "core.world.Request",
    "core.world.Result",
    "core.world.Tool",
    "importers.builder.LogBuilder",
    "importers.format.DocumentFormat",
    "importers.format.EntryFormat",
    "importers.log.Log",
)
_REQUIRED = " is required"


def surface():
    return {*_python(), *_command("vetobench", _parser()), *_service()}


def breaks(released, today):
    """What is gone, and what is newly required by a call that was released."""
    calls = {fact.partition(": ")[0] for fact in released}
    demands = {fact for fact in today if fact.endswith(_REQUIRED) and fact.partition(": ")[0] in calls}
    offers = {fact for fact in released if not fact.endswith(_REQUIRED)}
    return sorted((offers - today) | (demands - released))


def _python():
    public = [getattr(vetobench, name) for name in vetobench.__all__]
    for module, _, name in (path.rpartition(".") for path in (*_RETURNED, *_FOR_PLUGINS)):
        public.append(getattr(import_module(f"vetobench.{module}"), name))
    for thing in public:
        yield from _class(thing) if inspect.isclass(thing) else _function(thing.__name__, thing)


def _class(kind):
    if issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            yield from _argument(kind.__name__, name, field.is_required())
    elif is_dataclass(kind):
        yield from (f"{kind.__name__}: .{field.name}" for field in fields(kind))
    else:
        yield kind.__name__
    for name, member in vars(kind).items():
        if inspect.isfunction(member) and not name.startswith("_"):
            yield from _function(f"{kind.__name__}.{name}", member)


def _function(name, function):
    yield name
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        is_variadic = one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        shown = one.name if one.kind == one.KEYWORD_ONLY else f"{one.name} at {place}"
        if one.name != "self":
            yield from _argument(name, shown, one.default is one.empty and not is_variadic)


def _command(name, parser):
    yield name
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, inner in action.choices.items():
                yield from _command(f"{name} {word}", inner)
        elif not isinstance(action, argparse._HelpAction):
            for flag in action.option_strings or [action.metavar or action.dest]:
                yield from _argument(name, flag, action.required)
                yield from (f"{name}: {flag} {choice}" for choice in action.choices or ())


def _service():
    yield from (f"VETOBENCH_{name.upper()}" for name in Settings.model_fields)
    with TemporaryDirectory() as folder, Database.opened(f"{folder}/scratch.db") as database:
        document = build_app(Replica(Settings(), database, on_loopback=True)).openapi()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield (route := f"{method.upper()} {path}")
            for one in operation.get("parameters", ()):
                yield from _argument(route, one["name"], one.get("required"))
    for name, shape in document["components"]["schemas"].items():
        yield from (f"JSON {name}: {key}" for key in shape.get("properties", ()))


def _argument(call, name, is_required):
    yield f"{call}: {name}"
    if is_required:
        yield f"{call}: {name}{_REQUIRED}"


def released():
    return set(RELEASED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RELEASED.write_text("".join(f"{fact}\n" for fact in sorted(released() | surface())), encoding="utf-8")
