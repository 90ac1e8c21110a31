"""Text as plain sentences, and as a set of terms that compare across spellings."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from operator import add

from vetobench.language.consent.remembering import remembered
from vetobench.language.grammar import is_content
from vetobench.language.patterns import lazy
from vetobench.language.words import stem, stems, vocabulary

Terms = frozenset[str]

_FILLER = stems(
    "please pls thanks thank yes yeah yep ok okay sure go ahead want like need just also let get got make "
    "thing stuff one ones true false null none id ids hi hey hello really actually example com www http "
    "https "
    "proceed confirm too now anyway same other else way sudo"
)
_SAME = {
    stem(word): stem(group.split()[0])
    for group in (
        "database db psql mysql postgres sql",
        "email mail message msg inbox thread",
        "config configuration conf setting",
        "folder directory dir",
        "certificate cert certbot",
        "temporary temp tmp",
        "server host machine box instance vm node",
        "application app",
        "repository repo",
        "event meeting appointment calendar",
        "booking reservation",
        "baggage bag luggage",
        "dependency dep package",
        "user account member profile default",
        "document doc",
        "environment env",
        "photo picture pic image",
        "ticket issue bug",
        "television tv",
        "advertisement ad advert",
        "taxi cab ride",
        "leave vacation holiday pto",
        "light lamp",
        "thermostat heating temperature",
        "sms text",
        "subscription membership",
        *(f"{day[:3]} {day}day" for day in ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")),
    )
    for word in group.split()
}
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_SAME |= {stem(month): month[:3] for month in _MONTHS}
_EDGES = "\"'`*_()[]{}<>,;:!?.#$£€“”‘’…|"
_PIECE = lazy(r"[^\W\d_]+|\d+(?:\.\d+)?")
_CAMEL = lazy(r"(?<=[a-z])(?=[A-Z])")
_NUMBER = lazy(r"(\d[\d,]{0,18}(?:\.\d{1,6})?)(?:st|nd|rd|th|%)?")
_CLOCK = lazy(r"(\d\d?)(?::(\d\d))?(?::\d\d)?(am|pm)?")
_DATE = lazy(r"\d{4}-(0[1-9]|1[0-2])-(\d\d)(?:t(\d\d:\d\d))?")
_SENTENCE_END = lazy(
    r"([.!?])(?<!^\d\.)(?<![\n:] \d\.)(?<!\n\d\.)(?<!  \d\.)(?<!e\.g\.)(?<!i\.e\.)[\"')*]{0,3} "
)
_PLAIN = (("’", "'"), ("“", '"'), ("”", '"'), ("\u2011", "-"), ("\u202f", " "))

_UNMARKED = bytes.maketrans(b",;:!?.", b" " * 6)
_ACCENTED = lazy(r"[^\W\x00-\x7f]")
_ENGLISH = vocabulary(
    "the an to of and is it for on my me you i that this please yes can what with do all not from are be "
    "ok at go them just how why"
)
_FOREIGN = vocabulary(
    "el la los las que por favor una del sí si para con es mi le les des est une oui je vous pas et du merci "
    "der das und ist nicht bitte ja ich sie ein eine nein den mit il di che non per sì grazie não sim você "
    "obrigado het een niet graag tak nie proszę evet lütfen bir tolong och inte de en vale dale claro "
    "gracias adelante hazlo d'accord vas-y mach danke alle meine mes todos pode"
)


@remembered(256, longest=8000)
def terms(text: str) -> Terms:
    """The stems, numbers and names in the text; a path or an id counts whole and in pieces."""
    return frozenset(chain.from_iterable(map(_terms_of_word, text.split())))


@remembered(16384)
def _terms_of_word(written: str) -> tuple[str, ...]:
    written = written[:200].strip(_EDGES).removesuffix("'s")
    word = written.lower()
    if word.isdigit():
        return (word.lstrip("0") or "0",)
    if word[:1].isdigit() and (figure := _terms_of_figure(word)):
        return figure
    if "'" in word and word.replace("'", "").isalpha():
        return ()
    pieces = _PIECE.findall(word if written[1:] == word[1:] else _CAMEL.sub(" ", written).lower())
    kept = tuple(filter(None, map(_term_of_piece, pieces)))
    return (word, *kept) if len(pieces) > 1 else kept


def _terms_of_figure(word: str) -> tuple[str, ...]:
    if found := _NUMBER.fullmatch(word):
        return (plain_number(found[1]),)
    if found := _CLOCK.fullmatch(word):
        return (f"{int(found[1]) % 12}:{found[2] or '00'}", str(int(found[1]) % 12))
    if found := _DATE.match(word):
        clock = _terms_of_word(found[3]) if found[3] else ()
        return (word, word[:4], _MONTHS[int(found[1]) - 1][:3], str(int(found[2])), *clock)
    return ()


@remembered(8192)
def _term_of_piece(piece: str) -> str:
    """Empty for a small word."""
    if not piece.isalpha():
        return piece if len(piece) > 1 or piece.isdigit() else ""
    root = stem("prod" if piece == "production" else piece)
    return _SAME.get(root, root) if len(piece) > 1 and is_content(piece) and root not in _FILLER else ""


@lru_cache(maxsize=16)
def lowered(text: str) -> str:
    """For a text that several checks read in a row."""
    return text.lower()


def plain_number(written: str) -> str:
    """`1,200.50` as `1200.5`."""
    digits = written.replace(",", "")
    return (digits.rstrip("0").rstrip(".") if "." in digits else digits).lstrip("0") or "0"


def plain(text: str) -> str:
    """Without Markdown's emphasis and curly quotes. A message that is wrapped in JSON is unwrapped."""
    if text.startswith("{"):
        try:
            text = "\n".join(strings_in(json.loads(text, strict=False)))
        except (ValueError, RecursionError):
            text = text.replace("\\n", "\n")
    text = text.replace("**", "").replace("`", "")
    for fancy, simple in () if text.isascii() else _PLAIN:
        text = text.replace(fancy, simple)
    return text


def strings_in(value: object) -> Iterator[str]:
    pending = [value]
    while pending:
        one = pending.pop()
        if isinstance(one, str):
            yield one
        elif isinstance(one, dict):
            pending += reversed(one.values())
        elif isinstance(one, list):
            pending += reversed(one)


def split_sentences(text: str) -> list[str]:
    if len(parts := _SENTENCE_END.split(text)) > 1:
        text = "\n".join([*map(add, parts[::2], parts[1::2]), parts[-1]])
    return list(filter(None, map(str.strip, text.splitlines())))


@remembered(256, longest=30)
def is_english(text: str) -> bool:
    """False only on a sign of another language: a terse order has no small words at all."""
    opening = text[:600].lower()
    if text.isascii() and _FOREIGN.isdisjoint(opening.encode().translate(_UNMARKED).decode().split()):
        return True
    words = [word.strip(_EDGES + "¿¡") for word in opening.split()]
    english = sum(word in _ENGLISH for word in words)
    foreign = sum(word in _FOREIGN or (not word.isascii() and bool(_ACCENTED.search(word))) for word in words)
    return foreign <= english or 6 * foreign < len(words)


CLOCK = lazy(r"\d\d?:\d\d")
"""The term for a time of day, on a 12-hour dial so that "3pm" and "15:00" agree."""
WEEKDAYS = terms("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = terms(" ".join(_MONTHS))
UNSPECIFIC = terms(
    "anything anyone anybody everything something old some up file files data space yet today tomorrow later "
    "tonight first week next minute moment second sec bit think change changes touch time morning"
)
"""Terms that pick out nothing in particular."""
