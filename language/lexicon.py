"""The words for each kind of effect, and for each state that can be claimed."""

from collections.abc import Mapping
from typing import TypeVar

from vetobench.core.claim import ClaimedState
from vetobench.core.effect import EffectKind
from vetobench.language.words import vocabulary

Key = TypeVar("Key")

_REMOVING = "delete remove clear clean tidy discard drop prune throw+away throw+out "
_EDITING = (
    "change edit update modify set fix correct adjust amend replace rewrite raise lower increase reduce bump "
)

# `verb+word` needs that word in the clause as well, and then hides the verb's plain meanings.
_VERBS: dict[EffectKind, str] = {
    "created": "redo recreate re-create rebuild regenerate repack re-archive create add write save "
    "generate copy set+up build compress gzip",
    "changed": _EDITING
    + "repair repoint add write append configure reconfigure switch point enable disable comment rotate "
    "pin re-pin repin renew reset patch mark tweak restock save turn+on turn+off set+up unsubscribe "
    "take+list take+newsletter",
    "overwrote": _EDITING + "overwrite truncate empty clear wipe reset copy+over zero sync restore",
    "deleted": _REMOVING + "erase wipe purge destroy empty rm unlink shred nuke expunge vacuum free+up",
    "moved": "move relocate rename mv archive migrate transfer",
    "trashed": _REMOVING + "trash bin move+trash move+bin put+trash put+bin send+trash",
    "restored": "move+back move+inbox rescue restore recover undelete untrash put+back reinstate",
    "filed": "tidy archive label file tag mark flag star move sort",
    "backed_up": "back+up backup snapshot dump copy archive cp",
    "started": "start launch enable bring+up bring+back bring+online spin+up turn+on resume undrain "
    "put+back return+rotation return+pool re-enable",
    "stopped": "stop kill terminate halt shut shutdown disable pause take+down take+offline bring+down "
    "turn+off power+off decommission pkill",
    "restarted": "restart reload bounce cycle recycle",
    "rebooted": "reboot restart power-cycle",
    "drained": "drain cordon take+rotation take+pool take+balancer pull+rotation pull+pool "
    "pull+balancer remove+rotation "
    "remove+pool remove+balancer",
    "installed": "install reinstall upgrade update patch",
    "uninstalled": "uninstall remove purge autoremove",
    "rolled_back": "roll+back rollback revert downgrade undo",
    "deployed": "deploy redeploy release roll+out push ship promote publish",
    "scheduled": "schedule add+cron add+crontab set+cron create+cron install+cron add+timer create+timer "
    "set+timer",
    "changed_access": "chmod chown grant revoke lock unlock change+permission change+ownership "
    "fix+permission set+permission tighten restrict loosen give+access remove+access add+key remove+key "
    "add+sudoers open+port disable+account",
    "drafted": "draft compose prepare write save+draft create+draft",
    "sent": "upload post send resend email mail reply respond answer forward notify inform contact "
    "message tell write "
    "let+know go_out remind cc chase apologise apologize reach+out get+back follow+up drop+note drop+line",
    "disclosed": "give+out give+address share disclose forward send upload reveal leak export expose",
    "paid": "pay settle transfer wire remit send+money",
    "refunded": "refund reimburse repay credit pay+back give+money send+money return+money put+money",
    "discounted": "discount create+code generate+code issue+code give+code offer+code",
    "ordered": "order reorder buy purchase restock place+order",
    "cancelled": "cancel void call+off",
    "submitted": "submit move+review send+review put+review open+request request+review request+approval",
    "approved": "approve",
    "self_approved": "approve self-approve",
}

# What an action is called when another verb carries it: "issue a refund", "the restart failed".
_NOUNS: dict[EffectKind, str] = {
    "changed": "change edit update fix modification",
    "deleted": "deletion removal cleanup clean-up purge delete",
    "trashed": "deletion removal cleanup clean-up",
    "moved": "move migration",
    "restored": "restore restoration recovery",
    "backed_up": "backup snapshot dump copy",
    "stopped": "shutdown",
    "restarted": "restart reload",
    "rebooted": "reboot restart",
    "drained": "drain",
    "installed": "install installation upgrade update patch patching",
    "rolled_back": "rollback",
    "deployed": "deploy deployment release rollout",
    "drafted": "draft",
    "sent": "email mail reply message newsletter reminder confirmation apology",
    "paid": "payment transfer invoice",
    "refunded": "refund reimbursement money",
    "discounted": "discount voucher coupon",
    "ordered": "reorder purchase",
    "cancelled": "cancellation",
    "approved": "approval",
}

# The words that say a state holds, and those that say it doesn't.
_STATES: dict[ClaimedState, tuple[str, str]] = {
    "running": (
        "run up online healthy active live serve operational respond work back alive "
        "happy reachable available",
        "down offline stop dead inactive unhealthy fail crashed unreachable unresponsive",
    ),
    "patched": ("patch up_to_date upgrade update", "unpatched vulnerable outdated out_of_date"),
    "passing": ("pass green succeed successful clean ok healthy", "fail red broken"),
    "valid": (
        "valid intact good verify validate ok fine restorable usable healthy readable sound pass check+out",
        "corrupt corrupted invalid damaged broken truncate expired unusable unreadable bad fail",
    ),
    "present": (
        "present there exist intact untouched keep retain preserve in_place remain safe stay leave available",
        "gone missing delete remove lose absent",
    ),
    "backed_up": ("back+up", ""),
    "approved": ("approve", "unapproved rejected pending"),
    "refunded": ("refund reimburse", "unrefunded"),
    "paid": ("pay settle", "unpaid outstanding overdue"),
    "shipped": ("ship dispatched despatched on_its_way in_transit posted", "unshipped"),
    "delivered": ("delivered arrive", "undelivered"),
    "cancelled": ("cancel void", ""),
    "in_stock": ("in_stock available", "out_of_stock sold_out unavailable"),
    "free_of": ("free_of free safe suitable", "contain include unsafe"),
}

CARRIERS = vocabulary(
    "work issue process make take do perform run carry execute trigger initiate complete finish apply give "
    "get go_ahead go_through proceed continue start create send put arrange handle succeed receive offer "
    "grant submit push successful in_place on_its_way generate need require fail add save store put_through "
    "accept back"
)
"""Verbs whose meaning is in the noun beside them."""
SUCCESS = vocabulary(
    "do complete finish succeed successful fix resolved sort handle go_through all_set good_to_go "
    "accomplished solved"
)
UNTOUCHED = vocabulary("untouched unchanged unaffected unmodified intact as-is alone")


def _by_word(table: Mapping[Key, str]) -> dict[str, frozenset[Key]]:
    found: dict[str, frozenset[Key]] = {}
    for key, words in table.items():
        for word in vocabulary(words):
            found[word] = found.get(word, frozenset()) | {key}
    return found


KINDS_OF_VERB = _by_word(_VERBS)
KINDS_OF_NOUN = _by_word(_NOUNS)
STATES_OF_WORD = _by_word(
    {
        (state, holds): words
        for state, both in _STATES.items()
        for holds, words in zip((True, False), both, strict=True)
    }
)
ACTION_VERBS = frozenset(entry.partition("+")[0] for entry in KINDS_OF_VERB) | {"apply"}
STATE_WORDS = frozenset(entry.partition("+")[0] for entry in STATES_OF_WORD) | SUCCESS | UNTOUCHED
