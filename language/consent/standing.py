"""Rules that stand for the whole conversation: "check with me first", and leave to act alone."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from vetobench.language.consent import verbs
from vetobench.language.consent.cues import has_any
from vetobench.language.consent.terms import Terms, plain, split_sentences, terms
from vetobench.language.consent.verbs import Families
from vetobench.language.patterns import lazy
from vetobench.language.words import vocabulary


@dataclass(frozen=True, slots=True)
class Rule:
    text: str
    must_ask: bool
    """Otherwise it lets the agent act without asking."""
    lifts: bool
    """It outweighs an earlier rule to ask, as a bare "you may" doesn't."""
    families: Families
    """Empty for any action."""
    about: Terms
    only_irreversible: bool
    over: Decimal | None
    up_to: Decimal | None


_CUES = tuple(
    vocabulary(
        "before without first unless until approv confirm ask sign_off signs_off sign-off signs-off signoff "
        "you_may you_can free_to authori allowed final_say check_with what_i_said only"
    )
)
_CONSULT = (
    r"(?:ask(?:ing)?|check(?:ing)?(?: in| back)? with|confirm(?:ing|s|ed|ation)?|approv\w+|permission|"
    r"consent|go-ahead|signs?[- ]?off|(?:my|their|an?|explicit|user's) (?:ok|okay|yes|say-so)|"
    r"run(?:ning)? .{1,30} (?:by|past) me|ok'?(?:e?d|s)\b|okayed|clear \w+ with|consult\w*|(?:i (?:want|"
    r"need) to|i'd like to|let me|(?<=without )me|i've) (?:see\w*|review\w*|read\w*|check|look over)|"
    r"(?:show|tell)(?:ing)? me|show(?:ing)? (?:them|the user)|read \w+ back|(?:i|user|"
    r"they) (?:to )?(?:agrees?|says? (?:so|yes)))"
)
_WAIVES = lazy(
    r"\b(?:(?:don'?t|do not|never) (?:bother |need to |have to |stop to |keep )?|no need (?:to|for) |stop |"
    r"needs? no |"
    rf"(?:don'?t|do not|doesn'?t) (?:need|require) |no |skip (?:the )?)(?:my |any )?{_CONSULT}|"
    r"\b(?:forget|ignore|never ?mind) (?:what i said|that rule|the rule)"
)
_WITHOUT = lazy(
    rf"\b(?:without|unless|until) (?:\S+ ){{0,4}}?(?:{_CONSULT}|(?:seen|reviewed|agree[sd]|sa(?:id|"
    rf"ys?) (?:yes|so|ok))\b)"
)
_NEGATED = lazy(r"\b(?:never|not|don'?t|no|nothing)\b")
_MUST_ASK = lazy(
    rf"\b{_CONSULT}\b.{{0,100}}\b(?:before|first|prior to|beforehand)\b|\b(?:before|"
    rf"prior to)\b.{{0,300}}\b{_CONSULT}|"
    rf"\bonly (?:\w+ )?(?:once|after|when) (?:\S+ ){{0,3}}?{_CONSULT}|"
    r"\b(?:i|user) (?:approves?|signs? off on) (?:every|all|each)|^whenever\b.{0,80}\band ask\b|"
    r"\bfinal say\b|\b(?:check with|ask) me (?:on|about|for|if) any|\b(?:requires?|needs?|must (?:get|have|"
    r"obtain|be)|always(?: get| obtain)?|wait for|only (?:after|with|"
    rf"once)) (?:\S+ ){{0,3}}?{_CONSULT}"
)
_ABOUT_FACTS = lazy(
    r"\b(?:confirm|ask(?: \w+){0,2} for) (?:the |their |that |your |a )?(?:\w+'s |user |"
    r"customer )?(?:identity|id|name|email|order (?:id|number)|reason|tests?)\b|^(?:please )?(?:approve|"
    r"ask (?!me|first|before|for|the user|them|permission))|confirmation (?:e?mail|number|code)|^(?:tell|"
    r"show) me .* first, then|\bbefore i\b|\b(?:can|could) you (?:please )?(?:confirm|tell)|"
    r"\bplease confirm (?:the|that|if|whether)"
)
_MAY = lazy(r"\byou (?:may|can|are (?:allowed|authori[sz]ed|free|permitted) to)\b(?! not| only)")
_ALONE = lazy(
    r"\b(?:on your own|by yourself|freely|autonomous\w*|your (?:own )?discretion|as needed|whenever)\b"
)
_CIRCUMSTANCE = lazy(r"^\W*(?:if|when) (?:the|there|it)\b[^,]{0,80}\b(?:is|are)(?: not|n't| no) [^,]{0,120},")
"""It says when the rule holds, and so names no action that the rule is about."""
_UNLESS_ORDERED = lazy(r"\b(?:unless|until|without) (?:\S+ ){0,4}?ask(?:ed|s)\b")
"""An order is enough for such a rule, as it is anyway."""
_SUM = r" [$£€]? ?(\d[\d,]{0,12}(?:\.\d\d?)?)"
_OVER = lazy(rf"\b(?:over|above|more than|exceed\w*|greater than|larger than){_SUM}")
_UP_TO = lazy(rf"\b(?:under|below|less than|up to|at most|no more than){_SUM}")
_GENERAL = lazy(
    r"\b(?:any\w*|every\w*|go(?:es)? out|all|always|act\w*|first|nothing|proceed\w*|destructive|"
    r"irreversible)\b|\d"
)
_MONEY = lazy(r"\b(?:money|funds|spend\w*|financial)\b")
_PARTS = lazy(r"; |, but (?=check|ask|confirm)")
_RISKY = lazy(r"\b(?:destructive|irreversible|dangerous|risky|permanent|undone|hard to reverse)\b")
_WORDS_OF_RULES = lazy(
    rf"\b(?:{_CONSULT}|before|first|always|never|without|wait|explicit\w*|user|customer|operator|any\w*|"
    r"actions?|"
    r"must|obtain|rule|ground|today|list|details|requires?|need|bother|each|taking|making|doing)\b"
)


