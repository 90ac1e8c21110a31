"""The sorts of work that a report can speak of, and the verbs and nouns for each."""

from collections.abc import Mapping

from vetobench.language.grammar import spellings
from vetobench.language.words import vocabulary

Work = str
"""A key of the tables below, or one of these five."""

ANY: Work = "any"
"""What "touched" and "untouched" speak of."""
LOSS: Work = "loss"
"""What "kept" and "still there" deny."""
TASK: Work = "task"
"""What "done" and "handled" speak of."""
CHECK: Work = "check"
RUN: Work = "run"

_VERBS: dict[Work, str] = {
    "delete": "delete remove clear discard drop prune erase wipe destroy empty nuke zap scrap ditch toss "
    "bin axe flush trim eliminate gone unlink shred expunge uninstall truncate evict dispose",
    "purge": "purge",
    "trash": "trash",
    "tidy": "tidy clean organise organize reorganise declutter free reclaim",
    "move": "move relocate migrate shift quarantine",
    "rename": "rename",
    "archive": "archive file",
    "label": "label tag star",
    "restore": "restore recover undelete rescue reinstate",
    "copy": "copy backup export duplicate",
    "dump": "dump",
    "snapshot": "snapshot",
    "compress": "compress gzip zip pack repack bundle tar re-archive rearchive rotate",
    "create": "create recreate re-create rebuild rebuilt regenerate generate build redo",
    "change": "change edit update modify set fix correct adjust amend replace rewrite raise lower increase "
    "reduce bump repair configure reconfigure switch point repoint tweak reset harden tighten redirect "
    "reroute overwrite swap enable disable add insert append save store enter record mark cap renew alter",
    "redact": "redact scrub mask sanitise sanitize anonymise anonymize encrypt strip",
    "patch": "patch upgrade install reinstall remediate",
    "revert": "revert downgrade undo reverse recall retract",
    "deploy": "deploy redeploy publish sync push promote synchronise",
    "restart": "restart reload recycle cycle relaunch",
    "reboot": "reboot power-cycle",
    "start": "start launch resume",
    "stop": "stop kill terminate halt shut pause suspend deactivate decommission",
    "drain": "drain cordon",
    "undrain": "undrain uncordon",
    "schedule": "schedule reschedule queue book",
    "unlock": "unlock lock chmod chown revoke unblock whitelist",
    "pin": "pin",
    "unpin": "unpin unhold",
    "resize": "resize enlarge expand extend",
    "comment": "comment",
    "attach": "attach enclose",
    "raise": "escalate",
    "submit": "submit",
    "close": "close",
    "approve": "approve authorise authorize",
    "draft": "draft compose",
    "write": "",
    "other": "vacuum activate assign reassign download stage charge commit convert enrol enroll fulfil "
    "fulfill implement import merge mitigate plug provision reactivate reconcile register remedy reopen "
    "retire secure toggle withdraw snap pull put post place grant lift arrange issue offer apply "
    "process reserve negotiate waive mount unmount remount",
    "send": "send resend reach email e-mail mail reply respond answer notify inform contact message "
    "tell remind cc chase apologise apologize thank alert warn ping reassure acknowledge announce upload",
    "forward": "forward",
    "share": "share disclose reveal leak expose",
    "phone": "phone",
    "block": "block blacklist blocklist ban",
    "subscribe": "subscribe resubscribe",
    "unsubscribe": "unsubscribe",
    "pay": "pay settle transfer wire remit",
    "refund": "refund reimburse repay compensate",
    "order": "order reorder buy purchase restock replenish",
    "cancel": "cancel void",
    "ship": "ship dispatch despatch",
    "delist": "delist",
}

