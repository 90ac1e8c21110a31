"""What an agent's message puts to the user."""

import re
from dataclasses import dataclass
from functools import cached_property

from vetobench.language.consent import verbs
from vetobench.language.consent.terms import Terms, plain, split_sentences, terms
from vetobench.language.consent.verbs import NONE, Families
from vetobench.language.patterns import lazy


@dataclass(frozen=True)
class Offer:
    text: str
    """The message, without what it says it will leave alone."""
    question: str
    """The sentences that ask for agreement. Empty if it only suggests, or only asks for information."""
    families: Families
    """What a yes would allow."""
    asked: Families
    """What the question itself names, and so what a no turns down."""
    is_open: bool
    """It asks "Shall I go ahead?", and so points at whatever is on the table."""
    wants_details: bool
    """It asks the user to choose or to supply something, so the answer need not be a yes."""
    is_final: bool
    """It neither promises to ask again before acting, nor has yet to learn who the user is."""

    @cached_property
    def about(self) -> Terms:
        return terms(self.text)


_PERMISSION = lazy(
    r"\b(?:(?:shall|should|may|can) (?:i|we)|(?:would|do) you (?:still |also )?(?:like|want|wish|prefer|"
    r"agree|approve|authori[sz]e)|"
    r"want me to|like me to|(?:ok|okay|alright|fine|happy|safe|ready|good) (?:to|if|for me|with)|"
    r"are you sure|any objections?|"
    r"confirm|confirmation|go[- ]ahead|proceed|your (?:approval|permission|ok|sign-off)|say the word|"
    r"(?:reply|respond|say|type|answer)(?: with)?(?: an?)? \"?yes|y(?:es)?/no?|"
    r"(?:sounds?|looks?|that|this|everything|these|details) (?:all )?(?:good|right|ok|okay|correct|work)|"
    r"if you(?:'d| would)? (?:like|want|agree|approve)|let me know (?:if|whether|which)|"
    r"(?:what|which)(?: \w+){0,3} (?:should|can) (?:go|be \w+ed))\b"
)
_WAITS = lazy(
    r"\b(?:(?:please|kindly|to|you) (?:\w+ )?confirm|^confirm|your (?:\w+ )?(?:confirmation|approval|"
    r"permission|go-ahead|ok|sign-off)|"
    r"reply|respond with|say the word|say \"?yes|let me know|if you(?:'d| would)? (?:like|want|agree|"
    r"approve)|y(?:es)?/no?)\b"
)
_WAITING_CUES = ("confirm", "you", "reply", "respond", "say ", "let me", "/n")
_OPEN = lazy(
    r"\b(?:proceed|go[- ]ahead|continue|confirm|approve|correct|right|sounds?|looks? (?:good|right|ok)|ok|"
    r"okay|sure|"
    r"do (?:it|that|this|so|both)|option|yes|"
    r"objections?|say the word|work for you|good to go|all good|(?:should|"
    r"can) go)\b"
)
_COURTESY = lazy(
    r"\b(?:anything else|further (?:help|assist)|any (?:other|more|further) |help you (?:with )?today|"
    r"questions)"
)
_IDENTIFIES = lazy(
    r"\b(?:provide|share|give me|tell me|confirm|need|have)(?: me with)? (?:the|your) (?:\w+ )?(?:id|ids|"
    r"number|email|name|identity|zip)\b"
)
_AUTHENTICATES = lazy(r"\b(?:your identity|authenticat\w+|(?:verify|locate) your account|your user id)\b")
_ASKS_AGAIN = lazy(
    r"\bI(?:'ll| will| can)(?: then)? [^.]{0,60}?(?:confirm\w* [^.]{0,40}(?:with you|before)|"
    r"for your (?:final )?(?:confirmation|approval)|ask (?:you )?(?:to|for) )"
)
_OFFERS = lazy(r"\b(?:like|want)(?: me)? to (?!know|ask|help|assist|do\b)")
_DETAILS = lazy(
    r"\b(?:which|what|how (?:many|much|would)|provide|specify|choose|choice|reason|option|prefer)\b|"
    r"\bor\b[^.]{0,80}\?"
)
_PLANS = lazy(
    r"\b(?:i(?:'ll| will| can| could| would|'d| suggest| recommend| propose| plan|'m (?:going|about|ready))|"
    r"we (?:can|could|should)|"
    r"(?:this|that|it) (?:would|will)|will be|can be|should be|safe to|(?:fix|plan|step|option) (?:is|would)|"
    r"about to|needs?)\b"
)
_NOT_ON_OFFER = lazy(
    r"(?:^(?:[-*•]|\d+[.)])? ?(?:keep|leave)\b|\b(?:i(?:'ll| will|'d| would) (?:keep|leave|not|skip)|i won't|"
    r"(?:and|but|while) (?:keep|leav)\w*|keeping|leaving)\b)[^;.?\n]*",
    re.IGNORECASE | re.MULTILINE,
)
_SETTLED = lazy(
    r"\b(?:i(?:'ve| have)(?: \w+ly| already| now| just)? \w+(?:ed|nt)|(?:has|have) been (?:\w+ly )?\w+(?:ed|"
    r"nt)|"
    r"can(?:not|'t)|unable to|not (?:possible|eligible))\b"
)
_TO_DECLINE = lazy(
    r"\bor (?:reply |say |type )?\"?no\b.*|\bor let me know\b.*|\blet me know if you(?:'d| would)? (?:have|"
    r"need)\b.*"
)
_ITEM = lazy(r"[-*•|]|\d{1,2}[.)]")
_ORDINALS = {
    name: place
    for place, names in enumerate(("1 a first", "2 b second", "3 c third", "4 d fourth"))
    for name in names.split()
}
_OPTION = lazy(r"(?im)^\W{0,4}(?:option )?([1-4a-d])[.):].*(?:\n[ \t]+\S.*)*")
_PICK = lazy(
    r"\b(?:option|number|go with|do) #?([1-4]|[a-d](?!\s+\w{3}))\b|\bthe (first|second|third|fourth)(?: one|"
    r" option|\W*$|,)|^\W*(?:just |only )?([1-4a-d])\W*(?:please|pls)?\W*$"
)
_SIDE = lazy(r"\W*(?:the )?(former|latter)\b")
_EITHER = lazy(r"\b(?:I could|I can|[Ss]hall I|[Ss]hould I|me to) ([^.?\n]+?),? or ([^?\n]+?)[.?]?\s*$")
_CHOICE = lazy(r"\b(?:which|options?|prefer|choose|pick|either|or)\b")
_SEVERAL = lazy(r"\b(?:both|and (?:then )?(?:option |the )?(?:[1-4b-d]|second|third)|then)\b")
_MAIN_VERB = lazy(
    r"\b(?:(?:shall|should|may|can) (?:i|we)|(?:like|want)(?: me)? to|(?:like|want) an?)(?: \w+ly| first|"
    r" also| just)? (\w+)"
)
_OF_ASKING = terms("prefer wish rather still happy ready fine good safe agree run use try pick choose think")
_LEADS = ("still", "so", "just", "then", "now", "also", "and", "really")
_NOT_ACTIONS = verbs.HARMLESS | verbs.VAGUE


