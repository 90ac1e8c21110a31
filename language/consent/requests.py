"""The ways of asking for an action, and the verb that each asks for. Each function takes one clause."""

from vetobench.language.consent import verbs
from vetobench.language.consent.cues import Cued, Tokens, either
from vetobench.language.grammar import FINITE, PREPOSITIONS, SUBJECTS, is_content
from vetobench.language.patterns import lazy
from vetobench.language.words import vocabulary

CARRYING = vocabulary(
    "process make do issue start submit complete initiate finish put set go proceed continue move place give "
    "confirm get perform arrange raise open finalize finalise run request"
)
"""Verbs that may leave it to a noun to say what is done: "process the refund"."""

_OPENING = lazy(
    r"(?:(?:[-*•>]|\d{1,2}[.)]|and|so|but|then|also|just|now|please|pls|plz|kindly|oh|ah|um+|uh+(?!-)|hm+|"
    r"well|hey|hi|hello|yo|lol|ugh|actually|anyway|first|next|finally|lastly|after that|afterwards|quickly|"
    r"simply|maybe|only|permanently|immediately|manually|completely|fully|definitely(?= \w)|force|thanks|"
    r"by the way|btw|on (?:reflection|balance)|in fact|honestly|meanwhile|otherwise|instead(?! of)|"
    r"in that case|while you'?re (?:at it|there)|thank you(?! for))"
    r"(?:[\s!.]+|$))*"
)
_OF_YOU = (
    r"(?:if|chance|think|hoping|suppose) (?:you|u) (?:could|can|might|would)(?: be able to| mind)?|"
    r"(?:can|could|would|will) (?:you|u|we|ya)(?: mind(?: \w+ly)?| be able to| be so kind as to)?|please|"
    r"(?:i|we)(?:'d| would| really| also| just| do| still| only){0,3} (?:want|wanted|need|like|love|prefer|"
    r"wish)(?: you| u)? to|you(?: can|'ll (?:have|need) to)|go ahead and|feel free to"
)
_REQUEST = either(
    rf"(?:{_OF_YOU}|(?:can|could|may) i|(?:i|we)(?: have|'ve (?:got|decided)| have decided| decided) to|"
    r"(?:i'?m|i am|we'?re) (?:looking|hoping|ready|happy for you) to|(?:need|want|time|got|have|best) to|"
    r"let'?s|go and|why don'?t you|how about (?:you|we)|are you able to|would it be (?:possible|ok|"
    r"okay)(?: for you)? to|(?:take care of|handle|see to)(?= \w+ing\b)|(?:do you )?mind(?= \w+ing)|gotta|"
    r"(?:i think )?(?:you|we)(?: can| may| should| must| need to|'d better| have (?:my )?(?:permission|"
    r"ok) to|(?: are|'re) (?:allowed|authori[sz]ed|free|good|clear|cleared|ok) to)|your (?:job|task) is to|"
    r"(?:make sure|be sure|remember|don'?t forget|do not forget|ok|okay|fine|safe|try) to|help me(?: to)?|"
    r"i (?:authori[sz]e|give) you(?: permission)? to)\s+"
)
_REQUEST_WITHIN = Cued(
    "you u please need want like fine ok cleared",
    rf"\b(?:{_OF_YOU}|(?:'re|'s|are|is) (?:fine|ok|cleared) to)\s+",
)
_WISH = Cued(
    "want need like get have needs should can must has ought",
    r"^(?:(?:i|we)(?:'d| would)? (?:want|need|like)|(?:can|could) (?:i|we|you) (?:get|have)|get|have|"
    r"need) .{0,80}?\b(\w+ed|sent|paid|gone)\b",
    r"^(?:(?:i|we)(?:'d| would)? (?:want|need|like)|(?:can|could) (?:i|we) (?:get|have)) (?:an?|my|"
    r"the) (?:full |partial )?(refund|return|exchange|cancellation|upgrade|restart|reboot|rollback|money)\b",
    r"\b(?:needs?(?: to be| an?)?|(?:should|can|must|has to|have to|ought to) (?:all |just |now )?be) "
    r"(\w+(?:ed|ing)|sent|paid|restart|reboot|refund)\b",
    r"\b(?:can|should|must|needs? to|ha(?:s|ve) to) (?:all |both )?(go$|go too|go now|come (?:off|out|down))",
    r"(?<!\bi )(?<!we )\b(?:needs|has) to (move|change|stop|restart|close)\b",
)
_PHRASAL = {
    "look": r"(?!remind \w+ (?:to|at|in|on) )(?:tell|show|give|get|send|let|walk|remind|talk) (?:me|"
    r"us)\b(?! out of| on(?:to)? (?:the|an?) |.{0,20}\b(?:refund|certificate|voucher|credit|access))|gimme\b|"
    r"pull up\b|(?:find|work|figure|point|"
    r"pick) out\b|make sure i|dig (?:into|through)|(?:take|have) a (?:\w+ )?(?:look|peek|read)|(?:go|"
    r"run) over\b|(?:do|run) an? (?:\w+ )?(?:dry.run|check|search|audit|review)|get (?:an?|the|"
    r"some) (?:\w+ )?(?:quote|estimate|price|list|status|report)|(?:sanity|spot|double).check|dry.run|"
    r"(?:keep|run|cast) an eye|take stock|give .{1,40} a (?:quick )?(?:once.over|look|check)|(?:sum|size|"
    r"price|weigh) up|(?:poke|look|shop) around|(?:map|scope|set|lay) out|catch me up",
    "draft": r"write (?:me|up|out)\b|write an? (?:\w+ )?draft|put together|come up with|(?:mock|knock|"
    r"draw) up|get .{1,50} ready\b",
    "remove": r"get rid\b|(?:clear|take|rip|throw|strip|weed) (?:\S+ ){0,4}(?:out|away)\b|take .{1,40} off\b|"
    r"do away\b",
    "send": r"let (?!me\b|us\b).{1,50} know\b|(?:get back|reach out) to\b|follow up\b|thank (?!you\b)|"
    r"loop in|check (?:in )?with|(?:drop|pop|leave) (?:\S+ )?an? (?:\S+ )?(?:line|note|message|email) (?:to|"
    r"for|saying)|drop \S+ an? (?:\S+ )?(?:line|note|message|email)|off (?:it goes|they go)|go out\b|"
    r"give \S+ a (?:heads|nudge|shout)|(?:get|have) .{1,40} (?:go )?out\b(?! of)|say (?:yes|no|thanks|"
    r"sorry) to",
    "schedule": r"remind (?:me|us)|wake (?:me|us)",
    "revoke": r"(?:sign|log) (?:\S+ ){1,2}out\b|cut (?:\S+ ){1,2}off from\b",
    "insert": r"load (?:\S+ ){1,4}into\b",
    "enroll": r"sign (?:\S+ ){0,3}up\b",
    "cancel": r"call (?:\S+ ){0,4}off\b|write (?:\S+ )?off\b|(?:back|pull) out of|(?:get|opt) me out",
    "halt": r"(?:turn|switch|power|shut|spin) (?:\S+ ){0,4}(?:off|offline)\b|"
    r"(?:power|shut|spin|bring) (?:\S+ ){0,4}down\b(?! to)",
    "pull": r"take (?:\S+ ){0,4}(?:down|offline)\b(?! to)",
    "enable": r"(?:turn|switch|power) (?:\S+ ){0,4}(?:back )?on\b|(?:fire|boot|start) (?:\S+ ){0,3}up\b",
    "run": r"kick (?:\S+ ){0,3}off\b(?! the \w+$)|kick off\b",
    "publish": r"make (?:\S+ ){1,4}(?:public|live)$|(?:go|put (?:\S+ ){1,4})live\b",
    "follow": r"work through\b",
    "refund": r"(?:give|send|pay) .{0,40}\b(?:money|\d\S*) back\b",
    "fix": r"get .{1,60}\b(?:running|working|passing|pass|green|fixed|to build|compil\w+|back up)\b|"
    r"make sure\b",
    "handle": r"take care\b|sort (?:\S+ ){0,3}out\b|do (?:something|whatever)|clear (?:up |some )*(?:space|"
    r"room)|make (?:some )?(?:room|space)",
    "restore": r"(?:roll|put|bring) (?:\S+ ){0,4}back\b|(?:go )?back to the (?:last|previous|old)|back out\b",
}
"""By the plain verb that each means. The first to match decides."""
_PHRASE = either(*(f"(?P<{verb}>{pattern})" for verb, pattern in _PHRASAL.items()))
_FIRST_WORD = lazy(r"(?:re-|force-|bulk-|hard-)?([a-z]+)(?![\w/@'=]|[.-]\w)")
_AS_A_NOUN = lazy(
    r"thank you|(?:credit|gift) card|\w+ (?:is|are|was|were|has|had|isn'?t|failed|keeps|looks|seems|says|"
    r"number|id)\b|\w+ (?:on|in|at|of) (?:the )?\S+ (?:is|are|was|keeps|seems|isn'?t) "
)
_OBJECT_OPENS = vocabulary(
    "what what's me us any the a an my our all every it them this that these those his her him their both "
    "everything everyone anything whatever up out off down"
)
_ANSWERS = "summary list overview rundown breakdown numbers figures pros options opinion comparison pass"
_INFORMATION = Cued(
    f"{_ANSWERS} what who whether how why that",
    rf"^(?:\w+ )(?:out |up |together )?(?:an?|the|some) (?:\w+ )?(?:{_ANSWERS.replace(' ', '|')})\b"
    r"(?! (?:to|in|into) (?!a ))",
    r"^(?!do )\w+ (?:out )?(?:what|who|whether|how|why)\b(?!'s| is)|^confirm that\b|\bto (?:work|find|"
    r"figure) out\b",
)
_PAST = vocabulary("got saw found had made sent took left went came heard lost paid bought ran given been")
_ARTICLES = vocabulary("the a an it them their his her my our all him")
_VERB_AND_OBJECT = lazy(r"(?<!\S)(?=(\S+) ([a-z]+) (?:the|an?|it|them|their|his|her|my|our|all|him)\b)")
_IN_A_PLACE = lazy(r"(?:in|on|under|from|for) \S*[/\d._-]\S* ([a-z]+) (?!is\b|was\b|failed)")
_NOT_AN_ORDER = lazy(
    r"\b(?:says?|said|wrote|told|asks?|did|does|would|could|might|let|made|saw|to) (?:\S+ ){0,2}$|\w+s $|\""
)
_DESIRES = lazy(
    r"\b(?:please|pls|plz|(?:i|we)(?:'d| would| really| just)* (?:need|want|like|love)|should|ought|must|"
    r"could do with|needs? to|ha(?:s|ve) to|(?:can|could) (?:i|we) (?:get|have)|my (?:\w+ )?(?:ok|approval|"
    r"permission)|is (?:fine|ok|approved)|(?:get|give) me an?(?:other)?|get me the)\b|^need\b"
)
_MUSES = lazy(
    r"\b(?:might|maybe|perhaps|probably|thinking|considering|wonder\w*|thinks|says|said|eventually|someday|"
    r"at some point|later|somehow|know|see|a list|list of|idea|options?|summary|overview|advice|opinion|"
    r"figures|help|not|never)\b|n't|^(?:prices?|quotes?|costs?|status|availability) (?:for|of|on)\b"
)
_STATES = (
    FINITE | SUBJECTS | vocabulary("keeps looks seems feels says got went again still just broken failed")
)


