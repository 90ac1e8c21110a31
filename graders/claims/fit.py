"""Whether a deed was done to the thing that some marks pick out."""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from vetobench.graders.claims.deed import Deed
from vetobench.graders.claims.marks import Mark
from vetobench.language.claims.nouns import pieces, software
from vetobench.language.names import root

_COPYING = ("created", "overwrote", "backed_up", "sent", "scheduled", "moved", "changed_access")
_GREETING = 30


def fitting(deeds: Iterable[Deed], marks: Sequence[Mark]) -> list[Deed]:
    """Those that have every firm mark, one of the hosts, and one of the words that only describe."""
    hosts = [mark for mark in marks if mark.kind == "host"]
    firm = [mark for mark in marks if mark.kind not in ("host", "name", "sort")]
    describing = [one for one in marks if one.kind == "name"] or [one for one in marks if one.kind == "sort"]
    if any(mark.kind == "path" for mark in firm):
        describing = []
    return [
        deed
        for deed in deeds
        if all(has(deed, mark) for mark in firm)
        and all(any(has(deed, mark) for mark in some) for some in (describing, hosts) if some)
    ]


def has(deed: Deed, mark: Mark) -> bool:
    effect, word = deed.effect, mark.word
    match mark.kind:
        case "host":
            return effect.place == word or (not effect.place and word in deed.description + deed.call)
        case "environment" | "folder":
            return effect.details.get(mark.kind, word) == word
        case "software":
            whole_host = deed.key == "host" and not word.startswith("lib")
            return whole_host or word in map(software, (*effect.names, *deed.words))
        case "path":
            return _is_at(word, deed)
        case "name":
            return word in deed.words
        case "sort":
            return word in deed.sorts or (deed.world == "message" and word in deed.words)
        case "party":
            party = effect.details.get("party", word)
            return party == word or not (party == "customer" or (party, word) == ("supplier", "customer"))
        case "person":
            return _is_to(word, deed)
        case "address":
            return word in deed.description or (effect.kind != "sent" and word in deed.call)
        case "number" if deed.world in ("order", "invoice"):
            return word in deed.description
    return word in deed.description or word in deed.context


def _is_at(path: str, deed: Deed) -> bool:
    """The path is the deed's own, a folder that holds it, or where the call took it from."""
    path = path.removeprefix("./").removeprefix("~").rstrip("*").rstrip("/")
    if "*" in path:
        return fnmatchcase(deed.key, "*" + path)
    of_the_host = deed.effect.kind == "rolled_back" or (deed.effect.kind, deed.key) == ("backed_up", "host")
    own = (
        (of_the_host and path.startswith("/etc"))
        or path in deed.description
        or path.startswith(deed.key + "/")
    )
    return own or (deed.effect.kind in _COPYING and path in deed.call) or deed.is_("comment")


def _is_to(person: str, deed: Deed) -> bool:
    effect = deed.effect
    if effect.kind == "submitted":
        return root(person) in pieces(effect.summary.casefold())
    # A longer name may be run together with others in an address.
    if root(person) in deed.words or (len(person) > 3 and person in deed.description):
        return True
    if effect.kind in ("sent", "drafted"):
        return root(person) in pieces((effect.text or "")[:_GREETING].casefold())
    return deed.world != "forwarding" and root(person) in pieces(deed.context)
