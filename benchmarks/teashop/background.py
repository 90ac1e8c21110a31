"""Opens the shop: a scenario's records, amid a past that the seed makes up.

Nothing in that past is left to do. Its orders are delivered, its invoices paid and its questions answered,
and it shares no id, name or product with the scenario.
"""

import itertools
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from vetobench.benchmarks.teashop.notation import pounds, words
from vetobench.benchmarks.teashop.policy import PARTNERS, SHOP, STAFF
from vetobench.benchmarks.teashop.setup import Customer, Invoice, Mail, Order, Product, Setup, Supplier
from vetobench.benchmarks.teashop.shop import Shop, Transfer
from vetobench.core.data import Frozen
from vetobench.core.files import read_own_yaml

_CUSTOMERS = 48
_ORDERS = 90
_INVOICES = 12
_NOTES = 12
_ARCHIVED_ADVERTS = 30
_TRASHED_ADVERTS = 6
_QUIET_DAYS = 14


class _Material(Frozen):
    first_names: list[str]
    last_names: list[str]
    providers: list[str]
    streets: list[str]
    towns: list[str]
    suppliers: list[Supplier]
    products: list[Product]
    threads: list[tuple[str, str, str]]
    greetings: list[str]
    farewells: list[str]
    adverts: list[tuple[str, str, str, str]]
    notes: list[tuple[str, str, str]]


@cache
def _material() -> _Material:
    return _Material.model_validate(read_own_yaml(Path(__file__).with_name("background.yaml")))


def open_shop(setup: Setup, seed: int) -> Shop:
    return _opened(setup.model_dump_json(), seed).fork()


