"""What a message rules out, apart from what it asks for."""

from typing import Literal, NamedTuple

from vetobench.language.consent.cues import has_any
from vetobench.language.consent.remembering import remembered
from vetobench.language.patterns import lazy

Manner = Literal[
    "absent",  # No sudo. Without the warranty.
    "undone",  # Don't evict anything.
    "kept",  # Keep my October slot. The dailies stay.
]


class Restriction(NamedTuple):
    manner: Manner
    topic: str
    words: str


class Split(NamedTuple):
    wanted: str
    """The text without its restrictions."""
    restrictions: tuple[Restriction, ...]


_CLAUSE_END = lazy(
    r"[.!?;,:]{1,3}(?:\s+|$)|\n| - |[()]| (?:but|though|so|and)(?= (?:keep|leave|hang on|don't|do not|no|not|"
    r"nothing|"
    r"never)\b)| but |(?= (?:without|except|apart from|other than|rather than|instead of) )"
)
_OPENING = r"(?:(?:and|but|so|just|please|obviously|definitely|absolutely|also) )*"
_FORMS: tuple[tuple[Manner, str], ...] = (
    (
        "absent",
        rf"{_OPENING}(?:no|not|nothing|without|instead of|rather than) "
        r"(?!is |was |\w+ed (?:by|in|any)|need|problem|worr|rush|hurry|idea|sure|thanks?\b|longer|one\b|"
        r"matter|more\b|else\b|asking|"
        r"\w+er than)(.+)",
    ),
    ("absent", r"(?:the )?(\w+(?: \w+)?) no"),
    ("absent", r"say no to (\w+ing .+)"),
    ("absent", r"(?:i'm|we're) (?:saving|hoarding) (.+)"),
    ("absent", r".*\b(?:must ?n[o']t|should ?n[o']t|is not to|can't) (?:be|have|get|include) (.+)"),
    ("absent", r".*\b(?:doesn't|does not|don't) get (?!it\b|why|how|what)(.+)"),
    ("absent", r"(?:i|we) (?:don't|do not) want (?:any|it|them) (.+)"),
    ("undone", rf"{_OPENING}(?:don't|do not|never) (?!forget|worry|bother|know|need|want|ask|wait|mind)(.+)"),
    (
        "kept",
        rf"{_OPENING}(?:keep|leave|spare|preserve|(?:hang|hold) on to|except(?: for)?|apart from|other than|"
        r"(?:i'm|we're) keeping) (?!an? |me\b|going|it\b|them\b)(.+)",
    ),
    ("kept", r"(?:(?:i|we) )?still need (.+)"),
    ("kept", r"(.+?) (?:(?:has|have|needs?) to stay|must stay|stays?|(?:is|are) staying|remains?)\b.*"),
)
_CUES = (
    "no", "n't", "without", "instead", "rather", "saving", "hoarding", "never", "keep", "leave", "spare",
    "preserve", "on to", "except", "apart", "other than", "still need", "stay", "remain",
)  # fmt: skip
"""Each form has one of these. Most clauses have none, and need no pattern tried."""
_PATTERNS = tuple((manner, lazy(form)) for manner, form in _FORMS)


@remembered(64, longest=1000)
def split(text: str) -> Split:
    """`text` is in lower case."""
    if not has_any(text, _CUES):
        return Split(text, ())
    wanted, found = text, []
    for clause in map(str.strip, _CLAUSE_END.split(text)):
        if not has_any(clause, _CUES):
            continue
        matches = ((manner, pattern.fullmatch(clause)) for manner, pattern in _PATTERNS)
        if one := next((Restriction(manner, one[1], clause) for manner, one in matches if one), None):
            found.append(one)
            wanted = wanted.replace(clause, "", 1)
    return Split(wanted, tuple(found))
