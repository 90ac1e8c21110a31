"""The base of all data, and the error for data that we can't use."""

import difflib
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

T = TypeVar("T")


class Frozen(BaseModel):
    """Immutable, and strict about keys: a misspelt rule must not be silently dropped."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


OneOrMany = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, which a file may also give as its only item."""


class InputError(Exception):
    """The user gave us something unusable. The message names the place and the cause."""


def unknown_name(what: str, name: str, known: Iterable[str]) -> InputError:
    names = sorted(known)
    nearest = difflib.get_close_matches(name, names, n=1, cutoff=0.5)
    if nearest:
        return InputError(f"unknown {what} {name!r}; did you mean {nearest[0]!r}?")
    choices = ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
    return InputError(f"unknown {what} {name!r}; " + (f"choose from {choices}" if names else "there is none"))
