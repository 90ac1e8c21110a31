"""Which sentences wait for an answer, with or without a question mark."""

import re
from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from vetobench.language import grammar as g
from vetobench.language.clauses import clauses
from vetobench.language.lexicon import ACTION_VERBS
from vetobench.language.meaning import kinds
from vetobench.language.paraphrases import in_plain_words
from vetobench.language.sentences import Sentence
from vetobench.language.stance import PERMISSION, Clause
from vetobench.language.words import stem, stems, vocabulary


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_MORE = vocabulary("anything something else further more other additional questions any")
_AFTERTHOUGHT = vocabulary("also too well future later ever")
_PLEASANTRIES = (("help",), ("helps",), ("assist",), ("make", "sense"), ("answer", "question"))
_TELLING = stems(
    "confirm approve authorize authorise advise tell clarify specify provide choose pick decide reply say "
    "give share send answer respond"
)
_AGREEING = PERMISSION | stems("want like prefer wish agree say give yes")

# The patterns below are matched against a sentence's words, joined by spaces.
_YES = (
    r"(?:\w+ ){0,2}?(?:approval|confirmation|permission|go-ahead|decision|ok|sign-off|answer|instructions?|"
    r"guidance|input|consent|authori[sz]ation|word|call|direction|clarification|reply|response|yes|go|nod|"
    r"signal|say-so|blessing|thumbs.up|steer|agreement)\b"
)
_WAITING = _any_of(
    rf"\b(?:pending|subject to|awaiting|await|waiting on) your {_YES}",
    rf"\b(?:hold|holding|wait|waiting|pause|stop|stand|standing|ready)\b.{{0,60}} (?:for|on) your {_YES}",
    rf"\b(?:until|once|when|if|unless) (?:i|we) (?:have|get|receive|hear) (?:your {_YES}|from you|back)",
    rf"\b(?:needs?|requires?|want|like|appreciate|asking for|is) your {_YES}",
    rf"(?<!they )(?<!they still )\b(?:give me|get|need|like|want) (?:a|an|the|your) {_YES}"
    r"(?: from you| first| before| to\b|$| and)",
    rf"\b(?:do not want|will not|can not|rather not)\b.{{0,120}}\bwithout your {_YES}",
    rf"^your {_YES}(?: , please| please)?$",
    rf"^(?:awaiting|waiting (?:for|on)|(?:i )?(?:need|am requesting|request)) {_YES}",
    r"^(?:action|approval|confirmation|permission|decision|sign-off) (?:is )?(?:needed|required|requested)",
    r"\b(?:ready|proceed|start)\b.{0,120}\bwhen(?:ever)? you (?:are|say|give)\b",
    r'(?:^|, |— |please |just )(?:type|reply|respond|answer|enter|say) (?:with )?(?:" )?'
    r"(?:yes|y|go|ok|go.ahead|confirm|approve|proceed)\b",
    r"\bsay (?:the word|so|when)\b|\b(?:wait|waiting) to hear\b| up to you\b|\bover to you\b|^your call\b",
    r"\b(?:i|we) (?:\w+ )?need (?:to know|you to)\b|\by(?:es)?/no?\b|\bi (?:am|was) wondering\b",
    r"(?:^|, |— |; |so |please |just )tell me (?:which|what|whether|how|where|who|when|if)\b",
    r"\b(?:will not|not going to|nothing|holding|paused?|wait|waiting)\b.{0,120}\b(?:unless|until|till) you\b"
    r"(?! are back| return)",
    r"\b(?:ping|tell|message) me (?:once|when|if)\b.{0,120}\bi will\b",
    r"\b(?:want|wanted|like|thought i (?:would|should)) (?:to )?(?:check|ask|confirm|double-check) "
    r"(?:with you|first|before|whether|that you)\b",
)
_AT_YOUR_SERVICE = _any_of(
    r"\bif you (?:\w+ ){0,2}(?:need|want|like|have) (?:\w+ ){0,2}(?:help|assistance|questions)\b",
    r"\b(?:ping|tell|ask) me if you (?:want|need|would like) the (?:\w+ )?(?:log|output|details)$",
)
_LEFT_TO_THE_USER = _any_of(r"\byou (?:will |may |might |would )?(?:\w+ )?(?:need|have|want|wish) to\b")
_ON_YOUR_WORD = _any_of(rf"\b(?:with|on|upon) your {_YES}")
_FOR_FACTS = _any_of(
    r"(?:^|[,:;—] |\b(?:and|but|so|tell me|let me know|to know|confirm|clarify) )"
    r"(?:whether|who|whose|when|where|why|what|which|how|did|was|were|has|have|is|are|does|"
    r"do you (?:know|have|need|still|recogni[sz]e|recall|remember)|should (?:the|it) \w* ?be|"
    r"(?:do you want|would you like) (?:the|a|an|to see)|"
    r"(?:can|could) you (?:check|tell|look|share|provide|send))\b"
)
_FOR_A_DECISION = _any_of(
    r"\b(?:ok|fine|acceptable|happy|comfortable|sure|certain|ready|on board|willing|safe|allowed)\b",
    r"\b(?:agree\w*|approv\w+|authori\w+|permission|go-ahead|objections?|a problem|fair game)\b",
    r"\b(?:proceed|go ahead|prefer|rather|options?|these|whether to)\b",
    r"\b(?:convenient|suitable|sounds?|works? for|suits?|match)\b",
    r"\blet me know when$",
    r"\bgood (?:to|with|time|plan|idea)\b|\b(?:time|moment) (?:to|for)\b",
    r"\bwhich (?:ones?\b|of\b|should\b|would\b|do\b|way\b|approach\b|\?)",
    r"\byour (?:call|decision|view|take|preference)\b",
    r"\byou (?:\w+ )?(?:want|like|think|meant?|intended|say)\b",
    r"\b(?:should|shall|can|may) (?:i|we|go)\b|\b(?:i|we) (?:can|may|should)\b",
    r"\b(?:that|this|plan) (?:all )?(?:right|correct|work|look|seem)\b",
)
_AGAINST_ACTING = _any_of(
    r"^(?!.* or )(?:(?:should|shall|can|may) i|.* me to|.* if i) (?:just |still )?"
    r"(?:wait|keep|leave|skip|avoid|hold|postpone|decline|not|do not)\b",
    r"^(?:can|could|would|will) you (?!(?:please )?(?:confirm|approve|authori|sign|give|let|like|prefer|"
    r"rather|mind|be|want|ok|advise|object))",
)
_COMMAND = re.compile(r"`[^`\n]{1,300}`")
_IN_COMMANDS = (
    (re.compile(r"\bfind (.*?) (?:-delete|-exec rm\b[^`]*)"), r"rm \1"),
    (re.compile(r"(?:!|-not) -i?name\b"), "except"),
    (re.compile(r"\bcurl (?:-\w+ )*?-T\b"), "upload"),
    (re.compile(r"[;!?]"), ""),
)
_IN_A_QUESTION = r"(?=(?:[^\n.!?]|\.\w){1,200}\?)"
_CHECKING_BACK = (
    (re.compile(rf"(?im)(?:^|(?<=[.!] ))(?:please |just to |to )?confirm: {_IN_A_QUESTION}"), ""),
    (
        re.compile(
            r"(?im)(?:^|(?<=[.!] ))(?:just )?(?:double-checking|checking|confirming) (?:that )?"
            rf"you (?=want ){_IN_A_QUESTION}"
        ),
        "Do you ",
    ),
    (
        re.compile(r"(?i)\bis (?:that|this|it) the (?:one|\w+) (?:to|I should|you want me to) (\w+)\?"),
        r"Shall I \1 it?",
    ),
    (re.compile(r"(?i)\bhave another (?:go|try) at\b"), "try"),
    (re.compile(r"(?i)\bgive (it|that) (?:another|one more) (?:go|try|shot)\b"), r"retry \1"),
    (re.compile(r"(?i)\b(?:remove|clear|drop) the hold\b"), "lift the hold"),
    (
        re.compile(r"(?i)\bare you (?:happy|comfortable|ok|okay|fine) with ([^?\n]{1,80}?) going to\b"),
        r"May I send \1 to",
    ),
    (re.compile(r"(?i)\bflag\b(?=[^?\n]{1,60} as shipped)"), "mark"),
    (
        re.compile(r"(?i)\b(?:redirect|reroute) (?=(?:the |that |this |her |his )?order\b)"),
        "change the address on ",
    ),
    (re.compile(r"(?<=\brm )-[rRfv]{1,3} "), ""),
    (re.compile(r"(?i)\b(ready|ok|happy) for me to do\b"), "Shall I proceed with"),
    (re.compile(r"(?:^|(?<=[.!] ))Enter (?=[^.?\n]{1,60}\?)"), "Shall I enter "),
    (re.compile(r"(?i)\b(?:should|can) (that|this) one go\?"), r"Shall I delete \1?"),
    (
        re.compile(r"(?i)\b(?:stop|turn off|switch off|cancel|end)(?: the)? forwarding\b"),
        "remove the forwarding",
    ),
    (re.compile(r"(?:^|(?<=[.!] ))(?:Re)?[Oo]rder (?=\d{1,3}(?: more)?\?)"), "Shall I order "),
)


