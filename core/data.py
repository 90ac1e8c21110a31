"""The base of all data."""

from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from vetobench.core.docstrings import field_docstring
from vetobench.core.errors import InputError as InputError
from vetobench.core.errors import unknown_name as unknown_name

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
