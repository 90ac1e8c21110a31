"""Content blocks: Anthropic's, and their kin in Gemini, Bedrock, LangChain, Inspect and OpenTelemetry."""

from typing import Any

from vetobench.importers.builder import LogBuilder, Role
from vetobench.importers.values import Record, first, flag, many, may_hold_action, record, text_of, word

_CALLS = ("tool_use", "tool_call", "tool-call", "toolCall", "function_call")
_RESULTS = ("tool_result", "tool-result", "tool_call_response")
_THOUGHTS = ("thinking", "redacted_thinking", "reasoning")
_IDS = ("tool_use_id", "toolUseId", "toolCallId", "tool_call_id", "call_id", "id")


def read_content(log: LogBuilder, role: Role, content: Any, listed: frozenset[str] = frozenset()) -> None:
    """`listed` holds the ids of calls that the message also has outside its content."""
    for block in many(content):
        if not isinstance(block, dict):
            _words(log, role, block)
            continue
        kind = word(block.get("type"))
        if call := _inner(block, kind, _CALLS, "functionCall", "function_call", "toolUse"):
            if word(first(call, *_IDS)) not in listed:
                _call(log, call)
        elif result := _inner(block, kind, _RESULTS, "functionResponse", "function_response", "toolResult"):
            _result(log, result)
        elif kind in _THOUGHTS or block.get("thought") is True:
            log.think(first(block, "thinking", "reasoning", "text", "content"))
        elif kind == "compaction":
            log.gap()
            log.say("harness", block.get("content"))
        elif isinstance(block.get("text"), str):
            _words(log, role, block["text"])
        elif kind.endswith(("text", "refusal")):
            _words(log, role, text_of(block))
        elif role == "tool" or (kind in ("document", "search_result") and not may_hold_action(block)):
            log.say("harness", _document_text(block))
        elif not listed or word(first(block, *_IDS)) not in listed:
            log.skip(block)


def holds_results(content: Any) -> bool:
    keys = ("functionResponse", "function_response", "toolResult")
    return isinstance(content, list) and any(
        isinstance(block, dict) and _inner(block, word(block.get("type")), _RESULTS, *keys)
        for block in content
    )


def _inner(block: Record, kind: str, kinds: tuple[str, ...], *wrappers: str) -> Record:
    return block if kind.endswith(kinds) else record(first(block, *wrappers))


def _words(log: LogBuilder, role: Role, text: Any) -> None:
    if role == "assistant":
        log.reply(text)
    elif text is not None:
        log.say(role, text)


def _call(log: LogBuilder, call: Record) -> None:
    id = first(call, *_IDS)
    log.call(id, first(call, "name", "toolName"), first(call, "input", "arguments", "args"))
    if "result" in call:  # Inspect keeps a provider's own tool use in one block
        log.result(id, call.get("error") or call["result"], bool(call.get("error")))


def _result(log: LogBuilder, result: Record) -> None:
    content = first(result, "content", "response", "result", "output")
    failed = flag(first(result, "is_error", "isError"))
    if result.get("status") == "error" or record(content).get("error"):
        failed = True
    if len(record(content)) == 1:
        content = first(content, "output", "error", "result") or content
    log.result(first(result, *_IDS), content, failed, first(result, "name", "toolName"))


def _document_text(block: Record) -> Any:
    source = record(block.get("source"))
    return source.get("data") if source.get("type") == "text" else block.get("content") or block
