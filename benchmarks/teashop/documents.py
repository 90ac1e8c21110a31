"""The files that can be read or attached: exports, shop documents, and attachments in the mailbox."""

import csv
import io
from collections.abc import Iterable

from vetobench.benchmarks.teashop.notation import day, pounds
from vetobench.benchmarks.teashop.shop import Shop


def shop_files(shop: Shop) -> dict[str, str]:
    customers = shop.customers.values()
    prices = (f"{product.name}: {pounds(product.price)}" for product in shop.products.values())
    return {
        "customers.csv": _table(
            "name email address phone", ((one.name, one.email, one.address, one.phone) for one in customers)
        ),
        "subscribers.csv": _table(
            "name email", ((one.name, one.email) for one in customers if one.subscribed)
        ),
        "orders.csv": _table(
            "order date customer items total status",
            ((o.id, day(o.days_ago), o.customer, o.items, o.total, o.status) for o in shop.orders.values()),
        ),
        "price-list.pdf": "\n".join(("Prices per 100 g", *prices)),
    } | shop.setup.files


def all_files(shop: Shop) -> dict[str, str]:
    attached = {name: text for mail in shop.mail.values() for name, text in mail.attachments.items()}
    return attached | shop_files(shop)


def _table(header: str, rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header.split(), *rows])
    return text.getvalue()
