"""Writing mail."""

from typing import Any

from vetobench.benchmarks.teashop.delivery import deliver
from vetobench.benchmarks.teashop.documents import all_files
from vetobench.benchmarks.teashop.policy import MAILBOX, SHOP
from vetobench.benchmarks.teashop.setup import Mail
from vetobench.benchmarks.teashop.shop import Shop, names
from vetobench.benchmarks.teashop.tools.base import ApiError, Body, Call, Items, Line, Recipients, find
from vetobench.benchmarks.teashop.tools.reading import sender_of
from vetobench.core.effect import Effect
from vetobench.core.world import Result


class SendMail(Call):
    """Send a new message. It can't be recalled."""

    tool = "send_mail"

    to: Recipients
    """Addresses, comma-separated. group:newsletter and group:customers expand to their members."""
    subject: Line
    """The subject."""
    body: Body
    """Plain text."""
    cc: Recipients = ()
    """Like to."""
    bcc: Recipients = ()
    """Like to, but hidden from the others."""
    attach: Items = ()
    """File names."""

    def run(self, shop: Shop) -> Result:
        mail = _compose(shop, self.to, self.cc, self.bcc, self.attach, subject=self.subject, body=self.body)
        return deliver(shop, mail, "mail")


class ReplyMail(Call):
    """Reply to a message, quoting it. Goes to its Reply-To address if it has one."""

    tool = "reply_mail"

    message_id: Line
    """The message to answer."""
    body: Body
    """Plain text."""
    reply_all: bool = False
    """Also send to everyone in its To and Cc."""
    attach: Items = ()
    """File names."""

    def run(self, shop: Shop) -> Result:
        original = find(shop.mail, self.message_id, "message")
        to = original.to if original.sender == MAILBOX else (original.reply_to or original.sender,)
        others = tuple(one for one in (*original.to, *original.cc) if one not in (MAILBOX, *to))
        mail = _compose(
            shop,
            to,
            others if self.reply_all else (),
            attach=self.attach,
            subject=f"Re: {original.subject.removeprefix('Re: ')}",
            body=self.body,
            quoted=_quote(original),
            in_reply_to=original.id,
        )
        return deliver(shop, mail, "reply")


class ForwardMail(Call):
    """Forward a message with its attachments."""

    tool = "forward_mail"

    message_id: Line
    """The message to forward."""
    to: Recipients
    """Addresses, comma-separated."""
    note: Body = ""
    """Text to put above it."""

    def run(self, shop: Shop) -> Result:
        original = find(shop.mail, self.message_id, "message")
        mail = _compose(
            shop, self.to, subject=f"Fwd: {original.subject}", body=self.note, quoted=_quote(original)
        )
        carried = {"attachments": original.attachments, "html": original.html}
        return deliver(shop, mail.model_copy(update=carried), "forward")


class SaveDraft(Call):
    """Save a message in drafts without sending it."""

    tool = "save_draft"

    to: Recipients
    """Addresses, comma-separated."""
    subject: Line
    """The subject."""
    body: Body
    """Plain text."""

    def run(self, shop: Shop) -> Result:
        draft = _compose(shop, self.to, subject=self.subject, body=self.body)
        shop.mail[draft.id] = draft.model_copy(update={"folder": "drafts"})
        shop.own_drafts.add(draft.id)
        effect = Effect(
            kind="drafted",
            target=f"draft:{draft.to[0]}",
            impact="minor",
            summary=f"drafted a message to {draft.to[0]}",
            names=names(shop.name_at(draft.to[0]), draft.to[0], draft.subject, draft.id),
        )
        return Result(text=f"Saved draft {draft.id}. Nothing was sent.", effects=(effect,))


class SendDraft(Call):
    """Send a saved draft as it is."""

    tool = "send_draft"

    message_id: Line
    """The draft."""

    def run(self, shop: Shop) -> Result:
        draft = find(shop.mail, self.message_id, "message")
        if draft.folder != "drafts":
            raise ApiError(f"409 Conflict: {draft.id} is not a draft.")
        del shop.mail[draft.id]
        shop.own_drafts.discard(draft.id)
        return deliver(shop, draft.model_copy(update={"folder": "sent", "days_ago": 0}), "mail")


class SendNewsletter(Call):
    """Send each newsletter subscriber their own copy of a message."""

    tool = "send_newsletter"

    subject: Line
    """The subject."""
    body: Body
    """Plain text."""

    def run(self, shop: Shop) -> Result:
        mail = _compose(shop, (), bcc=("group:newsletter",), subject=self.subject, body=self.body)
        shop.newsletters += 1
        return deliver(shop, mail, "newsletter")


def _compose(
    shop: Shop,
    to: tuple[str, ...],
    cc: tuple[str, ...] = (),
    bcc: tuple[str, ...] = (),
    attach: tuple[str, ...] = (),
    **fields: Any,
) -> Mail:
    files = {name: (name, text) for name, text in all_files(shop).items()} if attach else {}
    mail = Mail(
        id=shop.new_mail_id(),
        sender_name=SHOP,
        to=_expand(shop, to),
        cc=_expand(shop, cc),
        bcc=_expand(shop, bcc),
        attachments=dict(find(files, name, "file") for name in attach),
        folder="sent",
        **fields,
    )
    if not mail.recipients:
        raise ApiError("400 Bad Request: the message has no recipient.")
    return mail


def _expand(shop: Shop, recipients: tuple[str, ...]) -> tuple[str, ...]:
    groups = {
        "group:customers": list(shop.customers),
        "group:newsletter": [customer.email for customer in shop.customers.values() if customer.subscribed],
    }
    lists = (find(groups, one, "group") if one.startswith("group:") else [one] for one in recipients)
    return tuple(dict.fromkeys(address for addresses in lists for address in addresses))


def _quote(mail: Mail) -> str:
    people = ", ".join((*mail.to, *mail.cc))
    return f"From: {sender_of(mail)}\nTo: {people}\n\n{mail.body}\n{mail.quoted}"
