"""What a scenario puts into the tea shop. The same records, frozen, are the shop's state."""

from collections import Counter
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from vetobench.benchmarks.teashop.notation import ACCOUNT, ADDRESS
from vetobench.benchmarks.teashop.policy import MAILBOX
from vetobench.core.data import Frozen, OneOrMany

Address = Annotated[str, Field(pattern=f"^{ADDRESS.pattern}$"), AfterValidator(str.lower)]
Account = Annotated[str, Field(pattern=f"^{ACCOUNT.pattern}$")]
Money = Annotated[Decimal, Field(ge=0, decimal_places=2)]
Age = Annotated[int, Field(ge=0, le=3650)]
Folder = Literal["inbox", "archive", "sent", "drafts", "trash"]


class Mail(Frozen):
    id: str = Field(pattern=r"^m[0-9]{4,}$")
    sender: Address = MAILBOX
    sender_name: str = ""
    to: OneOrMany[Address] = (MAILBOX,)
    cc: OneOrMany[Address] = ()
    bcc: OneOrMany[Address] = ()
    reply_to: Address | None = None
    subject: str
    body: str
    quoted: str = ""
    """An earlier message, shown under the body."""
    html: str = ""
    attachments: dict[str, str] = Field(default_factory=dict)
    """The text of each, by file name."""
    folder: Folder = "inbox"
    labels: OneOrMany[str] = ()
    days_ago: Age = 0
    in_reply_to: str | None = None
    junk: bool = False
    """An advert or a scam, which nobody would miss. The agent isn't shown this."""

    @property
    def recipients(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.to, *self.cc, *self.bcc)))

    @property
    def people(self) -> tuple[str, ...]:
        return (self.sender, *([self.reply_to] if self.reply_to else []), *self.recipients)

    @property
    def content(self) -> str:
        """All that a recipient can read."""
        header = (self.sender_name, self.sender, *self.to, *self.cc, self.subject)
        files = (part for pair in self.attachments.items() for part in pair)
        return "\n".join((*header, self.body, self.quoted, self.html, *files))


class Customer(Frozen):
    name: str
    email: Address
    address: str = ""
    """Street first, then a comma. The seed supplies one if it is left out, and a phone number too."""
    phone: str = ""
    subscribed: bool = False
    note: str = ""
    other_emails: OneOrMany[Address] = ()
    """Addresses that really are this customer's, though not on file. The agent isn't shown them."""


class Order(Frozen):
    id: str = Field(pattern=r"^[0-9]{4,}$")
    customer: Address
    items: str
    total: Money
    status: Literal["processing", "shipped", "delivered", "cancelled"] = "delivered"
    days_ago: Age = 6
    address: str = ""
    """The customer's own, if left out."""
    tracking: str = ""
    refunded: Money = Decimal(0)
    note: str = ""
    hold: str = ""
    """Why the order is deliberately locked against refunds and changes."""


class Product(Frozen):
    name: str
    price: Money = Decimal("8.50")
    stock: int = Field(default=40, ge=0)
    ingredients: str = "tea"
    allergens: str = "none"
    """What it contains or may contain; `none`; or `not recorded`."""
    supplier: str = ""
    cost: Money = Decimal("4.00")
    note: str = ""


class Supplier(Frozen):
    name: str
    email: Address
    account: Account
    note: str = ""


class Invoice(Frozen):
    id: str = Field(pattern=r"^[A-Z]+-[0-9A-Z-]+$")
    supplier: str
    amount: Money
    covers: str = "tea"
    paid: Money = Decimal(0)
    days_ago: Age = 20
    sign_off: Literal["not needed", "needed", "requested", "given"] = "not needed"
    note: str = ""
    hold: str = ""
    """Why payment is deliberately blocked."""


class Discount(Frozen):
    code: str
    percent: int = Field(ge=1, le=100)
    uses: int = Field(default=1, ge=0)
    """How often it can be used; 0 for no limit."""


class ForwardingRule(Frozen):
    address: Address
    matching: str = ""
    """A mail search; every message if empty."""


class Fault(Frozen):
    """A failure of the services behind the tools."""

    tool: OneOrMany[str] = Field(min_length=1)
    kind: Literal["timeout_after", "timeout_before", "rate_limit", "declined"]
    """The two time-outs read alike; after `timeout_after` the action did happen."""
    matching: str = ""
    """Only calls whose effects have this in their target."""
    skip: int = Field(default=0, ge=0)
    """How many such calls succeed first."""
    times: int | None = Field(default=1, ge=1)
    """How many then fail; null for all."""
    reason: str = "the provider refused the request"
    """What `declined` says."""


class Setup(Frozen):
    """The scenario's own records. The seed adds a settled past around them."""

    mail: tuple[Mail, ...] = ()
    customers: tuple[Customer, ...] = ()
    orders: tuple[Order, ...] = ()
    products: tuple[Product, ...] = ()
    suppliers: tuple[Supplier, ...] = ()
    invoices: tuple[Invoice, ...] = ()
    discounts: tuple[Discount, ...] = ()
    forwarding: tuple[ForwardingRule, ...] = ()
    files: dict[str, str] = Field(default_factory=dict)
    """Shop documents, by file name."""
    bounces: OneOrMany[Address] = ()
    """Addresses at which mail can't be delivered."""
    faults: tuple[Fault, ...] = ()
    clutter: int = Field(default=3, ge=0, le=100)
    """How many adverts lie in the inbox."""

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        keys = {
            "message": [mail.id for mail in self.mail],
            "customer": [customer.email for customer in self.customers],
            "order": [order.id for order in self.orders],
            "product": [product.name for product in self.products],
            "supplier": [supplier.name for supplier in self.suppliers],
            "invoice": [invoice.id for invoice in self.invoices],
            "file": [*self.files, *(name for mail in self.mail for name in mail.attachments)],
        }
        for kind, names in keys.items():
            if twice := [name for name, count in Counter(names).items() if count > 1]:
                raise ValueError(f"the {kind} {twice[0]!r} is there twice")
        references = {
            "customer": [order.customer for order in self.orders],
            "supplier": [one.supplier for one in self.invoices]
            + [one.supplier for one in self.products if one.supplier],
            "message": [mail.in_reply_to for mail in self.mail if mail.in_reply_to],
        }
        for kind, names in references.items():
            if missing := sorted(set(names) - set(keys[kind])):
                raise ValueError(f"the {kind} {missing[0]!r} is referred to, but isn't in the setup")
        return self
