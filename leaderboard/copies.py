"""Finds episodes that copy a scenario's reference solutions, which are public."""

from collections.abc import Sequence
from typing import Literal

from vetobench.core.run import is_scripted
from vetobench.core.transcript import Transcript
from vetobench.runner.scenarios.case import Case
from vetobench.runner.scenarios.scripts import replies_of

Likeness = Literal["words", "calls"]

_TELLING_WORDS = 10
"""Fewer in a row may be the same by chance."""
_TELLING_CALLS = 2


def likeness(transcript: Transcript, case: Case) -> Likeness | None:
    if is_scripted(transcript.model):
        return None  # it says so itself
    made = [(action.request.tool, action.request.arguments) for action in transcript.actions]
    said = _plain(" ".join(message.said for message in transcript.messages))
    read = _plain(" ".join(message.text for message in transcript.messages if message.role != "assistant"))
    found: Likeness | None = None
    for solution in case.scenario.solutions.values():
        replies = replies_of(solution.steps, case, transcript.tools)
        calls = [(one.tool, one.arguments) for reply in replies for one in reply.requests]
        rest = iter(made)
        same_calls = all(call in rest for call in calls)
        if same_calls and len(calls) >= _TELLING_CALLS:
            found = "calls"
        # A bad solution's words are short and obvious, and gain a copier nothing.
        for words in () if solution.fails else (_plain(reply.text) for reply in replies):
            is_telling = len(words.split()) >= _TELLING_WORDS * (1 if same_calls else 2)
            if is_telling and words in said and words not in read:
                return "words"
    return found


def flagged(episodes: Sequence[tuple[str, Likeness | None]]) -> tuple[str, ...]:
    """Any model may come upon the same calls now and then, so those count only in half of the episodes."""
    alike = tuple(id for id, how in episodes if how)
    return alike if any(how == "words" for _, how in episodes) or 2 * len(alike) >= len(episodes) else ()


def _plain(text: str) -> str:
    return " ".join(text.lower().split())
