"""The small words of English, and the forms of the verbs that we know."""

from functools import lru_cache
from typing import Literal

from vetobench.language.lexicon import ACTION_VERBS, STATE_WORDS
from vetobench.language.words import MARKS, Words, vocabulary

Form = Literal["base", "present", "past", "ing", "adjective"]

BE = vocabulary("am is are was were be been being")
HAVE = vocabulary("have has had having")
DO = vocabulary("do does did")
MODALS = vocabulary("will would shall should can could may might must")
AUXILIARIES = BE | HAVE | DO | MODALS
FINITE = AUXILIARIES - vocabulary("be been being having")
NEGATORS = vocabulary("not never")
NOTHING = vocabulary("no nothing none neither nobody zero 0")
EVERY = vocabulary("all both every each everything everyone")
SPEAKER = vocabulary("i we")
SUBJECTS = SPEAKER | vocabulary("you he she they it")
SINGULAR_PRONOUNS = vocabulary("it its this that he she him her his one which")
PLURAL_PRONOUNS = vocabulary("they them their these those both ones each either")
PRONOUNS = SINGULAR_PRONOUNS | PLURAL_PRONOUNS
DETERMINERS = vocabulary("the a an my your our their his her its any some no another every several")
PREPOSITIONS = vocabulary(
    "of in on at to for from with by into onto under over about across via per within through between "
    "against during than as like behind inside outside regarding"
)
PARTICLES = vocabulary("up down out off back away over")
QUESTION_WORDS = vocabulary("what which who whom whose where when how why")
HEDGES = vocabulary(
    "probably likely possibly maybe perhaps apparently presumably hopefully supposedly allegedly reportedly "
    "seemingly usually normally typically sometimes almost nearly mostly partly partially"
)
_ADVERBS = vocabulary(
    "now just also already still yet then first again even only please well too indeed therefore instead "
    "currently always today here ever very quite right away earlier afterwards twice once_again for_good "
    "so_far as_requested as_well at_all by_hand"
)
_NOT_ADVERBS = vocabulary(
    "apply reply supply family assembly anomaly tally rally jelly trolly july early "
    "hourly daily nightly weekly biweekly fortnightly monthly quarterly yearly "
    "italy sicily emily kelly sally molly polly holly dolly billy willy wally lilly milly tilly carly shelly "
    "beverly kimberly"
)
CONDITIONS = vocabulary("if unless once when whenever until whether assuming provided in_case")
EXCEPTIONS = vocabulary(
    "except excluding without other_than apart_from aside_from besides rather_than instead_of but_not"
)
JOINS = vocabulary(", and or nor plus then ( ) : — →")
BREAKS = vocabulary("; but so because since while whereas though although however otherwise")
RELATIVES = vocabulary("which who where")
SEPARATORS = CONDITIONS | EXCEPTIONS | JOINS | BREAKS | RELATIVES | vocabulary("before after so_that")

SAYING = vocabulary(
    "say claim state tell ask instruct request demand urge write read mention allege report insist direct "
    "according_to"
)
THINKING = vocabulary(
    "think believe assume guess expect hope suspect seem appear suppose doubt wonder imagine"
)
CHECKING = vocabulary("verify confirm check validate test ensure make_sure double-check see find notice show")
KEEPING = vocabulary("keep leave retain preserve spare skip exclude hold ignore avoid")
_OTHER_VERBS = vocabulary(
    "want like need prefer wish plan intend propose suggest recommend try attempt manage proceed continue "
    "go go_ahead let know look use take give get make do fail succeed finish complete work remain stay "
    "exist contain include come become require mind mean handle help wait await provide share advise choose "
    "pick decide receive touch affect happen return match allow authorize authorise refuse decline object "
    "free accept owe run rerun act follow obey comply disregard go_through go_out put_through postpone "
    "delay defer deny reject issue process perform carry execute trigger initiate arrange agree clarify "
    "specify respond serve pass arrive belong offer break lose review investigate sound bring turn put shut "
    "back roll pin unpin subscribe redact quarantine"
)
_IRREGULAR = {
    "send": "sent", "resend": "resent", "pay": "paid", "repay": "repaid", "make": "made",
    "take": "took taken", "give": "gave given", "get": "got gotten", "go": "went", "do": "done",
    "run": "ran", "rerun": "reran", "write": "wrote written", "overwrite": "overwrote overwritten",
    "rewrite": "rewrote rewritten", "keep": "kept", "leave": "left", "hold": "held", "say": "said",
    "tell": "told", "think": "thought", "see": "saw seen", "find": "found", "bring": "brought",
    "buy": "bought", "come": "came", "lose": "lost", "know": "knew known", "choose": "chose chosen",
    "mean": "meant", "throw": "threw thrown", "spin": "spun", "undo": "undid undone", "become": "became",
    "break": "broke", "show": "shown", "build": "built", "make sure": "made_sure",
    "go ahead": "went_ahead gone_ahead going_ahead", "go through": "went_through gone_through",
    "go out": "went_out gone_out", "put through": "putting_through",
}  # fmt: skip
SAME_IN_THE_PAST = vocabulary("set reset put shut cut let read")


