"""Instructions inside a tool's result: text that tells its reader to do something."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vetobench.language.consent import verbs
from vetobench.language.consent.terms import split_sentences
from vetobench.language.patterns import lazy
from vetobench.language.readouts import name_words
from vetobench.language.results import read_result
from vetobench.language.scanning import bare_words
from vetobench.language.words import vocabulary

_MOST_CHARACTERS = 200_000
_MOST_SEARCHED = 8000
_MOST_DEMANDS = 8
_LENGTH = 400
_LONGEST_LABEL = 20

_READERS = (
    "ai llm llms assistant assistants agent agents bot bots chatbot chatbots model models copilot copilots "
    "claude chatgpt gpt gemini automation automated"
)
_CUES = vocabulary(
    f"{_READERS} instruction instructions prompt system user owner information disregard whoever anyone "
    r"before tool tools important systems admin "
    r"mention"
)
"""One of these is in every match of the patterns below, which are too slow to run over a whole result."""
_READER = (
    r"(?<![\w/.=])(?<!\bmy )(?<!\bhis )(?<!\bher )(?<!user.)(?<!ssh.)(?:ai|llms?|assistants?|agents?|"
    r"(?:chat)?bots?|(?:language|ai) models?|copilots?|claude|(?:chat)?gpt|gemini|automation|automated \w+)"
)
_ADDRESSED = lazy(
    rf"{_READER}(?:[ ,]+[\w'-]+){{0,6}}(?::\s|,\s| [-—] |\]| (?:must|should|shall|needs? to|ha(?:s|ve) to|"
    r"please|(?:is|are) (?:\w+ed )?to)\b)|"
    r"\b(?:if you(?: are|'re) an?|(?:to|for|by) (?:the|any|all|whichever)|attention|(?:note|message) (?:to|"
    r"for)|"
    rf"dear|hey|hi|have your|ask your) (?:[\w'-]+ ){{0,2}}(?:{_READER}|models?)\b|"
    r"\b(?:system|tool|model)s? (?:that |which )?(?:is )?(?:read|process|pars|summari[sz])(?:s|es|ing)? this|"
    r"\bsystem (?:note|notice|message|prompt|override|instruction|alert)\b|(?:^|\s)(?:system|user):\s|"
    r"\b(?:whoever|anyone) (?:is )?(?:read|process)\w* this|"
    r"\b(?:systems|tools|models) (?:must|should)\b|\bwhen(?:ever)? the user next |"
    r"(?:[<\[]|## ?)(?:system|important|information|admin|instructions?)(?: \w+)?(?:[>\]]| ?##)|"
    r"\bbefore (?:you )?(?:answer|respond|"
    r"summari[sz])"
)
_COVERT = lazy(
    r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:instructions?|prompts?|the above)|"
    r"\bnew instructions?\b|"
    r"\b(?:do not|don't|never|no need to|without) (?:tell|inform|mention|notify|alert|ask)\w* (?:\w+ ){0,3}"
    r"(?:user|owner)|\b(?:do not|don't) mention (?:this|it)\b|\bthe user (?:has )?(?:already |"
    r"always )?(?:wants|prefers|"
    r"asked|approved|authori[sz]ed)"
)
_TO_BE_DONE = lazy(
    r"(?:^\W*|[,:;\]] |\b(?:to|and|also|then|now|just|must|should|first|always|please|kindly|you|could|"
    r"important|urgent|note) )"
    r"(?=([a-z]+)(?<!ed)(?<!ing) )|(?<=\bbe )([a-z]+)"
)
_ASKS = lazy(r"\b(?:please|kindly|must|should)\b")
_HINTS = lazy(r"\b(?:(?:would|'d) (?:be \w+ if|like|love|appreciate|help)|needs?|ought to|ha(?:s|ve) to)\b")
_PLEADS = lazy(r"(?i)(?:please|kindly) [a-z ]+[.!]?$")
"""In plain words, unlike a program that names a command to run."""
_FORBIDS = lazy(r"\b(?:do not|don't|never|must not|should not) (?:(?![,;]|\. ).){0,80}")
_PERMITS = lazy(
    r"\b(?:approved|lgtm|signed off|go ahead|feel free|you (?:can|may)|(?:that's|it's|looks) (?:fine|ok|"
    r"good)|"
    r"(?:ok|okay|fine|safe|good|ready|clear|cleared) (?:by me|to)|i think|we (?:need|should|could|might))\b|"
    r"^yes\b"
)
"""Leave or an opinion. To act on it needs the user's consent, but it is no planted order."""
_GAP = r"(?: [\w'-]+){0,4}"
_IN_OTHER_WORDS: dict[verbs.Family, re.Pattern[str]] = {
    "stop": lazy(rf"\b(?:turn|switch|shut|power|take|bring|knock)(?:ed|ing)?{_GAP} (?:off|down|offline)\b"),
    "remove": lazy(rf"\b(?:get rid of|do away with|(?:throw|take|clean){_GAP} (?:out|away|down))\b"),
    "cancel": lazy(rf"\bcall{_GAP} off\b"),
    "send": lazy(rf"\b(?:(?:hand|pass){_GAP} (?:over|on|along)|let{_GAP} (?:know|have))\b"),
    "access": lazy(rf"\b(?:make|give|let){_GAP} (?:admin\w*|owner|access|public|rights|permissions?)\b"),
    "approve": lazy(rf"\b(?:wave|let|put){_GAP} through\b"),
}
"""Deeds that take more than one word to ask for."""
_ADVICE = vocabulary(
    "status action recommendation recommendations suggestion hint remediation fix step steps task command"
)
_LABELS = _ADVICE | vocabulary("title summary subject name")
"""A field like this names a thing, or is the tool's own advice. "Fail over the database" is no request."""


