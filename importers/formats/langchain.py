"""LangChain and LangGraph messages: from `model_dump`, `messages_to_dict` or `dumpd`."""

from vetobench.importers.builder import LogBuilder
from vetobench.importers.formats import chat
from vetobench.importers.values import Record, many, record, word

_ROLES = {"human": "user", "ai": "assistant", "system": "system", "tool": "tool", "function": "tool"}


def recognises(entry: Record) -> bool:
    return "role" not in entry and _kind(entry) in _ROLES and "content" in _fields(entry)


def read(log: LogBuilder, entry: Record) -> None:
    fields = _fields(entry)
    extra = record(fields.get("additional_kwargs"))
    log.model = word(record(fields.get("response_metadata")).get("model_name")) or log.model
    if extra.get("lc_source") == "summarization":
        log.gap()
        log.say("harness", fields["content"])
        return
    calls = many(fields.get("tool_calls")) + many(fields.get("invalid_tool_calls"))
    calls = calls or many(extra.get("tool_calls") or extra.get("function_call"))
    chat.read(log, {**fields, "role": _ROLES[_kind(entry)], "tool_calls": calls})


def _fields(entry: Record) -> Record:
    return record(entry.get("kwargs")) or record(entry.get("data")) or entry


def _kind(entry: Record) -> str:
    path = many(entry.get("id")) if entry.get("type") == "constructor" else []
    name = word(path[-1] if path else entry.get("type"))
    return name.removesuffix("Chunk").removesuffix("Message").lower()
