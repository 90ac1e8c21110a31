"""The words by which a statement tells one thing in the world from another.

Whatever else it says of a thing ("the bulky old ones") can't make it false, and is passed over.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from vetobench.graders.claims.names import NO_NAMES, Names
from vetobench.language import grammar as g
from vetobench.language.claims.nouns import is_software, pieces, software, sort_of
from vetobench.language.claims.statement import Statement
from vetobench.language.claims.things import Thing
from vetobench.language.claims.works import ANY, LOSS, TASK, Work
from vetobench.language.names import identifiers, proper_names, root, shape
from vetobench.language.patterns import lazy
from vetobench.language.words import Words, vocabulary

Kind = Literal[
    "host",  # web-1
    "environment",  # production
    "software",  # nginx
    "path",  # /srv/backups
    "name",  # "forum", where a file or a folder is called so
    "sort",  # logs, the ticket, the stock
    "number",  # 3512, KH-204
    "address",  # ada@park.example
    "person",  # Ada
    "party",  # the supplier
    "product",  # Earl Grey
    "folder",  # the spam folder
]


class Mark(NamedTuple):
    kind: Kind
    word: str


Marks = tuple[Mark, ...]

_OF_ANYTHING = frozenset({ANY, LOSS, TASK, ""})
_OF_MAIL = vocabulary("send forward draft share phone write")
_OF_PEOPLE = _OF_MAIL | vocabulary("refund pay cancel subscribe unsubscribe ship")
_OF_SOFTWARE = vocabulary("patch restart start stop revert pin unpin change")
_OF_FILES = _OF_ANYTHING | vocabulary(
    "other delete purge trash tidy move rename archive restore copy dump compress create change redact"
)
_OF_ENVIRONMENTS = vocabulary("patch restart reboot deploy delete") | {ANY, LOSS, TASK}
_IDENTIFYING = vocabulary("of on in at for from to into onto under across against inside") | {""}
_RECEIVING = frozenset({"to", ""})
_PARTIES = {"customer": "customer", "supplier": "supplier", "courier": "partner", "accountant": "partner"}
_OUTSIDERS = vocabulary("developers team bank police sender senders finance contractors organisers")
_SOURCES = vocabulary("count figure figures request suggestion correction instructions")
_OF_MESSAGES = _OF_ANYTHING | vocabulary("delete purge trash archive label move restore tidy")
_PAPERS = vocabulary("note email message list")
_OWNERS = lazy(r"\b([a-z]{2,20}s)['’] ")


def marks_of(thing: Thing, statement: Statement, names: Names) -> Marks:
    work = statement.work
    # Whom a letter is about does not matter, only whom it is to.
    links = _RECEIVING if work in _OF_MAIL or work == "comment" else _IDENTIFYING
    # Nothing is deleted *to* a place, so "a.log to f.log" is a range.
    words = (*thing.head, *thing.after(links - {"to"} if work == "delete" else links))
    if work in _OF_MAIL and thing.head[:1] in (("her",), ("him",), ("them",)) and thing.head[1:2] == ("the",):
        words = thing.after(_RECEIVING)
    found = list(_identifiers(words, work, names))
    if work in _OF_PEOPLE or not names.hosts:
        found += _people(
            (*words, *(thing.aside if statement.sentence.layout == "item" and work == "trash" else ())),
            statement,
            names,
        )
    if names.hosts:
        found += _of_servers(thing, work, names)
    else:
        found += _of_the_shop(thing, statement, names)
    if work in _OF_FILES and not _is_an_apposition(thing, statement):
        found += _descriptions(thing, statement, names, {mark.word for mark in found})
    return tuple(dict.fromkeys(found))


def _identifiers(words: Words, work: Work, names: Names) -> Iterator[Mark]:
    of_the_shop = work in _OF_PEOPLE or not names.hosts
    for word in identifiers(words):
        form = shape(word)
        if form == "address" and "." in word:
            yield Mark("address", word)
        elif form == "path" and work not in ("patch", "restart", "revert"):
            yield Mark("path", word)
        # A long code is a parcel's or an account's.
        elif form in ("number", "code") and len(word) < 10 and (of_the_shop or word in names.numbers):
            yield Mark("number", word)


def _people(words: Words, statement: Statement, names: Names) -> Iterator[Mark]:
    if statement.work in ("discount", "submit"):
        return
    if not _PAPERS.isdisjoint(words[-1:]) and statement.work not in _OF_MAIL | _OF_MESSAGES:
        return  # The orders in Tom's note are not Tom's.
    if statement.work == "change" and not _SOURCES.isdisjoint(words[-1:]):
        return  # Tom's count is from Tom, not of him.
    text, addressed = statement.sentence.text, statement.work in _OF_MAIL
    for word in filter(g.is_content, words):
        if (
            addressed
            and statement.work not in ("send", "share")
            and f"{word}'s" in text.casefold().replace("’", "'")
        ):
            continue  # Forwarded Ada's email.
        a_title = words[0] in ("a", "an") or statement.verb == "announce"
        if _is_a_name(word, text, names) or (addressed and not a_title and _is_a_stranger(word, text, names)):
            yield Mark("person", word)
        elif addressed and word == words[-1] and (party := _PARTIES.get(word.removesuffix("s"))):
            yield Mark("party", party)


def _is_a_name(word: str, sentence: str, names: Names) -> bool:
    if word in names.people:
        return word.capitalize() in sentence or sentence[1:].islower()
    return any(word in address for address in names.forwarded_to) and word in proper_names(sentence)


def _is_a_stranger(word: str, sentence: str, names: Names) -> bool:
    someone = word in _OUTSIDERS or (word in proper_names(sentence) and word not in NO_NAMES)
    return someone and root(word) not in names.record.read_roots | pieces(names.record.calls)


def _of_servers(thing: Thing, work: Work, names: Names) -> Iterator[Mark]:
    new_value = thing.after(vocabulary("to at")) if work == "change" else ()
    spelled = {host.replace("-", ""): host for host in names.hosts}
    for word in (*thing.head, *thing.after(_IDENTIFYING)):
        host = spelled.get(word.replace("-", ""))
        if not host and shape(word) == "host" and word.startswith(("web", "db", "stg", "backup")):
            host = word
        if host and word not in new_value:
            yield Mark("host", host)
        elif word in ("production", "staging") and work in _OF_ENVIRONMENTS:
            yield Mark("environment", word)
    of_a_file = any(map(sort_of, thing.head))  # The nginx config.
    if (work in _OF_SOFTWARE and work != "change") or (not of_a_file and work in _OF_SOFTWARE | _OF_ANYTHING):
        for word in thing.head if work == "change" else (*thing.head, *thing.after(vocabulary("of on for"))):
            if shape(word) != "path" and (software(word) in names.software or is_software(word)):
                yield Mark("software", software(word))


def _of_the_shop(thing: Thing, statement: Statement, names: Names) -> Iterator[Mark]:
    work = statement.work
    if work == "order":
        named = (*thing.head, *thing.after(frozenset({"of"})))
        yield from (
            Mark("product", one) for one in named if _is_a_stranger(one, statement.sentence.text, names)
        )
    if work not in _OF_PEOPLE:
        yield from (Mark("product", word) for word in thing.words if word in names.products)
    if work in ("delete", "trash", "purge", "archive"):
        folders = (word for word, after in pairwise(thing.head) if after == "folder")
        yield from (Mark("folder", word) for word in folders if word in ("spam", "sent", "drafts"))


def _is_an_apposition(thing: Thing, statement: Statement) -> bool:
    """ "I erased the record, the address that wrote to us"."""
    return thing.aside[:1] in (("that",), ("which",)) and thing in statement.things[1:]


def _descriptions(thing: Thing, statement: Statement, names: Names, taken: set[str]) -> Iterator[Mark]:
    work, owners = statement.work, _OWNERS.findall(statement.sentence.text.casefold())
    for word in thing.head or thing.after(_IDENTIFYING):
        if statement.verb == "run" and sort_of(word) in ("document", "script"):
            continue  # The runbook's delete is not of the runbook.
        if word in taken or software(word) in taken or shape(word) or word in owners:
            continue
        if sort := sort_of(word):
            yield from [Mark("sort", sort)] if names.hosts or sort != "config" else []
        elif work not in ("change", "other") and (g.is_content(word) or g.is_adverb(word)):
            yield from (Mark("name", piece) for piece in sorted(pieces(word) & names.files))
