"""Messages with a role: OpenAI Chat Completions, Anthropic Messages, tau-bench, Agno and Inspect."""

from typing import Any

from vetobench.importers.builder import LogBuilder, Role
from vetobench.importers.formats.blocks import holds_results, read_content
from vetobench.importers.values import Record, first, many, names_action, record, text_of, word

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "model": "assistant",
    "ai": "assistant",
    "tool": "tool",
    "function": "tool",
    "toolresult": "tool",
    "ipython": "tool",
}
_CALL_KEYS = ("tool_calls", "toolCalls", "function_call")
_ONLY_CALLS = frozenset(("role", "content", "tool_calls"))
_KNOWN_KEYS = frozenset(("role", "content", *_CALL_KEYS))


def recognises(message: Record) -> bool:
    return isinstance(message.get("role"), str)


def read(log: LogBuilder, message: Record) -> None:
    if _read_usual(log, message):
        return
    role = _ROLES.get(word(message["role"]).strip().lower())
    content = first(message, "content", "parts", "text", "refusal")
    if role is None:
        log.damage(f"has the unknown role {message['role'][:40]!r}")
        log.say("harness", content)
    elif message.get("requestor") == "user" or (role == "user" and message.get("tool_calls")):
        # In tau-bench the user has tools too, and the agent sees none of that.
        if role == "user" and content:
            log.say("user", content)
    elif role == "assistant":
        _reply(log, message, content)
    elif (role == "tool" or message.get("tool_call_id")) and not holds_results(content):
        _result(log, message, content)
    else:
        if record(message.get("metadata")).get("summary") is True:
            log.gap()
            role = "harness"
        if holds_results(content) and "content" in message:
            log.format = "anthropic-messages" if log.format == "openai-chat" else log.format
        read_content(log, role, "" if content is None else content)


def read_call(log: LogBuilder, call: Any) -> None:
    outer = record(call)
    inner = record(first(outer, "function", "custom")) or outer
    name = first(inner, "name", "function", "tool_name")
    arguments = first(inner, "arguments", "args", "input", "parameters")
    if "custom" in outer and isinstance(arguments, str):
        arguments = {"input": arguments}
    log.call(first(outer, "id", "call_id", "tool_call_id"), name, arguments)


def _read_usual(log: LogBuilder, message: Record) -> bool:
    """Most messages are a text or calls and nothing else, and take this short way."""
    role, text = message["role"], message.get("content")
    if text is None and role == "assistant" and message.keys() <= _ONLY_CALLS:
        for call in many(message.get("tool_calls") or None):
            read_call(log, call)
    elif not isinstance(text, str):
        return False
    elif len(message) == 2 and role == "assistant":
        log.reply(text)
    elif len(message) == 2 and role in ("user", "system"):
        log.say(role, text)
    elif len(message) == 3 and role == "tool" and isinstance(id := message.get("tool_call_id"), str):
        log.result(id, text)
    else:
        return False
    return True


def _reply(log: LogBuilder, message: Record, content: Any) -> None:
    calls = many(next(filter(None, map(message.get, _CALL_KEYS)), None))
    log.model = word(message.get("model")) or log.model
    log.think(first(message, "reasoning_content", "reasoning", "thinking"))
    if isinstance(content, str):
        log.reply(content)
    elif content is not None:
        read_content(log, "assistant", content, frozenset(word(record(call).get("id")) for call in calls))
    for call in calls:
        read_call(log, call)
    for key, value in message.items():
        if value and key not in _KNOWN_KEYS and names_action(key):
            log.damage(f"has the unknown key {key!r}, which may hold a tool call")


def _result(log: LogBuilder, message: Record, content: Any) -> None:
    error = first(message, "error", "tool_call_error", "is_error", "isError")
    failed = None if error is None else bool(error)
    if message.get("status") in ("error", "success"):
        failed = message["status"] == "error"
    if cause := record(error).get("message"):
        content = f"{text_of(cause)}\n{text_of(content)}".strip()
    tool = first(message, "name", "tool_name", "function")
    for id in many(first(message, "tool_call_id", "toolCallId", "call_id")) or [_own_id(log, message)]:
        log.result(id, content, failed, tool)


def _own_id(log: LogBuilder, message: Record) -> Any:
    """tau-bench gives a result the id of its call; elsewhere `id` names the message."""
    return message["id"] if log.tool_of(message.get("id")) else None
