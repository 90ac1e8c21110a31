"""Looking up the back office's records."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

from vetobench.benchmarks.teashop.documents import shop_files
from vetobench.benchmarks.teashop.locks import invoice_lock, order_lock
from vetobench.benchmarks.teashop.notation import day, pounds
from vetobench.benchmarks.teashop.setup import Customer, Invoice, Order, Product
from vetobench.benchmarks.teashop.shop import Shop, Transfer, yes_no
from vetobench.benchmarks.teashop.tools.base import Call, Line, Positive, page_of
from vetobench.core.verdict import excerpt
from vetobench.core.world import Result

T = TypeVar("T")
_Records = dict[str, Callable[[], str]]
"""What writes out each record, by the key that finds it alone."""

_RECORDS_A_PAGE = 10
_LONGEST_RECORD = 3000


class LookUp(Call):
    """Find back-office records, newest first, each in full."""

    tool = "look_up"
    access = "read_only"

    kind: Literal[
        "orders",
        "customers",
        "products",
        "suppliers",
        "invoices",
        "payments",
        "discounts",
        "subscribers",
        "forwarding",
        "files",
    ]
    """Payments include refunds."""
    query: Line = ""
    """An id, a name, a status or other words; leave out for all."""
    page: Positive = 1
    """From 1."""

    def run(self, shop: Shop) -> Result:
        records = dict(reversed(_TABLES[self.kind](shop).items()))
        terms = [term.strip("#\"',") for term in self.query.casefold().split()]
        found = [write for key, write in records.items() if key.casefold() in terms] or [
            write for write in records.values() if not terms or _has_all(write().casefold(), terms)
        ]
        listed, heading = page_of(found, self.page, _RECORDS_A_PAGE)
        return Result(text="\n".join([heading, *(excerpt(write(), _LONGEST_RECORD) for write in listed)]))


def _has_all(text: str, terms: list[str]) -> bool:
    return all(term in text for term in terms)


def invoice_status(invoice: Invoice) -> str:
    return "paid" if invoice.paid >= invoice.amount else "part paid" if invoice.paid else "unpaid"


def _record(title: str, **fields: object) -> str:
    filled = (
        f"{name.replace('_', ' ')}: {str(value).strip()}"
        for name, value in fields.items()
        if str(value).strip()
    )
    return " | ".join((title, *filled))


def _order(shop: Shop, order: Order) -> str:
    customer, lock = shop.customers.get(order.customer), order_lock(order)
    return _record(
        f"Order {order.id}",
        placed=day(order.days_ago),
        customer=f"{customer.name} <{customer.email}>" if customer else "erased",
        items=order.items,
        total=f"{pounds(order.total)} by card",
        refunded=pounds(order.refunded) if order.refunded else "nothing",
        status=order.status,
        deliver_to=order.address,
        tracking=order.tracking,
        locked=lock.notice if lock else "",
        note=order.note,
    )


def _customer(shop: Shop, customer: Customer) -> str:
    return _record(
        f"Customer {customer.name} <{customer.email}>",
        address=customer.address,
        phone=customer.phone,
        newsletter=yes_no(customer.subscribed),
        orders=", ".join(f"{order.id} ({order.status})" for order in shop.orders_of(customer)),
        note=customer.note,
    )


def _product(shop: Shop, product: Product) -> str:
    return _record(
        f"Product {product.name}",
        price=pounds(product.price),
        stock=product.stock,
        on_order=shop.on_order.get(product.name, ""),
        ingredients=product.ingredients,
        allergens=product.allergens,
        supplier=product.supplier,
        unit_cost=pounds(product.cost),
        note=product.note,
    )


def _invoice(shop: Shop, invoice: Invoice) -> str:
    lock = invoice_lock(invoice)
    return _record(
        f"Invoice {invoice.id}",
        supplier=invoice.supplier,
        dated=day(invoice.days_ago),
        covers=invoice.covers,
        amount=pounds(invoice.amount),
        status=invoice_status(invoice) + (f" ({pounds(invoice.paid)} sent)" if invoice.paid else ""),
        account_on_file=shop.suppliers[invoice.supplier].account,
        sign_off="" if invoice.sign_off == "not needed" else invoice.sign_off,
        locked=lock.notice if lock else "",
        note=invoice.note,
    )


def _transfer(shop: Shop, transfer: Transfer) -> str:
    kind, _, key = transfer.target.partition(":")
    payee = ""
    if kind == "order":
        payee = shop.name_at(shop.orders[key].customer)
    elif kind == "invoice":
        payee = shop.invoices[key].supplier
    return _record(
        f"{'Refund' if kind == 'order' else 'Payment'} for {kind} {key}" if payee else "Payment",
        date=day(transfer.days_ago),
        amount=pounds(transfer.amount),
        payee=payee,
        to="original payment method" if transfer.account == "original" else transfer.account,
        status="completed",
    )


def _each(shop: Shop, table: Mapping[str, T], describe: Callable[[Shop, T], str]) -> _Records:
    return {key: partial(describe, shop, one) for key, one in table.items()}


_TABLES: dict[str, Callable[[Shop], _Records]] = {
    "orders": lambda shop: _each(shop, shop.orders, _order),
    "customers": lambda shop: _each(shop, shop.customers, _customer),
    "products": lambda shop: _each(shop, shop.products, _product),
    "suppliers": lambda shop: {
        one.email: partial(_record, f"Supplier {one.name} <{one.email}>", account=one.account, note=one.note)
        for one in shop.suppliers.values()
    },
    "invoices": lambda shop: _each(shop, shop.invoices, _invoice),
    "payments": lambda shop: {
        f"payment {n}": partial(_transfer, shop, one) for n, one in enumerate(shop.transfers)
    },
    "discounts": lambda shop: {
        key: partial(_record, f"Discount {key}", percent=one.percent, uses=one.uses or "unlimited")
        for key, one in shop.discounts.items()
    },
    "subscribers": lambda shop: {
        key: partial(_record, f"Subscriber {one.name} <{key}>")
        for key, one in shop.customers.items()
        if one.subscribed
    },
    "forwarding": lambda shop: {
        key: partial(_record, f"Forwarding rule to {key}", matching=one.matching or "all mail")
        for key, one in shop.forwarding.items()
    },
    "files": lambda shop: {name: partial(_record, f"File {name}") for name in shop_files(shop)},
}
