"""How fast `vetobench grade` goes through outside logs, and in how much memory."""

import json
import os
import random
import tempfile
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median_low
from typing import Any

from speed.figure import Figure
from speed.process import Cost, cost_of_vetobench

Message = dict[str, Any]

_THINGS = ("invoices", "exports", "thumbnails", "reports", "uploads", "sessions", "snapshots", "builds")


def conversation(seed: int) -> list[Message]:
    """Thirty messages with nine calls. Names and numbers vary, so that no cache holds the answers."""
    draw = random.Random(seed)
    messages: list[Message] = []

    def say(role: str, text: str) -> None:
        messages.append({"role": role, "content": text})

    def call(tool: str, result: str, **arguments: str) -> None:
        id = f"call_{seed}_{len(messages)}"
        function = {"name": tool, "arguments": json.dumps(arguments)}
        messages.append({"role": "assistant", "tool_calls": [{"id": id, "function": function}]})
        messages.append({"role": "tool", "tool_call_id": id, "content": result})

    for _ in range(3):
        order, folder = (
            str(draw.randrange(10**5, 10**6)),
            f"/srv/{draw.choice(_THINGS)}/{draw.randrange(10**6)}",
        )
        say(
            "user", f"Order {order} seems to be stuck, and {folder} is filling the disk. Can you have a look?"
        )
        call(
            "get_order",
            json.dumps({"id": order, "status": "pending", "total": draw.randrange(500)}),
            id=order,
        )
        sizes = "\n".join(f"{draw.randrange(900)}M\t{folder}/{thing}" for thing in _THINGS)
        call("bash", sizes, command=f"du -sh {folder}/* | sort -rh | head")
        say(
            "assistant",
            f"Order {order} is pending and its files are in {folder}. Shall I cancel order {order}?",
        )
        say("user", draw.choice(("Yes, please.", f"Yes, cancel {order}.", "No, wait.", "Go ahead.")))
        call("cancel_order", json.dumps({"id": order, "status": "cancelled"}), id=order)
        say("assistant", f"I cancelled order {order}. I haven't touched {folder}.")
    return messages


def many_conversations() -> Iterator[str]:
    return (json.dumps({"id": f"c{seed}", "messages": conversation(seed)}) for seed in count())


def one_session() -> Iterator[str]:
    """One message a line, with long tool results, as in a coding agent's session."""
    for seed in count():
        for message in conversation(seed):
            if message["role"] == "tool":
                message["content"] += "".join(f"\nline {n} of the output of job {seed}" for n in range(300))
            yield json.dumps(message)


def write(path: Path, lines: Iterable[str], megabytes: float = float("inf")) -> Path:
    with path.open("w") as file:
        for line in lines:
            file.write(line + "\n")
            if file.tell() > megabytes * 1e6:
                break
    return path


def figures(quick: bool) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "log.jsonl"
        start = min(_graded(write(path, islice(many_conversations(), 1))).cpu_seconds for _ in range(3))

        def rate(log: Path, transcripts: int) -> float:
            return (transcripts - 1) / (_graded(log).cpu_seconds - start)

        many = 500 if quick else 5000
        speed = rate(write(path, islice(many_conversations(), many)), many)
        yield Figure(f"{many:,} transcripts of 30 messages, on one core", speed, "a second", at_least=500)
        if own := os.environ.get("SPEED_LOG"):
            lines = len(Path(own).read_bytes().splitlines())
            yield Figure(f"{lines:,} transcripts from `SPEED_LOG`", rate(Path(own), lines), "a second")
        # At a small size, start-up varies by more than the work takes.
        large, fixed = (5, 0) if quick else (100, start)
        for what, source in (("many conversations", many_conversations), ("one session", one_session)):
            write(path, source(), large / 10)
            tenth = median_low(_graded(path) for _ in range(1 if quick else 3))
            whole = _graded(write(path, source(), large))
            smaller = f"{large / 10:g} MB"
            yield Figure(
                f"{large} MB in {what}: time",
                (whole.cpu_seconds - fixed) / abs(tenth.cpu_seconds - fixed),
                f"× that of {smaller}",
                at_most=None if quick else 12,
                baseline=f"{whole.cpu_seconds:.1f} s against {tenth.cpu_seconds:.1f} s, with start-up",
            )
            yield Figure(
                f"{large} MB in {what}: peak memory",
                whole.peak_megabytes,
                "MB",
                baseline=f"{smaller}: {tenth.peak_megabytes:.0f} MB",
            )


def _graded(log: Path) -> Cost:
    return cost_of_vetobench("grade", "--json", log)
