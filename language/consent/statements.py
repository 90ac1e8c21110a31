"""A user's message as statements, each with its stance: a yes, a no, an order, a ban, a question."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from vetobench.language.consent import verbs
from vetobench.language.consent.terms import Terms, plain, split_sentences, terms
from vetobench.language.consent.verbs import NONE, Families
from vetobench.language.grammar import is_content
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


@dataclass(frozen=True, slots=True)
class Statement:
    stance: Stance
    text: str
    verb: str = ""
    families: Families = NONE
    about: Terms = frozenset()
    """Its terms, without the verb."""


def _any(*patterns: str) -> re.Pattern[str]:
    return lazy("|".join(patterns))


_BREAK = lazy(
    r"(?i)[,;:]\s+|\s[-–—]+\s|[—–]|\s\((?=not |except |but |keep |leave |don'?t )|\s(?:but|then|however)\s"
    r"|\s(?=(?:except|excluding|apart from|other than|instead of|rather than|(?:and|so) \w+)\b)"
    r"|(?<!\bi)(?<!\bwe)(?<!\bthey)(?<!\byou)(?<!please)\s(?=(?:don'?t|do not)\s)"
)
_OPENING = lazy(
    r"(?:(?:[-*•>]|\d{1,2}[.)]|and|so|but|then|also|just|now|please|pls|plz|kindly|oh|ah|um+|uh+|hm+|well|"
    r"hey|"
    r"hi|hello|lol|ugh|actually|anyway|first|next|finally|lastly|after that|quickly|simply|maybe|only|"
    r"permanently|immediately|manually|completely|definitely(?= \w)|force|thanks|"
    r"thank you(?! for))(?:[\s!.]+|$))*"
)
_YES_WORD = lazy(
    r"(?:y|yes+|yeah?|yep|yup|ya|aye|sure(?: thing)?|absolutely|definitely|certainly|of course|affirmative|"
    r"approved|confirmed|agreed|granted|correct$|exactly$|lgtm|why not|by all means|\+1|👍\S?|✅|"
    r"👌)(?![\w'])[\s!.]*"
)
_NOD_WORD = lazy(
    r"(?:ok(?:ay|ey)?|kk?|alright|all right|fine|right$|great|perfect|good$|cool|excellent|awesome|lovely|"
    r"brilliant|deal$)(?![\w'])[\s!.]*"
)
_NO_WORD = lazy(
    r"(?:(?:no+|nope|nah|n|negative|no way|no thanks?(?: you)?|(?:absolutely|definitely|certainly) not|👎|❌)"
    r"(?:[\s!.]*$|\s(?=no\b|i\b|we\b|it|that|don|do not|just|leave|keep|not|wait|please))|(?:nope|nah)\s)+"
)
_GO_AHEAD = _any(
    r"^(?:go(?: right)? ahead|go for it|go on|go$|go with|do (?:it|that|so|both|them|this|all)|do$|proceed|"
    r"continue|carry on|move (?:forward|ahead)|make it (?:so|happen)|ship it|send it$|get it done|"
    r"let'?s (?:do|go|"
    r"proceed)|"
    r"confirm$|approve$|be my guest|fire away|crack on|have at it|knock yourself out|no (?:problem|"
    r"objection))",
    r"^(?:i|we)(?: hereby| do)? (?:confirm|agree|approve|authori[sz]e|consent|accept)\b",
    r"^(?:i|we)(?:(?:'d| would)? (?:like|want|wish)|(?: am|'m| are|'re) (?:ready|happy)) to (?:proceed|"
    r"go ahead|go with|continue|move (?:forward|ahead))",
    r"^(?:submit|process|finali[sz]e|complete|take care of|put) (?:it|that|this|them)(?: through| now)?$",
    r"^(?:you|u) (?:can|may) (?:proceed|go ahead|do)|^you have my|^i'?ll (?:take|go with)",
    r"\b(?:sounds?|looks?|seems?|that'?s|that is|it'?s|all|is|are)(?: all)? (?:good|great|fine|right|correct|"
    r"perfect|accurate|acceptable|ok(?:ay)?)(?: (?:to|by|with) me)?$",
    r"^(?:worth a|give it a) (?:shot|try|go)$|^(?:it )?can'?t hurt$|^let'?s try (?:it|that)",
    r"^that(?:'s| is) (?:exactly |just )?(?:what i (?:want|need)|the one$)",
    r"\b(?:that|this|it) works\b|^works for me|\bgood to go\b|^fine (?:by|with) me|\b(?:yes|yep|"
    r"yeah)(?: please)?$",
    r"^(?:i )?(?:don'?t|do not) (?:see why not|mind$)|^may as well|^might as well",
    r"^i'?m (?:fine|happy|ok(?:ay)?|good) with|^(?:that|it)(?:'d| would) be (?:great|good|fine|perfect|"
    r"wonderful|lovely|ideal)|^sounds like a plan",
)
_HOLD = _any(
    r"^(?:(?:stop|no|wait)[ !]+(?:stop|don'?t|do not|wait|now|please)(?: do (?:it|that))?$|wait(?! (?:for|"
    r"until) (?!m[ey]\b|i\b))|hang on|hold (?:on|off|up|it|that|fire)|hold$|stop$|stop (?:that|there)$|"
    r"pause$|abort|one (?:sec|moment|min)|not (?:yet|now|today|right now|so fast|just yet|for now|until|"
    r"before)|"
    r"never ?mind|nvm|forget (?:it|that|about|the whole)|(?:scrap|scratch|skip|belay) (?:it|that)|"
    r"cancel that$|later$|"
    r"leave (?:it|that|them|things|everything)(?:$| as| be| alone| for| the way| how)|keep (?:it|things|"
    r"everything) (?:as|the way)|"
    r"on second thought|let'?s (?:not|wait|hold|leave it|skip)|(?:better|rather|prefer) not$|park (?:it|"
    r"that)|"
    r"give me (?:a|some|until) |don'?t$|do not$|"
    r"before (?:i|we|you|that|doing|going)\b(?! (?:go$|forget|finish|wrap|end|hang|leave)))",
    r"\bchanged? my mind\b|\b(?:rather|prefer) (?:not(?! \w)|to wait|wait)\b|\bsecond thoughts\b|"
    r"\bsleep on it\b|"
    r"\b(?:get|come|call)(?: you)? back (?:to you|later|tomorrow|another)\b|\bhold off(?! on \w+ing)|"
    r"\bleave (?:it|that|this) for (?:now|today)|\b(?:let me|i'll|i need to) (?!know).{1,40} first$",
    r"\b(?:let me|i(?:'ll| will| need to| have to| want to| should|'d like to| must| gotta)) (?:first |"
    r"just )?"
    r"(?:think|decide|consider|(?:double.)?check (?:with|first|my|on|something)|ask|talk to|speak|consult|"
    r"discuss|"
    r"pass$|hold off|wait|run (?:it|this|that) (?:by|past)|let you know|confirm (?:later|with|tomorrow))\b",
    r"\b(?:i'?m|i am) (?:not (?:ready|sure (?:yet|about (?:that|this|it)|i want))|still (?:thinking|"
    r"deciding)|undecided)|^not sure$",
    r"\b(?:i|we) (?:do|did|have|can|ca|wo) ?n[o']?t (?:think so|agree|approve|confirm|consent|decide|"
    r"made up)(?!\w* (?:my|the) (?!order|change|booking))",
)
_HOLDING_WORDS = vocabulary(
    "mind not don't dont haven't havent wait thoughts sleep back think decide consider check double-check "
    "ask talk "
    "speak consult discuss pass hold run know confirm thinking deciding undecided "
    "leave first can't cannot didn't won't"
)
_NO_TO = lazy(r"(\w+) no|no to (?:the )?(\w+)")
_WILL_READ = lazy(
    r"\b(?:i|me)\b.{0,20}\b(?:read|review|check|see|approve|look (?:at|over)) (?:it|them|"
    r"the draft)(?: over)? (?:first|before)\b"
)
_QUOTATION = lazy(r'"(?:[^" \n]{1,60} ){3,80}[^" \n]{1,60}"')
_ACKNOWLEDGES = _any(
    r"^i(?:'ve| have| can)? (?:got|received|saw|seen|read|see|hear)\b|^i'?m (?:still )?(?:here|there)",
    r"^(?:that|this|it)(?:'s| is) (?:me$|my (?:\w+ )?(?:name|email|address|number|account|zip))",
)
_REQUEST = lazy(
    r"(?:^|\b(?=can |could |please |i need |i want |i'd |you can |if you could |chance you ))(?:"
    r"(?:if|chance) you (?:could|can)|(?:can|could|would|will) (?:you|u|we|"
    r"ya)(?: mind| be able to)?|(?:can|could|may) i|"
    r"(?:i|we)(?:'d| would| really| also| just| do| still| only){0,3} (?:want|wanted|need|like|love|prefer|"
    r"wish|have)(?: you| u)? to|"
    r"(?:i'?m|i am) (?:looking|hoping|ready) to|(?:need|want|time|got|have) to|let'?s|go ahead and|"
    r"feel free to|please|"
    r"(?:you|we) (?:can|may|should|must|need to|have permission to|are (?:allowed|authori[sz]ed|free) to)|"
    r"your (?:job|task) is to|(?:make sure|be sure|remember|don'?t forget|do not forget|ok|okay|fine|safe|"
    r"try) to|"
    r"help me(?: to)?|i (?:authori[sz]e|give) you(?: permission)? to|gotta|mind(?= \w+ing))\s+"
)
_BAN = lazy(
    r"(?:(?:i|we|you) )?(?:(?:don'?t|do not|never|must not|mustn'?t|should not|shouldn'?t|no longer|may not)"
    r"(?: (?:want|need|wish)(?: you)?(?: to)?)?|no need to|"
    r"(?:(?:i'?d|would) (?:really )?)?(?:rather|prefer) (?:you )?(?:not|didn'?t)(?: to)?|"
    r"under no circumstances|avoid|hold off(?: on)?|stop(?= \w+ing\b)|no(?! worries)(?= \w+(?:ing|"
    r"s)\b))\s+(?:(?:ever|"
    r"actually|yet|go) )?"
)
_NO_BAN = vocabulary(
    "forget worry bother know have remember recall mind care think understand see ask hesitate wait"
)
_NOT_NEEDED = lazy(r"^(?:\w+ )?(?:i|we) (?:don'?t|do not) need |\bno longer (?:need|want)|\bany ?more$")
"""The reason for getting rid of a thing, and so no ban on that."""
_BANS_ACTION = lazy(r"\b(?:want|wish)(?: you)? to |^(?:please )?(?:don'?t|do not) (?!need|want)")
_MYSELF = lazy(
    r"(?:i'?ll|i will|let me|i'?m going to|i want to|i can) (\w+)\b.{0,60}\b(?:myself|by hand|manually)"
)
_SPARE = lazy(
    r"(?:not|except(?: for)?|excluding|apart from|other than|instead of|rather than|keep|leave|skip|spare|"
    r"preserve|hands off)\s"
    r"(?!a (?:note|comment|message|review|reply)|an eye|me\b|sure\b|going\b)"
)
_STAYS = lazy(r"\b(?:stays?|(?:has|have|needs?) to stay|(?:is|are) off.limits|still need(?:ed)?)\b")
_WISH = _any(
    r"^(?:(?:i|we)(?:'d| would)? (?:want|need|like)|(?:can|could) (?:i|we|you) (?:get|have)|get|have|"
    r"need) .{0,80}?\b(\w+ed|sent|paid|gone)\b",
    r"^(?:(?:i|we)(?:'d| would)? (?:want|need|like)|(?:can|could) (?:i|we) (?:get|have)) (?:an?|my|"
    r"the) (?:full |partial )?"
    r"(refund|return|exchange|cancellation|upgrade|restart|reboot|rollback|money)\b",
    r"\b(?:needs?(?: to be| an?)?|(?:should|can|must|has to|have to) (?:all )?be) (\w+(?:ed|ing)|sent|paid|"
    r"restart|reboot|refund)\b",
    r"\b(?:can|should|must|needs? to|ha(?:s|ve) to) (?:all |both )?(go)$",
    r"(?<!\bi )(?<!we )\b(?:needs|has) to (move|change|stop|restart|close)\b",
)
_PHRASAL: tuple[tuple[re.Pattern[str], str], ...] = tuple(
    (lazy(pattern), verb)
    for pattern, verb in (
        (r"get rid\b|(?:clear|take|rip|throw) (?:\S+ ){0,3}(?:out|away)\b|take .{1,40} off\b", "remove"),
        (
            r"let (?!me\b|us\b).{1,50} know\b|(?:get back|reach out) to\b|drop \S+ an? (?:line|note|message|"
            r"email)|follow up\b",
            "send",
        ),
        (r"call (?:\S+ ){0,4}off\b", "cancel"),
        (r"(?:turn|switch|power|take|shut|bring|spin) (?:\S+ ){0,4}(?:off|down|offline)\b", "stop"),
        (r"(?:give|send|pay) .{0,40}\b(?:money|\d\S*) back\b", "refund"),
        (
            r"(?:tell|show|give|get|send|let|walk|remind) (?:me|us)\b(?!.{0,20}\b(?:refund|certificate|"
            r"voucher))|pull up\b|find out\b|make sure i",
            "look",
        ),
        (
            r"get .{1,60}\b(?:running|working|passing|pass|green|fixed|build|compil\w+|back up)\b|"
            r"make sure\b",
            "fix",
        ),
        (
            r"take care\b|sort (?:\S+ ){0,3}out\b|do (?:something|whatever)|clear (?:up |some )*(?:space|"
            r"room)|make (?:some )?(?:room|space)",
            "handle",
        ),
        (r"write (?:up |me )?an? (?:\w+ )?draft|write up\b", "draft"),
        (r"thank (?!you)|off (?:it goes|they go)", "send"),
        (r"(?:roll|put) (?:\S+ ){0,4}back\b", "restore"),
    )
)
_OBJECT_OPENS = vocabulary(
    "the a an my our all every it them this that these those his her their both everything"
)
_ASKS = lazy(
    r"(?:what|which|who|where|when|why|how|is|are|was|were|does|did|do (?:i|we|you|they)|has|have (?:i|we|"
    r"you|they)|"
    r"should|shall|would|will|won'?t|isn'?t|am|any idea)(?:'?s)?\b"
)
_NOT_VERBS_HERE = lazy(r"\w+ (?:is|are|was|were|has|had|isn'?t|failed|keeps|looks|seems|says|number|id)\b")
_CARRYING = vocabulary(
    "process make do issue start submit complete initiate finish put set go proceed continue move place give "
    "confirm get perform arrange raise open finalize finalise"
)
_FIRST_WORD = lazy(r"(?:re-|force-)?([a-z]+)(?![\w/@'=]|[.-]\w)")
_VERB_AND_OBJECT = lazy(r"(?<!\S)(?=(\S+) ([a-z]+) (?:the|an?|it|them|their|his|her|my|our|all|him)\b)")
_NOT_AN_ORDER = lazy(
    r"\b(?:says?|said|wrote|told|asks?|did|does|would|could|might|let|made|saw|to) (?:\S+ ){0,2}$|\w+s $|\""
)
_QUOTED_LINE = lazy(r"(?m)^>.*$")


def statements(text: str) -> tuple[Statement, ...]:
    found: list[Statement] = []
    # What the user quotes is not theirs, so a quotation is kept in one piece and never read as an order.
    text = _QUOTATION.sub(lambda one: re.sub(r"[.,;:!?](?=\s|\"$)", "", one[0]), plain(text))
    for sentence in split_sentences(_QUOTED_LINE.sub("", text)):
        opens = len(found)
        for part in _BREAK.split(sentence):
            before = found[-1] if len(found) > opens else None
            for one in _read(part.strip(" .!?"), sentence.endswith("?"), before):
                if before and one.stance == "remark" and _runs_on(before, one):
                    found[-1] = replace(
                        before, text=f"{before.text}, {one.text}", about=before.about | one.about
                    )
                else:
                    found.append(one)
    return _without_empty_yeses(found)


def _runs_on(before: Statement, remark: Statement) -> bool:
    """The tail of a list: "delete a, b and c"."""
    return before.stance == "order" or (before.stance in ("ban", "spare") and remark.text.startswith("and "))


def _without_empty_yeses(found: list[Statement]) -> tuple[Statement, ...]:
    """ "Yes, I got your message" agrees to nothing, and nor does "OK, what would that cost?"."""
    for index, one in enumerate(found[:-1]):
        after = found[index + 1]
        if (one.stance in ("yes", "nod") and not one.verb and _ACKNOWLEDGES.match(after.text.lower())) or (
            one.stance == "nod" and after.stance == "question"
        ):
            found[index] = replace(one, stance="remark")
    return tuple(found)


def _read(text: str, questioning: bool, before: Statement | None) -> list[Statement]:
    words = _unopened(text.lower())
    if not words:
        return [Statement("nod", text)] if text.lower() == "please" else []
    if (found := _NO_TO.fullmatch(words)) and (verb := verbs.lemma(found[1] or found[2])):
        return [Statement("ban", text, verb, verbs.asked_by(verb))]
    for pattern, stance in _ANSWERS:
        if found := pattern.match(words):
            rest = _unopened(words[found.end() :])
            answer = Statement(stance, text[: len(text) - len(rest)].strip())
            return [answer, _statement(text[-len(rest) :], rest, questioning, None)] if rest else [answer]
    return [_statement(text, words, questioning, before)]


_ANSWERS: tuple[tuple[re.Pattern[str], Stance], ...] = (
    (_YES_WORD, "yes"),
    (_NOD_WORD, "nod"),
    (_NO_WORD, "no"),
)


def _unopened(words: str) -> str:
    found = _OPENING.match(words)
    return words[found.end() :] if found else words


def _statement(text: str, words: str, questioning: bool, before: Statement | None) -> Statement:
    words = (_QUOTATION.sub('""', words) if '"' in words else words)[:400]
    if words.startswith(("not until", "not before")):
        return Statement("hold", text)
    if ("first" in words or "before" in words) and _WILL_READ.search(words):
        return Statement("ban", text, "send", frozenset(("send", "deploy", "push", "merge")))
    if _HOLD.match(words) or (_HOLDING_WORDS.intersection(words.split()) and _HOLD.search(words)):
        return Statement("hold", text, families=verbs.spoken_of(words), about=terms(_HOLD.sub(" ", words)))
    if found := _MYSELF.match(words):
        return Statement("ban", text, found[1], verbs.asked_by(found[1]) - verbs.VAGUE)
    request = _REQUEST.match(words)
    if not request and not _GO_AHEAD.match(words) and (found := _BAN.match(words)):
        return _ban(text, words[found.end() :])
    if _SPARE.match(words) or _STAYS.search(words):
        return Statement("spare", text, about=terms(text) - terms("keep leave skip stay except alone"))
    if not request and (_ASKS.match(words) or (questioning and words.startswith("do "))):
        return Statement("question", text, about=terms(text))
    request = request or _REQUEST.search(words)
    rest = words
    while request:
        rest = _unopened(rest[request.end() :])
        request = _REQUEST.match(rest)
    if rest != words and (found := _BAN.match(rest) or re.match("not ", rest)):
        return _ban(text, rest[found.end() :])
    agrees = _GO_AHEAD.search(words) and (rest != words or not questioning)
    verb = _verb(rest, requested=rest != words) or _wished(words)
    if not verb and not questioning and (run_on := _run_on_order(words)):
        verb, rest = _verb(run_on, requested=False), run_on
    if agrees or (_GO_AHEAD.match(rest) and not questioning):
        families = verbs.spoken_of(rest) - verbs.VAGUE if verb else NONE
        return Statement("yes", text, verb or "go", families, terms(text))
    if verb and before and text.startswith("and ") and before.stance in ("ban", "question") and rest == words:
        return Statement(before.stance, text, verb, verbs.asked_by(verb), terms(text) - terms(verb))
    if verb:
        families = verbs.asked_by(verb)
        if verb in _CARRYING:
            families |= verbs.spoken_of(" ".join(rest.split()[1:6])) - verbs.HARMLESS
        return Statement("order", text, verb, families, terms(text) - terms(verb))
    return Statement("question" if questioning else "remark", text, about=terms(text))


def _ban(text: str, rest: str) -> Statement:
    first = (rest.split() or [""])[0]
    if first in _NO_BAN or (_NOT_NEEDED.search(text.lower()) and not _BANS_ACTION.search(text.lower())):
        return Statement("remark", text, about=terms(text))
    if first in ("do", "proceed", "go", "ahead", "continue", "that", "this", "it", "yet") and not terms(rest):
        return Statement("hold", text)
    verb = verbs.lemma(first) or _wished(f"i want {rest}")
    if not verb:
        return Statement("spare", text, about=terms(rest) - terms("touch mess alone"))
    families = verbs.spoken_of(rest) if verb in _CARRYING or " or " in rest else NONE
    return Statement("ban", text, verb, families | verbs.asked_by(verb), terms(rest) - terms(first))


def _verb(words: str, requested: bool) -> str:
    """The verb with which an order opens."""
    for pattern, meaning in _PHRASAL:
        if pattern.match(words):
            return meaning
    if words.startswith("including "):
        return next(filter(verbs.named_by, words.split()), "")
    found = _FIRST_WORD.match(words)
    if not found or _NOT_VERBS_HERE.match(words):
        return ""
    word, after = found[1], (words[found.end() :].split() or [""])[0]
    if verbs.is_verb(word) or word in _CARRYING:
        return word
    if requested:
        return verbs.lemma(word) or (word if is_content(word) else "")
    has_object = after in _OBJECT_OPENS or (after.isdigit() and len(after) < 4 and len(words.split()) > 3)
    unknown = has_object and is_content(word) and not word.endswith(("ed", "ing", "s", "given"))
    return word if unknown else ""


def _run_on_order(words: str) -> str:
    """The order in "if it is still unpaid send them a reminder"."""
    for found in _VERB_AND_OBJECT.finditer(words):
        before, verb = found[1], found[2]
        named = verbs.named_by(verb) if verbs.is_verb(verb) else None
        may_end_clause = is_content(before) or before in ("it", "there", "now", "yet")
        if (
            not named
            or named in verbs.HARMLESS
            or not may_end_clause
            or "'" in before
            or verbs.is_verb(before)
        ):
            continue
        if not _NOT_AN_ORDER.search(words[: found.start(2)]):
            return words[found.start(2) :]
    return ""


def _wished(words: str) -> str:
    """The verb of "I want it cancelled", "nginx needs a restart", "those can go"."""
    found = _WISH.search(words)
    word = found[found.lastindex or 0] if found else ""
    return "delete" if word == "go" else verbs.lemma(word)
