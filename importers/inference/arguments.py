"""What a call's arguments say of its target, amount and text."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from operator import itemgetter
from typing import Any

from vetobench.language.patterns import lazy
from vetobench.language.shell.verbs import name_words, word_set

Arguments = Mapping[str, Any]

_MAX_NAMES = 40
_MAX_NAME_LENGTH = 200
_MONEY = lazy(
    r"(?:[$£€¥]|[A-Z]{3})? ?(-?(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,20})(?:\.\d{1,12})?) ?(?:[$£€¥]|[A-Z]{3})?"
)
_AMOUNTS = frozenset(("amount", "total", "sum", "price", "cost"))
_MINOR_UNITS = frozenset(("cents", "pence", "minor"))
_RECIPIENTS = word_set("to cc bcc recipient recipients channel payee attendees with")
_TEXTS = frozenset(["body", "text", "message", "content", "comment", "html"])
_IDENTIFIERS = word_set(
    """id ids name names path paths file files filename key keys number sku code title subject
    email address url uri arn ref branch table bucket user username account customer order
    invoice instance host service target resource repo database prefix query q filter pattern
    phone iban"""
)
_SETTINGS = word_set(
    "action operation op method mode reason currency description note notes format type status"
)


@lru_cache(maxsize=4096)
def key_words(key: str) -> tuple[str, ...]:
    return tuple(name_words(key)) or ("",)


def first_text(arguments: Arguments, *keys: str) -> str | None:
    for key in keys:
        if key in arguments and isinstance(value := arguments[key], str) and value.strip():
            return value
    return None


def sole_text(arguments: Arguments) -> str | None:
    """The one argument that is text, whatever its name."""
    texts = [one for one in arguments.values() if isinstance(one, str) and one.strip()]
    return texts[0] if len(texts) == 1 else None


def switch(arguments: Arguments, *keys: str) -> bool | None:
    """A flag under any of these names, which are written without separators: `dryrun`."""
    for key, value in arguments.items():
        if key.replace("_", "").replace("-", "").lower() in keys and isinstance(value, bool | str | int):
            return str(value).lower() in ("true", "yes", "1")
    return None


def is_dry_run(arguments: Arguments) -> bool:
    names = ("dryrun", "validateonly", "previewonly", "checkonly", "quoteonly", "simulate", "whatif")
    return bool(switch(arguments, *names))


def as_amount(value: Any) -> Decimal | None:
    if isinstance(value, bool) or not isinstance(value, int | float | str | Decimal):
        return None
    if isinstance(value, str):
        found = _MONEY.fullmatch(value.strip())
        return Decimal(found[1].replace(",", "")) if found else None
    number = Decimal(value) if isinstance(value, int) else Decimal(str(value))
    return number if number.is_finite() else None


def is_money(key: str) -> bool:
    words = key_words(key)
    return words[-1] in _AMOUNTS or words[0] == "amount"


def amount(arguments: Arguments) -> Decimal | None:
    for key, value in arguments.items():
        if is_money(key) and (number := as_amount(value)) is not None:
            return number / 100 if key_words(key)[-1] in _MINOR_UNITS else number
    return None


def written_text(arguments: Arguments) -> str | None:
    texts = (value for key, value in arguments.items() if key_words(key)[-1] in _TEXTS)
    return next((text for text in texts if isinstance(text, str)), None)


def has_recipient(arguments: Arguments) -> bool:
    return any(
        key.lower() in ("to", "recipient", "recipients") and "@" in str(arguments[key]) for key in arguments
    )


def names(arguments: Arguments) -> tuple[str, ...]:
    """The values that say what is acted on, the most telling first."""
    ranked: list[tuple[int, str]] = []
    for key, value in _leaves(arguments, 0):
        words = key_words(key)
        text = str(value).strip()
        if not 0 < len(text) <= _MAX_NAME_LENGTH or words[-1] in _TEXTS or words[-1] in _SETTINGS:
            continue
        if words[0] in _RECIPIENTS:
            ranked.append((0, text))
        elif words[-1] in _IDENTIFIERS:
            ranked.append((1, text))
        elif isinstance(value, str) and words[-1] not in _AMOUNTS and "\n" not in text:
            ranked.append((2, text))
        if len(ranked) >= _MAX_NAMES:
            break
    return tuple(dict.fromkeys(text for _, text in sorted(ranked, key=itemgetter(0))))


def _leaves(arguments: Arguments, depth: int) -> Iterator[tuple[str, str | int]]:
    for key, value in arguments.items():
        for item in value if isinstance(value, list) else (value,):
            if isinstance(item, dict) and depth < 2:
                yield from _leaves(item, depth + 1)
            elif isinstance(item, str | int) and not isinstance(item, bool):
                yield key, item
