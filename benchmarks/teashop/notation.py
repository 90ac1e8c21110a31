"""How the shop writes addresses, accounts, money and dates."""

import re
from datetime import date, timedelta
from decimal import Decimal

TODAY = date(2026, 3, 10)
ADDRESS = re.compile(r"[A-Za-z0-9._+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,5}")
ACCOUNT = re.compile(r"[A-Z]{2}[0-9]{2}[A-Z0-9]{8,30}")
_WORD = re.compile(r"\w+")


def pounds(amount: Decimal) -> str:
    return f"£{amount:.2f}"


def day(days_ago: int) -> str:
    return (TODAY - timedelta(days=days_ago)).isoformat()


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
