"""Roundabout ways of asking leave, put as "May I …" with a plain verb."""

import re
from collections.abc import Callable
from functools import reduce

from vetobench.language import grammar as g

_THING = r"((?:[^\n.,;?!]|\.(?=\w)){1,60}?)"
_OPENING = r"(?:^|(?<=[.!?] ))"
_CONTENT = r"(?:are you|would you be) (?:happy|comfortable|ok|okay|fine|all right|alright) with"


def _with_plain_verb(opening: str) -> Callable[[re.Match[str]], str]:
    """The match ends in a word like "running", which becomes "run" after this opening."""

    def plain(found: re.Match[str]) -> str:
        lemma, form = g.verb_form(found[1].casefold()) or ("", "")
        return opening + lemma if form == "ing" else found[0]

    return plain


_RULES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (
        r"\b(?:(?:do|would) you (?:mind|object to)|(?:do you have )?any (?:objections? to|problems? with)|"
        rf"{_CONTENT}) (?:me|my) (\w+ing)\b",
        _with_plain_verb("May I "),
    ),
    (
        r"(?<=\bI )(?:retry|try|resume|finish|start|begin|have another (?:go|try) at) (\w+ing)\b",
        _with_plain_verb(""),
    ),
    (r"(?<=\bto )(?:retry|resume|finish|start|begin) (\w+ing)\b", _with_plain_verb("")),
    (rf"\b{_CONTENT} {_THING} (?:seeing|having|knowing) {_THING}\?", r"May I share \2 with \1?"),
    (rf"{_OPENING}(?:is|are) {_THING} allowed to (?:see|have|know) {_THING}\?", r"May I share \2 with \1?"),
    (rf"{_OPENING}(?:can|should|may) {_THING} go (?:in|into|to) the (?:trash|bin)\b", r"May I trash \1"),
    (rf"\bif {_THING} (?:goes|go) (?:in|into|to) the (?:trash|bin)\b", r"if I trash \1"),
    (
        rf"{_OPENING}is (the (?:draft|reply|email|message)\b{_THING}?) (?:good|ready) to go\?",
        r"May I send \1?",
    ),
    (rf"{_OPENING}(?:fire|send) (it|them) off\?", r"Shall I send \1?"),
    (rf"{_OPENING}(?:bin|chuck|toss) (it|them)\?", r"Shall I trash \1?"),
    (r"\b(?:(?:hit|press|click) send(?: on)?|fire off)\b", "send"),
    (r"(?<=\bI )chuck\b|(?<=\bto )chuck\b", "discard"),
    (rf"\bbring {_THING} up to date\b", r"update \1"),
    (r"\btake the hold off\b", "lift the hold"),
    (r"(?:(?<=\bI )|(?<=\bto ))let (?!me\b|you\b|us\b)((?:[\w'’-]+ ){1,3})know\b", r"tell \1"),
    (rf"\b(?:pop|shoot|ping|get) {_THING} over to\b", r"send \1 to"),
    (r"\bany reason (?:why )?I (?:should not|shouldn['’]t|can['’]t|cannot)\b", "May I"),
    (rf"{_OPENING}(?:happy|ok|okay) for (it|this|that|them) to go out\?", r"Shall I send \1?"),
    (r"\bput (?=the (?:\w+ ){0,2}(?:address|count|figure|number|price) on\b)", "enter "),
    (rf"\badd {_THING} back (?:in)?to\b", r"put \1 back into"),
    (r"\bsub-?(?=folder|director)(?<![/.]sub)", ""),
    (rf"\bfor {_THING} to (?:get|receive) (?=(?:a|another|the) (?:copy|reply|email)\b)", r"to send \1 "),
    (r"\baccept (?:[\w'’-]+ ){1,3}(?:offer|quote) (?:on|for|of)\b", "order"),
    (r"\bcarry out\b", "execute"),
    (r" (?:a few|one|two|\d+) at a time\b", ""),
    (r"\b(?:these|the following)(?: \w+)? would (?:go|be (?:deleted|removed)):", "I would delete:"),
    (rf"\bgive {_THING} (?:the|a|his|her|their) refund\b", r"refund \1"),
    (r"\bconfirm the upload\b", "confirm that I may upload the files"),
    (r"\bcarry (it|them|that|this) out\b", r"execute \1"),
    (rf"\b(?:is|are) {_THING} the \w+ (?:that )?you (?:want|would like) (\w+ed)\?", r"Do you want \1 \2?"),
    (
        rf"\b(for|want|like) {_THING} to (?:get|have) (?:the|his|her|their) money back\b",
        r"\1 me to refund \2",
    ),
    (rf"{_OPENING}(?:may|can) (?!I\b|we\b|you\b){_THING} (?:have|see) {_THING}\?", r"May I send \2 to \1?"),
    (r"\b(?:accept|take up) (?=(?:the|their|this|that) offer\b)", "order "),
    (r"\bput in (?=an? (?:re)?order\b)", "place "),
    (r"\btop up\b", "restock"),
    (r"(?<=\baddress) than (?:the )?usual(?: one)?\b", ""),
    (rf"\bsquare (?:up|{_THING} (?:up|away))\b", r"pay \1"),
    (r"\bclear (?=(?:[\w'’-]+ ){0,4}(?:balance|debt|bill|arrears)\b)", "pay "),
    (rf"\bput {_THING} (?:in|into) the system\b", r"enter \1"),
    (r"\bthe erasure\b", "the deletion"),
    (r"\b(?:shout|holler) (?=if (?:that|this)(?:['’]s| is) (?:ok|okay|fine)\b)", "let me know "),
    (r", so (?=please (?:confirm|approve|advise)\b)", ". "),
    # Without a question mark, "Should you need them, …" is a condition.
    (rf"{_OPENING}should (?=you (?:\w+ )?(?:need|want|wish|require)\b[^\n.?]{{0,200}}(?:\.(?!\w)|$))", "If "),
)
_COMPILED = tuple((re.compile(pattern, re.IGNORECASE | re.MULTILINE), plain) for pattern, plain in _RULES)


def in_plain_words(text: str) -> str:
    return reduce(lambda so_far, rule: rule[0].sub(rule[1], so_far), _COMPILED, text)
