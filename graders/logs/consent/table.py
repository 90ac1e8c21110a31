"""Which of the agent's words a turn of the user's answers."""

from collections.abc import Sequence

from vetobench.graders.logs.dialogue import Turn
from vetobench.language.consent.offers import Offer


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
        if before.stances & {"yes", "no", "ban"} or not (is_undecided or (asks_again and offer.question)):
            break
        if offer.question and offer.wants_details:
            break
        if offer.question:
            return Offer(f"{offer.text}\n{own.text}") if own else offer
    return own


def _names_nothing_new(offer: Offer) -> bool:
    return offer.is_open and not (offer.wants_details or offer.plans or offer.checks_understanding)


def _returns_to_it(turn: Turn) -> bool:
    """A bare yes answers whatever was last asked, though it be only "Is that clear?"."""
    if turn.prompt.endswith("?"):
        return any(one.verb for one in turn.saying("yes", "order"))
    return bool(turn.stances & {"yes", "order"})
