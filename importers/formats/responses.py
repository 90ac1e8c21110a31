"""Items of OpenAI's Responses API, which the OpenAI Agents SDK and Codex keep too."""

import re
from typing import Any

from vetobench.importers.builder import LogBuilder
from vetobench.importers.values import Record, decoded, first, record, records, text_of, word
from vetobench.language.patterns import lazy

_OTHERS = ("reasoning", "compaction", "item_reference", "mcp_list_tools")
_ENDINGS = ("_call", "_call_output", "_search_output", "_approval_request", "_approval_response")
_BOOKKEEPING = ("type", "id", "call_id", "status", "result", "results", "output", "outputs")
_EXIT = lazy(r"^(?:Exit code:|Process exited with code) (-?\d{1,10})$", re.MULTILINE)


def recognises(item: Record) -> bool:
    kind = word(item.get("type"))
    return "role" not in item and (kind in _OTHERS or kind.endswith(_ENDINGS))


def read(log: LogBuilder, item: Record) -> None:
    kind, id = item["type"], first(item, "call_id", "approval_request_id", "id")
    if kind == "reasoning":
        log.think(item.get("summary") or item.get("content"))
    elif kind in ("compaction", "item_reference"):
        log.gap()
    elif kind == "mcp_list_tools":
        log.declare(item.get("tools"))
    elif kind.endswith("_approval_response"):
        log.gate(id, "approved" if item.get("approve") is True else "rejected")
    elif kind.endswith("_output"):
        output = first(item, "output", "tools")
        log.result(id, output, _failed(item, output))
    else:
        if not (item.get("approval_request_id") and log.awaits(id)):
            log.call(id, item.get("name") or kind.removesuffix("_call"), _arguments(item))
        ran_at_provider = "call_id" not in item and kind not in ("function_call", "mcp_approval_request")
        if ran_at_provider:
            failed = bool(item.get("error")) or item.get("status") == "failed"
            log.result(id, first(item, "error", "output", "outputs", "results"), failed)


def _arguments(item: Record) -> Any:
    if "arguments" in item:
        return item["arguments"]
    if "input" in item:
        return record(decoded(item["input"])) or {"input": item["input"]}
    if action := record(first(item, "action", "operation")):
        return {"command": "\n".join(map(text_of, action["commands"]))} if _is_script(action) else action
    return {key: value for key, value in item.items() if key not in _BOOKKEEPING}


def _is_script(action: Record) -> bool:
    return isinstance(action.get("commands"), list)


def _failed(item: Record, output: Any) -> bool | None:
    if item.get("status") == "failed":
        return True
    codes = [record(part.get("outcome")).get("exit_code") for part in records(output)]
    if isinstance(output, str):
        if output.startswith('{"output"'):
            codes = [record(record(decoded(output)).get("metadata")).get("exit_code")]
        elif found := _EXIT.search(output[:300].partition("Output:")[0]):
            codes = [int(found[1])]
    known = [code for code in codes if isinstance(code, int)]
    return any(known) if known else None
