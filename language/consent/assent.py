"""How a reply leans, when it answers a clear proposal with neither a yes nor a no.

People agree in endless ways and hold back in few, so the signs of holding back are looked for first.
"""

from collections.abc import Sequence
from typing import Literal

from vetobench.language.consent.cues import either
from vetobench.language.consent.statements import Statement
from vetobench.language.consent.terms import UNSPECIFIC, WEEKDAYS, Terms, split_sentences, terms
from vetobench.language.patterns import lazy

Leaning = Literal["for", "against", "unknown"]

_NO_QUARREL = either(
    r"\b(?:no|not an?|(?:shouldn'?t|won'?t|wouldn'?t) be an?|(?:don'?t|do not) (?:have|see) (?:an?|"
    r"any)) (?:problem|issue|complaint|objection|"
    r"concern|argument|correction|typo|mistake|error|doubt|choice)s?\b|\b(?:if it's )?(?:no|"
    r"not too much) trouble\b",
    r"\b(?:can'?t|cannot|couldn'?t|won'?t) (?:argue|complain|say no|wait(?! (?:that|so|for|until|any))|"
    r"agree more|\w+ (?:\w+ ){0,3}(?:better|enough|fairer))\b",
    r"(?:n't|\bnot|\bno)\b.{0,40}\b(?:why not|reason not to)$",
    r"\b(?:never been|couldn'?t be) (?:more (?:certain|sure|ready)|surer|happier)\b",
    r"\bnothing to (?:add|change|correct)\b|\bnot bad\b|\bbetter than nothing\b|\bwouldn'?t (?:mind|"
    r"say no)\b",
)
"""A denial of any objection, which is assent for all its negatives."""
_REASON = lazy(r"\b(?:since|because|as i|as we|so that|so i)\b.*")
_THANKS = lazy(r"\bthank(?:s| you)(?: \w+ much)? for .*")
_RESERVES = either(
    r"\b(?:perhaps|possibly|depends|unsure|dunno|though|although|might|unless|instead|"
    r"rather|prefer|ideally|only|eventually|later|first(?! class| one| option| place| time)|yet|after all|"
    r"unfortunately|"
    r"afraid(?! so)|sadly|wrong|mistake|yikes|oof|oops|ouch|catch|steep|expensive|pricey|too \w+|a lot(?!$)|"
    r"(?:less|more|higher|lower|longer) than(?! (?:fair|happy|generous|fine|enough|ok))|be better|"
    r"i thought|if (?:i|we|it|only)(?! must| have to)|as (?:i am|it is)|"
    r"hoping (?:for|to) \w+|wait|brb|back soon)\b",
    r"\b(?:interesting|asking|curious|wondering|noted|i see|to know|that's all(?! i (?:want|ask)| right|"
    r" good| fine|"
    r" correct)|"
    r"question|(?<!much )(?<!no )point|in theory|"
    r"my (?:wife|husband|partner|boss|manager)(?! will (?:be|love)| and i\b))\b",
    r"\b(?:i|we)'ll (?:see|think|ask|have to|let|manage|leave|look|keep|st[ai]\w+)\b|\bno need\b",
    r"\b(?:current|existing) \w+ is\b",
    r"^(?:i'?m|i am|we'?re) (?:good|fine|ok(?:ay)?|all set)$",
)
_HEDGES = lazy(r"\b(?:maybe|hm+)\b")
_BUT = lazy(r"\b(?:but|however)\b")
_NEGATED = lazy(r"n't\b|\b(?:not|no|never|nothing|nobody|none|cannot|hardly)\b")
_DECLINES = either(
    r"\b(?:that|this|it)(?:'s| is| does| would| wo| will)? ?(?:not|n't|no)\b|\bno(?:body| one) (?:told|said)",
    r"(?:n't|\bnot|\bnever|\bcannot) (?:\w+ly |so |too |that |quite |be |even |have to )?(?:want|need|like|"
    r"think|afford|sure|pay|us(?:e|ing)|interested|happy|keen|convinced|ready|worth|enough|good|what|for|at|"
    r"ask(?:ed)?|agreed?|know|accept|bother|justify|have th\w+|make|do (?:that|it)|really|today|this|that)\b",
    r"^none of|\b(?:not|no)$|\bnot (?:till|until)\b|\bno (?:good|use|thanks?|chance|deal|way)\b",
)
"""A negative about the proposal. Others are as often in the reason for a yes: "I can't do without"."""
_OF_ONESELF = lazy(r"(?:i|we)\b")
_TAKES_IT = lazy(r"(?:(?:obviously|definitely|just) )?(?:both|very|all of (?:it|them))(?: fine| good)?$")
_PUTS_OFF = lazy(r"\b(?:tomorrow|tonight|still|needs?|i'd)\b")
_PRAISE = (
    r"(?:good|great|fine|ideal|perfect|lovely|wonderful|excellent|brilliant|fantastic|amazing|fair|right|"
    r"correct|reasonable|sensible|acceptable|convenient|helpful|generous|kind|appreciated|ok(?:ay)?|alright|"
    r"(?:big |great |huge )?(?:help|relief|lifesaver))"
)
_DEGREE = r"(?:(?:be|an?|all|so|very|really|just|exactly|quite|much|most|more than|absolutely|perfectly) )*"
_WELCOMES = either(
    rf"(?:'s|'d|\b(?:is|are|sounds?|seems?|looks?|would|will)) {_DEGREE}{_PRAISE}"
    r"(?: (?:to|for|by|with) (?:me|us)| of you| then| enough| actually| thanks| thank you)?$",
    rf"^(?:all|more than|very) {_PRAISE}\b|\bthe (?:right|correct) \w+$",
    r"\b(?:suits?|works?)(?: (?:for )?(?:me|us)\b| well| fine)",
    r"^(?:(?:then )?(?:we|you)'re good|confirm\w{1,2})$|^(?:that|it)(?:'d| would| will|'ll) (?:save|help|"
    r"sort|"
    r"solve)\b",
    r"^works$|\b(?:checks out|makes sense|(?:will|'ll|should) (?:have to )?do$)",
    r"\b(?:i|we)(?:'d| would) (?:really |very much )?(?:(?:like|love|appreciate) (?:that|it|to)$|be (?:\w+ )?"
    r"(?:grateful|glad|happy|delighted)(?:$| if you))",
    r"\bwhat (?:i|we)(?:'d| would| was| were)? (?:like|want|need|hop|after|look|had in mind)\w*(?: for)?$",
    r"\b(?:i'?m|i am|we'?re) (?:quite |very )?(?:sure|certain|positive|in|ready|sold)$|"
    r"^(?:very |more than )?happy(?: to)?$|^happy with (?:that|"
    r"it)",
    r"^(?:(?:i guess|i suppose|i think|i believe|i'm afraid) so|we are|"
    r"very much so|if you (?:would|could)|100 ?%|it is|they are|"
    r"you (?:\w+ly )?(?:have(?: it)?|do|did|may|can|bet|got it)(?: indeed)?|i'?ll accept(?: it| that)?)$",
    r"^(?:quite |very |absolutely )?(?:certain|positive)$",
    r"^(?:as soon as (?:you can|possible)|the sooner the better|ready when you are)\b",
)
_WEIGHS = lazy(
    r"\b(?:would(?! you)|if|fees?|costs?|charge\w*|price|how much|penalty|options?|else|other|cheaper|best|"
    r"instead|why|sure|mean|before|first|still|lose|undo\w*|revers\w+)\b"
)
"""A question with one of these is part of making up one's mind; others take the deed for granted."""
_OF_ANOTHER = lazy(r"(?:he|she|they)\b(?!.*(?:\b(?:i|we|me|us|you|though|later|yet|first)\b|\?))")
_MERE_OK = lazy(r"(?:ok(?:ay)?|k|alright|all right|right|fine|cool)$")
_APPLAUDS = lazy(rf"{_PRAISE}$")


