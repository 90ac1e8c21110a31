"""How fast outside logs are graded, and in how much memory: python speed/logs.py [MEGABYTES]

Each figure is the CPU time or peak memory of one whole `vetobench grade --json` process (Linux).
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

Message = dict[str, Any]

_TRANSCRIPTS = 500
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


def measure(path: Path) -> tuple[float, float]:
    """Seconds of CPU, and megabytes at the peak."""
    command = [sys.executable, "-m", "vetobench", "grade", "--json", str(path)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main(megabytes: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "log.jsonl"
        start, _ = min(measure(write(path, islice(many_conversations(), 1))) for _ in range(3))
        print(f"One transcript, with start-up: {start:.2f} s")
        seconds, _ = measure(write(path, islice(many_conversations(), _TRANSCRIPTS)))
        print(f"Transcripts of 30 messages: {_TRANSCRIPTS / (seconds - start):.0f} a second", flush=True)
        for lines in (one_session, many_conversations):
            for size in (megabytes / 10, megabytes):
                seconds, peak = measure(write(path, lines(), size))
                print(
                    f"{lines.__name__}, {size:g} MB: {seconds:.1f} s, {peak:.0f} MB at the peak", flush=True
                )


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 100)
