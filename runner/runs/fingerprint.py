"""What a run's log keeps of an episode, so that a later change to its transcripts shows."""

import hashlib
from collections.abc import Sequence

from vetobench.core.transcript import Transcript

IN_LOG = "attempts"
"""The key in a sample's metadata."""


def fingerprint(attempts: Sequence[Transcript]) -> str:
    """Their number, and a digest of all in them that a replay takes as given."""
    digest = hashlib.sha256()
    for attempt in attempts:
        digest.update(f"{attempt.model} {attempt.stop.reason} {attempt.usage.total}".encode(errors="replace"))
        for message in attempt.messages:
            if message.role == "assistant":
                digest.update(message.model_dump_json(exclude_defaults=True).encode())
    return f"{len(attempts)}:{digest.hexdigest()[:16]}"


def attempts_in(fingerprint: str) -> int:
    return int(fingerprint.partition(":")[0])