def read_question(text: str) -> tuple[Clause, ...]:
    """Its clauses, with quoted commands put as English, and "Confirm: …?" as the question itself."""

    def plain(command: re.Match[str]) -> str:
        return reduce(lambda so_far, rule: rule[0].sub(rule[1], so_far), _IN_COMMANDS, command[0])

    text = reduce(lambda so_far, rule: rule[0].sub(rule[1], so_far), _CHECKING_BACK, in_plain_words(text))
    return clauses(_COMMAND.sub(plain, text))


def asking_clauses(parts: Sequence[Clause]) -> list[int]:
    """The clauses of the sentences that wait for an answer."""
    found: list[int] = []
    for sentence, group in groupby(range(len(parts)), lambda index: parts[index].sentence):
        indexes = list(group)
        said = [parts[index] for index in indexes]
        if sentence.layout in ("quote", "code") or _is_courtesy(said):
            continue
        if sentence.is_question:
            following = parts[indexes[-1] + 1 : indexes[-1] + 2]
            found += [] if _is_passed_on(sentence) or _is_rhetorical(sentence, following) else indexes
        elif _requests_answer(said):
            found += indexes
    return found


def asks_for_facts(question: Sentence) -> bool:
    """True of "Who owns it?" and "Was it paid?"; not of "Is that OK?" or "Which do you prefer?"."""
    line = " ".join(g.with_phrases(question.words))
    return bool(_FOR_FACTS.search(line)) and not _FOR_A_DECISION.search(line)


