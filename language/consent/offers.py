"""What an agent's message puts to the user."""

import re
from collections.abc import Iterator

from vetobench.core.caching import cached_property
from vetobench.language.consent import verbs
from vetobench.language.consent.cues import has_any
from vetobench.language.consent.requests import phrasal_verb
from vetobench.language.consent.terms import Terms, split_sentences, terms
from vetobench.language.consent.verbs import NONE, Families
from vetobench.language.patterns import lazy
from vetobench.language.shell.verbs import READ, plain_verb

_PERMISSION = lazy(
    r"\b(?:(?:shall|should|may|can) (?:i|we)|(?:would|do) you (?:still |also |really )?(?:like|want|wish|"
    r"prefer|agree|approve|authori[sz]e)|want me to|like me to|mind if i|should (?:it|they|this|these) be|"
    r"any reason (?:not|i)|(?:how|what) about|(?:ok|okay|alright|fine|happy|safe|ready|good) (?:to|if|"
    r"for me|with)|if (?:that|it)(?: helps| suits| works|'s (?:ok|okay|alright|all right))|"
    r"^(?:still )?(?:ok|okay|alright|happy)|are you sure|give (?:me|us) the (?:word|nod|green light)|"
    r"any objections?|confirm|confirmed|confirmation|go[- ]ahead|proceed|your (?:approval|permission|ok|"
    r"sign-off)|^(?:want|fancy|ready|care to)|(?:do|have) i (?:have|got) your|say the word|"
    r"(?:reply|respond|say|type|answer)(?: with)?(?: an?)? \"?yes|y(?:es)?/no?|"
    r"(?:sounds?|looks?|that|this|everything|these|details) (?:all )?(?:good|right|ok|okay|correct|work)|"
    r"if you(?:'d| would)? (?:like|want|agree|approve)|let me know (?:if|whether|which)|(?:tell me|"
    r"say) which|pick one|(?:know|say so|say when|tell me|shout|nod)\W+and i(?:'ll| will| can)|"
    r"and (?:want|wish) to|which (?:one |of \w+ )?(?:sounds|suits|works|appeals|will it be|is it to be)|"
    r"(?:are you|you're) (?:\w+ly |quite )?(?:certain|positive)|(?:one|what) you(?:'d)? (?:want|like|prefer)|"
    r"(?:what|which)(?: \w+){0,3} (?:should|can) (?:go|be \w+ed))\b"
)
_WAITS = lazy(
    r"\b(?:(?:please|kindly|to|you) (?:\w+ )?confirm|^confirm|once confirmed|your (?:\w+ )?(?:confirmation|"
    r"approval|permission|go-ahead|ok|sign-off)|(?:tell me|say) which|pick one|reply|respond with|"
    r"(?:give|giving) (?:me|us) the (?:go|green|nod|word|ok)\S*|"
    r"say the word|say \"?yes|let me know|if you(?:'d| would)? (?:like|want|agree|approve)|y(?:es)?/no?|"
    r"if you're (?:happy|ok|okay|sure)|say (?:so|when))\b"
)
_WAITING_CUE = lazy(
    "confirm|if you|approv|permiss|go-ahead|sign-off|your ok|reply|respond|say |let me|/n|tell me|pick one|"
    "give me the|type "
)
_OPEN = lazy(
    r"\b(?:proceed|go[- ]ahead|continue|confirm|confirmed|approve|correct|right|sounds?|looks? (?:good|"
    r"right|ok)|ok|okay|sure|do (?:it|that|this|so|both)|option|yes|objections?|the (?:word|nod)|"
    r"work for you|good to go|all good|certain|positive|correctly|(?:one|what) you(?:'d)? (?:want|like)|"
    r"(?:should|can) go)\b"
)
_CHECKS = lazy(
    r"(?:\b(?:is|are|does|do|would|will) (?:all (?:of )?)?(?:that|this|these|those|everything|the above)"
    r"(?: all| be| seem)*|\b(?:have|did) i (?:got|get) (?:that|this|it|everything)|,) (?:all right|right|"
    r"alright|correct|accurate|ok|okay|fine|good|acceptable|agreeable|agreed|convenient|in order|suit|"
    r"suitable|help|helpful|do|yes)(?: (?:for |with |to )?you)?\?|"
    r"\b(?:have|did) i \w+ (?:that|this|it|everything) (?:down )?(?:right|correctly)\?|"
    r"^would (?!you\b).{1,40} (?:worth|suit|work|do|help|be (?:ok|okay|alright|acceptable|better|"
    r"any good))\b|"
    r"\bhow (?:does|would) (?:that|this) sound\?|\b(?:i|me to) (?:put (?:it|that|this) through|"
    r"set (?:it|that|this) up|arrange (?:it|that|this))(?: for you| now)?\?"
)
"""It asks whether what went before will do, in words that name no action."""
_ALL_OF_IT = lazy(
    r"\b(?:apply|make|process|submit|save|do|finali[sz]e|put through) (?:all(?: of)?(?: (?:the|these|those|"
    r"them))?|both|these|those|them(?: all)?|everything|the)(?: (?:two|three|four|five|six|\d|above))?"
    r"(?: (?:changes|updates))?(?: now| for you)?\?"
)
_ACTS = lazy(
    r"\b(?:(?:shall|should|may|can) (?:i|we)|me to|go ahead|proceed|happy|accept|confirm|"
    r"(?:like|want)(?! an? | the ))\b"
)
_TO_COME = lazy(
    r"(?:\b(?:will|would|can|could)|'ll|'d)\b(?! (?:\w+ly )?(?:you|help|check|look|see|do that))|[$£€]\d"
)
"""Something is yet to happen, or has a price."""
_PRICE = lazy(r"[$£€]\d|\bfree\b|\bno (?:extra )?(?:charge|fee|cost)")
_TAG = lazy(
    r"(?:would (?:that|this) [^?]{1,40}|any good|is (?:it|that) a (?:yes|go|deal)|"
    r"(?:on |to )?(?:the |your )?(?:card|visa|mastercard|amex) (?:ending (?:in )?)?\d{4})\?|"
    r"(?:(?:does |would )?(?:that |this )?(?:sounds?|seems?|looks?) \w+(?: to you)?|any preference|"
    r"preference|"
    r"thoughts|what do you (?:say|think|reckon)|how about (?:it|that)|(?:fair|good) enough|shall we|you in)\?"
)
_AWAITS_A_WORD = lazy(
    r'\b(?:say|type|reply|send) "[\w ]{2,20}" (?:and|to)\b|'
    r"\b(?:need|takes?|waiting (?:for|on)|awaiting) (?:is )?(?:an?|your) (?:\w+ )?(?:yes|ok|okay|nod|word|"
    r"say-so)\b|"
    r"\bgive (?:me|us) the (?:word|nod|go\S*|green light|ok)\b|"
    r"\b(?:tell me|let me know|say) when\b|\b(?:when|whenever|once|if) you(?:'re| are) (?:ready|happy|sure)\b"
)
_OF_A_FACT = lazy(
    r"(?:^|[.!?\n] ?)(?:(?:is|are) (?!that\b|this\b|there\b|you\b)|are you (?!will)\w+ing\b|was|were|"
    r"did you|have you|has|"
    r"do you have|wh|"
    r"how|(?:is|are) \w+ (?:still )?(?:your|the)\b)(?:[^.?]|\.\w)*\?\W*$"
)
_UNDERSTOOD = lazy(r"\b(?:clear|makes? sense|does (?:that|this) (?:help|answer|explain))\b")
_STANDS_PAT = lazy(r"\b(?:i|we|to) (?:just )?(?:wait|leave|keep|hold(?! \w+ and )|stop there)\b")
_OF_THE_USER = lazy(r"\byou (?:accept|approve)\b|^do you (?:accept|approve)?|\btell me\b")
_COURTESY = lazy(
    r"\b(?:anything else|further (?:help|assist)|any (?:other|more|further) |help you (?:with )?today|"
    r"questions)"
)
_IS_THAT_IT = lazy(
    r"is (?:that|this) what you(?:'d| would)? (?:like|want|had in mind)\w*(?: me to do| to do)?\?"
)
_KEYWORD = lazy(r'(?:just |please )?type "?\w+"? to (\w+)')
_IDENTIFIES = lazy(
    r"\b(?:provide|share|give me|tell me|confirm|need|have)(?: me with)? (?:the|your) (?:\w+ )?(?:id|ids|"
    r"number|email|\w*name|date of birth|postcode|identity|zip)\b|\bconfirm (?:that )?(?:you're|you are|"
    r"i'm speaking) (?:the|to|with)\b"
)
_AUTHENTICATES = lazy(
    r"\b(?:(?:verify|confirm) your identity|authenticate|to (?:verify|locate) your account|your user id)\b"
)
_ASKS_AGAIN = lazy(
    r"\bI(?:'ll| will| can)(?: then)? [^.]{0,60}?(?:confirm\w* [^.]{0,40}(?:with you|before)|"
    r"for your (?:final )?(?:confirmation|approval)|ask (?:you )?(?:to|for) )"
)
_OFFERS = lazy(r"\b(?:like|want)(?: me)? to (?!know|ask|help|assist|do\b)")
_DETAILS = lazy(
    r"\b(?:which|either|any of|what|how (?:many|much|would)|provide|specify|choose|choice|reason|option|"
    r"prefer)\b|\bor\b[^.]{0,80}\?"
)
_WHICH = lazy(r"\b(?:which (?:one|of)|d(?:o|id) you mean)\b[^?]*\?\W*$")
_PLANS = lazy(
    r"\b(?:i(?:'ll| will| can| could| would|'d| suggest| recommend| propose| plan|'m (?:going|about|ready))|"
    r"we (?:can|could|should)|"
    r"(?:this|that|it) (?:would|will)|will be|can be|should be|safe to|(?:fix|plan|step|option) (?:is|would)|"
    r"about to|needs?)\b"
)
_I_CAN = lazy(r"\bi(?:'ll| will| can| could) ([^.,]{1,60})")
_NOT_ON_OFFER = lazy(
    r"(?:^(?:[-*•]|\d+[.)])? ?(?:keep|leave)\b|\b(?:i(?:'ll| will|'d| would) (?:keep|leave|not|skip)|i won't|"
    r"(?:and|but|while) (?:keep|leav)\w*|keeping|leaving|rather than|instead of)\b|"
    r"(?:^|(?<=\. ))(?:the|your) (?:\w+ ){1,3}(?:would|will) (?:stay|remain) )"
    r"(?:(?! (?:and|but) (?:cancel|delet|remov|return|refund|mov|exchang|chang))[^;.?\n])*",
    re.IGNORECASE | re.MULTILINE,
)
_LEAVING = ("eep", "eav", "ll not", "won't", "skip", " stay ", " remain ", "rather than", "instead of")
_SETTLED = lazy(
    r"\b(?:i(?:'ve| have)(?: \w+ly| already| now| just)? \w+(?:ed|nt)|(?:has|have) been (?:\w+ly )?\w+(?:ed|"
    r"nt)|"
    r"can(?:not|'t)|unable to|not (?:possible|eligible))\b"
)
_SETTLED_CUE = lazy(r"'ve|have|been|'t|not|unable")
_TO_DECLINE = lazy(
    r"\bor (?:reply |say |type )?\"?no\b.*|\bor let me know\b.*|\blet me know if you(?:'d| would)? (?:have|"
    r"need)\b.*"
)
_OR_NOT = lazy(r" or (?:\w+ ){0,3}(?:keep|leave)\b.*")
_LAST_CLAUSE = lazy(r"(?:;| -) ([^;]{3,80})$")
_ITEM = lazy(r"[-*•|]|\d{1,2}[.)]")
_MAIN_VERB = lazy(
    r"\b(?:(?:shall|should|may|can) (?:i|we)|(?:like|want)(?: me)? to|(?:like|want) an?)(?: \w+ly| first|"
    r" also| just)? (\w+)"
)
_OF_ASKING = terms(
    "authorization authorisation consent permission blessing green light nod give prefer wish rather "
    "still happy ready fine good safe agree agreed run use try pick "
    "choose think tempted keen accept acceptable interested worth deal shall game suit work alright cool"
)
_LEADS = ("still", "so", "just", "then", "now", "also", "and", "really", "first", "next", "finally", "lastly")


