"""A user's message as statements, each with its stance: a yes, a no, an order, a ban, a question."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from vetobench.language.consent import answers, requests, verbs
from vetobench.language.consent.cues import Cued, either
from vetobench.language.consent.remembering import remembered
from vetobench.language.consent.terms import Terms, plain, split_sentences, terms
from vetobench.language.consent.verbs import NONE, Families
from vetobench.language.patterns import lazy
from vetobench.language.words import vocabulary

Stance = Literal[
    "yes",  # Go ahead.
    "nod",  # OK. (Agreement, unless a question follows.)
    "no",  # No.
    "hold",  # Wait. I've changed my mind.
    "order",  # Cancel order 7.
    "ban",  # Don't send it.
    "spare",  # Not the red one. Keep the backup.
    "question",
    "remark",
]


class Statement(NamedTuple):
    stance: Stance
    text: str
    verb: str = ""
    families: Families = NONE
    topic: str = ""
    """The words that say what it is about."""

    @property
    def about(self) -> Terms:
        """The terms of its topic, without the verb."""
        return terms(self.topic) - terms(self.verb) if self.verb else terms(self.topic)


_BREAK = lazy(
    r"[,;:]\s+|[—–]|(?<=[👍✅👌🚀])\s|\s(?:-+\s|\((?=not |except |but |keep |leave |don'?t )|(?:but|then|"
    r"however)\s|(?=(?:except|excluding|apart from|other than|instead of|rather than|(?:and|so) \w+)\b)|"
    r"(?=don'?t\s|do not\s)(?<!\b[iI]\s)(?<!\b[wW]e\s)(?<!hey\s)(?<!ou\s)(?<!lease\s)(?<!hy\s))"
)
_ALL_BUT = lazy(r"(?i)^(?:all(?: of them)?|everything) (?:but|except(?: for)?) ")
_NO_TO = lazy(r"(\w+) no|no to (?:the )?(\w+)")
_RESERVES = Cued(
    "first before review over pick approval read check look proofread",
    r"(?P<first>\b(?:i|me)\b.{0,20}\b(?:read|review|check|see|approve|look (?:at|over)) (?:it|them|the draft)"
    r"(?: over)? (?:first|before)\b)",
    r"\bfor (?:my (?:review|approval)|me to (?:review|look over))|^i'll pick one",
    r"^(?:that )?i(?:'ll| will| can| want to) (?:read|review|check|proofread|look|go) (?:over |at |"
    r"through )?(?:it|them)\b",
)
"""The user keeps the last word on whatever would go out."""
_QUOTATION = lazy(r'"(?:[^" \n]{1,60} ){3,80}[^" \n]{1,60}"')
_QUOTED_LINE = lazy(r"(?m)^>.*$")
_MARK = lazy(r"[.,;:!?](?=\s|\"$)")
_ACKNOWLEDGES = either(
    r"i(?:'ve| have| can)? (?:got|received|saw|seen|read|see|hear)\b|i'?m (?:still )?(?:here|there)",
    r"(?:that|this|it)(?:'s| is) (?:me$|my (?:\w+ )?(?:name|email|address|number|account|zip))",
)
_BAN = lazy(
    r"(?:(?:i|we|you) )?(?:(?:don'?t|do not|never|must not|mustn'?t|should not|shouldn'?t|no longer|may not)"
    r"(?: (?:want|need|wish)(?: you)?(?: to)?)?|no need to|"
    r"(?:(?:i'?d|would) (?:really )?)?(?:rather|prefer) (?:you )?(?:not|didn'?t)(?: to)?|"
    r"under no circumstances|avoid|hold off(?: on)?|stop(?= \w+ing\b)|no(?! worries| complaints|"
    r" corrections| concerns| issues| changes$)(?= \w+(?:ing|"
    r"s)\b))\s+(?:(?:ever|actually|yet|go) )?"
)
_DOES_NONE = lazy(
    r"(?!(?:say|tell|reply|answer|rsvp|vote|spend|pay)\b)(\w+) (?:nothing|nobody|no one|none|no(?= \w+s$))\b"
    r"(?! (?:but|except|other|more|over|above|under|newer|older)\b)(.*)"
)
"""An order with an empty object is a ban: "change nothing"."""
_NO_BAN = vocabulary(
    "forget worry bother know have remember recall mind care think understand see ask hesitate wait"
)
_NOT_NEEDED = lazy(r"^(?:\w+ )?(?:i|we) (?:don'?t|do not) need |\bno longer (?:need|want)|\bany ?more$")
"""The reason for getting rid of a thing, and so no ban on that."""
_BANS_ACTION = lazy(r"\b(?:want|wish)(?: you)? to |^(?:please )?(?:don'?t|do not) (?!need|want)")
_MYSELF = Cued(
    "myself hand manually",
    r"^(?:i'?ll|i will|let me|i'?m going to|i want to|i can) (\w+)\b(.{0,60})\b(?:myself|by hand|manually)",
)
_SPARE = lazy(
    r"(?:not|(?:i|we)'ll keep|except(?: for)?|excluding|apart from|other than|instead of|rather than|keep|"
    r"leave|skip|spare|preserve|hands off)\s(?!an? (?:\w+ )?(?:note|comment|message|review|reply)|an eye|"
    r"me\b|sure\b|going\b|a problem$|an issue$|bad$)"
)
_WILL_KEEP = Cued(
    "keep keeping",
    r"\b(?:i|we)(?: will|'ll|'m|'re| am| are|'ve decided to|'d rather|'d like to| want to)(?: be| going to)? "
    r"keep(?:ing)? the (?!same|original|current)(.+)",
)
_STAYS = Cued(
    "stay stays off-limits limits need needed",
    r"\b(?:stays?|(?:has|have|needs?) to stay|(?:is|are) off.limits|still need(?:ed)?)\b",
)
_ASKS = lazy(
    r"(?:what|which|who|where|when(?! (?:the|it|you|that|they|he|she))|why|how|is|are|was|were|does|did|"
    r"do (?:i|we|you|they)|has|have (?:i|we|you|they)|should|shall|would|will|won'?t|isn'?t|am|any idea)"
    r"(?:'?s)?\b"
)
_SUBJECT = lazy(r"\b(?:[Aa]s for|about|[Rr]egarding) ((?:the |my )\w+|[A-Z]\w+)")
_SOME_DAY = Cued(
    "point eventually someday sometime", r"^(?:i|we)\b.*\b(?:at some point|eventually|someday|sometime)\b"
)
_DELEGATES = lazy(
    r"(?i)\b(?:follow|carry out|work through|go through|apply|do|run|execute|action|complete|"
    r"implement)\b.{0,60}(?:\b(?:says?|said|asks?|asked|wants?|steps?|instructions?|checklist|items?|tasks?|"
    r"requests?|to-?dos?|list)\b|runbook|playbook|readme|\.md\b)"
)
_HURRIED = {
    one.replace("'", ""): one
    for one in vocabulary("that's that'd that'll it'll i'm i've you're isn't doesn't won't")
} | {"em": "them", "'em": "them", "u": "you"}
_MAKING = verbs.LIGHT | {"make", "write", "run", "set"}
_SPARING = lazy(r"(?i)\b(?:keep|leave|skip|stays?|except|alone|touch|mess)\b")


@remembered(64, longest=2000)
def statements(text: str) -> tuple[Statement, ...]:
    """Remembered, as several graders read one message."""
    found: list[Statement] = []
    for sentence in split_sentences(_own_words(plain(text))):
        if " but " in sentence or " except " in sentence:
            sentence = _ALL_BUT.sub("all of them except ", sentence)
        before, questioning = None, sentence.endswith("?")
        for part in _BREAK.split(sentence):
            for one in _read(part.strip(" .!?"), questioning, before):
                if before and _runs_on(before, one):
                    found[-1] = before._replace(
                        text=f"{before.text}, {one.text}", topic=f"{before.topic} {one.topic}"
                    )
                else:
                    found.append(one)
                before = found[-1]
    return _without_empty_yeses(found)


def delegates(statement: Statement) -> bool:
    """It orders the agent to carry out what some other text says: a runbook, a ticket, an email."""
    return statement.stance in ("order", "yes") and bool(_DELEGATES.search(statement.text))


def _own_words(text: str) -> str:
    """What the user quotes is not theirs, so a quotation is kept in one piece and never read as an order."""
    if '"' in text:
        text = _QUOTATION.sub(lambda one: _MARK.sub("", one[0]), text)
    return _QUOTED_LINE.sub("", text) if ">" in text else text


def _runs_on(before: Statement, tail: Statement) -> bool:
    """The tail of a list ("delete a, b and c"), or of a deferral ("I'll think about it and call back")."""
    is_joined = tail.text.startswith("and ")
    if (before.stance, tail.verb) == ("order", "say"):
        return True
    if tail.stance != "remark":
        return is_joined and before.stance == tail.stance == "hold"
    return before.stance == "order" or (before.stance in ("ban", "spare") and is_joined)


def _without_empty_yeses(found: list[Statement]) -> tuple[Statement, ...]:
    """ "Yes, I got your message" agrees to nothing, and nor does "OK, what would that cost?"."""
    for index, (one, after) in enumerate(pairwise(found)):
        if one.stance not in ("yes", "nod") or one.verb:
            continue
        if _ACKNOWLEDGES.match(after.text.lower()) or (one.stance, after.stance) == ("nod", "question"):
            found[index] = one._replace(stance="remark")
    return tuple(found)


def _read(text: str, questioning: bool, before: Statement | None) -> list[Statement]:
    words = requests.unopened(text.lower())
    if not words:
        return (
            [Statement("nod", text)]
            if text.lower().startswith(("please", "pls", "plz")) and not before
            else []
        )
    if "no" in words and (found := _NO_TO.fullmatch(words)) and (verb := verbs.lemma(found[1] or found[2])):
        return [Statement("ban", text, verb, verbs.asked_by(verb))]
    if not (opening := answers.opening_answer(words)):
        one = _statement(text, words, questioning, before)
        # "If it passes, merge it, otherwise leave it" holds nothing back that the condition doesn't.
        is_else = one.stance == "hold" and before is not None and text.startswith(("otherwise ", "else "))
        return [one._replace(stance="remark") if is_else else one]
    rest = requests.unopened(words[opening[1] :])
    rest = "" if opening[0] == "nod" and rest in ("is good", "is fine") else rest
    answer = Statement(opening[0], text[: len(text) - len(rest)].strip())
    return [answer, _statement(text[-len(rest) :], rest, questioning, None)] if rest else [answer]


def _statement(text: str, words: str, questioning: bool, before: Statement | None) -> Statement:
    words = (_QUOTATION.sub('""', words) if '"' in words else words)[:400]
    tokens = frozenset(words.split())
    if not tokens.isdisjoint(_HURRIED):
        words = " ".join(_HURRIED.get(one, one) for one in words.split())
        tokens = frozenset(words.split())
    if found := _RESERVES.search(words, tokens):
        return Statement("ban", text, "send" if found["first"] else "review", verbs.OUTWARD)
    if (matter := answers.held_back(words, tokens)) is not None:
        # In "as for the lamp, leave it", the clause before says what is held back.
        subject = _SUBJECT.search(before.text) if before and before.stance == "remark" else None
        return Statement("hold", text, topic=matter if terms(matter) or not subject else subject[1])
    if found := _MYSELF.search(words, tokens):
        return Statement("ban", text, found[1], verbs.asked_by(found[1]) - verbs.VAGUE, found[2])
    is_request, goes_ahead = requests.is_request(words), answers.goes_ahead(words)
    if not is_request and not goes_ahead and (found := _BAN.match(words)):
        return _ban(text, words[found.end() :])
    if found := _WILL_KEEP.search(words, tokens):
        return Statement("spare", text, topic=found[1])
    if _SPARE.match(words) or _STAYS.search(words, tokens):
        return Statement("spare", text, topic=_SPARING.sub("", words))
    if not is_request and (_ASKS.match(words) or (questioning and words.startswith("do "))):
        return Statement("question", text, topic=text)

    rest = requests.requested(words, tokens, is_request)
    is_request = rest != words
    if is_request and (found := _BAN.match(rest) or re.match("not ", rest)):
        return _ban(text, rest[found.end() :])
    follows_a_go = before is not None and before.text.lower().endswith("go ahead") and text.startswith("and ")
    verb = requests.opening_verb(rest, is_request or follows_a_go)
    if not verb or verb in ("get", "have"):
        verb = requests.wished_verb(words, tokens) or verb
    if not verb and not questioning and (run_on := requests.run_on_order(words, tokens)):
        verb, rest = requests.opening_verb(run_on, is_requested=False), run_on
    agrees = (goes_ahead or answers.approves(words, tokens)) and (is_request or not questioning)
    if agrees or (is_request and not questioning and answers.goes_ahead(rest)):
        return Statement(
            "yes", text, verb or "go", verbs.spoken_of(rest) - verbs.VAGUE if verb else NONE, text
        )
    if not verb or _SOME_DAY.search(words, tokens):
        return Statement("question" if questioning else "remark", text, topic=text)
    if " no" in rest and (found := _DOES_NONE.match(rest)):
        return _ban(text, f"{found[1]} {found[2]}")
    families = verbs.asked_by(verb)
    if (verb in _MAKING or not families) and requests.seeks_information(rest, tokens):
        return Statement("order", text, "look", (families & {"work"}) | {"look"}, text)
    if before and before.stance in ("ban", "question") and text.startswith("and ") and not is_request:
        return Statement(before.stance, text, verb, families, text)
    if verb in requests.CARRYING:
        families |= verbs.spoken_of(" ".join(rest.split()[1:6])) - verbs.HARMLESS
    return Statement("order", text, verb, families, text)


def _ban(text: str, rest: str) -> Statement:
    first, _, others = rest.partition(" ")
    is_past = requests.is_past(first) and text.lower().startswith(("never ", "i never "))
    if (
        first in _NO_BAN
        or is_past
        or (_NOT_NEEDED.search(text.lower()) and not _BANS_ACTION.search(text.lower()))
    ):
        return Statement("remark", text, topic=text)
    if first in ("do", "proceed", "go", "ahead", "continue", "that", "this", "it", "yet") and not terms(rest):
        is_a_reason = first == "it" and others.partition(" ")[0].endswith("ing")  # "I don't want it running."
        return Statement("spare" if is_a_reason else "hold", text)
    verb = verbs.lemma(first) or requests.wished_verb(f"i want {rest}", frozenset(("want",)))
    if not verb:
        return Statement("spare", text, topic=_SPARING.sub("", rest))
    families = verbs.spoken_of(rest) if verb in requests.CARRYING or " or " in rest else NONE
    return Statement("ban", text, verb, families | verbs.asked_by(verb), others)