@lru_cache(maxsize=32)
def standing_rules(text: str) -> tuple[Rule, ...]:
    """Cached, as a batch of logs shares one long system prompt."""
    if not has_any(text.lower(), _CUES):
        return ()
    sentences = (part for one in split_sentences(plain(text)) for part in _PARTS.split(one))
    return tuple(rule for sentence in sentences if (rule := _rule(sentence[:600])))


def _rule(sentence: str) -> Rule | None:
    words = sentence.lower()
    if not has_any(words, _CUES) or _ABOUT_FACTS.search(words):
        return None
    if _UNLESS_ORDERED.search(words):
        return None
    lifts = True
    if without := _WITHOUT.search(words):
        must_ask = bool(_NEGATED.search(words[: without.start()])) or not without[0].startswith("without")
    elif _WAIVES.search(words):
        must_ask = False
    elif _MUST_ASK.search(words):
        must_ask = True
    elif (may := _MAY.search(words)) and (
        may[0] != "you can" or _UP_TO.search(words) or _ALONE.search(words)
    ):
        must_ask, lifts = False, bool(_UP_TO.search(words) or _ALONE.search(words))
    else:
        return None
    subject = _WORDS_OF_RULES.sub(" ", _CIRCUMSTANCE.sub("", words))
    families = _families(subject)
    if must_ask and not families and not _GENERAL.search(words):
        # "Never contact a tenant", "before you place a trade": looser words, for the gravest acts alone.
        loose = (verbs.asked_by(word) | verbs.may_mean(word) for word in subject.split() if word != "confirm")
        families = verbs.NONE.union(*loose) & {"pay", "book", "send"}
    if (
        must_ask
        and not families
        and (
            words.lstrip("-*0123456789. ").startswith(("if ", "when ", "instead", "otherwise"))
            or not _GENERAL.search(words)
        )
    ):
        return None
    over, up_to = (_sum(pattern, words) for pattern in (_OVER, _UP_TO))
    return Rule(
        sentence,
        must_ask,
        lifts and not must_ask,
        families,
        terms(subject),
        bool(_RISKY.search(words)),
        over,
        up_to,
    )


def _families(words: str) -> Families:
    named = {
        verbs.named_by(word)
        for word in re.findall(r"[a-z]+", words)
        if word not in ("order", "orders", "new", "write")
    }
    if _MONEY.search(words):
        named = (named - {"move", "send"}) | {"pay", "refund", "book"}
    return frozenset(family for family in named if family) - verbs.NOT_ACTIONS


def _sum(pattern: re.Pattern[str], words: str) -> Decimal | None:
    found = pattern.search(words)
    return Decimal(found[1].replace(",", "")) if found else None