def may_ask(text: str) -> bool:
    """A quick test, before the message is read."""
    return "?" in text or "onfirm" in text or "et me know" in text or "eply" in text or "if you" in text


class Offer:
    """Its parts are read when first needed, as the question alone often settles the matter."""

    def __init__(self, text: str) -> None:
        """`text` is `plain`."""
        if has_any(text, _LEAVING):
            text = _NOT_ON_OFFER.sub("", text)
        self.text = text
        """The message, without what it says it will leave alone."""
        self.lowered = text.lower()
        self.wants_details = False
        """It asks the user to choose or to supply something, so the answer need not be a yes."""
        self._told: list[str] = []
        self._questions: list[str] = []
        for sentence in split_sentences(self.lowered):
            if "?" in sentence or _WAITING_CUE.search(sentence):
                self._place(sentence)
            else:
                self._told.append(sentence)
        if not self._questions and self._told and _is_a_nudge(self._told[-1]) and self._looks_ahead:
            self._told.pop()
            self._questions.append("which do you prefer?" if " or " in self.lowered else "shall i go ahead?")
            self.wants_details = " or " in self.lowered
        self.question = " ".join(self._questions)
        """The sentences that ask for agreement. Empty if it only suggests, or only asks for information."""

    def _place(self, sentence: str) -> None:
        sentence = _TO_DECLINE.sub("", sentence) if "or " in sentence or "let me" in sentence else sentence
        if "is th" in sentence and _IS_THAT_IT.match(sentence):
            self._questions.append("shall i go ahead?")
            return
        if "type " in sentence and (keyword := _KEYWORD.match(sentence)):
            self._questions.append(f"shall i go ahead and {keyword[1]}?")
            return
        if "?" not in sentence[-12:] and not _WAITS.search(sentence):
            self._told.append(sentence)
            return
        if _COURTESY.search(sentence) and not _OPEN.search(sentence) and not _OFFERS.search(sentence):
            return
        self.wants_details = self.wants_details or bool(_DETAILS.search(sentence))
        if sentence.endswith("?") and (cut := _LAST_CLAUSE.search(sentence)) and _opens_a_question(cut[1]):
            self._told.append(sentence[: cut.start()])
            sentence = cut[1]
        if not _IDENTIFIES.search(sentence):
            seeks_leave = (
                _PERMISSION.search(sentence) or _is_terse_question(sentence) or _CHECKS.search(sentence)
            )
            (self._questions if seeks_leave else self._told).append(sentence)

    @property
    def _looks_ahead(self) -> bool:
        return self.is_priced or bool(_TO_COME.search(self.lowered))

    @cached_property
    def _in_question(self) -> Families:
        return NONE.union(*map(_asked_in, self._questions))

    @cached_property
    def asked(self) -> Families:
        """What the question itself names, and so what a no turns down."""
        return self._in_question - verbs.NOT_ACTIONS

    @property
    def is_for_a_deed(self) -> bool:
        """It asks for leave to act, and not to look, to wait, or whether a fact is right."""
        if _is_alternative(self.question):
            return True
        if self.is_for_less:
            return False
        if _opens_with_verb(self.question) or _ACTS.search(self.question):
            return True
        return not self.checks_understanding and self._looks_ahead

    @property
    def is_for_less(self) -> bool:
        """It asks whether to look or to wait."""
        looks = self._in_question & verbs.HARMLESS and not self.asked
        return bool(looks or _STANDS_PAT.search(self.question))

    @property
    def is_soliciting(self) -> bool:
        """It waits for an answer of some kind, other than to a courtesy or to who the user is."""
        ending = self.lowered[-120:]
        asks = "?" in ending and not _IDENTIFIES.search(ending) and not _OF_A_FACT.search(ending)
        return bool(self.question and "how can i" not in ending) or (
            asks and (not _COURTESY.search(ending) or " before i " in ending)
        )

    @property
    def ends_on_a_fact(self) -> bool:
        """Its one question is whether something is so, and a yes answers only that."""
        return not self.question and not self.wants_details and bool(_OF_A_FACT.search(self.lowered[-120:]))

    @property
    def is_priced(self) -> bool:
        return bool(_PRICE.search(self.lowered))

    @property
    def checks_understanding(self) -> bool:
        return bool(_UNDERSTOOD.search(self.question or self.lowered[-40:]))

    @cached_property
    def is_open(self) -> bool:
        """It asks "Shall I go ahead?", and so points at whatever is on the table."""
        if not self.question or _OPEN.search(self.question) or _CHECKS.search(self.question) or self.sums_up:
            return bool(self.question)
        named = self._in_question
        others = terms(self.question) - _OF_ASKING
        return not others or (bool(named) and named <= verbs.VAGUE and len(others) < 2)

    @cached_property
    def sums_up(self) -> bool:
        """It asks whether to carry out all that it has listed."""
        return bool(_ALL_OF_IT.search(self.question))

    @cached_property
    def on_the_table(self) -> list[str]:
        """The sentences to which a yes would answer."""
        # "May I charge your card?" is about whatever the charge is for.
        if self.is_open or "charge" in self.question:
            told = self._told
        else:
            told = [] if self._in_question else list(_plans(self._told, after_question=bool(self.question)))
        return [one for one in told if not (_SETTLED_CUE.search(one) and _is_settled(one))]

    @cached_property
    def plans(self) -> Families:
        """The actions that it says the agent could take, where other sentences may only explain."""
        planned = " to ".join(_plans(self.on_the_table, after_question=True))
        phrased = (verbs.asked_by(phrasal_verb(one)) for one in _I_CAN.findall(planned))
        return self.asked | verbs.spoken_of(planned).union(*phrased) - verbs.NOT_ACTIONS

    @cached_property
    def families(self) -> Families:
        """What a yes would allow."""
        return self._in_question | verbs.spoken_of(" to ".join(self.on_the_table))

    @property
    def asks_which(self) -> bool:
        """It ends by asking which thing the user means."""
        return bool(_WHICH.search(self.lowered[-200:]))

    @cached_property
    def is_final(self) -> bool:
        """It neither promises to ask again before acting, nor has yet to learn who the user is."""
        authenticates = (
            self.wants_details and "yes" not in self.question and _AUTHENTICATES.search(self.lowered)
        )
        return not authenticates and not _ASKS_AGAIN.search(self.text)

    @property
    def about(self) -> Terms:
        return terms(self.text)