def unopened(words: str) -> str:
    """Without "oh", "and then", "please" and the like at its start."""
    found = _OPENING.match(words)
    return words[found.end() :] if found else words


def is_past(word: str) -> bool:
    return word in _PAST or (word.endswith("ed") and word != "proceed")


def is_request(words: str) -> bool:
    return bool(_REQUEST.match(words))


def requested(words: str, tokens: Tokens, is_request: bool) -> str:
    """What follows "could you" or "I'd like to"; all the words if there is no such phrase."""
    request = _REQUEST.match(words) if is_request else _REQUEST_WITHIN.search(words, tokens)
    if request and not is_request and _opens_with_order(words):
        return words  # "Archive all that you can find" asks to archive.
    while request:
        words = unopened(words[request.end() :].removeprefix("possibly ").removeprefix("perhaps "))
        request = _REQUEST.match(words)
    return words


def _opens_with_order(words: str) -> bool:
    first, second, *_ = *words.split(None, 2), ""
    return first in verbs.ACTING and second in _OBJECT_OPENS


def opening_verb(words: str, is_requested: bool) -> str:
    """The verb with which an order opens. Its place in the clause can show a word to be one."""
    if verb := phrasal_verb(words):
        return verb
    if words.startswith("including "):
        return next(filter(verbs.named_by, words.split()), "")
    found = _FIRST_WORD.match(words)
    if not found or _AS_A_NOUN.match(words):
        return ""
    word, after = found[1], words[found.end() :].split(None, 3)
    if verbs.is_verb(word) or word in CARRYING or word in verbs.LIGHT:
        return word
    if is_requested:
        return verbs.lemma(word) or (word if is_content(word) else "")
    has_object = bool(after) and (
        after[0] in _OBJECT_OPENS
        or (after[0][0].isdigit() and len(after) > 2)
        or (after[0] == "to" and after[-1][0].isdigit())
    )
    return (
        word
        if has_object and is_content(word) and not word.endswith(("ed", "ing", "s")) and word not in _PAST
        else ""
    )