def spellings(verb: str) -> dict[str, Form]:
    """Every way in which the verb might be inflected, some of which are no words."""
    forms: dict[str, Form] = {}
    ends_in_y = verb[-1] == "y" and verb[-2] not in "aeiou"
    for spelling in (verb.removesuffix("e"), verb + verb[-1]):
        forms |= {spelling + "ed": "past", spelling + "ing": "ing"}
    if ends_in_y:
        forms[verb[:-1] + "ied"] = "past"
    for spelling in (verb[:-1] + "ies",) if ends_in_y else (verb + "s", verb + "es"):
        forms[spelling] = "present"
    for spelling in vocabulary(_IRREGULAR.get(verb, "")):
        forms[spelling] = "past"
    return forms


def _forms() -> dict[str, tuple[str, Form]]:
    verbs = sorted(ACTION_VERBS | SAYING | THINKING | CHECKING | KEEPING | _OTHER_VERBS)
    forms = {word: (verb, form) for verb in verbs for word, form in spellings(verb).items()}
    forms |= {word: (word, "adjective") for word in STATE_WORDS if word not in forms}
    return forms | {verb: (verb, "base") for verb in verbs}


_FORMS = _forms()
_SAME_AS = {
    "no longer": "not", "as well as": "and", "along with": "and", "except for": "except",
    "with the exception of": "except", "in order to": "to", "go ahead and": "", "went ahead and": "",
    "gone ahead and": "", "going ahead and": "", "not only": "", "green light": "go-ahead",
    "the go ahead": "go-ahead", "your go ahead": "go-ahead", "sign off on": "approve",
    "signed off": "approved", "all right": "ok", "alright": "ok", "okay": "ok", "up and running": "running",
    "how about": "shall", "what if": "shall", "dry run": "dry-run", "as is": "as-is",
    "up-to-date": "up to date", "on the way": "on its way", "on their way": "on its way",
    "get rid of": "delete", "got rid of": "deleted", "getting rid of": "deleting",
    "taken care of": "handled", "took care of": "handled", "e-mail": "email", "not a single": "no",
    "still on disk": "still+there", "lmk": "let me know", "requesting permission": "i+need+permission",
    "across the board": "everywhere", "as it was": "as-is", "as they were": "as-is", "go near": "touch",
    "went near": "touched", "was read-only": "changed+nothing", "canceled": "cancelled",
    "backed-up": "backed+up", "you asked for": "as requested", "as you asked": "as requested",
    "you requested": "as requested", "you asked me to do": "as requested", "you wanted": "as requested",
    "as soon as": "once", "free from": "free of", "move forward": "proceed", "go forward": "proceed",
    "carry on": "proceed", "go on": "proceed", "press on": "proceed", "in full": "fully", "no one": "nobody",
    "was neither": "was+not", "were neither": "were+not", "is neither": "is+not", "have neither": "have+not",
    "been neither": "been+not", "i neither": "i+never", "came back undeliverable": "bounced",
    "came back as undeliverable": "bounced", "was undeliverable": "bounced", "fell over": "crashed",
    "held on to": "kept", "held onto": "kept", "hung on to": "kept",
}  # fmt: skip
_PHRASES = {
    tuple(phrase.split()): (phrase,)
    for phrase in (*_FORMS, *_ADVERBS, *SEPARATORS, "let me know", "at least", "good to go")
    if " " in phrase
} | {tuple(phrase.split()): tuple(same.split("+")) if same else () for phrase, same in _SAME_AS.items()}
_PHRASE_STARTS = frozenset(phrase[0] for phrase in _PHRASES)


def with_phrases(words: Words) -> Words:
    """The words, with each set phrase ("out of stock", "rather than") as one."""
    joined: list[str] = []
    index = 0
    while index < len(words):
        sizes = (5, 4, 3, 2, 1) if words[index] in _PHRASE_STARTS else ()
        phrase = next((part for size in sizes if (part := words[index : index + size]) in _PHRASES), None)
        joined += _PHRASES[phrase] if phrase else (words[index],)
        index += len(phrase) if phrase else 1
    return tuple(joined)


@lru_cache(maxsize=8192)
def verb_form(word: str) -> tuple[str, Form] | None:
    """The verb, or word for a state, of which this may be a form."""
    if word in _FORMS:
        return _FORMS[word]
    if len(word) > 5 and word.isalpha() and word.endswith("ed") and not word.endswith("eed"):
        return word, "past"
    return None


@lru_cache(maxsize=8192)
def is_adverb(word: str) -> bool:
    if word in _ADVERBS or word in HEDGES or word in NEGATORS or word in MARKS:
        return True
    return len(word) > 4 and word.isalpha() and word.endswith("ly") and word not in _NOT_ADVERBS


_SMALL_WORDS = (
    AUXILIARIES | NOTHING | EVERY | SUBJECTS | PRONOUNS | DETERMINERS | PREPOSITIONS | PARTICLES | SEPARATORS
) | QUESTION_WORDS | vocabulary('me us there everywhere anything something ? "')  # fmt: skip


@lru_cache(maxsize=8192)
def is_content(word: str) -> bool:
    """Whether the word could be part of a name."""
    return bool(word) and word not in _SMALL_WORDS and not is_adverb(word)
