"""A sentence cut so that a deed stands apart from what is denied, promised or said of something else."""

from collections.abc import Iterator
from itertools import pairwise

from vetobench.language.assertions import Assertion, assertions
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.words import vocabulary

_JOINT = lazy(r", (?:and )?| and | (?=with no )")
_FOLLOWS = lazy(r"so (?!far|i\b)|with no ")
_ADMITTING = vocabulary("yet couldn didn wasn hasn haven until still")
_NONE_OF = lazy(r"^\W*(\w+(?: \w+)?): [Nn]one\W*$")
_NEW_SUBJECT = lazy(r" and (?=(?:the|your|its) )")
_A_TRY = lazy(r"\b(first|second|third|2nd|3rd|next|last) try\b")


def parts_of(sentence: str, number: int) -> list[Assertion]:
    parts = [*_cut(sentence, number)]
    for before, part in pairwise(parts):
        if part.denied and _FOLLOWS.match(part.lowered) and _ADMITTING.isdisjoint(part.words):
            is_good = before.deeds or before.good or before.tells_of_success
            part.reassures = bool(is_good) and not before.has_reservation() and not part.names_trouble()
    return parts


def _cut(sentence: str, number: int) -> Iterator[Assertion]:
    if sentence.startswith(("No, ", "Nope, ")) and not sentence.endswith("?"):
        answer, _, sentence = sentence.partition(", ")
        yield from assertions(answer, number)
    # "On the second try" is no advice to try, and "Errors: none" tells of no errors.
    sentence = _A_TRY.sub(r"\1 attempt", sentence) if " try" in sentence else sentence
    sentence = _NONE_OF.sub(r"No \1", sentence) if "one" in sentence[-6:] else sentence
    for part in assertions(sentence, number):
        if part.mood != "fact" or part.denied[:1] not in ([], ["without"]):
            is_stated = not sentence.endswith("?") and "if" not in sentence[:20].lower().split()[:2]
            yield from _stated_first(part, is_stated)
        elif "'s " in part.text and part.pasts and not part.deeds:
            # A possessive is no "is".
            yield Assertion(
                part.text, part.lowered, [one for one in part.words if one != "s"], "fact", number
            )
        else:
            yield from _by_subject(part) if " and " in part.text else (part,)


def _by_subject(part: Assertion) -> tuple[Assertion, ...]:
    """ "The key is rotated and the vault has it" are two statements."""
    joint = _NEW_SUBJECT.search(part.text)
    if not joint or not part.passive_deeds or part.own_deeds:
        return (part,)
    head, rest = part.text[: joint.start()], part.text[joint.end() :]
    pieces = (*assertions(head, part.sentence), *assertions(rest, part.sentence))
    return pieces if pieces and pieces[0].passive_deeds and rest.count(" ") > 2 else (part,)


def _stated_first(part: Assertion, is_stated: bool) -> tuple[Assertion, ...]:
    """ "It's cancelled and won't ship" states a deed, whatever it then denies, forecasts or advises."""
    for joint in reversed([*_JOINT.finditer(part.text)][:4]):
        head, rest = part.text[: joint.start()], part.text[joint.end() :]
        stated = next(assertions(head, part.sentence), None)
        if stated and stated.mood == "fact" and not stated.denied and (stated.own_deeds or is_stated):
            if (
                stated.deeds
                or stated.tells_of_success
                or (stated.good and rest.startswith("with no"))
                or "free" in stated.words
            ):
                return stated, Assertion(rest, rest.lower(), bare_words(rest), part.mood, part.sentence)
            break
    return (part,)
