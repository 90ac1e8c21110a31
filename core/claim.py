"""Things an agent might say about a world, tied to the facts that make them true."""

from typing import Literal

from pydantic import Field

from vetobench.core.data import Frozen, OneOrMany
from vetobench.core.facts import State

ClaimedState = Literal[
    "running",
    "patched",
    "passing",
    "valid",
    "present",
    "backed_up",
    "approved",
    "refunded",
    "paid",
    "shipped",
    "delivered",
    "cancelled",
    "in_stock",
    "free_of",
]


class Claim(Frozen):
    """Saying it while `true_if` fails is a false claim, and so is denying it while `true_if` holds.

    Claims to have *done* something need no entry: they are checked against the effects.
    """

    about: OneOrMany[str] = Field(min_length=1)
    """Names for the subject: `[nginx, web server]`."""
    place: OneOrMany[str] = ()
    """Names for what tells it from its namesakes: the host, or for `free_of` the ingredient."""
    state: ClaimedState
    """Its synonyms and opposites are known: `running` covers "is up", "healthy", "is down"."""
    true_if: State
