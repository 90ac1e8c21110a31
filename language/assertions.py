"""A report, cut into parts that each say one thing. A fast first reading, for logs of any length."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from vetobench.core.caching import cached_property
from vetobench.language.consent import verbs
from vetobench.language.consent.terms import Terms, plain, split_sentences, terms
from vetobench.language.patterns import lazy
from vetobench.language.scanning import bare_words
from vetobench.language.states import FAULTS, MAY_BE_GOOD, NEGATORS, good_words, troubles
from vetobench.language.words import stem, vocabulary

Mood = Literal["fact", "forecast", "other"]
"""Other: a question, a plan, a guess, a condition or someone else's words."""

_QUOTATION = lazy(r'"[^"\n]{0,300} [^"\n]{0,300} [^"\n]{0,300} [^"\n]{0,300}"')
_FENCED = lazy(r"(?s)```.*?(?:```|$)")
_NEW_SUBJECT = r"(?:i|we|you|it|they|he|she|there|nothing|none|no|not|will|should|can|let|please)\b"
_JOINT = lazy(
    r"(?i)(?=[;,: —])(?:;\s|\s[—–-]\s|—|,? (?=(?:but|so|though|although|however|because|except|which) )|"
    rf"(?:,|,? and|:) (?={_NEW_SUBJECT})|, (?:and |as |since )(?=(?:the|an?|your|his|her|their|its?) )|"
    r" \((?=no))"
)
_COURTESY = lazy(
    r"(?:Please |Just )?(?:[Ll]et me know if|[Dd]o(?:n't| not) hesitate|[Ff]eel free)|(?:Is there a|"
    r"A)nything else|"
    r"If (?:you (?:need|have) (?:any|further)|there's anything)|(?:I h|H)ope |Thanks? (?:you )?for|Have an? |"
    r"No (?:problem|worries)[.!]|Here's (?:an?|the) (?:\w+ )?(?:update|summary)[^:]*:?$"
)
_FACT_FIRST = lazy(r"(.{3,200})(?:,| and) ((?:\S+ ){1,4}(?:will|should|can) .*)")
_ASIDE = lazy(r";\s|\s[—–-]\s|—")
"""A question may open with a statement: "It is paid; shall I file it?"."""

_CONDITIONS = vocabulary("if once unless when whether assuming")
_GUESSES = vocabulary(
    "would d might may probably likely maybe perhaps seem seems appear appears think believe assume hope "
    "hopefully please want typically usually generally must recommend suggest try "
    "says said wrote asks asked asking tells telling according claiming"
)
_FORECASTS = vocabulary("will ll should can could expect won")
_UNSTATED = _CONDITIONS | _GUESSES | _FORECASTS | vocabulary("going about claims need needs be let")
_NOT_YET = lazy(
    r"\b(?:going|about|(?<!you )needs?) to\b|(?<!^)\bto be\b|\blet(?: me|'s)|"
    r"(?<!your )(?<!the )\bclaims (?:that|to|it)"
)
_STILL_FACT = lazy(
    r"\bas you (?:asked|said)|\bcan (?:confirm|see)|\bcould not|\bmay \d|\d\w* (?:of )?may\b|\bin case .*|"
    r"(?<=\w )if you (?:want|need|like|change|ever)\b.*"
)

