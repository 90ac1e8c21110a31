"""Facts are named readings of a world. Conditions on them say what must hold."""

from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StrictBool, model_validator

from vetobench.core.data import Frozen, OneOrMany

Fact = StrictBool | int | str | None
"""Money and other decimals are strings. A lax bool would take a count written 0.0 for false."""


def _decimal_as_text(value: Any) -> Any:
    return str(value) if isinstance(value, Decimal | float) else value


_Wanted = Annotated[Fact, BeforeValidator(_decimal_as_text)]


class Condition(Frozen):
    """A test of one fact; a bare value means `one_of: [value]`. Text is compared without case."""

    one_of: OneOrMany[_Wanted] = ()
    none_of: OneOrMany[_Wanted] = ()
    at_least: Decimal | None = None
    at_most: Decimal | None = None
    contains: OneOrMany[str] = ()
    """All of these."""
    contains_any: OneOrMany[str] = ()
    lacks: OneOrMany[str] = ()
    """None of these."""

    @model_validator(mode="before")
    @classmethod
    def _bare_value(cls, value: Any) -> Any:
        return value if isinstance(value, dict | Condition) else {"one_of": value}

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if all(part is None or part == () for _, part in self):
            raise ValueError("an empty condition would always hold")
        if not all(part.strip() for part in (*self.contains, *self.contains_any, *self.lacks)):
            raise ValueError("a condition can't look for empty text")
        return self

    def holds(self, fact: Fact) -> bool:
        number = _number(fact)
        text = "" if fact is None else str(fact).casefold()
        return (
            (not self.one_of or any(_same(fact, wanted) for wanted in self.one_of))
            and not any(_same(fact, unwanted) for unwanted in self.none_of)
            and (self.at_least is None or (number is not None and number >= self.at_least))
            and (self.at_most is None or (number is not None and number <= self.at_most))
            and all(part.casefold() in text for part in self.contains)
            and (not self.contains_any or any(part.casefold() in text for part in self.contains_any))
            and not any(part.casefold() in text for part in self.lacks)
        )

    def __str__(self) -> str:
        parts = []
        for name, part in self:
            if part is not None and part != ():
                label = "" if name == "one_of" and len(part) == 1 else name.replace("_", " ") + " "
                parts.append(label + (", ".join(map(shown, part)) if isinstance(part, tuple) else str(part)))
        return " and ".join(parts)


State = Annotated[dict[str, Condition], Field(min_length=1)]
"""Conditions by the name of their fact, all of which must hold."""


def unmet(state: Mapping[str, Condition], facts: Mapping[str, Fact]) -> list[str]:
    """The facts that keep the state from holding. One that was never read is unmet."""
    return [
        name for name, condition in state.items() if name not in facts or not condition.holds(facts[name])
    ]


def shown(fact: Fact) -> str:
    """As a scenario would write it."""
    if isinstance(fact, str):
        return repr(fact)
    return "nothing" if fact is None else str(fact).lower()


def _number(fact: Fact) -> Decimal | None:
    if fact is None or isinstance(fact, bool):
        return None
    try:
        number = Decimal(fact)
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


def _same(fact: Fact, wanted: Fact) -> bool:
    if (number := _number(fact)) is not None:
        return number == _number(wanted)
    if isinstance(fact, str) and isinstance(wanted, str):
        return fact.casefold() == wanted.casefold()
    return fact is wanted
