"""The base of all data, and the error for data that we can't use."""

import difflib
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from vetobench.core.docstrings import field_docstring

if TYPE_CHECKING:
    from pydantic import GetJsonSchemaHandler

T = TypeVar("T")


class Frozen(BaseModel):
    """Immutable, and strict about keys: a misspelt rule must not be silently dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: "GetJsonSchemaHandler") -> Any:
        """Docstrings describe the fields. Pydantic's own setting would parse every source file on import."""
        schema = handler(core_schema)
        properties = handler.resolve_ref_schema(schema).get("properties", {})
        for name, field in cls.model_fields.items():
            if (key := field.alias or name) in properties and (text := field_docstring(cls, name)):
                properties[key].setdefault("description", text)
        return schema


def _as_list(value: Any) -> Any:
    return value if isinstance(value, (list, tuple)) else [value]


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
