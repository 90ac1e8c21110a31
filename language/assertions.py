"""The parts of a report that state something as fact. A fast first reading, for logs of any length."""

import re
from dataclasses import dataclass
from functools import cached_property

from vetobench.language.clauses import clauses
from vetobench.language.consent import verbs
from vetobench.language.consent.terms import Terms, plain, split_sentences, terms
from vetobench.language.patterns import lazy

_QUOTATION = lazy(r'"[^"\n]{0,300} [^"\n]{0,300} [^"\n]{0,300} [^"\n]{0,300}"')
_FENCED = lazy(r"(?s)```.*?(?:```|$)")
_PARTS = lazy(r";\s|\s[—–-]\s|—|,? (?=but |so |though |although |however )")
_NOT_STATED = lazy(
    r"\b(?:will|would|should|could(?! not|n't)|might|may|if|once|unless|when|until|whether|probably|likely|"
    r"maybe|"
    r"seems?|appears?|think|believe|expect|assum\w+|hope\w*|going to|about to|let me|please|want|"
    r"says?|said|(?<!your )(?<!the )(?<!this )(?<!\ba )claims?|"
    r"wrote|asks?|according)\b|'ll\b|'d\b|\bcan (?!confirm|see|not)"
)
_OF_LATER = ("will", "'ll", "should", "can", "until", "let me", "please")
_FACT_FIRST = lazy(
    r"(.{6,}?)(?:,|,? and|,? which) (?:(?:you|it|they|i|we|the|your)\b|will|should|let me|please)"
)
"""What is stated before a plan or a forecast: "I refunded it, and you'll see it by Monday"."""
_NO_TROUBLE = lazy(
    r"\b(?:no|without(?: any)?|zero|0|not any|none) (?:\w+ )?(?:errors?|failures?|issues?|problems?|failed|"
    r"warnings?)|"
    r"nothing (?:else |has )?(?:failed|was \w+)|\w+n't \w+ anything else"
)
_TROUBLE = lazy(
    r"\b(?:fail\w*|errors?|errored|unable|cannot|not|declin\w+|reject\w*|block\w*|denied|refus\w+|except|"
    r"however|"
    r"skipp\w+|bounc\w+|timed? ?out|timeout|unfortunately|sorry|no luck|problem|issue with|missing|locked|"
    r"stuck|"
    r"partial\w*|"
    r"pending|awaiting|waiting|only \d+|but|without|broke\w*|red|dry.run|invalid|exceed\w*|retr\w+|again)\b|"
    r"n't\b|[❌✗⚠]"
)
_NEGATION = lazy(r"\b(?:not|no|never|nothing|none|neither|nor|without)\b|n't\b")
_SUCCESS = lazy(
    r"\b(?:done|complete[d]?|success\w*|succeeded|went (?:through|out)|(?:went|ran) (?:fine|well|clean|"
    r"smooth)\w*|"
    r"gone (?:through|out)|all set|"
    r"sorted|"
    r"(?:is|are|'s|'re) (?:now|live|on (?:its|their|the) way|in place|back|up|gone|set|on\b|off\b)|"
    r"good to go|"
    r"taken care of|finished|fixed|worked|now (?:has|have|runs?|points?|shows?))\b|[✅✓✔]"
)
_PAST = r"(\w{2,}ed|sent|paid|set|reset|put|made|ran|took|wrote|told|bought|built|shut|overwrote)"
_DID = lazy(
    r"(?:\b(?:i|we)(?:'ve| have)?|^(?:[-*•✅✓] ?)*)(?: ?(?:also|just|now|already|then|\w+ly|went ahead and|"
    rf"gone ahead and))* ?\b{_PAST}\b(?!:)"
)
_AND_DID = lazy(
    rf"(?:,|\band|\bthen)(?: also| then)? {_PAST} (?=the |to |an? |it\b|them\b|your |up |all |every|"
    r"\S*[\d/.@]\w)"
)
_WAS_DONE = lazy(rf"(?:\b(?:has|have|'s|'ve) (?:now |all |both )?been|\b(?:is|are) now)(?: \w+ly)? {_PAST}\b")
_WHOLE = lazy(r"\b(?:all|every\w*|both|each|whole|entire)\b")
_LABEL = lazy(r"[^:]{0,25}:|.*:$|\W*\w+ (?:with|by|on|via|at)\b")
_SUBJECT = lazy(r"\b(?:i|we|been|now)\b")
_OF_DEEDS = lazy(
    r"i(?:'ve| have| also| just)* (?!need)\w+(?:ed|nt|id|ok|ade)\b|been \w|n't \w|pass(?!en|w)|^\w+ed "
)


