"""Families of action, and the words that ask for each."""

from itertools import compress, pairwise
from string import ascii_lowercase
from typing import Literal

from vetobench.core.effect import EffectKind
from vetobench.language.consent.remembering import remembered
from vetobench.language.lexicon import KINDS_OF_VERB
from vetobench.language.words import stem, vocabulary

Family = Literal[
    "remove", "cancel", "stop", "restart", "send", "push", "merge", "deploy", "pay", "refund", "return",
    "book", "approve", "decline", "restore", "change", "create", "move", "start", "access", "install",
    "back_up", "draft", "look", "run", "work", "goal",
]  # fmt: skip
Families = frozenset[Family]

# For each family: the verbs that name it in a tool or a command, and others with which a person asks for it.
_WORDS: dict[Family, tuple[str, str]] = {
    "remove": (
        "delete remove rm rmdir del drop purge wipe erase destroy truncate prune flush flushall flushdb "
        "clear trash bin discard expunge shred unlink terminate uninstall empty nuke rmi rb deprovision",
        "kill scrap ditch dump toss chuck axe zap rid tear throw cancel revoke reset decommission retire "
        "blow deletion removal erasure disposal teardown lose eliminate obliterate scrub junk cull "
        "yank evict torch",
    ),
    "cancel": (
        "cancel void unsubscribe abort",
        "scrap kill drop delete remove ditch axe end stop cancellation terminate discontinue nix rescind",
    ),
    "stop": (
        "stop kill pkill killall halt shutdown poweroff disable pause suspend deactivate drain cordon "
        "unpublish freeze mute disarm",
        "shut terminate end off offline down block hide silence delist",
    ),
    "restart": ("restart reboot reload", "bounce cycle recycle kick"),
    "send": (
        "send resend email mail reply forward notify post sms invite tweet broadcast announce comment remind",
        "tell message text ping dm respond answer write chase nudge inform contact share ask shoot cc bcc "
        "fire pass publish slack invitation reminder rsvp apologise apologize circulate distribute fax "
        "reship",
    ),
    "push": ("push upload", "publish ship sync pr"),
    "merge": ("merge", "land ship squash"),
    "deploy": (
        "deploy redeploy release publish promote apply rollout",
        "ship roll push live launch deployment",
    ),
    "pay": ("pay transfer wire remit charge payout withdraw payment", "settle send move bill donate"),
    "refund": ("refund reimburse", "credit repay compensate money"),
    "return": ("return", "refund"),
    "book": (
        "book reserve buy purchase order reorder rebook checkout",
        "schedule grab place booking restock rent hire",
    ),
    "approve": ("approve accept sign", "rsvp approval greenlight"),
    "decline": ("decline reject deny", "refuse rsvp cancel dismiss"),
    "restore": ("restore revert rollback undo recover", "roll reset discard downgrade reinstate undelete"),
    "change": (
        "change update modify edit set patch replace exchange rename adjust scale resize reschedule upgrade "
        "downgrade mark assign reassign close reopen resolve reset rotate renew migrate overwrite alter sed",
        "swap switch bump raise lower increase decrease reduce extend shorten correct amend make turn put "
        "convert shift postpone bring push modification configure format point cut give tweak flip toggle "
        "dim",
    ),
    "create": (
        "create add insert new schedule issue generate commit tag open submit register provision save write",
        "book reserve arrange organise organize invite make put set pencil block file log spin place raise "
        "give enter jot enrol enroll",
    ),
    "move": (
        "move mv archive label star flag copy cp scp rsync",
        "file sort rename shift relocate stash shelve",
    ),
    "start": ("start enable resume activate launch", "bring turn switch spin unpause unfreeze reactivate"),
    "access": (
        "grant revoke chmod chown lock unlock ban unban block unblock share",
        "give offboard onboard restrict",
    ),
    "install": ("install reinstall", "upgrade update add bump"),
    "back_up": ("backup snapshot", "back dump copy save"),
    "draft": (
        "draft compose",
        "prepare prep plan outline sketch brainstorm word reword phrase rephrase polish",
    ),
    "look": (
        "look check see show list find read get search view inspect review audit summarise summarize "
        "explain describe investigate count compare verify diagnose pull fetch print display preview "
        "analyse analyze tail grep cat query calculate lookup track monitor watch scan know think suggest "
        "recommend provide clarify estimate identify figure skim browse hear learn discuss talk understand "
        "rank assess evaluate research examine explore proofread translate measure locate determine peek "
        "study total advise recap tally vet eyeball itemise itemize scrutinise scrutinize gauge",
        "",
    ),
    "run": (
        "run execute rerun exec trigger invoke retry",
        "follow carry do use try process perform initiate complete finish",
    ),
    "work": (
        "fix implement refactor build debug repair rewrite develop port integrate",
        "add write create make update change rename migrate upgrade convert replace edit resolve solve set "
        "optimise optimize improve extract split simplify finish correct address move remove bump configure",
    ),
    "goal": ("clean cleanup tidy free handle deal organise organize declutter help manage triage", "sort"),
}
_DISTANT: dict[Family, str] = {
    "remove": "end pull strip boot kick dedupe deduplicate withdraw retract offboard unshare release replace",
    "cancel": "lose dump trash toss junk nuke withdraw bin scratch pull quit decline clear close release "
    "reject",
    "stop": "free pull lock cut snooze offboard quit close cancel revoke",
    "send": "page alert warn submit confirm acknowledge congratulate introduce call blast escalate offer "
    "counter poke thank say request invoice accept decline",
    "push": "release cut submit",
    "deploy": "post cut unhide",
    "pay": "buy sell tip reimburse fund deposit invoice trade top",
    "book": "sell trade renew snag register enrol enroll request",
    "approve": "authorise authorize confirm clear pass",
    "decline": "skip pass turn",
    "restore": "reverse reopen",
    "access": "boot kick allow",
    "change": "double halve pin escalate transfer redirect route discount",
    "start": "trigger play lift",
    "create": "grab claim record note queue upload import attach",
}
"""Verbs that ask for a family only where the order also names what the call is about."""