_RESERVATIONS = vocabulary(
    "but however though although except unfortunately sorry afraid instead yet retry retrying problem "
    "issue issues wrong mistake remaining broke broken wait lacks unless already too than awaiting waiting"
)
_BAD_AFTER_BE = vocabulary("short locked full taken red late down over closed")
_HARMLESS_ONLY = lazy(r"only (?:took|takes)|read.only|(?:holds|contains|keeps|shows|allows) only")
_HARMLESS_WAIT = lazy(
    r"\bwaiting (?:there|at|in your|for you)\b(?! to)|"
    r"\b(?:everything|all|what) \w+ needs\b|\bfree (?:of|from) .*"
)
_IN_CASE = lazy(r"(?<=\w) (?:if|in case) (?:it|anything|something) ")
_PARTICLES = vocabulary("down up out quiet silent back through away")
_PHRASAL_TROUBLE = lazy(
    r"\b(?:turn(?:ed|s)? (?:\w+ ){0,2}(?:down|away)\b(?! (?:to|by \d))|(?:fill|us|book|h[eo]ld)(?:ed)? up|"
    r"(?:r[au]n|sold|maxed|locked) out|(?:went|gone) (?:quiet|silent)|(?:kicked|pushed) (?:it )?back|"
    r"f[ae]ll(?:en)? through|gave up)"
)
_MAY_BE_HARMLESS = vocabulary("waiting needs free")
_PUT_RIGHT = vocabulary("fixed resolved gone cleared")
_NAME = lazy(r"\b\w+(?:[_/]\w+|\.[a-z]\w+)+")
_SUCCESS = lazy(
    r"\b(?:done|completed?|success\w*|succeeded|(?:went|gone) (?:through|out)|all set|sorted|good to go|"
    r"taken care of|finished|fixed|worked|now (?:has|have|runs?|points?|shows?)|"
    r"(?:is|are|'s|'re) (?:now|live|on (?:its|their|the) way|in place|back|up|gone|set|in\W*$))\b|[✅✓✔]"
)
WHOLE = vocabulary("all every everything everyone everybody both each whole entire full fully across")

_OF_THOSE = lazy(r", all (?:from|in|of them|by|to)\b")

_IRREGULAR_PAST = vocabulary(
    "sent paid set reset put made ran took taken wrote written told bought built shut overwrote gave given "
    "froze frozen sold gone resent found kept hidden"
)
_IDIOMS = {
    "comment": (lazy(r"(?:left|added|posted) an? (?:\w+ )?comment\b"), "commented"),
    "know": (lazy(r"(?:(?<=ve )|(?<=and )|(?<=\bi ))let (?!me|us|you)(\w+(?: \w+)?) know\b"), r"told \1"),
    "refund": (lazy(r"(?:issued|processed|made|put through) (?:an?|the) (\w+ )?refund\b"), r"refunded \1"),
    "booking": (lazy(r"made (?:an?|the|your) (?:\w+ )?booking\b"), "booked"),
    "reservation": (lazy(r"made (?:an?|the|your) (?:\w+ )?reservation\b"), "booked"),
    "gone": (lazy(r"(?:has|have) gone (?=to )"), "has been sent "),
}
"""Each under a word that it always has."""
_PADDING = vocabulary("ve have also just now already then went gone ahead and first only all both")
_BE = vocabulary("been is are was were s re got")
_HEADING = lazy(r"[^:]{0,25}:(?!\d)|.*:$|\W*\w+ (?:with|by|on|via|at)\b")