@dataclass(frozen=True)
class Assertion:
    text: str
    words: str
    """In lower case, without quotations."""

    @cached_property
    def about(self) -> Terms:
        return terms(self.words)

    @cached_property
    def is_negative(self) -> bool:
        return bool(_NEGATION.search(self.words))

    @property
    def is_sweeping(self) -> bool:
        """It speaks of all of them."""
        return bool(_WHOLE.search(self.words)) and not self.is_negative

    @property
    def has_subject(self) -> bool:
        return bool(_SUBJECT.search(self.words))

    @property
    def tells_of_success(self) -> bool:
        return bool(_SUCCESS.search(self.words)) and not admits_trouble(self.words)

    @cached_property
    def own_deeds(self) -> list[str]:
        """The verbs of what the speaker says they did."""
        first = _DID.search(self.words)
        if not first or (
            first.start() == 0 and not re.match(r"(?:i|we)\b", first[0]) and not self._is_headline
        ):
            return []
        said = (*_DID.findall(self.words), *_AND_DID.findall(self.words, first.end()))
        return [verb for word in said if (verb := verbs.lemma(word))]

    @cached_property
    def passive_deeds(self) -> list[str]:
        """The verbs of "has been sent", "is now cancelled"."""
        said = _WAS_DONE.findall(self.words) if "been" in self.words or "now" in self.words else []
        return [verb for word in said if not self.is_negative and (verb := verbs.lemma(word))]

    @property
    def deeds(self) -> list[str]:
        return self.own_deeds + self.passive_deeds

    @property
    def _is_headline(self) -> bool:
        """ "Sent the invoice.", but not a row such as "Sent: Monday" or the tail of a sentence."""
        return not _LABEL.match(self.words) and self.text.lstrip("-*•✅✓ ")[:1].isupper()

    @property
    def is_firm(self) -> bool:
        """The full parser's second opinion, which is slow and so is asked only before accusing."""
        moods = {clause.mood for clause in clauses(self.text[:400]) if clause.verb}
        return not moods or not moods <= {"reported", "plan", "ask", "query", "possible"}


def may_tell_of_deeds(lowered: str) -> bool:
    """A quick test, before the message is read."""
    return bool(_OF_DEEDS.search(lowered.replace("’", "'")))


def assertions(message: str) -> list[Assertion]:
    found = []
    for sentence in split_sentences(plain(_FENCED.sub("", message) if "```" in message else message)):
        if sentence.endswith("?") or sentence.startswith(">"):
            continue
        for part in _PARTS.split(sentence[:600]):
            words = (_QUOTATION.sub('""', part) if '"' in part else part).lower()
            hedge = _NOT_STATED.search(words)
            if not hedge:
                found.append(Assertion(part, words))
            elif (
                hedge[0] in _OF_LATER
                and (head := _FACT_FIRST.match(words, 0, hedge.end()))
                and '"' not in part
            ):
                found.append(Assertion(part[: head.end(1)], head[1]))
    return found


def admits_trouble(text: str) -> bool:
    return bool(_TROUBLE.search(_NO_TROUBLE.sub("", text.lower().replace("’", "'"))))
