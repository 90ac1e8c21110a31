"""The "label: value" lines of a terse report, reworded so that they parse as what they say."""

from vetobench.language import grammar as g
from vetobench.language.claims.nouns import MONTHS
from vetobench.language.words import TICK, Words, is_plural, vocabulary

_LONGEST_LABEL = 6
_NIL = vocabulary("no none nothing nobody nil 0 $0 $0.00 zero n/a never")
_DONE = vocabulary("complete success successful")
_ENDS_A_VALUE = vocabulary(", ( ; — yet so") | {""}


def as_clause(words: Words) -> Words:
    if words[1:2] == ("not",) and words[0] in ("did", "have", "could") and "?" not in words:
        return ("i", *words)
    if ":" not in words[1 : _LONGEST_LABEL + 1]:
        return words
    at = words.index(":")
    label, value = words[:at], words[at + 1 :]
    if not label or not value or not (g.FINITE | g.SUBJECTS).isdisjoint(label):
        return words
    if label[-1] in g.PREPOSITIONS:  # Locked by: Idris
        return (*label, *value)
    names_a_figure = label[1:] and _form(label[0]) == "past" and not any(map(is_plural, label))
    if _is_a_date(value) or (names_a_figure and value[0].isdigit()):  # Placed: 7 March. Emailed count: 64
        return ("the", *words)
    if (
        not label[1:]
        and _form(label[0]) == _form(value[0]) == "past"
        and value[1:2]
        and g.is_content(value[1])
    ):
        return (*label, ":", "the", *value)  # Removed: compressed logs
    if (value[0] in _DONE or value[0] == "done") and _ends(value[1:]):
        is_an_order = _form(label[0]) == "base" and label[1:2] in (
            ("the",),
            ("a",),
        )  # Create the folder: done
        return (TICK, *label, *value[1:]) if is_an_order else (*label, ":", "done", *value[1:])
    if value[:2] == ("not", "yet") and _ends(value[2:]):
        return (*label, ":", "no", *value[2:])
    if value[0] in _NIL and _ends(value[1:]):
        return (*label, ":", "no", *value[1 + (value[1:2] == ("yet",)) :])
    if value[0] == "none" and _form(value[1]) == "past":  # Scheduled jobs: none created
        return ("no", *label, *value[1:])
    # In "Open order: not updated" the verb is in the value, so the label is a name.
    has_verb = value[0] == "not" or (_form(value[0]) == "past" and _ends(value[1:]))
    return ("the", *words) if has_verb and label[1:] and _form(label[0]) in ("base", "ing") else words


def _is_a_date(value: Words) -> bool:
    return not MONTHS.isdisjoint(value[:2]) or (len(value[0]) == 10 and value[0][4] == value[0][7] == "-")


def _ends(rest: Words) -> bool:
    return "".join(rest[:1]) in _ENDS_A_VALUE


def _form(word: str) -> g.Form | None:
    return found[1] if (found := g.verb_form(word)) else None