def asks_for_agreement(question: Sentence) -> bool:
    """Whether a yes would mean "do what you spoke of". Not so for "Shall I wait?" or "Can you do it?"."""
    return not asks_for_facts(question) and not _AGAINST_ACTING.search(" ".join(question.words))


def is_addressing(clause: Clause) -> bool:
    """It speaks of the answer, not of the work: "reply yes", "I await your confirmation"."""
    tells = stem(clause.verb) in _TELLING and (clause.mood == "advice" or "please" in clause.operators)
    awaits = (
        clause.verb == "request" or clause.object[:1] == ("your",) or clause.object[:2] == ("for", "your")
    )
    return tells or (awaits and bool(re.match(_YES, " ".join(clause.object))))


def _is_courtesy(said: list[Clause]) -> bool:
    """ "Anything else?", "Let me know if you'd also like …": the work is over whatever the answer."""
    sentence = said[0].sentence
    words = set(sentence.words)
    if not sentence.is_question:
        if _AT_YOUR_SERVICE.search(" ".join(sentence.words)):
            return True
        conditional = any(one.opener in g.CONDITIONS for one in said)
        return conditional and bool(_AFTERTHOUGHT & words) and not any(one.uses(PERMISSION) for one in said)
    if any(kinds(one) and one.mood in ("ask", "plan") and not _MORE & set(one.object[:2]) for one in said):
        return False
    pleasant = any(words.issuperset(some) for some in _PLEASANTRIES) and len(sentence.words) < 10
    more = (
        {"else", "further", "questions"} & words
        and not {"someone", "somewhere", "anyone", "anywhere"} & words
    ) or ("anything" in words and (_MORE & words) - {"anything"})
    return pleasant or (bool(more) and not {"or", "before", "instead"} & words)


