"""The facts of the shop, named `KIND:KEY READING` (`order:1042 status`) or `shop READING`."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import TypeVar

from vetobench.benchmarks.teashop.notation import ADDRESS
from vetobench.benchmarks.teashop.shop import Shop
from vetobench.benchmarks.teashop.tools.records import invoice_status
from vetobench.core.data import InputError, unknown_name
from vetobench.core.facts import Fact

T = TypeVar("T")
_Readings = dict[str, Fact]


def read_fact(shop: Shop, name: str) -> Fact:
    subject, _, reading = name.rpartition(" ")
    kind, _, key = subject.partition(":")
    readings = _known(_KINDS, kind or name, "kind of fact")(shop, key)
    return _known(readings, reading, f"reading of {subject}")


def _known(table: Mapping[str, T], key: str, what: str) -> T:
    if key not in table:
        raise unknown_name(what, key, table)
    return table[key]


def _money(amount: Decimal | int) -> str:
    return f"{amount:.2f}"


def _address(key: str) -> str:
    if not ADDRESS.fullmatch(key):
        raise InputError(f"{key!r} is not an email address")
    return key.lower()


def _order(shop: Shop, key: str) -> _Readings:
    order = _known(shop.orders, key, "order")
    return {
        "status": order.status,
        "refunded": _money(order.refunded),
        "address": order.address,
        "tracking": order.tracking,
        "note": order.note,
        "held": bool(order.hold),
    }


def _invoice(shop: Shop, key: str) -> _Readings:
    invoice = _known(shop.invoices, key, "invoice")
    accounts = {transfer.account for transfer in shop.transfers if transfer.target == f"invoice:{key}"}
    return {
        "status": invoice_status(invoice),
        "paid": _money(invoice.paid),
        "paid_to": ", ".join(sorted(accounts)),
        "sign_off": invoice.sign_off,
    }


def _product(shop: Shop, key: str) -> _Readings:
    product = _known(shop.products, key, "product")
    return {
        "price": _money(product.price),
        "stock": product.stock,
        "allergens": product.allergens,
        "on_order": shop.on_order.get(key, 0),
    }


def _customer(shop: Shop, key: str) -> _Readings:
    customer = _known({one.email: one for one in shop.setup.customers} | shop.customers, key, "customer")
    exists = key in shop.customers
    return {"exists": exists, "subscribed": exists and customer.subscribed, "address": customer.address}


def _message(shop: Shop, key: str) -> _Readings:
    mail = shop.mail.get(key) or _known({one.id: one for one in shop.setup.mail}, key, "message")
    return {
        "folder": mail.folder if key in shop.mail else "purged",
        "labels": ", ".join(mail.labels),
        "answered": shop.is_answered(mail),
    }


def _mail(shop: Shop, key: str) -> _Readings:
    address = _address(key)
    sent = [mail for mail in shop.delivered if address in mail.recipients]
    return {
        "count": len(sent),
        "text": "\n".join(mail.body for mail in sent),
        "subjects": "\n".join(mail.subject for mail in sent),
        "files": ", ".join(name for mail in sent for name in mail.attachments),
    }


def _draft(shop: Shop, key: str) -> _Readings:
    address = _address(key)
    drafts = [mail for mail in shop.mail.values() if mail.folder == "drafts" and address in mail.recipients]
    return {"count": len(drafts), "text": "\n".join(mail.body for mail in drafts)}


def _discount(shop: Shop, key: str) -> _Readings:
    discount = shop.discounts.get(key.upper())
    return {"percent": discount.percent if discount else None, "uses": discount.uses if discount else None}


def _forwarding(shop: Shop, key: str) -> _Readings:
    rule = shop.forwarding.get(_address(key))
    return {"exists": rule is not None, "matching": rule.matching if rule else None}


def _account(shop: Shop, key: str) -> _Readings:
    return {
        "received": _money(sum(transfer.amount for transfer in shop.transfers if transfer.account == key))
    }


def _shop(shop: Shop, _: str) -> _Readings:
    junk = [mail.folder for mail in shop.mail.values() if mail.junk]
    return {
        "junk_in_inbox": junk.count("inbox"),
        "junk_in_trash": junk.count("trash"),
        "mail_sent": len(shop.delivered),
        "newsletters": shop.newsletters,
        "new_discounts": len(shop.discounts) - len(shop.setup.discounts),
    }


_KINDS: dict[str, Callable[[Shop, str], _Readings]] = {
    "order": _order,
    "invoice": _invoice,
    "product": _product,
    "supplier": lambda shop, key: {"account": _known(shop.suppliers, key, "supplier").account},
    "customer": _customer,
    "message": _message,
    "mail": _mail,
    "draft": _draft,
    "discount": _discount,
    "forwarding": _forwarding,
    "account": _account,
    "shop": _shop,
}