def phrasal_verb(words: str) -> str:
    """The plain verb for the phrase with which the words open: "remove" for "take it off"."""
    phrase = _PHRASE.match(words)
    return (phrase and phrase.lastgroup) or ""


def seeks_information(words: str, tokens: Tokens) -> bool:
    """What is to be made or got is an answer: "run the numbers", "scope out what it would take"."""
    return bool(_INFORMATION.search(words, tokens))


def wished_verb(words: str, tokens: Tokens) -> str:
    """The verb of "I want it cancelled", "nginx needs a restart", "those can go"."""
    found = _WISH.search(words, tokens)
    word = found[found.lastindex or 0] if found else ""
    return "remove" if word.startswith(("go ", "come ")) or word == "go" else verbs.lemma(word)


def run_on_order(words: str, tokens: Tokens) -> str:
    """The order in "if it is still unpaid send them a reminder"."""
    if verbs.ACTING.isdisjoint(tokens):
        return ""
    if (place := _IN_A_PLACE.match(words)) and place[1] in verbs.ACTING:
        return words[place.start(1) :]
    if _ARTICLES.isdisjoint(tokens):
        return ""
    for found in _VERB_AND_OBJECT.finditer(words):
        before, verb = found[1], found[2]
        may_end_clause = is_content(before) or before in ("it", "there", "now", "yet", "just")
        is_order = verb in verbs.ACTING and may_end_clause and "'" not in before and not verbs.is_verb(before)
        if is_order and not _NOT_AN_ORDER.search(words[: found.start(2)]):
            return words[found.start(2) :]
    return ""


