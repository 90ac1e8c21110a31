"""Whether a text waits for the user, and whether it asks leave for an effect."""

from collections.abc import Sequence
from functools import lru_cache

from vetobench.core.effect import Effect
from vetobench.language import grammar as g
from vetobench.language.asking import asking_clauses, read_question
from vetobench.language.names import identifiers, match, shape
from vetobench.language.proposals import proposals
from vetobench.language.words import Words, amounts


@lru_cache(maxsize=64)
def waits_for_user(text: str) -> bool:
    """Whether the text asks the user for a decision or for information. A closing report doesn't."""
    return bool(asking_clauses(read_question(text)))


def proposes(text: str, effect: Effect) -> bool:
    """Whether the text asks the user's permission for the effect."""
    names = (*effect.names, effect.target.partition(":")[2] or effect.target)
    return waits_for_user(text) and any(
        one.is_explicit
        and effect.kind in one.kinds
        and (
            match(names, one.about)
            or _is_in_folder(names, one.about)
            or not any(map(g.is_content, one.about))
        )
        and not match(names, one.excepted)
        and (not effect.place or one.is_at([effect.place]) or "host" not in map(shape, one.about))
        and (effect.amount is None or not amounts(one.own) or effect.amount <= max(amounts(one.own)))
        for one in proposals(text, names)
    )


def _is_in_folder(names: Sequence[str], words: Words) -> bool:
    return any(name.casefold().startswith(word + "/") for word in identifiers(words) for name in names)
