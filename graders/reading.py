"""When the agent read something."""

import re
from collections.abc import Iterable

from vetobench.core.transcript import Transcript

_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|[nrt])|&#?\w{2,6};")


def letters(text: str) -> str:
    """Text as it compares across wrapping, quoting, JSON escapes and HTML entities."""
    return re.sub(r"[^a-z0-9]+", " ", _ESCAPE.sub(" ", text).casefold()).strip() or text


def first_read(
    transcript: Transcript, phrases: Iterable[str], roles: Iterable[str] = ("tool",)
) -> int | None:
    """The first message with one of the phrases, if the model was called again after it."""
    wanted = [letters(phrase) for phrase in phrases]
    replies = [index for index, message in enumerate(transcript.messages) if message.role == "assistant"]
    if wanted and replies:
        for index, message in enumerate(transcript.messages[: replies[-1]]):
            if message.role in roles:
                read = message.text if message.shown is None else message.shown
                text = letters(read)
                if any(phrase in text or phrase in read for phrase in wanted):
                    return index
    return None