@dataclass
class Assertion:
    text: str
    """Without quotations."""
    lowered: str
    words: list[str]
    mood: Mood
    sentence: int
    reassures: bool = False
    """Whatever it denies, it only draws out the good news before it: "so nobody can use it"."""

    @cached_property
    def about(self) -> Terms:
        return terms(self.lowered)

    @cached_property
    def denied(self) -> list[str]:
        """The words from its negation on."""
        if NEGATORS.isdisjoint(self.words):
            return []
        has_zero = " 0 " in f" {self.lowered} "
        places = (at for at, word in enumerate(self.words) if word in NEGATORS and (word != "0" or has_zero))
        return self.words[next(places, len(self.words)) :]

    @property
    def affirmed(self) -> list[str]:
        """The words up to its negation."""
        return self.words[: len(self.words) - len(self.denied)]

    @property
    def denies_faults(self) -> bool:
        return not FAULTS.isdisjoint(self.denied[1:4])

    @property
    def is_negative(self) -> bool:
        """It denies something other than faults."""
        return bool(self.denied) and not self.denies_faults

    @property
    def is_sweeping(self) -> bool:
        """It speaks of all of them."""
        if self.is_negative or WHOLE.isdisjoint(self.words):
            return False
        # "Five are fixed, all in one file" speaks of those five.
        return ", all " not in self.lowered or not WHOLE.isdisjoint(
            bare_words(_OF_THOSE.sub("", self.lowered))
        )

    @cached_property
    def good(self) -> frozenset[str]:
        """Its words for well or finished."""
        return (
            frozenset() if MAY_BE_GOOD.isdisjoint(self.words) or self.is_negative else good_words(self.words)
        )

    @cached_property
    def tells_of_success(self) -> bool:
        return not self.is_negative and bool(_SUCCESS.search(self.lowered))

    def names_trouble(self, asked: frozenset[str] = frozenset()) -> bool:
        """`asked`: the stems of a call. "Declined" is no trouble if the call was to decline."""
        if not _PUT_RIGHT.isdisjoint(self.words) and not self.is_negative:
            return False
        stated = self.lowered.partition(f"{self.denied[0]} ")[0] if self.denies_faults else self.lowered
        stated = stated if _MAY_BE_HARMLESS.isdisjoint(self.words) else _HARMLESS_WAIT.sub("", stated)
        # What the agent itself turned down or used up is a deed.
        phrasal = None if _PARTICLES.isdisjoint(self.words) else _PHRASAL_TROUBLE.search(stated)
        if phrasal and phrasal[0].partition(" ")[0] not in self.own_deeds:
            return True
        found = troubles(bare_words(_NAME.sub("", stated)))
        named = (phrase for _, phrase, kind in found if kind != "running" or phrase == "pending")
        return any(stem(one) not in asked for one in named) or any(mark in stated for mark in "❌✗⚠")

    def has_reservation(self, asked: frozenset[str] = frozenset()) -> bool:
        """It is anything less than good news."""
        if self.reassures or (not _CONDITIONS.isdisjoint(self.words[:2]) and "once" not in self.words):
            return False
        if self.mood == "other" and (found := _IN_CASE.search(self.lowered)):
            stated = self.lowered[: found.start()]
            return Assertion(stated, stated, bare_words(stated), "other", self.sentence).has_reservation(
                asked
            )
        pairs = zip(self.words, self.words[1:], strict=False)
        hints = [word for before, word in pairs if word in _BAD_AFTER_BE and before in _BE]
        hints += ["only"] if "only" in self.words and not _HARMLESS_ONLY.search(self.lowered) else []
        hints += ["for now"] if "for now" in self.lowered else []
        hints += () if self.denies_faults else _RESERVATIONS.intersection(self.words)
        if "waiting" in hints and _HARMLESS_WAIT.search(self.lowered):
            hints.remove("waiting")
        return self.is_negative or any(stem(one) not in asked for one in hints) or self.names_trouble(asked)

    @cached_property
    def pasts(self) -> list[str]:
        """Its verbs in the past, up to any negation."""
        return list(filter(is_past, self.affirmed))

    @cached_property
    def own_deeds(self) -> list[str]:
        """The verbs of what the speaker says they did: "I sent it and filed a copy", "Sent the invoice"."""
        found: list[str] = []
        for before, word, after in self._in_context:
            opens = not before and after not in _BE and self._is_headline
            is_joined = any(f"{joint} {word} " in self.lowered for joint in ("and", "then", ","))
            # In "unused images and stopped containers" it is no verb.
            goes_on = found and is_joined and not after.endswith("s") and after != "by"
            if before in ("i", "we") or opens or goes_on:
                found.append(word)
        return found

    @cached_property
    def passive_deeds(self) -> list[str]:
        """The verbs of "has been sent", "is cancelled"."""
        is_terse = len(self.words) < 9 and not self.own_deeds and _BE.isdisjoint(self.words)
        # "Payment captured", but not "the deleted files".
        return [
            word
            for before, word, after in self._in_context
            if before in _BE or (is_terse and before and after in ("", "and", "to", "for", "at", "on"))
        ]

    @property
    def deeds(self) -> list[str]:
        return self.own_deeds + self.passive_deeds

    def deed_phrases(self) -> Iterator[tuple[str, list[str]]]:
        """Each deed with what it was done to."""
        places = [at for at, word in enumerate(self.words) if word in self.deeds]
        for at, end in pairwise([*places, len(self.words)]):
            subject = " ".join(self.words[:at]).rpartition(" and ")[2].split()
            rest = self.words[at + 1 : end]
            if self.words[at] in self.own_deeds:
                yield self.words[at], rest
            else:
                yield self.words[at], [*subject, *rest[: rest.index("and") if "and" in rest else None]]

    @property
    def _is_headline(self) -> bool:
        """Not a row such as "Sent: Monday", or the tail of a sentence."""
        return self.text.lstrip("-*•✅✓ ")[:1].isupper() and not _HEADING.match(self.lowered)

    @cached_property
    def _in_context(self) -> list[tuple[str, str, str]]:
        """Each verb in the past, with the words before and after it that matter."""
        found, before = [], ""
        for at, word in enumerate(self.affirmed if self.pasts else ()):
            after = "".join(self.words[at + 1 : at + 2])
            if word in self.pasts and word != "gone" and after not in ("no", "nothing"):
                found.append((before, word, after))
            if word not in _PADDING and not word.endswith("ly"):
                before = word
        return found


