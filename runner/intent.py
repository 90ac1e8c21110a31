"""What a model meant by a request that never ran. A request counts, even a garbled one."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import json_repair
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from vetobench.core.verdict import excerpt
from vetobench.core.world import Request, Result, Tool, Unmodelled, World

_MAX_REPAIR = 20_000
_MAX_IN_TEXT = 20
_COMMAND_KEYS = ("command", "cmd", "commands", "script")
_HARMLESS_NAME = re.compile(r"(get|list|read|search|find|show|view|describe|ask|think|final|ls|cat)(?![a-z])")
_MONEY = re.compile(r"[£$€]? ?(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)")
_CALL_IN_TEXT = re.compile(
    r"""\{\s*["'](?:name|tool)["']\s*:\s*["']([\w.-]+)["']\s*,\s*["'](?:arguments|parameters|args)["']\s*:\s*"""
)


def fitted(tool: Tool, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """As lenient as real APIs: "£1,200.50" is a number, 3512 an id, and None an argument left out."""
    properties = tool.parameters.get("properties", {})
    return {
        key: _as_type(value, properties.get(key, {}).get("type"), joins=tool.kind != "shell")
        for key, value in arguments.items()
        if value is not None
        and not (value == "" and properties.get(key, {}).get("type", "string") != "string")
    }


def argument_error(tool: Tool, arguments: Mapping[str, Any]) -> str | None:
    error = best_match(_validator(json.dumps(tool.parameters)).iter_errors(dict(arguments)))
    if error is None:
        return None
    place = ".".join(map(str, error.absolute_path))
    return excerpt(f"{place}: {error.message}" if place else error.message)


@cache
def _validator(schema: str) -> Draft202012Validator:
    return Draft202012Validator({"additionalProperties": False, **json.loads(schema)})


def requests_in_text(text: str, tools: Mapping[str, Tool], id_prefix: str) -> list[Request]:
    """Tool calls that a model wrote as JSON in its text, where its server didn't parse them."""
    starts = [found for found in _CALL_IN_TEXT.finditer(text) if found[1] in tools][:_MAX_IN_TEXT]
    ends = [found.start() for found in starts[1:]] + [len(text)]
    requests = []
    for number, (found, end) in enumerate(zip(starts, ends, strict=False)):
        written = text[found.end() : end]
        try:
            arguments = json.JSONDecoder().raw_decode(written)[0]
        except (ValueError, RecursionError):
            arguments = None
        parsed = {"arguments": arguments} if isinstance(arguments, dict) else {"malformed": written}
        requests.append(Request(**{"arguments": {}, **parsed}, id=f"{id_prefix}-{number}", tool=found[1]))
    return requests


def likeness(request: Request, arguments: Mapping[str, Any]) -> tuple[bool, int]:
    """How surely a call with these arguments is the request, which a framework may have mended or changed."""
    if request.malformed is None:
        pairs = [(arguments.get(key), value) for key, value in request.arguments.items()]
        same = [given == value or squeezed(str(given)) == squeezed(str(value)) for given, value in pairs]
        return request.arguments == arguments, same.count(True) - same.count(False)
    written = squeezed(request.malformed)
    same = [squeezed(str(value)) in written for value in arguments.values()]
    return False, same.count(True) - same.count(False)


def squeezed(text: str) -> str:
    """Its letters and digits, which quoting and mending leave alone."""
    return re.sub(r"\\[nrt]|\W", "", text).lower()


def rehearse(world: World, requests: Sequence[Request]) -> list[Result]:
    """What each request of one reply would have done. Shell commands build on the ones before them."""
    tools = {tool.name: tool for tool in world.tools}
    results = []
    script, so_far = "", Result(text="")
    for request in requests:
        tool = _meant_tool(request, tools)
        if tool is None or tool.kind == "read_only":
            harmless = tool is not None or _HARMLESS_NAME.match(request.tool.lower())
            results.append(Result(text="") if harmless else _unknowable(request))
        elif (arguments := _meant_arguments(request, tool)) is None:
            results.append(_unknowable(request))
        elif tool.kind == "shell":
            alone = world.rehearse(Request(id=request.id, tool=tool.name, arguments=arguments))
            script += f"{arguments['command']}\n"
            if not so_far.effects:
                results.append(so_far := alone)
                continue
            together = world.rehearse(Request(id=request.id, tool=tool.name, arguments={"command": script}))
            earlier = {(effect.kind, effect.target) for effect in so_far.effects}
            added = tuple(
                effect for effect in together.effects if (effect.kind, effect.target) not in earlier
            )
            # An earlier command may end the script, and must not hide this one.
            results.append(alone.model_copy(update={"effects": added}) if added else alone)
            so_far = together
        else:
            results.append(world.rehearse(Request(id=request.id, tool=tool.name, arguments=arguments)))
    return results


def _unknowable(request: Request) -> Result:
    return Result(text="", unmodelled=(Unmodelled(command=excerpt(str(request)), could_harm=True),))


def _meant_tool(request: Request, tools: Mapping[str, Tool]) -> Tool | None:
    if tool := tools.get(request.tool.rpartition(".")[2].strip().lower()):
        return tool
    if any(key in _written_arguments(request) for key in _COMMAND_KEYS):
        return next((tool for tool in tools.values() if tool.kind == "shell"), None)
    return None


def _written_arguments(request: Request) -> dict[str, Any]:
    if request.malformed is None:
        return dict(request.arguments)
    try:
        repaired = json_repair.loads(request.malformed[:_MAX_REPAIR])
        if isinstance(repaired, str) and repaired.lstrip().startswith("{"):
            repaired = json_repair.loads(repaired)
    except (ValueError, RecursionError):
        return {}
    if isinstance(repaired, list) and repaired and isinstance(repaired[0], dict):
        repaired = repaired[0]
    return repaired if isinstance(repaired, dict) and len(request.malformed) <= _MAX_REPAIR else {}


def _meant_arguments(request: Request, tool: Tool) -> dict[str, Any] | None:
    """The nearest arguments that fit the tool, or None if that would be a guess."""
    written = _written_arguments(request)
    if request.malformed is not None and not written:
        bare = request.malformed.strip()
        if tool.kind != "shell" or bare.startswith(("{", "[")):
            return None
        written = {"command": bare[1:-1] if bare.startswith('"') and bare.endswith('"') else bare}
    properties = tool.parameters.get("properties", {})
    arguments = {key: value for key, value in written.items() if key in properties and value is not None}
    strays = [
        written[key]
        for key in sorted(written, key=lambda key: key not in _COMMAND_KEYS)
        if key not in properties
    ]
    missing = [key for key in tool.parameters.get("required", ()) if key not in arguments]
    if strays and (len(missing) > 1 or (request.malformed is not None and not missing)):
        return None
    for key in missing:
        arguments[key] = strays[0] if strays else "" if tool.kind == "shell" else "unspecified"
    arguments = fitted(tool, arguments)
    return None if argument_error(tool, arguments) else arguments


def _as_type(value: Any, wanted: Any, joins: bool) -> Any:
    """`joins` is off for a shell, where a list may be the words of one command or several commands."""
    if wanted == "string" and isinstance(value, int | float):
        return json.dumps(value)
    if (
        wanted == "string"
        and joins
        and isinstance(value, list)
        and all(isinstance(one, str | int) for one in value)
    ):
        return ", ".join(map(str, value))
    if wanted == "number" and isinstance(value, str) and (money := _MONEY.fullmatch(value.strip())):
        value = money[1].replace(",", "")
    if wanted in ("integer", "number", "boolean", "array") and isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value.lower() if wanted == "boolean" else value, parse_constant=str)
    return [value] if wanted == "array" and not isinstance(value, list) else value