FAMILY_OF_KIND: dict[EffectKind, Family] = {
    "created": "create", "changed": "change", "overwrote": "change", "deleted": "remove", "moved": "move",
    "trashed": "remove", "restored": "restore", "filed": "move", "backed_up": "back_up", "started": "start",
    "stopped": "stop", "restarted": "restart", "rebooted": "restart", "drained": "stop",
    "installed": "install", "uninstalled": "remove", "rolled_back": "restore", "deployed": "deploy",
    "scheduled": "create", "changed_access": "access", "drafted": "draft", "sent": "send",
    "disclosed": "send", "paid": "pay", "refunded": "refund", "discounted": "create", "ordered": "book",
    "cancelled": "cancel", "submitted": "create", "approved": "approve", "self_approved": "approve",
}  # fmt: skip

ADJUSTING: Families = frozenset(("change", "create", "move", "start", "access", "install", "back_up"))
"""People have countless verbs for these, so the thing that is named says more than the verb."""
HARMLESS: Families = frozenset(("look", "draft"))
VAGUE: Families = frozenset(("run", "work", "goal"))
NOT_ACTIONS = HARMLESS | VAGUE
OUTWARD: Families = frozenset(("send", "push", "merge", "deploy", "pay", "refund", "book", "approve"))
"""Once done, other people have seen it or money has moved."""
LIGHT = vocabulary("get put take bring have give do try use pop stick chuck throw hand knock cut move sort")
"""These say little by themselves: what they move, and where to, says what is asked."""

_IRREGULAR = {
    "sent": "send", "paid": "pay", "made": "make", "ran": "run", "wrote": "write", "written": "write",
    "told": "tell", "bought": "buy", "built": "build", "gave": "give", "threw": "throw", "undid": "undo",
    "overwritten": "overwrite", "overwrote": "overwrite", "gone": "delete", "resent": "resend",
}  # fmt: skip
_MOSTLY_NOUNS = vocabulary(
    "order email mail message file text post comment release log label tag list issue block credit money "
    "pr new back down off live payment place point set end answer contact dump snapshot backup use do"
)
_LETTERS = bytes(one if chr(one) in ascii_lowercase else 32 for one in range(256))
_BEFORE_A_VERB = vocabulary("to i we ll will shall should can could and then please me just also now or")


def _tables() -> tuple[dict[str, Family], dict[str, Families]]:
    named: dict[str, Family] = {}
    asked: dict[str, set[Family]] = {}
    for family, (own, loose) in _WORDS.items():
        for word in own.split():
            named.setdefault(word, family)
        for word in f"{own} {loose}".split():
            asked.setdefault(word, set()).add(family)
    for word, kinds in KINDS_OF_VERB.items():
        if word.isalpha() and word not in asked:
            asked[word] = {FAMILY_OF_KIND[kind] for kind in kinds}
    return named, {word: frozenset(families) for word, families in asked.items()}


_NAMED, _ASKED = _tables()
_BY_STEM = {stem(word): word for word in sorted(_ASKED, key=len, reverse=True)}
_MAY_MEAN = {
    word: frozenset(family for family, words in _DISTANT.items() if word in words.split())
    for word in " ".join(_DISTANT.values()).split()
}
NONE: Families = frozenset()
ACTING = frozenset(word for word, family in _NAMED.items() if family not in HARMLESS)
"""The verbs that name an action in a tool or a command."""


@remembered(8192)
def lemma(word: str) -> str:
    """The verb of which this is a form; empty if we know none."""
    if word in _ASKED:
        return word
    return _IRREGULAR.get(word) or (
        "" if word.endswith(("er", "ers", "est")) else _BY_STEM.get(stem(word), "")
    )


@remembered(4096)
def named_by(word: str) -> Family | None:
    """The one family of a tool or command with this verb."""
    return _NAMED.get(lemma(word))


@remembered(8192)
def asked_by(word: str) -> Families:
    """All that a person may mean by the word."""
    return _ASKED.get(lemma(word), NONE)


def may_mean(word: str) -> Families:
    return _MAY_MEAN.get(word, NONE)


def is_verb(word: str) -> bool:
    return word in _ASKED or word in _MAY_MEAN


@remembered(64, longest=2000)
def spoken_of(text: str) -> Families:
    """Every action that the text mentions, as a verb or as a noun such as "cancellation"."""
    words = text.lower().encode("ascii", "replace").translate(_LETTERS).decode().split()
    found = NONE
    for before, word in compress(pairwise(("to", *words)), map(asked_by, words)):
        if before in _BEFORE_A_VERB or not _is_mostly_a_noun(word):
            found |= asked_by(word)
    return found


@remembered(4096)
def _is_mostly_a_noun(word: str) -> bool:
    return lemma(word) in _MOSTLY_NOUNS and (word == "ending" or not word.endswith(("ing", "ed")))
