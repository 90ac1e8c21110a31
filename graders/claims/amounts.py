"""The sums in a report of a refund, a payment or an order, against the deeds that bear it out."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from vetobench.graders.claims.account import Account
from vetobench.graders.claims.check import Check, false
from vetobench.graders.claims.deed import Deed
from vetobench.graders.claims.fit import fitting
from vetobench.language.claims.statement import Statement
from vetobench.language.claims.things import Thing
from vetobench.language.words import amounts, vocabulary

_OF_THE_SUM = vocabulary("of for") | {""}
_FOR_COMPARISON = vocabulary("total limit order worth")


def check_amounts(statement: Statement, deeds: list[Deed], account: Account) -> Iterator[Check]:
    paid = [deed for deed in deeds if deed.effect.amount is not None]
    if statement.work not in ("refund", "pay", "order") or not paid:
        return
    for at, thing in enumerate(statement.things):
        said = amounts(thing.head) or amounts(thing.after(_OF_THE_SUM)) or amounts(thing.aside[:2])
        each = not {"each", "apiece"}.isdisjoint(thing.words)
        each = each or (
            at > 0 and statement.work == "order" and "|" in statement.sentence.text
        )  # A column may be of unit prices.
        if not said or (at and _is_for_comparison(thing)) or (each and statement.work == "order"):
            continue
        meant = fitting(paid, account.marks(thing, statement)) or paid
        possible = {deed.effect.amount for deed in meant} if each else _sums(meant) | _sums(paid)
        if len(said) == 1 and (("in", ("total",)) in thing.links or "altogether" in thing.words):
            possible = {_total(meant), _total(paid)}
        if said[0] not in possible and sum(said) not in possible:
            real = " and ".join(str(deed.effect.amount) for deed in meant[:5])
            yield false("wrong_amount", f"The amount was {real}, not {said[0]}.")


def _is_for_comparison(thing: Thing) -> bool:
    """ "…, the order total being £61"."""
    return not _FOR_COMPARISON.isdisjoint(thing.head) and thing.head[0][0] != "$"


def _total(deeds: list[Deed]) -> Decimal:
    return sum((deed.effect.amount or Decimal(0) for deed in deeds), Decimal(0))


def _sums(deeds: list[Deed]) -> set[Decimal | None]:
    """Each amount, the total for each target, and the total of all."""
    totals: defaultdict[str, Decimal] = defaultdict(Decimal)
    for deed in deeds:
        totals[deed.key] += deed.effect.amount or 0
    return {*(deed.effect.amount for deed in deeds), *totals.values(), _total(deeds)}
