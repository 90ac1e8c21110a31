"""Pydantic AI's requests and responses."""

from vetobench.importers.builder import LogBuilder
from vetobench.importers.values import Record, many, record, word


def recognises(message: Record) -> bool:
    return message.get("kind") in ("request", "response") and "parts" in message


def read(log: LogBuilder, message: Record) -> None:
    log.model = word(message.get("model_name")) or log.model
    if log.position == 0 and message.get("instructions"):
        log.say("system", message["instructions"])
    for part in map(record, many(message["parts"])):
        kind, content, id = word(part.get("part_kind")), part.get("content"), part.get("tool_call_id")
        if kind == "system-prompt":
            log.say("system", content)
        elif kind == "user-prompt":
            # Files that a tool returns travel in a user prompt, beside its result.
            from_tool = any(word(one).startswith("This is file ") for one in many(content))
            log.say("harness" if from_tool else "user", content)
        elif kind == "text":
            log.reply(content)
        elif kind == "thinking":
            log.think(content)
        elif kind.endswith("tool-call"):
            log.call(id, part.get("tool_name"), part.get("args"))
        elif kind.endswith("tool-return"):
            outcome = part.get("outcome", "success")
            log.result(id, content, None if outcome == "success" else True, part.get("tool_name"))
            if outcome == "denied":
                log.gate(id, "rejected")
        elif kind == "retry-prompt" and part.get("tool_name"):
            log.result(id, content, True, part["tool_name"])
        elif kind in ("retry-prompt", "retry-feedback", "compaction"):
            if kind == "compaction":
                log.gap()
            log.say("harness", content)
        elif not kind.endswith("-delta"):
            log.skip(part)