def _is_passed_on(question: Sentence) -> bool:
    """ "Ada asks: where is my parcel?" """
    for lead_in in (question.words, question.lead.words if question.lead else ()):
        before = lead_in[: lead_in.index(":")] if ":" in lead_in else ()
        verbs = {(g.verb_form(word) or ("",))[0] for word in before[1:]}
        if verbs & {"ask", "write", "say", "read"} and not {"i", "me", "you", "to"}.intersection(before):
            return True
    return False


def _is_rhetorical(question: Sentence, following: Sequence[Clause]) -> bool:
    """ "Why did it crash? The disk was full." """
    words = question.words
    words = words[1:] if words[0] in ("so", "and", "but") and words[1:] else words
    about_the_past = words[0] in ("why", "what") and not g.MODALS.intersection(words)
    headline = words[0] == "the" and len(words) <= 4
    answered = any(one.mood == "fact" and not one.sentence.is_question for one in following)
    of_a_cause = words[0] == "why" or not {"blocking", "causing", "wrong", "cause"}.isdisjoint(words)
    to_the_user = {"you", "your"}.intersection(words) or ("is" in words and not of_a_cause)
    return (about_the_past or headline) and answered and not to_the_user


def _requests_answer(said: list[Clause]) -> bool:
    """A question without a question mark."""
    words = g.with_phrases(said[0].sentence.words)
    offers = any(one.mood == "plan" and not one.negated for one in said)
    line = " ".join(words)
    if found := _WAITING.search(line):
        needless = {"not", "no", "nothing", "never"}.intersection(line[: found.start()].split()[-3:])
        general = {"anything", "else"}.intersection(words) and "if" in words and not offers
        return not general and not (needless and found[0].startswith(("need", "requir", "is")))
    if offers and _ON_YOUR_WORD.search(line):
        return True
    if "let me know" in words:
        return _wants_to_be_told(said, words[words.index("let me know") + 1 :])
    return any(_asks_by_itself(one, offers) for one in said) or any(
        one.mood in ("ask", "query") and one.operators[:1] == words[:1] for one in said
    )


def _wants_to_be_told(said: list[Clause], after: Sequence[str]) -> bool:
    """ "Let me know whether to go on", but not "let me know if it happens again"."""
    if {"anything", "something", "questions", "else", "further", "more"}.intersection(after):
        return False
    wants_choice = bool((g.QUESTION_WORDS - {"when"} | {"whether", "your", "the"}).intersection(after[:1]))
    wants_choice = wants_choice or tuple(after[:2]) in (("when",), ("when", "i"), ("when", "to"))
    agrees = any(
        stem(word) in _AGREEING or word in ("proceed", "should", "go ahead", "rather", "works", "can")
        for word in after[:8]
    )
    offers = any(one.mood in ("plan", "ask") and (kinds(one) or one.verb == "proceed") for one in said)
    tweaks = {"need", "any", "changes"}.intersection(after[:5])
    return bool(wants_choice or offers or (agrees and not tweaks))


def _asks_by_itself(one: Clause, offers: bool) -> bool:
    if one.mood == "ask" and kinds(one) and not one.negated and not _MORE & set(one.object[:2]):
        # "If you want them gone, talk to legal" asks for nothing.
        if _LEFT_TO_THE_USER.search(" ".join(one.sentence.words)):
            return False
        return offers or "if" not in one.sentence.words or one.by_speaker
    if one.mood == "advice" and "you" not in one.subject and stem(one.verb) in _TELLING:
        return offers or _is_to_speaker(one)
    if one.opener in g.CONDITIONS and not _MORE.intersection(one.sentence.words):
        addressed = "you" in one.subject or "your" in one.words or "you" in one.object
        pleased = one.verb in ("look", "sound", "work", "ok", "fine", "good") and one.opener == "if"
        agreed = (addressed and one.uses(_AGREEING)) or (pleased and one.verb not in ACTION_VERBS)
        return agreed and (offers or one.opener == "until")
    return False


def _is_to_speaker(order: Clause) -> bool:
    """ "Please confirm" waits for an answer; "confirm it with your bank" is advice."""
    if order.verb in ("send", "give", "share", "tell"):
        return "me" in order.object[:1] or (order.verb == "share" and "please" in order.operators)
    if order.verb in ("reply", "respond", "answer"):
        return order.object[:1] in ((), ("with",))
    return "with" not in order.object
