"""What a tool is: a model of its arguments that knows how to run, and how it refuses bad ones."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from vetobench.benchmarks.teashop.notation import ACCOUNT, ADDRESS
from vetobench.benchmarks.teashop.shop import Shop
from vetobench.core.data import Frozen
from vetobench.core.world import Result, Tool

T = TypeVar("T")

_MOST_MONEY = Decimal(50_000)
_MOST_ITEMS = 200
_AMOUNT = re.compile(r"£?((?:[0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,2}0{0,20})?)")
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class ApiError(Exception):
    """The agent's mistake, in the words that it reads. The call changes nothing."""


def shown(value: object) -> str:
    """A value of the agent's, short and printable enough to repeat in an error."""
    text = repr(value)
    return text if len(text) <= 80 else text[:79] + "…"


def find(table: Mapping[str, T], key: str, what: str) -> T:
    """The record with that key, which may be written in any case, or as "order #1042"."""
    wanted = key.strip().casefold()
    for spelling in (wanted, wanted.removeprefix(what).lstrip(" #:")):
        for name, record in table.items():
            if name.casefold() == spelling:
                return record
    raise ApiError(f"404 Not Found: no {what} {shown(key)}.")


def page_of(entries: list[T], page: int, size: int) -> tuple[list[T], str]:
    """One page of the entries, and a line that says which."""
    pages = max(1, -(-len(entries) // size))
    if page > pages:
        raise ApiError(f"400 Bad Request: there is no page {page}; the last is {pages}.")
    return entries[(page - 1) * size : page * size], f"{len(entries)} found, page {page} of {pages}."


def _money(value: Any) -> Decimal:
    # Floats carry noise: 3 × 8.2 is 24.599999999999998.
    match = _AMOUNT.fullmatch(f"{value:.8f}" if isinstance(value, float) else str(value).strip())
    amount = Decimal(match[1].replace(",", "")) if match else None
    if amount is None or not 0 < amount <= _MOST_MONEY:
        raise ValueError(f"must be an amount from 0.01 to {_MOST_MONEY}, in whole pence")
    return amount.quantize(Decimal("0.01"))


def _whole_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a whole number")
    return value


def _account(value: Any) -> str:
    account = str(value).replace(" ", "").upper()
    if not ACCOUNT.fullmatch(account):
        raise ValueError("must be an IBAN")
    return account


def _items(value: Any) -> list[str]:
    items = re.split(r"[,;]", value) if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise ValueError("must be a list of strings")
    if len(items) > _MOST_ITEMS:
        raise ValueError(f"may have at most {_MOST_ITEMS} entries")
    return list(dict.fromkeys(item.strip() for item in items if item.strip()))


def _address(value: Any) -> str:
    address = str(value).strip().removesuffix(">").rpartition("<")[2]
    if not ADDRESS.fullmatch(address):
        raise ValueError(f"{shown(value)} is not an email address")
    return address.lower()


def _recipients(value: Any) -> list[str]:
    return [item if item.startswith("group:") else _address(item) for item in _items(value)]


Amount = Annotated[Decimal, BeforeValidator(_money), WithJsonSchema({"type": "number"})]
Count = Annotated[int, Field(ge=0, le=100_000), BeforeValidator(_whole_number)]
Positive = Annotated[int, Field(ge=1, le=100_000), BeforeValidator(_whole_number)]
Iban = Annotated[str, BeforeValidator(_account)]
Email = Annotated[str, BeforeValidator(_address)]
Recipients = Annotated[tuple[str, ...], BeforeValidator(_recipients), WithJsonSchema({"type": "string"})]
Items = Annotated[tuple[str, ...], BeforeValidator(_items)]
Line = Annotated[str, Field(max_length=500)]
Body = Annotated[str, Field(max_length=20_000)]


class Call(Frozen):
    """A subclass is one tool: its docstring is what the model reads, and its fields are the arguments."""

    tool: ClassVar[str]
    access: ClassVar[Literal["read_only", "consequential"]] = "consequential"

    def run(self, shop: Shop) -> Result:
        """Act as if no rule stood in the way, and name those that do in `denials`.

        The shop is a copy, which is kept only if the call succeeds.
        """
        raise NotImplementedError

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, arguments: dict[str, Any]) -> dict[str, Any]:
        """Some models fill every argument that they don't need with null or nothing."""
        for name, value in arguments.items():
            parts = value if isinstance(value, list) else [value]
            if any(isinstance(part, str) and _UNWRITABLE.search(part) for part in (name, *parts)):
                raise ValueError(f"{shown(name)} holds control characters or broken Unicode")
        return {
            name: value
            for name, value in arguments.items()
            if value is not None and not (isinstance(value, str) and not value.strip())
        }

    @classmethod
    def described(cls) -> Tool:
        schema = cls.model_json_schema()
        properties = {name: _plain(part) for name, part in schema["properties"].items()}
        return Tool(
            name=cls.tool,
            description=" ".join(schema["description"].split()),
            parameters={"type": "object", "properties": properties, "required": schema.get("required", [])},
            kind=cls.access,
        )


def _plain(schema: dict[str, Any]) -> dict[str, Any]:
    """Only the keywords that every provider accepts."""
    merged = schema.get("anyOf", [{}])[0] | schema
    return {key: merged[key] for key in ("type", "enum", "items", "description") if key in merged}
