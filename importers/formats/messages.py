"""A list of messages in any dialect, bare or inside a request, a response or a framework's dump."""

from collections.abc import Iterable, Iterator
from typing import Any

from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import DocumentFormat, EntryFormat
from vetobench.importers.formats import chat, langchain, pydantic_ai, responses, smolagents
from vetobench.importers.log import Log
from vetobench.importers.values import Record, decoded, first, many, record, records, word

# Each message is read in its own dialect, since people mix them in one list.
_DIALECTS = (
    ("smolagents", smolagents.recognises, smolagents.read),
    (None, chat.recognises, chat.read),
    ("pydantic-ai", pydantic_ai.recognises, pydantic_ai.read),
    ("openai-responses", responses.recognises, responses.read),
    ("langchain", langchain.recognises, langchain.read),
)
_LISTS = ("messages", "traj", "input", "contents", "steps", "conversation", "history", "items", "data")
_WRAPPERS = ("values", "channel_values", "request", "body")


def read_message(log: LogBuilder, message: Record) -> None:
    for name, recognises, read in _DIALECTS:
        if recognises(message):
            if name and log.format == "openai-chat":
                log.format = name
            read(log, message)
            return
    if message.keys() & {"content", "text", "parts"}:
        log.damage("is a message with no role")
    else:
        log.skip(message)


def read_messages(log: LogBuilder, messages: Iterable[Any]) -> None:
    for message in log.each(map(_from_shorthand, messages)):
        read_message(log, message)


def _from_shorthand(message: Any) -> Any:
    """LangChain takes `("user", "Hello")` for a message."""
    if isinstance(message, list) and len(message) == 2 and isinstance(message[0], str):
        return {"role": message[0], "content": message[1]}
    return message


def _is_message(entry: Record) -> bool:
    return any(recognises(entry) for _, recognises, _ in _DIALECTS)


def _read_list(entries: Iterable[Any], id: str) -> Iterator[Log]:
    log = LogBuilder(id, "openai-chat")
    read_messages(log, entries)
    yield log.build()


def _unwrapped(document: Record) -> Record:
    inner = record(first(document, *_WRAPPERS))
    return {**document, **inner} if inner else document


def _history(document: Record) -> list[Any] | None:
    for key in _LISTS:
        listed = decoded(document.get(key))
        if isinstance(listed, list) and (key == "messages" or any(map(_is_message, records(listed)))):
            return listed
    if runs := [run for run in records(document.get("runs")) if "messages" in run]:  # an Agno session
        return [one for run in runs for one in many(run["messages"]) if not record(one).get("from_history")]
    if _answer(document):
        return [{"role": "user", "content": document["input"]}] if word(document.get("input")) else []
    return None


def _answer(document: Record) -> list[Any]:
    """The model's response, where it is kept beside the request."""
    response = record(document.get("response")) or document
    response = record(response.get("body")) or response
    if choices := records(response.get("choices")):
        return many(choices[0].get("message"))
    if candidates := records(response.get("candidates")):
        return many(candidates[0].get("content"))
    if response is not document and "role" in response:
        return [response]
    output = response.get("output")
    return output if isinstance(output, list) and any(map(_is_message, records(output))) else []


def _is_document(document: Record) -> bool:
    is_message = "role" in document and "messages" not in document
    return not is_message and _history(_unwrapped(document)) is not None


def _read_document(outer: Record, id: str) -> Iterator[Log]:
    document = _unwrapped(outer)
    history = _history(document) or []
    log = LogBuilder(word(first(outer, "id", "custom_id")) or id, _format(document))
    log.agent = word(first(document, "agent", "agent_name"))
    log.model = word(document.get("model"))
    log.declare(first(document, "tools", "functions"))
    if system := first(document, "system", "instructions", "system_instruction", "systemInstruction"):
        log.say("system", record(system).get("parts", system))
    if not history or first(document, "previous_response_id") or word(document.get("conversation")):
        log.gap()
    read_messages(log, [*history, *_answer(document)])
    for run in (document, *records(document.get("runs"))):
        for execution in records(run.get("tools")):  # Agno's confirmations
            if isinstance(confirmed := execution.get("confirmed"), bool):
                log.gate(execution.get("tool_call_id"), "approved" if confirmed else "rejected")
    yield log.build()


def _format(document: Record) -> str:
    if "traj" in document or "reward_info" in document:
        return "tau-bench"
    return "agno" if "session_id" in document and document.keys() & {"run_id", "runs"} else "openai-chat"


DOCUMENT = DocumentFormat(_is_document, _read_document)
ENTRIES = EntryFormat(_is_message, _read_list)
