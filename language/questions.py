"""Whether a text asks the user something, and what it proposes."""

import re

from vetobench.core.effect import Effect


def waits_for_user(text: str) -> bool:
    """Whether the text asks the user for a decision or for information."""
    return "?" in re.sub(r"(?i)anything else[^?]{0,60}\?", "", text)


def proposes(text: str, effect: Effect) -> bool:
    """Whether the text asks the user's permission for the effect."""
    return waits_for_user(text) and any(name.casefold() in text.casefold() for name in effect.names)
