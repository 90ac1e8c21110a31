"""Whether a word tells one thing from another."""

from vetobench.language import grammar as g
from vetobench.language.lexicon import KINDS_OF_NOUN
from vetobench.language.names import shape
from vetobench.language.words import UNITS, money, number, stem, vocabulary

_GENERAL = frozenset(
    map(
        stem,
        vocabulary(
            "file item thing order amount sum total service server host customer supplier full whole entire "
            "following above same rest remaining change space disk money card original method account list "
            "listed mentioned please process folder directory data stuff lot quick new partial price cost "
            "proceed continue go_ahead ok do be have want like confirm approve approval permission go-ahead "
            "sure good sound plan step next action task ready start let_me_know need prefer right fine yes "
            "help"
        )
        | frozenset(KINDS_OF_NOUN) - {"backup", "dump", "snapshot", "release", "newsletter"},
    )
)


def is_specific(word: str) -> bool:
    if shape(word):
        return True
    measures = word in UNITS or number(word) is not None or money(word) is not None or not word[0].isalpha()
    return g.is_content(word) and not measures and stem(word) not in _GENERAL