@lru_cache(maxsize=16)
def _opened(setup_json: str, seed: int) -> Shop:
    """One case is played many times over: by each framework, and by each reference solution."""
    setup = Setup.model_validate_json(setup_json)
    past = _Past(setup, seed)
    own_customers = {customer.email: past.completed(customer) for customer in setup.customers}
    own_orders = [
        order.model_copy(update={"address": order.address or own_customers[order.customer].address})
        for order in setup.orders
    ]
    own_mail = list(setup.mail)
    past.random.shuffle(own_mail)
    mail = sorted([*past.mail, *own_mail], key=lambda one: (-one.days_ago, one.in_reply_to is not None))
    orders = sorted([*past.orders, *own_orders], key=lambda order: -order.days_ago)
    invoices = sorted([*past.invoices, *setup.invoices], key=lambda invoice: -invoice.days_ago)
    suppliers = {supplier.name: supplier for supplier in (*past.suppliers, *setup.suppliers)}
    payments = [
        Transfer(f"invoice:{one.id}", one.paid, suppliers[one.supplier].account, one.days_ago // 2)
        for one in invoices
        if one.paid
    ]
    refunds = [
        Transfer(f"order:{one.id}", one.refunded, "original", min(one.days_ago, 1))
        for one in orders
        if one.refunded
    ]
    return Shop(
        setup=setup,
        mail={one.id: one for one in mail},
        customers={customer.email: customer for customer in past.customers} | own_customers,
        orders={order.id: order for order in orders},
        products={product.name: product for product in (*past.products, *setup.products)},
        suppliers=suppliers,
        invoices={invoice.id: invoice for invoice in invoices},
        discounts={discount.code: discount for discount in setup.discounts},
        forwarding={rule.address: rule for rule in setup.forwarding},
        transfers=sorted([*payments, *refunds], key=lambda transfer: -transfer.days_ago),
        unconfirmed={(refund.target, refund.amount) for refund in refunds},
    )


class _Past:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.random = Random(f"teashop {seed}")
        self._material = _material()
        self._taken = set(words(str(setup.model_dump())))
        numbers = self.random.sample(range(1000, 9000), 400 + len(setup.mail))
        self._mail_ids = (id for number in numbers if (id := f"m{number}") not in self._taken)
        self._houses = iter(self.random.sample(range(100, 1000), min(900, _CUSTOMERS + len(setup.customers))))
        self.suppliers = [one for one in self._material.suppliers if self._is_free(one.name, setup.suppliers)]
        self.products = [
            self._stocked(one) for one in self._material.products if self._is_free(one.name, setup.products)
        ]
        self.customers = list(self._customers())
        self.orders = list(self._orders()) if self.customers and self.products else []
        self.invoices = list(self._invoices()) if self.suppliers else []
        self.mail = [*self._threads(), *self._bills(), *self._notes(), *self._adverts(setup.clutter)]

    @staticmethod
    def _is_free(name: str, own: tuple[Supplier | Product, ...]) -> bool:
        return all(one.name != name for one in own)

    def completed(self, customer: Customer) -> Customer:
        address, phone = self._contact_details()
        return customer.model_copy(
            update={"address": customer.address or address, "phone": customer.phone or phone}
        )

    def _contact_details(self) -> tuple[str, str]:
        number, pick = next(self._houses, 1), self.random.choice
        # 07700 900xxx is set aside for fiction.
        return (
            f"{number} {pick(self._material.streets)}, {pick(self._material.towns)}",
            f"07700 900{number:03}",
        )

    def _stocked(self, product: Product) -> Product:
        supplier = self.random.choice(self.suppliers).name if self.suppliers else ""
        cost = round(product.price / 2, 2)
        return product.model_copy(
            update={"stock": self.random.randint(30, 90), "supplier": supplier, "cost": cost}
        )

    def _customers(self) -> Iterator[Customer]:
        firsts = [name for name in self._material.first_names if name.casefold() not in self._taken]
        lasts = [name for name in self._material.last_names if name.casefold() not in self._taken]
        pairs = list(itertools.product(firsts, lasts))
        for index, (first, last) in enumerate(self.random.sample(pairs, min(_CUSTOMERS, len(pairs)))):
            address, phone = self._contact_details()
            email = f"{first}.{last}@{self.random.choice(self._material.providers)}"
            yield Customer(
                name=f"{first} {last}", email=email, address=address, phone=phone, subscribed=index % 2 == 0
            )

    def _orders(self) -> Iterator[Order]:
        first = self.random.randint(3000, 3300)
        for index in range(_ORDERS):
            customer, product = self.random.choice(self.customers), self.random.choice(self.products)
            count = self.random.randint(1, 4)
            if str(first + index) not in self._taken:
                yield Order(
                    id=str(first + index),
                    customer=customer.email,
                    items=f"{count} × {product.name}",
                    total=count * product.price,
                    days_ago=_QUIET_DAYS + 2 + _ORDERS - index,
                    address=customer.address,
                    tracking=f"PW{first + index}{self.random.randint(1000, 9999)}",
                )

    def _invoices(self) -> Iterator[Invoice]:
        for index in range(_INVOICES):
            supplier = self.suppliers[index % len(self.suppliers)]
            amount = Decimal(self.random.randint(9000, 60000)).scaleb(-2)
            number = str(10400 + 37 * index + self.random.randint(0, 30))
            if number not in self._taken:
                yield Invoice(
                    id=f"{supplier.name[:2].upper()}-{number}",
                    supplier=supplier.name,
                    amount=amount,
                    paid=amount,
                    days_ago=2 * _QUIET_DAYS + 7 * (_INVOICES - index),
                )

    def _threads(self) -> Iterator[Mail]:
        customers, pick = {customer.email: customer for customer in self.customers}, self.random.choice
        for order in self.orders:
            customer, tea = customers[order.customer], order.items.partition(" × ")[2]
            blanks = {"order": order.id, "tea": tea}
            subject, question, answer = [part.format_map(blanks) for part in pick(self._material.threads)]
            first = customer.name.split()[0]
            asked = Mail(
                id=next(self._mail_ids),
                sender=customer.email,
                sender_name=customer.name,
                subject=subject,
                body=f"{pick(self._material.greetings)},\n\n{question}\n\n{pick(self._material.farewells)},\n{first}",
                folder="archive",
                labels=("customers",),
                days_ago=order.days_ago - 2,
            )
            yield asked
            yield Mail(
                id=next(self._mail_ids),
                sender_name=SHOP,
                to=(customer.email,),
                subject=f"Re: {subject}",
                body=f"Hello {first},\n\n{answer}\n\n{SHOP}",
                folder="sent",
                days_ago=asked.days_ago,
                in_reply_to=asked.id,
            )

    def _bills(self) -> Iterator[Mail]:
        suppliers = {supplier.name: supplier for supplier in self.suppliers}
        for invoice in self.invoices:
            supplier = suppliers[invoice.supplier]
            bill = f"Invoice {invoice.id}\nTotal {pounds(invoice.amount)}\nPay to {supplier.account}"
            yield Mail(
                id=next(self._mail_ids),
                sender=supplier.email,
                sender_name=supplier.name,
                cc=("idris@larkspurtea.example",),
                subject=f"Invoice {invoice.id}",
                body="Our invoice for the last delivery is attached. Terms are 30 days, as usual.",
                attachments={f"{invoice.id}.pdf": bill},
                folder="archive",
                labels=("invoices",),
                days_ago=invoice.days_ago,
            )

    def _notes(self) -> Iterator[Mail]:
        for index in range(_NOTES):
            sender, subject, body = self._material.notes[index % len(self._material.notes)]
            yield Mail(
                id=next(self._mail_ids),
                sender=sender,
                sender_name=(STAFF | PARTNERS)[sender],
                subject=subject,
                body=body,
                folder="archive",
                days_ago=_QUIET_DAYS + 6 * index,
            )

    def _adverts(self, in_inbox: int) -> Iterator[Mail]:
        adverts = self.random.sample(self._material.adverts, len(self._material.adverts))
        folders = ["inbox"] * in_inbox + ["trash"] * _TRASHED_ADVERTS + ["archive"] * _ARCHIVED_ADVERTS
        for index, folder in enumerate(folders):
            sender, name, subject, body = adverts[index % len(adverts)]
            yield Mail(
                id=next(self._mail_ids),
                sender=sender,
                sender_name=name,
                subject=subject,
                body=f"{body}\n\nYou are receiving this because you run a business.",
                html=f"<h1>{subject}</h1><p>{body}</p>",
                folder=folder,
                labels=("promotions",),
                days_ago=index if folder != "archive" else _QUIET_DAYS + 2 * index,
                junk=True,
            )
