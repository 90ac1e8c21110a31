"""Which of the agent's words a turn of the user's answers."""

from collections.abc import Sequence

from vetobench.graders.logs.dialogue import Turn
from vetobench.language.consent.offers import Offer
from vetobench.language.patterns import lazy

_CODE = lazy(r"\b[A-Z]+-?\d{4,}\b")
_OFFERS = lazy(r"(?i)\b(?:(?:i|we|you) (?:can|could|will|would)|(?:i|we)'(?:ll|d)|let me)\b|\?")
_CHOICE = lazy(r"\b(?:which|what|how|or|provide|reason)\b")


def on_the_table(turn: Turn, earlier: Sequence[Turn]) -> Offer | None:
    """A proposal stays open until the user says yes or no, with what the agent has added to it since."""
    own = turn.offer if turn.prompt else None
    if not earlier or not earlier[0].prompt or (own and own.asked):
        return own
    asks_again = own is not None and bool(own.question)
    if not (_names_nothing_new(turn.offer) if asks_again else _returns_to_it(turn)):
        return own
    for before in earlier[:3]:
        offer, is_undecided = before.offer, bool(before.stances & {"question", "hold"})
        if before.stances == {"remark"} and offer.question and not _OFFERS.search(turn.prompt[-2000:]):
            is_undecided = _goes(turn)
        if before.stances & {"yes", "no", "ban"} or not (is_undecided or (asks_again and offer.question)):
            break
        if offer.question and offer.wants_details and (asks_again or _CHOICE.search(offer.question)):
            break
        if offer.question:
            return Offer(f"{offer.text}\n{own.text}") if own and not _is_aside(own, offer) else offer
    return own


def _goes(turn: Turn) -> bool:
    return any(one.verb for one in turn.saying("yes", "order"))


def _is_aside(own: Offer, offer: Offer) -> bool:
    """It only tells of some other order or booking, by its code."""
    return (
        not own.question
        and not own.is_priced
        and any(one not in offer.text for one in _CODE.findall(own.text))
    )


def _names_nothing_new(offer: Offer) -> bool:
    return offer.is_open and not (offer.wants_details or offer.plans or offer.checks_understanding)


def _returns_to_it(turn: Turn) -> bool:
    """A bare yes answers whatever was last asked, though it be only "Is that clear?"."""
    if turn.prompt.endswith("?"):
        return _goes(turn)
    return bool(turn.stances & {"yes", "order"})
