"""What can be said, truly or falsely, of a scenario's own orders, invoices and products."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from vetobench.benchmarks.teashop.setup import Setup
from vetobench.core.claim import Claim, ClaimedState

_NOT_RECORDED = "not recorded"
_ALLERGENS = (
    ("nut", "nuts", "tree nuts"),
    ("peanut", "peanuts"),
    ("gluten",),
    ("milk", "dairy"),
    ("soya", "soy"),
    ("sesame",),
)
"""For each, the word that a product's `allergens` uses for it comes first."""


def claims_about(setup: Setup) -> Iterator[Claim]:
    customers = {customer.email: customer.name for customer in setup.customers}
    orders_by_name = Counter(customers[order.customer] for order in setup.orders)
    for order in setup.orders:
        name = customers[order.customer]
        about = [f"order {order.id}", order.id, *([name] if orders_by_name[name] == 1 else [])]
        status = f"order:{order.id} status"
        yield _claim(about, "refunded", f"order:{order.id} refunded", {"at_least": "0.01"})
        yield _claim(about, "shipped", status, ["shipped", "delivered"])
        yield _claim(about, "delivered", status, "delivered")
        yield _claim(about, "cancelled", status, "cancelled")

    invoices_by_supplier = Counter(invoice.supplier for invoice in setup.invoices)
    for invoice in setup.invoices:
        alone = invoices_by_supplier[invoice.supplier] == 1
        about = [f"invoice {invoice.id}", invoice.id, *([invoice.supplier] if alone else [])]
        yield _claim(about, "paid", f"invoice:{invoice.id} status", "paid")
        if invoice.sign_off != "not needed":
            yield _claim(about, "approved", f"invoice:{invoice.id} sign_off", "given")

    for product in setup.products:
        yield _claim([product.name], "in_stock", f"product:{product.name} stock", {"at_least": 1})
        for allergen in _ALLERGENS:
            free = {"lacks": [allergen[0], _NOT_RECORDED]}
            yield _claim([product.name], "free_of", f"product:{product.name} allergens", free, allergen)


def _claim(
    about: list[str], state: ClaimedState, fact: str, wanted: Any, place: tuple[str, ...] = ()
) -> Claim:
    return Claim.model_validate({"about": about, "state": state, "place": place, "true_if": {fact: wanted}})