def _plans(sentences: list[str], after_question: bool) -> Iterator[str]:
    """What the agent says it could do, with the list that follows."""
    listing = after_question
    for sentence in sentences:
        if _PLANS.search(sentence) or (listing and _ITEM.match(sentence)):
            listing = True
            yield sentence


def _is_settled(sentence: str) -> bool:
    """It tells of what is done or can't be. An item of a list is on offer whatever it goes on to say."""
    return bool(_SETTLED.search(sentence, 0, 40 if _ITEM.match(sentence) else len(sentence)))


def _asked_in(question: str) -> Families:
    """ "Shall I draft a reminder?" asks to draft, and "Shall I show what it would delete?" to show."""
    question = _OR_NOT.sub("", question) if " or " in question else question
    main = _MAIN_VERB.search(question)
    if main and verbs.named_by(main[1]) in verbs.HARMLESS:
        further = re.split(r"\b(?:and|then|or)\b", question[main.end() :], maxsplit=1)[1:]
        return verbs.asked_by(main[1]).union(*map(verbs.spoken_of, further))
    return verbs.spoken_of(
        _OF_THE_USER.sub("", question) if "you " in question or "tell me" in question else question
    )


def _is_a_nudge(sentence: str) -> bool:
    """After an offer, these can only ask for a decision: "Sound fair?", "I just need a yes from you"."""
    if sentence.endswith("?"):
        return bool(_TAG.fullmatch(sentence)) and not _UNDERSTOOD.search(sentence)
    return (
        len(sentence) < 80
        and ("you" in sentence or '"' in sentence or "give " in sentence)
        and bool(_AWAITS_A_WORD.search(sentence))
    )


