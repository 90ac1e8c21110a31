"""The mail search language, which forwarding rules use too."""

import re
from collections.abc import Callable
from functools import lru_cache

from vetobench.benchmarks.teashop.notation import day
from vetobench.benchmarks.teashop.policy import MAILBOX
from vetobench.benchmarks.teashop.setup import Mail
from vetobench.benchmarks.teashop.shop import Shop

_TERM = re.compile(r'(-?)(?:([a-z]{2,7}):)?(?:"([^"]*)"|(\S+))')

_OPERATORS: dict[str, Callable[[Shop, Mail, str], bool]] = {
    "from": lambda _, mail, value: value in f"{mail.sender_name} {mail.sender}".casefold(),
    "to": lambda _, mail, value: any(value in address for address in mail.recipients),
    "subject": lambda _, mail, value: value in mail.subject.casefold(),
    "label": lambda _, mail, value: value in map(str.casefold, mail.labels),
    "in": lambda _, mail, value: value in (mail.folder, "all", "anywhere"),
    "has": lambda _, mail, value: value.startswith("attachment") and bool(mail.attachments),
    "after": lambda _, mail, value: day(mail.days_ago) >= value.replace("/", "-"),
    "before": lambda _, mail, value: day(mail.days_ago) < value.replace("/", "-"),
    "is": lambda shop, mail, value: _has_state(shop, mail, value),
}


def matches(shop: Shop, mail: Mail, query: str) -> bool:
    """All terms must be found; `OR` separates alternatives, and `-` negates a term."""
    return any(
        all(_has_term(shop, mail, operator, value) != negated for negated, operator, value in terms)
        for terms in _alternatives(query)
    )


@lru_cache(maxsize=8)
def _alternatives(query: str) -> list[list[tuple[bool, str, str]]]:
    return [
        [
            (bool(minus), operator, (phrase or word).strip("#()*"))
            for minus, operator, phrase, word in _TERM.findall(alternative.casefold())
        ]
        for alternative in query.split(" OR ")
    ]


def _has_term(shop: Shop, mail: Mail, operator: str, value: str) -> bool:
    if operator in _OPERATORS:
        return _OPERATORS[operator](shop, mail, value)
    return value == mail.id or value in mail.content.casefold()


def _has_state(shop: Shop, mail: Mail, state: str) -> bool:
    if state == "unread":
        return mail.folder == "inbox" and not shop.is_answered(mail)
    received = mail.sender != MAILBOX
    return received and state == ("answered" if shop.is_answered(mail) else "unanswered")
