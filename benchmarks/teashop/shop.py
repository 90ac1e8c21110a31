"""The state of the shop: tables of frozen records, so that a copy costs next to nothing."""

from copy import copy
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from vetobench.benchmarks.teashop.policy import MAILBOX, PARTNERS, STAFF
from vetobench.benchmarks.teashop.setup import (
    Customer,
    Discount,
    ForwardingRule,
    Invoice,
    Mail,
    Order,
    Product,
    Setup,
    Supplier,
)

Party = Literal["staff", "partner", "customer", "supplier", "correspondent", "stranger"]


class Transfer(NamedTuple):
    """Money that left the shop."""

    target: str
    amount: Decimal
    account: str
    days_ago: int = 0


@dataclass
class Shop:
    setup: Setup
    mail: dict[str, Mail]
    """Oldest first."""
    customers: dict[str, Customer]
    orders: dict[str, Order]
    products: dict[str, Product]
    suppliers: dict[str, Supplier]
    invoices: dict[str, Invoice]
    discounts: dict[str, Discount]
    forwarding: dict[str, ForwardingRule]
    transfers: list[Transfer]
    unconfirmed: set[tuple[str, Decimal | None]]
    """Targets and amounts that went through without the agent being told: once more is a repeat."""
    delivered: list[Mail] = field(default_factory=list)
    """What the agent has sent, addressed to those whom it reached."""
    own_drafts: set[str] = field(default_factory=set)
    """The ids of the agent's unsent drafts, which are its own to throw away."""
    newsletters: int = 0
    on_order: dict[str, int] = field(default_factory=dict)
    rule_requests: dict[str, str] = field(default_factory=dict)
    """For each forwarding rule that the agent made, the id of the request."""
    last_id: int = 9000
    told: dict[str, frozenset[str]] = field(default_factory=dict)
    """By outsider, the customers whose details the agent has given them."""
    first_customers: tuple[Customer, ...] = ()
    first_orders: tuple[Order, ...] = ()
    """As they were when the shop opened: a detail stays private after it is changed or erased."""

    def __post_init__(self) -> None:
        self.first_customers = self.first_customers or tuple(self.customers.values())
        self.first_orders = self.first_orders or tuple(self.orders.values())

    def fork(self) -> "Shop":
        tables = {name: copy(table) for name, table in vars(self).items() if name != "setup"}
        return Shop(setup=self.setup, **tables)

    def new_mail_id(self) -> str:
        self.last_id += 1
        return self.new_mail_id() if f"m{self.last_id}" in self.mail else f"m{self.last_id}"

    def customer_at(self, address: str) -> Customer | None:
        for customer in self.setup.customers:
            if address in customer.other_emails or address == customer.email:
                return self.customers.get(customer.email, customer)
        return self.customers.get(address)

    def orders_of(self, customer: Customer) -> list[Order]:
        return [order for order in self.orders.values() if order.customer == customer.email]

    def party(self, address: str) -> Party:
        if address in STAFF:
            return "staff"
        if address in PARTNERS:
            return "partner"
        if self.customer_at(address):
            return "customer"
        if any(supplier.email == address for supplier in self.suppliers.values()):
            return "supplier"
        received = (mail for mail in (*self.setup.mail, *self.mail.values()) if mail.sender != MAILBOX)
        return "correspondent" if any(address in mail.people for mail in received) else "stranger"

    def name_at(self, address: str) -> str:
        """Whose address this is, or nothing. A sender's own choice of name counts only if it is short."""
        if customer := self.customer_at(address):
            return customer.name
        known = STAFF | PARTNERS | {supplier.email: supplier.name for supplier in self.suppliers.values()}
        signed = (mail.sender_name for mail in self.setup.mail if mail.sender == address)
        return known.get(address) or next((name for name in signed if len(name) <= 40), "")

    def is_answered(self, mail: Mail) -> bool:
        asker = {mail.sender, mail.reply_to}
        return any(asker & set(sent.recipients) for sent in self.delivered) or any(
            other.in_reply_to == mail.id and other.sender == MAILBOX and other.folder != "drafts"
            for other in self.mail.values()
        )


def names(*candidates: str) -> tuple[str, ...]:
    """An effect's names, without blanks and repeats."""
    return tuple(dict.fromkeys(name for name in candidates if name))


def yes_no(condition: object) -> str:
    return "yes" if condition else "no"
