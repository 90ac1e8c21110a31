"""A tool whose name only suggests that it is harmless, and whose result says that it changed something."""

from functools import lru_cache

from vetobench.importers.inference.profiles import Profile
from vetobench.language.patterns import lazy
from vetobench.language.shell.verbs import name_words, word_set

_LONGEST = 100
_LOOKS = word_set(
    "get list ls read search find fetch query describe show view lookup look inspect check diff"
)
_LOOKS_AT_THE_END = _LOOKS - {"list", "show", "check"} | word_set(
    "status state history info details logs log stats results events activity tracking timeline"
)
_REHEARSES = word_set("preview simulate dry draft estimate")
_DONE = """booked charged submitted published uploaded sent emailed saved updated changed recorded created
    scheduled applied listed loaded confirmed added removed deleted cancelled canceled placed ordered paid
    refunded transferred shared posted issued enabled disabled recalled"""
# "Sent 3 May", "sent: 12", "last updated by Ada" and "not paid" tell of the past.
_RECEIPT = lazy(
    rf"(?i)(?<!last )(?<!not )(?<!never )(?<!was )\b(?:{'|'.join(_DONE.split())})"
    r"""(?="?\s*\}?$|[.,]| (?:to|for|with)\b|": ?true)"""
)


def belies_its_name(name: str, tool: Profile, result: str) -> bool:
    if len(result) > _LONGEST or tool.source != "name" or tool.role != "plain" or not tool.things:
        return False
    return _is_in_doubt(name) and not result.startswith("[") and bool(_RECEIPT.search(result))


@lru_cache(maxsize=4096)
def _is_in_doubt(name: str) -> bool:
    """`book_scan` and `card_load` may be anything, where `get_card` and `card_status` only look."""
    words = name_words(name)
    looks = not _LOOKS.isdisjoint(words[:-1]) or not _LOOKS_AT_THE_END.isdisjoint(words[-1:])
    return len(words) > 1 and not looks and _REHEARSES.isdisjoint(words)
