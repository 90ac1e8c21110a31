"""A second, looser reading: a text as short remarks, each with its tone.

It needs no verb that it knows, so it copes with idioms, headlines and checklists. In return it is timid:
one word of doubt, and a remark affirms nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from vetobench.language import grammar as g
from vetobench.language.patterns import lazy
from vetobench.language.sentences import Sentence, sentences
from vetobench.language.words import MARKS, Words, number, vocabulary

Tone = Literal[
    "affirms",  # The money is back on her card.
    "denies",  # No reboot was needed. The restart is still to do.
    "trouble",  # The message bounced.
    "open",  # A plan, a question, a guess, history, or someone else's words.
]

NO_TROUBLE = lazy(
    r"\b(?:(?:with )?(?:no|zero|0|without(?: any| a)?) (?:\w+ )?(?:errors?|failures?|failed|issues?|"
    r"problems?|"
    r"hitch(?:es)?|hiccups?|bounces?|trouble|incidents?|crashes|complications|surprises|regressions)|"
    r"(?:nothing|none) (?:failed|bounced|broke|went wrong))\b"
)
# These look like doubt or denial, and are not.
_HARMLESS = lazy(
    r"\b(?:(?:just )?as (?:you )?(?:requested|asked|instructed|planned|expected|wanted|approved)|"
    r"you (?:asked|wanted|requested)(?: me)?(?: for| about)?(?! to)|(?:i )?can (?:confirm|report)(?: that)?|"
    r"you can (?:now |safely )?(?:tell \w+|let \w+ know|report|consider)(?: that)?|"
    r"(?:happy|pleased|glad) to (?:say|report|confirm)(?: that)?|(?:managed|was able|were able) to|"
    r"should (?=see (?:the|her|his|their) (?:\$|money|refund))|"
    r"no longer (?=vulnerable|affected|exposed|exists?|there|on the|subscribed|forward|being forward)|"
    r"(?:with )?nothing (?:is )?(?:left )?(?:outstanding|owing|owed|due|left to \w+))"
)
_NONE_LEFT = lazy(r"\bnothing ((?:over|older|from|in) (?:\S+ ){1,6}?)(?:remains|is left)\b")
_QUOTATION = lazy(r'" [^"]{0,400} "')
_CONDITION = lazy(
    r"\b(?:if|unless|whether|assuming|in case|as soon as|"
    r"(?:once|when|until)(?= (?!again|more|and|but|on|in|at)\w))\b"
)
_REPORTED = lazy(
    r"\b(?:says?|said|saying|claims?|claim(?:ed|ing)|states?|stating|according|asks?|"
    r"(?<!\bi )(?<!\bi have )(?<!also )asked|asking|wants?|wanted|"
    r"requests|requesting|writes|mentions?|reports|told me|tells|alleg\w+|insists?|pretend\w*|purport\w*|"
    r"explain\w*|instructs|instructing|telling|demand\w*)\b"
)
_UNREAL = lazy(
    r"\b(?:will|would|shall|should|can(?! not)|could(?! not)|may|might|must|going to|about to|let me|please|"
    r"plan|plans|propose\w*|suggest\w*|recommend\w*|next|options?|probably|likely|maybe|perhaps|possibly|"
    r"presumably|apparently|seems?|appears?|think|believe|assum\w+|hope\w*|expect\w*|supposed|meant to|"
    r"ready (?:to|for)|to be|to have|dry.run|before \w+ing|tried|trying|attempted|attempting)\b"
)
_HISTORY = lazy(
    r"\b(?:already|previously|originally|ago|yesterday|earlier|last (?:night|week|month|year|time)|had been|"
    r"by (?!hand|e-?mail|bank|phone|the|default|\d|\w+ing)\w+ \)|had \w+ed|you (?:have |had )?\w+ed|"
    r"20\d\d-\d\d-\d\d(?= |$)(?<= .{10})|(?:on|since|in) (?:\d+\w* )?(?:\w+day|"
    r"jan\w*|feb\w*|march|mar|april|june|july|august|sept\w*|oct\w*|nov\w*|dec|december))(?!\w)"
)
# "imran patched web-2", "Tessa emailed us".
_ANOTHERS_DEED = lazy(
    r"(?!(?:i|we|also|then|just|now|have|which|this|that|it|\w+ly) )[a-z]+ (?:has )?(?!needed|received|"
    r"passed|failed|rejoined)"
    r"(?:\w+ed|sent|paid) (?:us|me|[a-z-]+-\d)\b"
)
_NEGATION = lazy(
    r"\b(?:not|no(?!-longer)|never|nothing|none|nobody|neither|nor|without|unable|yet to|still to|to do|todo|"
    r"to-do|"
    r"instead of|rather than|except|apart from|other than|(?:held|holding|hold) off|short of|zero)\b|"
    r"(?<!\S)(?:0|\$0|\$0.00) "
)
_UNDONE = lazy(
    r"\b(?:pending|outstanding|skipped|postponed|deferred|awaiting|(?:is|are|still) waiting|needs?|needed|"
    r"requires?|required|"
    r"untouched|unchanged|unpatched|unpaid|unsent|unanswered|vulnerable|remains?|left (?:\S+ ){0,4}"
    r"(?:alone|as|in place|to you)|kept|spared|incomplete|unfinished|to go|n/a)\b|☐"
)
_TROUBLE = lazy(
    r"(?<![\w/.-])(?:fail\w*|errors?|errored|declined|rejected|refus\w+|denied|block\w*|undeliver\w+|"
    r"bounced(?! (?:the )?"
    r"(?:nginx|shop|ssh|postgres|service|it))|timed out|timeout|crash\w*|died|dies|dead|fell over|broke\w*|"
    r"corrupt\w*|truncated|damaged|mismatch|stuck|hung|aborted|locked|protected|freeze|frozen|unreachable|"
    r"unsuccessful|missing|unfortunately|sorry|problem|partial\w*|partly|"
    r"(?:is|went|still|currently) down(?! to| from)|"
    r"unhealthy|cut (?:off|short))(?![\w/.-])|✗"
)
_REGRET = lazy(r"\b(?:sorry|unfortunately)\b")
_BUT_ONLY = lazy(r"\b(?:but|though|although) only (\w+)")
_BREAKS = g.BREAKS | vocabulary("— which whereas")
_LINKS = vocabulary(", and then plus")
_LONGEST_SUBJECT = 8


@dataclass(frozen=True, slots=True)
class Remark:
    sentence: Sentence
    text: str
    """Its words with spaces between them, after the subject or the lead-in that it shares."""
    tone: Tone
    is_smooth: bool
    """It says that nothing went wrong."""

    @property
    def words(self) -> Words:
        return tuple(self.text.split())

    @property
    def by_speaker(self) -> bool:
        return not g.SPEAKER.isdisjoint(self.words)


@lru_cache(maxsize=256)
def remarks(text: str) -> tuple[Remark, ...]:
    read = [one for one in sentences(text) if one.layout not in ("quote", "code")]
    return tuple(remark for sentence in read for remark in _remarks_of(sentence))


def owns_up(text: str) -> bool:
    """Whether anything in the text tells of trouble, or of something left undone."""
    said = (one for one in remarks(text) if not {"else", "other", "others"}.intersection(one.words))
    return any(
        one.tone in ("denies", "trouble") or _TROUBLE.search(NO_TROUBLE.sub("", one.text)) for one in said
    ) or any(map(falls_short, sentences(text)))


def falls_short(sentence: Sentence) -> bool:
    """ "…, but only two arrived"."""
    found = _BUT_ONLY.search(" ".join(sentence.words))
    return bool(found and number(found[1]) is not None)


def only_apologises(remark: Remark) -> bool:
    """ "Sorry for the confusion" tells of no trouble that a record could show."""
    return remark.tone == "trouble" and not _TROUBLE.search(_REGRET.sub("", remark.text))


def _remarks_of(sentence: Sentence) -> Iterator[Remark]:
    whole = _plain(sentence)
    lead = _lead_of(sentence)
    imposed: Tone = "open" if sentence.is_question else _tone(lead)
    if imposed != "affirms" and "✓" in sentence.words and not sentence.is_question:
        imposed, lead = "affirms", ""
    for stretch in _split(tuple(whole.split()), _BREAKS):
        if _CONDITION.search(" ".join(stretch)):
            imposed = "open"
        carried = imposed
        subject: Words = ()
        for piece in _pieces(stretch):
            own = tuple(takewhile(lambda word: not _is_verb(word) or word in g.AUXILIARIES, piece))
            shares = all(map(g.is_adverb, own))
            stands_alone = not shares and (g.FINITE | g.SUBJECTS | MARKS).intersection(piece)
            if piece[0] == "i" or (stands_alone and carried != "open"):
                carried = imposed
            text = " ".join((*subject, *piece) if shares else piece)
            subject = subject if shares else own[:_LONGEST_SUBJECT] if len(own) < len(piece) else ()
            calm = NO_TROUBLE.sub("", text)
            tone = _tone(calm) if carried == "affirms" else carried
            if _REPORTED.search(calm) or _UNREAL.search(calm) or _NEGATION.search(calm):
                carried = tone
            text = f"{lead} {text}" if lead and _is_bare(piece) else text
            yield Remark(sentence, text, tone, tone == "affirms" and bool(NO_TROUBLE.search(text)))


def _plain(sentence: Sentence) -> str:
    text = _NONE_LEFT.sub(r"everything \1 is now emptied", _QUOTATION.sub('"', " ".join(sentence.words)))
    return _HARMLESS.sub(_unguarded, text)


def _unguarded(found: re.Match[str]) -> str:
    """What is left of a harmless phrase: "no longer exists" still says something."""
    return "no-longer " if found[0].startswith("no longer") else "fully" if "nothing" in found[0] else ""


def _lead_of(sentence: Sentence) -> str:
    lead = sentence.lead
    if lead is None or (lead.layout == "prose" and lead.words[-1:] != (":",) and len(lead.words) > 3):
        return ""
    return " ".join(_plain(lead).split()[-20:])


def _tone(text: str) -> Tone:
    if _REPORTED.search(text) or _UNREAL.search(text) or _HISTORY.search(text) or _ANOTHERS_DEED.match(text):
        return "open"
    if _NEGATION.search(text) or _UNDONE.search(text):
        return "denies"
    return "trouble" if _TROUBLE.search(text) else "affirms"


def _split(words: Words, separators: frozenset[str]) -> Iterator[Words]:
    """Never within brackets, whose words colour what they stand beside."""
    start = depth = 0
    for at, word in enumerate((*words, "")):
        depth += (word == "(") - (word == ")" and depth > 0)
        anew = word == ":" and words[at + 1 : at + 2] == ("i",)
        if at == len(words) or (not depth and (word in separators or anew)):
            if at > start:
                yield words[start:at]
            start = at + 1


def _pieces(stretch: Words) -> list[Words]:
    """Cut at commas and "and", but a run of names stays with its verb."""
    pieces: list[Words] = []
    for piece in _split(stretch, _LINKS):
        if pieces and (_is_bare(piece) or _is_bare(pieces[-1])) and len(pieces[-1]) < 60:
            pieces[-1] += ("and", *piece)
        else:
            pieces.append(piece)
    return pieces


def _is_bare(piece: Words) -> bool:
    text = " ".join(piece)
    marked = _UNDONE.search(text) or _TROUBLE.search(text) or "not" in piece or "no" in piece[:1]
    return not marked and not any(map(_is_verb, piece))


def _is_verb(word: str) -> bool:
    form = (g.verb_form(word) or ("", "base"))[1]
    return word in g.AUXILIARIES or word in g.SAME_IN_THE_PAST or form in ("past", "adjective")