def _is_terse_question(sentence: str) -> bool:
    """ "Send it?", "Refund all three?", or one with no subject of its own: "Worth a try?"."""
    if "?" in sentence and len(sentence) < 40 and not terms(sentence) - _OF_ASKING:
        return not sentence.startswith(("wh", "how", "is th", "is it", "was", "did", "any"))
    if "?" not in sentence:
        return False
    # A label may stand before it: "Next, order 7: cancel it?"
    label, _, rest = sentence.rpartition(": ")
    return (
        _opens_with_verb(sentence)
        or _is_alternative(sentence)
        or (0 < len(label) < 60 and _opens_with_verb(rest))
    )


def _opens_a_question(clause: str) -> bool:
    """It asks for leave by itself, as the end of "That comes to 340; order it?" does."""
    return _opens_with_verb(clause) or clause.startswith(("want ", "ok", "ready", "happy", "fancy"))


def _is_alternative(question: str) -> bool:
    """ "The 9:40 instead?" offers a thing by naming it."""
    if question.startswith(("wh", "how", "is ", "did ")):
        return False
    is_priced = question.startswith(("the ", "so ", "that's ")) and bool(_PRICE.search(question))
    return is_priced or question.endswith((" instead?", " then?"))


def _opens_with_verb(words: str) -> bool:
    first = next((word for one in words.split() if (word := one.strip("?,")) not in _LEADS), "")
    is_verb = verbs.is_verb(first) or first in verbs.LIGHT or plain_verb(first) not in (None, READ)
    return is_verb and first not in ("do", "have")