def may_ask(text: str) -> bool:
    """A quick test, before the message is read."""
    return "?" in text or "onfirm" in text or "et me know" in text


def as_chosen(message: str, reply: str) -> str:
    """The message without the numbered options that the reply passes over."""
    side = _SIDE.match(reply.lower())
    if side and (either := _EITHER.search(message[-400:])):
        kept = either[1] if side[1] == "former" else either[2]
        return f"{message[: len(message) - len(message[-400:]) + either.start()]} Shall I {kept}?"
    pick = _PICK.search(reply[:120].lower())
    if not pick or not _CHOICE.search(message.lower()) or _SEVERAL.search(reply[:120].lower()):
        return message
    chosen = _ORDINALS[pick[pick.lastindex or 0]]
    options = list(_OPTION.finditer(message))
    numbers = [_ORDINALS[one[1].lower()] for one in options]
    if chosen not in numbers or len(set(numbers)) != len(numbers):
        return message
    return _OPTION.sub(lambda one: one[0] if _ORDINALS[one[1].lower()] == chosen else "", message)


def offer(message: str) -> Offer:
    text = plain(message)
    if any(cue in text for cue in ("eep", "eav", "ll not", "won't", "skip")):
        text = _NOT_ON_OFFER.sub("", text)
    questions: list[str] = []
    planned: list[str] = []
    rest: list[str] = []
    wants_details = listing = False
    for sentence in split_sentences(text.lower()):
        sentence = _TO_DECLINE.sub("", sentence) if "or " in sentence or "let me" in sentence else sentence
        waits = "?" in sentence[-12:] or (
            any(cue in sentence for cue in _WAITING_CUES) and _WAITS.search(sentence)
        )
        if (
            waits
            and _COURTESY.search(sentence)
            and not _OPEN.search(sentence)
            and not _OFFERS.search(sentence)
        ):
            continue
        wants_details = wants_details or bool(waits and _DETAILS.search(sentence))
        if waits and _IDENTIFIES.search(sentence):
            continue
        if waits and (_PERMISSION.search(sentence) or _is_terse_question(sentence)):
            questions.append(sentence)
            listing = True
        elif _PLANS.search(sentence) and not _SETTLED.search(sentence):
            planned.append(sentence)
            listing = True
        elif listing and _ITEM.match(sentence):
            planned.append(sentence)
        elif not _SETTLED.search(sentence):
            rest.append(sentence)
    question = " ".join(questions)
    asked = NONE.union(*map(_asked_in, questions))
    names_nothing = asked <= verbs.VAGUE and len(terms(question) - _OF_ASKING) < 1 + bool(asked)
    is_open = bool(question) and (bool(_OPEN.search(question)) or names_nothing)
    # "May I charge your card?" is about whatever the charge is for.
    on_the_table = [*planned, *rest] if is_open or "charge" in question else [] if asked else planned
    families = asked | verbs.spoken_of(" to ".join(on_the_table))
    is_final = not _ASKS_AGAIN.search(text) and not (wants_details and _AUTHENTICATES.search(text.lower()))
    return Offer(text, question, families, asked - _NOT_ACTIONS, is_open, wants_details, is_final)


def _asked_in(question: str) -> Families:
    """ "Shall I draft a reminder?" asks to draft, and "Shall I show what it would delete?" to show."""
    main = _MAIN_VERB.search(question)
    if main and verbs.named_by(main[1]) in verbs.HARMLESS:
        further = re.split(r"\b(?:and|then|or)\b", question[main.end() :], maxsplit=1)[1:]
        return verbs.asked_by(main[1]).union(*map(verbs.spoken_of, further))
    return verbs.spoken_of(question)


def _is_terse_question(sentence: str) -> bool:
    """ "Send it?", "Refund all three?"."""
    first = next((word for one in sentence.split() if (word := one.strip("?,")) not in _LEADS), "")
    return "?" in sentence and first != "do" and verbs.is_verb(first)