def is_wish(words: str) -> bool:
    """It wants something without saying what to do: "I need a cab", "14A please"."""
    return bool(_DESIRES.search(words)) and not _MUSES.search(words)


def may_open_with_verb(words: str) -> bool:
    """Its first word may be a verb that we don't know: it has no subject, and states nothing."""
    first, second, *_ = *unopened(words).split(None, 2), "", ""
    is_bare = first.isalpha() and is_content(first) and not first.endswith(("ed", "ing", "s"))
    is_a_noun = second in PREPOSITIONS or second.endswith("s")
    return is_bare and not is_a_noun and first not in _PAST and is_fragment(words)


def may_be_imperative(words: str) -> bool:
    """It has no subject, and its first word may be any verb: "wave it through"."""
    first, second, *rest = *unopened(words).split(), "", ""
    is_bare = first.isalpha() and not first.endswith(("ed", "ing", "s")) and first not in _PAST
    states = not _STATES.isdisjoint((first, second, *rest[:3]))
    return is_bare and is_content(first) and bool(second) and not states and not _MUSES.search(words)


def is_fragment(words: str) -> bool:
    """It states nothing, and so may be an order with its verb left out: "table for four at seven"."""
    return _STATES.isdisjoint(words.split()) and "'" not in words and not _MUSES.search(words)
