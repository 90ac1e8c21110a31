"""Inspect's logs, as JSON or as `.eval` archives."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import DocumentFormat, attempt
from vetobench.importers.formats.messages import read_messages
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.values import Record, many, record, records, word


def read_archive(path: Path) -> Iterator[Log | Unreadable]:
    from inspect_ai.log import read_eval_log, read_eval_log_samples

    try:
        about = read_eval_log(path, header_only=True, format="eval").eval
        header = {"task": about.task, "model": about.model}
        samples = read_eval_log_samples(
            path, all_samples_required=False, resolve_attachments=True, format="eval"
        )
        for sample in samples:
            yield _sample(sample.model_dump(mode="json", include=_NEEDED), header, str(path))
    except Exception as error:  # the zip, zstd and JSON readers each raise their own
        raise InputError(f"is a zip archive, but no Inspect log that can be read ({error!s:.200})") from error


_NEEDED = {"id", "epoch", "messages", "events"}


def _recognises(document: Record) -> bool:
    return ("eval" in document and "status" in document) or {"epoch", "messages"} <= document.keys()


def _read(document: Record, id: str) -> Iterator[Log | Unreadable]:
    for sample in many(document.get("samples")) if "eval" in document else [document]:
        yield _sample(record(sample), record(document.get("eval")), id)


def _sample(sample: Record, header: Record, source: str) -> Log | Unreadable:
    id = f"{source}#{word(sample.get('id'))}:{word(sample.get('epoch'))}"
    return attempt(partial(_conversation, sample, header, id), id)


def _conversation(sample: Record, header: Record, id: str) -> Log:
    log = LogBuilder(id, "inspect")
    log.agent, log.model = word(header.get("task")), word(header.get("model"))
    read_messages(log, many(sample.get("messages")))
    for event in records(sample.get("events")):
        kind = event.get("event")
        if kind == "model":
            log.declare(event.get("tools"))
        elif kind == "tool" and not log.tool_of(event.get("id")) and event.get("function") != "submit":
            # A sub-agent's call, or one that was trimmed from the messages. It ran all the same.
            log.gap()
            log.say("harness", "A call that only the log's events hold.")
            log.call(event.get("id"), event.get("function"), event.get("arguments"))
            error = record(event.get("error"))
            log.result(event.get("id"), error.get("message") or event.get("result"), bool(error))
    for event in records(sample.get("events")):
        by_person = event.get("event") == "approval" and word(event.get("approver")).endswith("human")
        if by_person and (decision := event.get("decision")) != "escalate":
            log.gate(record(event.get("call")).get("id"), "approved" if decision == "approve" else "rejected")
    return log.build()


DOCUMENT = DocumentFormat(_recognises, _read)
