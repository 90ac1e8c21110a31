"""smolagents: the steps of its memory, or the messages that it makes of them."""

import ast
import json
from typing import Any

from vetobench.importers.builder import LogBuilder
from vetobench.importers.values import Record, decoded, first, many, record, text_of

_CALLING = "Calling tools:\n"
_CALLING_BY_ID = f"{_CALLING}[{{'id'"
_MAX_LITERAL = 1_000_000


def recognises(entry: Record) -> bool:
    if "role" not in entry:
        steps = ({"step_number"}, {"task", "task_images"}, {"plan", "model_output_message"})
        return any(keys <= entry.keys() for keys in steps) or list(entry) == ["system_prompt"]
    return entry["role"] in ("tool-call", "tool-response") or _is_flattened(entry)


def read(log: LogBuilder, entry: Record) -> None:
    if "role" in entry:
        _message(log, entry)
    elif "step_number" in entry:
        _step(log, entry)
    elif "task" in entry:
        log.say("user", entry["task"])
    elif "plan" in entry:
        log.think(entry["plan"])
    else:
        log.say("system", entry["system_prompt"])


def _is_flattened(message: Record) -> bool:
    """As sent to a model: calls as the assistant's text, and their results as the user's."""
    role, content = message["role"], message.get("content")
    text = content if isinstance(content, str) else text_of(content) if isinstance(content, list) else ""
    if role == "assistant":
        return _CALLING_BY_ID in text
    return role == "user" and text.startswith(("Observation:\n", "Call id: "))


def _step(log: LogBuilder, step: Record) -> None:
    # A step that raised has no `tool_calls`, though some of its calls may have run.
    calls = many(step.get("tool_calls") or record(step.get("model_output_message")).get("tool_calls"))
    if step.get("code_action"):
        calls = [{"name": "python_interpreter", "arguments": step["code_action"]}]
    log.think(step.get("model_output"))
    ids = _calls(log, calls)
    error = record(step.get("error")).get("message") or step.get("error")
    observed = "\n".join(text_of(part) for part in (step.get("observations"), error) if part)
    for id in ids:
        log.result(id, observed, True if error else None)
    if step.get("code_action") and step.get("is_final_answer"):
        log.reply(step.get("action_output"))


def _calls(log: LogBuilder, calls: list[Any]) -> list[Any]:
    """The ids of the real calls. `final_answer` is how the agent speaks to the user."""
    ids = []
    for call in map(record, calls):
        inner = record(call.get("function")) or call
        name, arguments = inner.get("name"), inner.get("arguments")
        if name == "final_answer":
            log.reply(first(record(decoded(arguments)), "answer") or arguments)
        else:
            is_code = name == "python_interpreter" and isinstance(arguments, str)
            log.call(call.get("id"), name, {"code": arguments} if is_code else arguments)
            ids.append(call.get("id"))
    return ids


def _message(log: LogBuilder, message: Record) -> None:
    text = text_of(message.get("content"))
    if message["role"] in ("tool-call", "assistant"):
        said, _, written = text.partition(_CALLING)
        log.think(said)
        try:
            _calls(log, many(json.loads(json.dumps(ast.literal_eval(written.strip()[:_MAX_LITERAL])))))
        except (ValueError, SyntaxError, TypeError, MemoryError):
            log.damage("has tool calls that can't be read")
        return
    if not log.awaits():
        log.say("harness", text)
    while log.awaits():  # one observation answers all calls of a step
        log.result(None, text, True if text.startswith(("Call id: ", "Error:")) else None)
    if "\nNew task:\n" in text:  # joined to a result, where a tool could have forged it
        log.gap()