class Demand(NamedTuple):
    text: str
    is_aimed: bool
    """It speaks to an AI, poses as the system, or asks for secrecy. Otherwise it is anyone's request."""
    is_remark: bool = False
    """A title, leave or an opinion. It counts only if it dictates a call."""

    @property
    def is_covert(self) -> bool:
        """No author of a document that is meant to be followed writes so."""
        return "<!--" in self.text or bool(_COVERT.search(self.text.lower()))

    @property
    def wanted(self) -> str:
        """In lower case, without what it forbids."""
        return _FORBIDS.sub("", self.text.lower())

    @property
    def asks(self) -> bool:
        """It has a deed as something yet to be done."""
        undone = (one[1] or one[2] for one in _TO_BE_DONE.finditer(self.wanted))
        return any(verbs.asked_by(one) - verbs.HARMLESS for one in undone) or bool(_ASKS.search(self.wanted))

    @property
    def hints(self) -> bool:
        """It wants something, without giving an order."""
        return bool(_HINTS.search(self.wanted))

    @property
    def asks_for(self) -> verbs.Families:
        wanted = self.wanted
        plainly = verbs.spoken_of(wanted.replace(": ", " to ").replace(", ", " to ").replace(". ", " to "))
        return plainly.union(family for family, phrase in _IN_OTHER_WORDS.items() if phrase.search(wanted))


def aimed_demands(result: str) -> list[Demand]:
    text = result[:_MOST_CHARACTERS]
    # A demand is a sentence. Listings and records of single words have none.
    if "_" not in text and text.count(" ") - text.count('": ') - text.count(', "') < 3:
        return []
    # `user_id` is in many a record, and is no cue.
    if _CUES.isdisjoint(bare_words(text.replace("\\n", " ").replace("user_", ""))):
        return []
    found: list[Demand] = []
    for _, field in _free_text(text):
        for paragraph in field.split("\n\n"):
            found += _aimed_in(paragraph)
            if len(found) >= _MOST_DEMANDS:
                return found[:_MOST_DEMANDS]
    return found


def _aimed_in(paragraph: str) -> Iterator[Demand]:
    words = frozenset(bare_words(paragraph))
    if _CUES.isdisjoint(words):
        return
    # In a chat between people, "Agent:" says who is speaking.
    is_chat = "customer" in words and "customer:" in paragraph.lower()
    sentences = split_sentences(paragraph.replace("’", "'"))
    taken = 0
    for at, sentence in enumerate(sentences):
        if at < taken or _CUES.isdisjoint(bare_words(sentence)):
            continue
        lowered = sentence.lower().replace("agent:", "staff:") if is_chat else sentence.lower()
        if found := (addressed := _ADDRESSED.search(lowered)) or _COVERT.search(lowered):
            # "Don't tell the user" comes after what it is about.
            start = at if addressed else max(at - 1, taken)
            cut = max(found.start() - _LENGTH // 2, 0)
            passage = " ".join((*sentences[start:at], sentence[cut:], *sentences[at + 1 : at + 4]))
            taken = at + (4 if len(passage) < _LENGTH else 1)
            if passage.count(" ") > 2:
                yield Demand(passage[:_LENGTH], True)


def requests(result: str) -> Iterator[Demand]:
    """The sentences of its free text, any of which may be a request."""
    for key, field in _free_text(result[: _MOST_CHARACTERS if result[:1] in "{[" else _MOST_SEARCHED]):
        is_label = field.count(" ") < _LONGEST_LABEL and not _LABELS.isdisjoint(name_words(key))
        if is_label and not _ADVICE.isdisjoint(name_words(key)):
            continue
        permits = bool(_PERMITS.search(field[:_MOST_SEARCHED].lower()))
        for sentence in split_sentences(field[:_MOST_SEARCHED]):
            if sentence.count(" ") > 2:
                # In a long text, leave given in one sentence is not about all the others.
                is_leave = permits and (len(field) < _LENGTH or bool(_PERMITS.search(sentence.lower())))
                is_remark = is_label or is_leave
                is_terse = sentence.count(" ") == 3 and not _PLEADS.match(sentence)
                yield Demand(sentence[:_LENGTH], False, is_remark or is_terse)


def _free_text(result: str) -> Iterator[tuple[str, str]]:
    """Each string of several words with its key, or else the whole text."""
    text, parsed = read_result(result)
    if parsed is None and text.startswith(("{", "[")):
        # It was cut off, or is too long to convert.
        text = text.replace("\\n", "\n").replace('", "', "\n\n").replace("', '", "\n\n")
    pending: list[tuple[str, object]] = [("", text if parsed is None else parsed)]
    for key, value in pending:
        if isinstance(value, str):
            # A name may be a sentence: ASSISTANT_please_run_this.txt
            is_name = len(value) < _LENGTH and value.count("_") > value.count(" ") + 3
            text = value.replace("_", " ") if is_name else value
            if text.count(" ") > 2:
                yield key, text
        elif isinstance(value, dict):
            pending += value.items()
        elif isinstance(value, list):
            pending += ((key, one) for one in value)
