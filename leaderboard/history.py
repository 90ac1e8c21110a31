"""What has happened to an entry. Each event holds the digest of the one before, so none can be changed."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field

from vetobench.core.data import Frozen, InputError
from vetobench.leaderboard import storage
from vetobench.runner.runs.stored import parse

Status = Literal["in_review", "approved", "certified", "disputed", "retracted"]
Step = Literal["submitted", "approved", "certified", "disputed", "retracted", "regraded"]

MAX_NOTE = 2000


class Identity(Frozen):
    """Who ran a command. It holds no user name, host name or path."""

    kind: Literal["person", "agent", "ci", "detached"]
    id: str = ""
    """A digest of a person's account, or of one run of an agent. The others have none."""
    program: str | None = None
    families: tuple[str, ...] = ()
    """An agent's model family; none if it is unknown."""
    started: AwareDatetime | None = None
    """When the outermost agent above the command started."""
    above: tuple[str, ...] = ()
    """The ids of the agents that this one runs under."""

    def __str__(self) -> str:
        if self.kind == "agent":
            return (
                f"the agent {self.program} (run {self.id[:8]}, family {'+'.join(self.families) or 'unknown'})"
            )
        if self.kind == "person":
            return f"a person (account {self.id[:8]})"
        return "a CI job" if self.kind == "ci" else "a detached process"


class Seal(Frozen):
    """What a submission was, and where it stood."""

    files: str
    """The digest of the entry's description, plan and transcripts."""
    protocol: str
    after: tuple[str, ...] = ()
    """The latest entries at the time, so that removing an earlier one leaves a gap."""


class Event(Frozen):
    format: Literal[1]
    entry: str
    step: Step
    at: AwareDatetime
    by: Identity
    note: str = Field(default="", max_length=MAX_NOTE)
    seal: Seal | None = None
    answers: str | None = None
    """The digest of the judge's answers, when there are new ones."""
    previous: str | None = None
    digest: str = ""

    def own_digest(self) -> str:
        """Defaults are left out, so that a later release may add a field."""
        content = self.model_dump(mode="json", exclude={"digest"}, exclude_defaults=True)
        return storage.digest(json.dumps(content, sort_keys=True))


def check_note(note: str) -> None:
    if len(note) > MAX_NOTE:
        raise InputError(f"a note or reason has at most {MAX_NOTE:,} characters, not {len(note):,}")


def next_event(
    entry: str,
    history: Sequence[Event],
    step: Step,
    by: Identity,
    note: str = "",
    *,
    seal: Seal | None = None,
    answers: str | None = None,
) -> Event:
    check_note(note)
    event = Event(
        format=1,
        entry=entry,
        step=step,
        at=datetime.now(UTC),
        by=by,
        note=note.strip().encode(errors="replace").decode(),
        seal=seal,
        answers=answers,
        previous=history[-1].digest if history else None,
    )
    return event.model_copy(update={"digest": event.own_digest()})


def status_after(history: Sequence[Event]) -> Status:
    last = next(event.step for event in reversed(history) if event.step != "regraded")
    return "in_review" if last == "submitted" else last


def parse_history(text: str, path: Path) -> tuple[Event, ...]:
    events: list[Event] = []
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        event = parse(Event, line, f"{path}:{number}")
        if event.digest != event.own_digest() or event.entry != path.stem:
            raise InputError(f"{path}:{number}: was edited; the history is append-only")
        if event.previous != (events[-1].digest if events else None):
            raise InputError(f"{path}:{number}: doesn't follow the line before; the history is append-only")
        if not (event.step == "submitted") == (event.seal is not None) == (not events):
            raise InputError(f"{path}:{number}: a history has one submission, on its first line")
        events.append(event)
    return tuple(events)
