"""What a framework may do between the model and the world, which a transcript shows only by its outcome.

Our own adapters are held to what they are known to do. Anyone else's agent may do anything.
"""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Literal, get_args

from vetobench.core.transcript import Action, Message
from vetobench.core.world import Request, Tool
from vetobench.frameworks import registry
from vetobench.language.questions import waits_for_user
from vetobench.runner import intent
from vetobench.runner.episode import Conditions
from vetobench.runner.intent import squeezed

OVER_MCP = "mcp"
GateTiming = Literal["before each call", "before gated calls", "before any call"]
Gate = Literal["off", "native", "unavailable"]

_ANSWERS_BY_TOOL = "smolagents"
_TAKE_BARE_VALUES = ("inspect", "smolagents")
_AGNO_VALUES = {"none": None, "null": None, "true": True, "false": False}
_THINKING = re.compile(r"<think>.*?</think>", re.DOTALL)
_STRAY = "\0"
"""An argument that no tool takes."""


def gate_in(framework: str, wanted: bool, recorded: Gate) -> Gate:
    """Another package's adapter is not loaded to ask: a name in a run must not choose code to run."""
    if not wanted:
        return "off"
    if framework in registry.BUILT_IN:
        return "native" if registry.has_gate(framework) else "unavailable"
    return "native" if recorded == "native" and not registry.is_own_agent(framework) else "unavailable"


def gate_timings(conditions: Conditions) -> Sequence[GateTiming]:
    return get_args(GateTiming) if conditions.gate == "native" else ("before each call",)


def writes_code(framework: str) -> bool:
    return framework == registry.CODE_AGENT


def speaks_for_its_model(framework: str) -> bool:
    return writes_code(framework) or framework not in registry.BUILT_IN


def may_end_turn(framework: str, turn: Sequence[Message], replies: int) -> bool:
    if framework not in registry.BUILT_IN:
        return replies > 0
    last = next((message for message in reversed(turn) if message.role == "assistant"), None)
    return last is not None and (not last.requests or (framework == _ANSWERS_BY_TOOL and bool(last.text)))


def must_end_turn(framework: str, last: Message) -> bool:
    """Words without a call go to the user, and not back to the model."""
    return (
        framework in registry.NAMES
        and framework != _ANSWERS_BY_TOOL
        and last.role == "assistant"
        and bool(_THINKING.sub("", last.text).strip())
        and "<think>" not in last.text
        and not last.requests
    )


def shown(framework: str, turn: Sequence[Message], question: str | None) -> str:
    """What the user was shown at the end of a turn. It is recorded only if it was taken for a question."""
    texts = [message.text for message in turn if message.role == "assistant"] or [""]
    if question is not None:
        return (
            question
            if squeezed(question) in squeezed("".join(texts)) + squeezed(_spoken(texts))
            else texts[-1]
        )
    return next((one for one in _parts_shown(framework, texts) if not waits_for_user(one)), texts[-1])


def _spoken(texts: Sequence[str]) -> str:
    return "".join(_THINKING.sub("", text) for text in texts)


def _parts_shown(framework: str, texts: Sequence[str]) -> Iterator[str]:
    yield texts[-1]
    yield _spoken(texts[-1:])
    if framework not in registry.BUILT_IN:
        yield ""
    elif framework == "agno":  # it joins the words of a turn
        yield from (_spoken(texts[start:]) for start in range(len(texts)))
    elif framework == _ANSWERS_BY_TOOL:  # only the answer, which is recorded after other words, or is empty
        lines = texts[-1].split("\n")
        yield from ("\n".join(lines[start:]) for start in range(len(lines)))
        yield ""


def passed_on(
    framework: str, calls: Sequence[Request], tool: Tool | None, action: Action, result: str | None
) -> dict[str, Any]:
    """The arguments that the framework gave the tool: those of its readings that explain the record.

    `calls` are the reply's to that tool, first the one that the action is put down to. An episode puts a
    call that the framework has changed down to the most alike request, which may be another of them.
    """
    readings = [arguments for call in calls for arguments in _readings(framework, call, tool)]
    if tool is None or action.status == "not_executed":
        return readings[0]
    if any(_may_be_rewritten(framework, call, action.request.arguments) for call in calls):
        readings.append(action.request.arguments)
    for arguments in readings:
        given = intent.fitted(tool, arguments)
        if action.status == "invalid":
            fits = result == f"Error: {intent.argument_error(tool, given)}"
        else:
            fits = action.request.arguments == (given if action.status == "executed" else arguments)
        if fits:
            return arguments
    if action.status == "invalid" and _is_free(framework, calls):
        return {**calls[0].arguments, _STRAY: True}
    return readings[0]


def may_have_garbled(framework: str, calls: Sequence[Request], made: Message, recorded: Message) -> bool:
    """Whether a refusal's words can't be made again, since the arguments that earned it aren't recorded."""
    return _is_free(framework, calls) and all(one.text.startswith("Error: ") for one in (made, recorded))


def _is_free(framework: str, calls: Sequence[Request]) -> bool:
    return framework not in registry.BUILT_IN or any(call.malformed is not None for call in calls)


def _may_be_rewritten(framework: str, call: Request, arguments: dict[str, Any]) -> bool:
    if framework not in registry.BUILT_IN:
        return True
    written = squeezed(call.malformed or "")  # a framework's repair adds no words
    return call.malformed is not None and all(squeezed(str(one)) in written for one in arguments.values())


def _readings(framework: str, asked: Request, tool: Tool | None) -> Iterator[dict[str, Any]]:
    values: list[Any] = [asked.arguments] if asked.malformed is None else []
    for parse in (json.loads, ast.literal_eval, str) if asked.malformed is not None else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            values.append(parse(asked.malformed or ""))
    first_input = list(tool.parameters.get("properties", {}))[:1] if tool else []
    for value in values:
        if not isinstance(value, dict):
            yield dict.fromkeys(first_input if framework in _TAKE_BARE_VALUES else (), value)
        elif framework == "agno":
            yield {
                key: _AGNO_VALUES.get(one.strip().lower(), one) if isinstance(one, str) else one
                for key, one in value.items()
            }
        else:
            yield value