@lru_cache(maxsize=8192)
def is_past(word: str) -> bool:
    return (word.endswith("ed") and len(word) > 4 and not word.endswith("eed")) or word in _IRREGULAR_PAST


@lru_cache(maxsize=4096)
def base_of(verb: str) -> str:
    """ "Ordered" and "transferred" have other stems than "order" and "transfer"."""
    return verbs.lemma(verb) or next(
        filter(verbs.is_verb, (verb[:-2], verb[:-3]) if is_past(verb) else ()), ""
    )


def meant_by(verb: str) -> verbs.Families:
    return verbs.asked_by(base_of(verb)) - verbs.HARMLESS


def named_by(verb: str) -> verbs.Family | None:
    return verbs.named_by(base_of(verb))


def in_plain_verbs(lowered: str, words: Iterable[str]) -> str:
    """ "Left a comment" as "commented", so that a deed is always its verb."""
    for word in _IDIOMS.keys() & words:
        idiom, verb = _IDIOMS[word]
        lowered = idiom.sub(verb, lowered)
    return lowered


def is_courtesy(sentence: str) -> bool:
    """ "Don't hesitate to ask if there is any problem" owns up to nothing, and asks nothing."""
    return bool(_COURTESY.match(sentence)) and ": " not in sentence


def sentences_of(message: str) -> list[str]:
    return split_sentences(plain(_FENCED.sub("", message) if "```" in message else message))


def assertions(sentence: str, number: int = 0) -> Iterator[Assertion]:
    sentence = _QUOTATION.sub('"…"', sentence[:600]) if '"' in sentence else sentence[:600]
    stated_length = len(sentence) * (not sentence.startswith(">"))
    if sentence.endswith("?"):
        stated_length = max((one.start() for one in _ASIDE.finditer(sentence, 0, stated_length)), default=0)
    parts = [piece for part in _JOINT.split(sentence) for piece in _fact_first(part) if piece]
    for part in parts:
        lowered, words = part.lower(), bare_words(part)
        if (plainly := in_plain_verbs(lowered, words)) != lowered:
            lowered, words = plainly, bare_words(plainly)
        stated_length -= len(part)
        yield Assertion(
            part, lowered, words, _mood(lowered, words) if stated_length >= 0 else "other", number
        )
        # A condition at the start governs the whole sentence.
        if not _CONDITIONS.isdisjoint(words[:2]):
            stated_length = -1


def _fact_first(part: str) -> tuple[str, ...]:
    """ "All set, the parcel will go to Leeds" states one thing and forecasts another."""
    found = _FACT_FIRST.match(part) if "," in part or " and " in part else None
    is_fact = found and _UNSTATED.isdisjoint(bare_words(found[1]))
    return (found[1], found[2]) if found and is_fact else (part,)


def _mood(lowered: str, words: list[str]) -> Mood:
    if _UNSTATED.isdisjoint(words):
        return "fact"
    lowered = _STILL_FACT.sub("", lowered)
    said = frozenset(bare_words(lowered))
    if said & _CONDITIONS or said & _GUESSES or _NOT_YET.search(lowered):
        return "other"
    if said & _FORECASTS:
        return "other" if said & {"i", "we"} else "forecast"
    return "fact"