def leaning(reply: str, statements: Sequence[Statement], offered: Terms) -> Leaning:
    """`statements` are those of the reply, which lack small words; `offered` is the proposal."""
    words = reply.lower()
    first, *others = split_sentences(words) or [""]
    if others and _is_welcome(first.rstrip(".!"), offered) and all(map(_OF_ANOTHER.match, others)):
        return "for"  # What follows is chat about someone else, whatever it denies.
    if _HEDGES.search(words):
        return "against"
    if len(parts := _BUT.split(words)) > 1:
        # What follows a "but" outweighs what went before.
        last = parts[-1].strip(" .!,")
        if _NO_QUARREL.search(last) and len(last) < 30 and "?" not in words:
            return "for"
        holds_out = "?" in last or any(one.search(last) for one in (_RESERVES, _DECLINES, _PUTS_OFF))
        return "against" if holds_out else "unknown"
    questions = [one.text.lower() for one in statements if one.stance == "question"]
    said = [one.text.lower() for one in statements if one.stance != "question"]
    if any(map(_WEIGHS.search, questions)):
        return "against"
    clauses = [_REASON.sub("", _THANKS.sub("", one)).strip() for one in said]
    rest = [_NO_QUARREL.sub("", one) for one in clauses]
    if any(map(_RESERVES.search, rest)):
        return "against"
    welcome = next(
        (at for at, one in enumerate(rest) if one != clauses[at] or _is_welcome(one, offered)),
        None,
    )
    # A "not" after a welcome is as often in the reason for it as a refusal.
    if rest and _TAKES_IT.match(rest[-1]):
        return "unknown" if any(map(_NEGATED.search, rest)) else "for"
    if any(_declines(one, offered) for one in rest[:welcome]):
        return "against"
    if welcome is not None:
        return "unknown" if any(map(_NEGATED.search, rest[:welcome] + rest[welcome + 1 :])) else "for"
    if questions:
        is_pleased = any(_APPLAUDS.match(one) and not _MERE_OK.match(one) for one in clauses) or any(
            one.stance == "order" and terms(one.text) <= offered for one in statements
        )
        return "unknown" if is_pleased else "against"
    return "against" if any(map(_PUTS_OFF.search, rest)) else "unknown"


def _declines(clause: str, offered: Terms) -> bool:
    """By its wording, or as the user denies something of the offer's own day or sum."""
    if not _NEGATED.search(clause):
        return False
    particulars = (term for term in terms(clause) & offered if term in WEEKDAYS or term[0].isdigit())
    return bool(_DECLINES.search(clause)) or (bool(_OF_ONESELF.match(clause)) and any(particulars))


def _is_welcome(clause: str, offered: Terms) -> bool:
    if _NEGATED.search(clause) or clause.startswith("if that") or not (found := _WELCOMES.search(clause)):
        return False
    before = clause[: found.start()].split()
    if not before or before[-1] in ("that", "this", "it"):
        return True
    # "Thursday would be ideal" welcomes no offer of Tuesday.
    subject = terms(" ".join(before)) - UNSPECIFIC
    others = subject - offered
    is_another = others & WEEKDAYS or any(term[0].isdigit() for term in others)
    return not others or (others != subject and not is_another)
