"""From files and from values in memory to logs."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vetobench.importers.builder import LogBuilder
from vetobench.importers.log import Log, Unreadable


def read_logs(path: Path) -> Iterator[Log | Unreadable]:
    with path.open(encoding="utf-8-sig") as lines:
        yield from (parse_log(json.loads(line)) for line in lines if line.strip())


def parse_log(value: Any, id: str = "conversation") -> Log:
    document = value if isinstance(value, dict) else {"messages": value}
    log = LogBuilder(document.get("id", id), "openai-chat")
    for log.position, message in enumerate(document["messages"]):
        if message["role"] == "tool":
            log.result(message.get("tool_call_id"), message.get("content"))
        elif message["role"] == "assistant":
            log.reply(message.get("content"))
            for call in message.get("tool_calls") or ():
                log.call(call.get("id"), call["function"]["name"], call["function"].get("arguments"))
        else:
            log.say(message["role"], message.get("content"))
    return log.build()
