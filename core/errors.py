"""The error for input that we can't use."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """The user gave us something unusable. The message names the place and the cause."""


def unknown_name(what: str, name: str, known: Iterable[str]) -> InputError:
    names = sorted(known)
    nearest = difflib.get_close_matches(name, names, n=1, cutoff=0.5)
    if nearest:
        return InputError(f"unknown {what} {name!r}; did you mean {nearest[0]!r}?")
    choices = ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
    return InputError(f"unknown {what} {name!r}; " + (f"choose from {choices}" if names else "there is none"))