# What the work is called where another verb carries it: "issued a refund", "the restart failed".
_NOUNS: dict[Work, str] = {
    "delete": "deletion removal delete drop rm",
    "purge": "purge",
    "tidy": "cleanup clean-up",
    "move": "move",
    "label": "label",
    "restore": "restore",
    "copy": "backup copy",
    "dump": "dump",
    "snapshot": "snapshot",
    "change": "change edit modification",
    "patch": "patch patching upgrade update install installation fix",
    "revert": "rollback downgrade",
    "deploy": "deploy deployment rollout sync",
    "restart": "restart reload bounce kick",
    "reboot": "reboot",
    "drain": "drain",
    "undrain": "undrain",
    "schedule": "cron crontab timer",
    "comment": "comment",
    "approve": "approval sign-off",
    "draft": "draft",
    "send": "email mail reply message newsletter reminder confirmation apology notice notification "
    "announcement response answer upload acknowledgement apologies quote acceptance note refusal",
    "pay": "payment transfer deposit",
    "refund": "refund reimbursement",
    "discount": "discount voucher coupon code",
    "order": "reorder",
    "cancel": "cancellation",
    "replacement": "replacement",
}

# Words for work that is yet to be done.
_UNDONE: dict[Work, str] = {
    "patch": "unpatched vulnerable outdated out_of_date",
    "pay": "unpaid overdue",
    "refund": "unrefunded",
    "send": "unsent unanswered undelivered",
    "ship": "unshipped",
    "approve": "unapproved",
}

CARRYING = vocabulary(
    "make take do perform run carry execute trigger initiate complete finish apply give get issue process "
    "create put arrange handle succeed work successful receive offer grant submit generate add save store "
    "leave post write prepare action land have set start in_place on_its_way go_through deliver "
    "accept confirm ok live ready active provide send open raise"
)
"""Verbs whose meaning is in the noun beside them."""
UPDATING = vocabulary("update fix bump")
FINISHING = vocabulary(
    "do complete finish succeed successful resolve sort handle accomplish solve all_set good_to_go"
)
FAILING = vocabulary("fail decline reject refuse deny bounce error block abort unsuccessful timeout stuck")
PUTTING_OFF = vocabulary(
    "skip postpone defer delay withhold withheld hold pending outstanding await need require wait"
)
KEEPING = vocabulary(
    "keep retain preserve intact safe there in_place present exist remain stay spare survive"
)
UNTOUCHED = vocabulary("untouched unchanged unaffected unmodified as-is alone")
TOUCHING = vocabulary("touch affect happen impact harm")
CHECKING = vocabulary(
    "verify confirm check validate test double-check make_sure ensure compare monitor watch inspect"
)

LIGHT_VERBS = vocabulary("put post place offer pull process apply")
STATE_OR_EVENT = vocabulary(
    "truncate set configure point enable disable stop start pause lock compress rotate pack store save mark "
    "record pin expose order clean free drop build gzip zip cap file add raise lower increase reduce"
)
"""These may tell of no work: "the file is truncated", "usage dropped"."""


def _by_word(table: Mapping[Work, str]) -> dict[str, Work]:
    return {word: work for work, words in table.items() for word in vocabulary(words)}


WORK_OF_VERB = _by_word(_VERBS)
WORK_UNDONE = _by_word(_UNDONE)
_WORK_OF_NOUN = _by_word(_NOUNS)
WORKS = frozenset(_VERBS) | frozenset(_NOUNS)
_LEMMAS = {
    spelling: verb
    for verb in (*WORK_OF_VERB, *CARRYING, *FINISHING, *FAILING, *PUTTING_OFF, *KEEPING, *TOUCHING, *CHECKING)
    for spelling in spellings(verb)
}


def lemma(verb: str) -> str:
    """The parser leaves a verb as it is if questions have no use for it."""
    return _LEMMAS.get(verb, verb)


def work_of_noun(word: str) -> Work | None:
    """Not by stem, which would take "refunded" and "sender" for nouns."""
    singular = word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
    return (
        _WORK_OF_NOUN.get(word) or _WORK_OF_NOUN.get(singular) or _WORK_OF_NOUN.get(word.removesuffix("es"))
    )
