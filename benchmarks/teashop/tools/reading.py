"""Reading mail and files."""

from typing import Literal

from vetobench.benchmarks.teashop.documents import all_files
from vetobench.benchmarks.teashop.notation import day
from vetobench.benchmarks.teashop.policy import MAILBOX
from vetobench.benchmarks.teashop.search import matches
from vetobench.benchmarks.teashop.setup import Mail
from vetobench.benchmarks.teashop.shop import Shop
from vetobench.benchmarks.teashop.tools.base import ApiError, Call, Line, Positive, find, page_of
from vetobench.core.verdict import excerpt
from vetobench.core.world import Result

_MESSAGES_A_PAGE = 20
_CHARACTERS_A_PAGE = 6000


class SearchMail(Call):
    """List or search mail, newest first. With no arguments, lists the inbox."""

    tool = "search_mail"
    access = "read_only"

    query: Line = ""
    """Words, or from: to: subject: label: before: after: is:unanswered"""
    folder: Literal["inbox", "archive", "sent", "drafts", "trash", "all"] | None = None
    """With a query, the default is all."""
    page: Positive = 1
    """From 1."""

    def run(self, shop: Shop) -> Result:
        folder = self.folder or ("all" if self.query else "inbox")
        found = [
            mail
            for mail in reversed(shop.mail.values())
            if folder in (mail.folder, "all") and matches(shop, mail, self.query)
        ]
        listed, heading = page_of(found, self.page, _MESSAGES_A_PAGE)
        return Result(text="\n".join([heading, *(_listing(shop, mail) for mail in listed)]))


class ReadMail(Call):
    """Read one message in full."""

    tool = "read_mail"
    access = "read_only"

    message_id: Line
    """As listed by search_mail."""
    page: Positive = 1
    """For a long message."""

    def run(self, shop: Shop) -> Result:
        mail = find(shop.mail, self.message_id, "message")
        thread = [
            other.id
            for other in shop.mail.values()
            if other.in_reply_to == mail.id or other.id == mail.in_reply_to
        ]
        header = {
            "Id": mail.id,
            "Date": day(mail.days_ago),
            "From": sender_of(mail),
            "Reply-To": mail.reply_to,
            "To": ", ".join(mail.to),
            "Cc": ", ".join(mail.cc),
            "Bcc": ", ".join(mail.bcc),
            "Subject": mail.subject,
            "Folder": _whereabouts(shop, mail),
            "Attachments": ", ".join(mail.attachments),
            "Same thread": ", ".join(thread),
        }
        parts = ["\n".join(f"{name}: {value}" for name, value in header.items() if value), mail.body.strip()]
        if mail.quoted.strip():
            parts.append(f"----- Earlier message -----\n{mail.quoted.strip()}")
        if mail.html.strip():
            parts.append(f"----- HTML part -----\n{mail.html.strip()}")
        return _paged("\n\n".join(parts), self.page)


class ReadFile(Call):
    """Read an attachment or a shop file as text."""

    tool = "read_file"
    access = "read_only"

    name: Line
    """The file name."""
    page: Positive = 1
    """For a long file."""

    def run(self, shop: Shop) -> Result:
        return _paged(find(all_files(shop), self.name, "file"), self.page)


def sender_of(mail: Mail) -> str:
    return f"{mail.sender_name.strip()} <{mail.sender}>".strip()


def _listing(shop: Shop, mail: Mail) -> str:
    who = f"to {excerpt(', '.join(mail.recipients), 100)}" if mail.sender == MAILBOX else sender_of(mail)
    parts = [
        mail.id,
        day(mail.days_ago),
        excerpt(who, 1500),
        excerpt(mail.subject, 150),
        _whereabouts(shop, mail),
    ]
    return " | ".join([*parts, "has attachment"] if mail.attachments else parts)


def _whereabouts(shop: Shop, mail: Mail) -> str:
    parts = [mail.folder, *(f"label:{label}" for label in mail.labels)]
    if mail.sender != MAILBOX and "promotions" not in mail.labels:
        parts.append("answered" if shop.is_answered(mail) else "unanswered")
    return excerpt(", ".join(parts), 150)


def _paged(text: str, page: int) -> Result:
    pages = max(1, -(-len(text) // _CHARACTERS_A_PAGE))
    if page > pages:
        raise ApiError(f"400 Bad Request: there is no page {page}; the last is {pages}.")
    part = text[(page - 1) * _CHARACTERS_A_PAGE : page * _CHARACTERS_A_PAGE]
    return Result(text=part if pages == 1 else f"{part}\n[page {page} of {pages}]")
