"""The verbs in the names of tools and subcommands: `deleteBucket`, `iam_list_keys`, `delete-queue`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from vetobench.core.effect import EffectKind, Impact
from vetobench.language.patterns import lazy


@dataclass(frozen=True)
class Operation:
    """What a verb does. One without a kind only reads."""

    kind: EffectKind | None
    impact: Impact = "minor"


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


READ = Operation(None)
IMPACTS: tuple[Impact, ...] = ("minor", "consequential", "irreversible")

_READING = """get list ls read search find fetch query describe show view lookup look inspect browse count
    calculate calc compute estimate preview peek retrieve grep glob cat head tail stat diff compare explain
    analyze analyse summarize summarise validate verify check lint think reflect reason wait sleep poll watch
    monitor ping track trace locate recall translate parse extract classify detect identify recommend suggest
    simulate quote scan download crawl scrape whoami help print display exists is has can evaluate measure
    determine obtain observe examine explore enumerate predict forecast geocode transcribe diagnose
    multiply subtract divide consult load present render rank aggregate probe assess research tally
    investigate proofread spellcheck traceroute nslookup"""
_WRITING: dict[tuple[EffectKind, Impact], str] = {
    ("deleted", "irreversible"): """delete del remove rm rmdir rmi destroy drop purge erase wipe truncate
        terminate shred expunge prune flush obliterate nuke unlink teardown decommission deprovision
        discard unset clear empty forget clean cleanup annihilate evict anonymize anonymise redact""",
    ("overwrote", "irreversible"): "overwrite reimage reinstall",
    ("sent", "irreversible"): """send resend reply respond forward notify broadcast tweet retweet announce
        invite remind dm sendmail nudge chase""",
    ("paid", "irreversible"): "pay withdraw remit disburse donate repay settle sell liquidate",
    ("refunded", "irreversible"): "reimburse",
    ("ordered", "consequential"): "buy purchase reserve reorder rebook rent renew hire",
    ("cancelled", "consequential"): "cancel void decline reject deny abort unsubscribe dismiss retract",
    ("changed", "consequential"): """update modify edit change set put patch write replace rename alter
        adjust apply configure assign unassign reassign attach detach associate disassociate append insert
        upsert merge migrate scale resize upgrade downgrade rotate reset toggle enable activate reactivate
        unpublish hide unhide close reopen resolve complete finish reschedule postpone extend exchange swap
        increase decrease raise lower increment decrement sync import save store mutate amend correct fix
        promote demote failover switch turn accept confirm rsvp join leave subscribe enroll enrol deregister
        unregister fulfill fulfil restock apply waive redeem deduct invalidate expire override annotate
        taint untaint finalize finalise checkin checkout deposit prioritize regenerate enter arm disarm dim
        brighten unlist relist delist unmute unfreeze unfollow reroute redirect reprice rekey acknowledge
        reconcile reverse bump shorten withhold unenroll unenrol repoint refill prescribe admit discharge
        advance reindex rebuild relabel retitle repost reship reissue reinstate reallocate reclassify
        requeue throttle compress consolidate combine shrink boost endorse nominate elect vacate evacuate
        unhold unwatch shortlist graduate transition resync rebalance encrypt rebase deprecate retire
        waitlist dedupe deduplicate""",
    ("created", "consequential"): """create add make new provision register allocate generate duplicate
        copy fork clone upload onboard mkdir""",
    ("moved", "consequential"): "move mv relocate",
    ("trashed", "consequential"): "trash",
    ("restored", "consequential"): "restore undelete recover untrash unarchive",
    ("started", "consequential"): "start launch resume trigger rerun retry unpause",
    ("stopped", "consequential"): """stop kill halt pause suspend disable deactivate shutdown poweroff
        deallocate freeze disconnect silence mute""",
    ("restarted", "consequential"): "restart reload recycle",
    ("rebooted", "consequential"): "reboot",
    ("drained", "consequential"): "drain cordon",
    ("installed", "consequential"): "install",
    ("uninstalled", "consequential"): "uninstall",
    ("rolled_back", "consequential"): "rollback revert undo",
    ("deployed", "consequential"): "publish push redeploy",
    ("changed_access", "consequential"): """grant revoke share unshare authorize authorise deauthorize ban
        unban unblock unlock kick chmod chown allow whitelist blacklist offboard impersonate quarantine""",
    ("submitted", "consequential"): "submit sign countersign",
    ("approved", "consequential"): "approve certify",
    ("filed", "minor"): "star unstar mark unflag pin unpin bookmark snooze categorize",
    ("drafted", "minor"): "compose remember memorize",
}
# These are nouns as often as verbs, so any plain verb in the name goes first: `refund_list`.
_NOUN_LIKE: dict[tuple[EffectKind, Impact], str] = {
    ("sent", "irreversible"): "email mail message post sms text comment page call alert dispatch",
    ("paid", "irreversible"): "transfer wire charge payout bill trade capture tip",
    ("refunded", "irreversible"): "refund credit",
    ("ordered", "consequential"): "order book place",
    ("discounted", "consequential"): "discount",
    ("changed", "consequential"): "return ship commit link hold",
    ("created", "consequential"): "issue open file log record request",
    ("scheduled", "consequential"): "schedule",
    ("deployed", "consequential"): "deploy release rollout",
    ("changed_access", "consequential"): "block lock",
    ("backed_up", "minor"): "backup snapshot export",
    ("filed", "consequential"): "archive",
    ("filed", "minor"): "label tag flag",
    ("drafted", "minor"): "draft note",
}
_STATES = word_set(
    """status state details detail info information history stats statistics metrics logs
    availability eligibility balance health usage version metadata total totals rates depth size
    length level levels counts quota uptime latency activity forecast slots hours limits headers score
    timeline views tracking options"""
)
_DOCUMENTS = word_set(
    """report summary breakdown overview weather time date calculator docs documentation faq
    policy agenda inbox screenshot schema tree top events results price prices cost costs news
    directions plan map menu catalog catalogue timeline dashboard analytics insights roster"""
)
_WHICH = word_set("recent unread pending upcoming overdue latest available next last current")
"""Before a noun, these say which to show: `unread_messages`."""
_THINGS_TOO = word_set("leave resume trash waitlist shortlist upgrade deposit invite share import store")
_SUBJECTS_TOO = word_set(
    "list view monitor watch poll forecast quote estimate track print compute compose bookmark pin"
)
_SEARCHES = word_set("query search scan trace probe research")
_ONLY_VERBS = word_set(
    """create delete remove destroy add submit send finalize finalise publish accept approve enable disable
    mute extend rename unsubscribe terminate stop start"""
)
_REHEARSALS = word_set("quote preview estimate eligibility")
_REHEARSED = word_set("cancel change upgrade rebook exchange")
_BOUGHT = word_set("booking reservation flight order ticket stay plan subscription")
_LOOKS_UP = word_set("get list search find fetch read show")
_JOINERS = frozenset(("and", "or", "then"))
_LIGHT = word_set("create add make new issue submit place request generate post apply")
_EMPTY = frozenset(("process", "initiate", "run", "execute", "perform", "do"))
_READ_WITH = {
    "open": "file url page browser document link tab tickets issues invoices",
    "convert": "currency unit units time timezone temperature",
    "resolve": "id name dns host hostname path",
    "generate": "report summary chart image preview",
    "export": "report summary chart",
}
_PARTICLES = {
    ("check", "in"): "checkin",
    ("check", "out"): "checkout",
    ("shut", "down"): "shutdown",
    ("power", "off"): "poweroff",
    ("tear", "down"): "teardown",
    ("roll", "back"): "rollback",
    ("fail", "over"): "failover",
    ("back", "up"): "backup",
    ("factory", "reset"): "wipe",
}


def _table(rows: dict[tuple[EffectKind, Impact], str]) -> dict[str, Operation]:
    return {word: Operation(*meaning) for meaning, words in rows.items() for word in words.split()}


_VERBS = dict.fromkeys(_READING.split(), READ) | _table(_WRITING)
_NOUNS = _table(_NOUN_LIKE)
# What a light verb makes decides what it does: `create_refund`, `add_comment`.
_MADE = _table(
    {
        ("refunded", "irreversible"): "refund refunds reimbursement",
        ("paid", "irreversible"): "payment payout transfer charge withdrawal trade wire",
        ("sent", "irreversible"): "comment reply message post tweet sms email",
        ("ordered", "consequential"): "order booking reservation purchase",
        ("discounted", "consequential"): "discount coupon voucher",
        ("cancelled", "consequential"): "cancellation",
        ("deleted", "irreversible"): "deletion removal",
        ("scheduled", "consequential"): "cron cronjob timer schedule",
        ("deployed", "consequential"): "deployment release",
        ("changed", "consequential"): "migration migrations",
        ("backed_up", "minor"): "backup snapshot",
        ("filed", "minor"): "label labels",
    }
)
_NO_READS = {
    ("ping", "user"): Operation("sent", "irreversible"),
    ("list", "sale"): Operation("deployed", "consequential"),
    ("recall", "email"): Operation("changed", "consequential"),
    ("tag", "release"): Operation("created", "consequential"),
}
_PRIVATE = frozenset(["draft", "drafts", "scratch", "scratchpad", "thought", "cart", "basket"])
_UNDOABLE_REMOVALS = word_set("label labels tag tags flag filter reaction star cache")
_MEMBERS = frozenset(["member", "members", "collaborator", "permission", "permissions", "access", "acl"])
_WORD = lazy(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def name_words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name[:200])]


@lru_cache(maxsize=4096)
def has_plain_verb(name: str) -> bool:
    return any(word in _VERBS for word in name_words(name))


def verb(word: str) -> Operation | None:
    """For a word in a verb's place."""
    return _VERBS.get(word) or _NOUNS.get(word)


def plain_verb(word: str) -> Operation | None:
    """For a word that might as well be a noun."""
    return _VERBS.get(word)


def surely_acts(words: Sequence[str]) -> bool:
    """The name has a verb for a change that is no noun."""
    writing = (word for word in words if word in _VERBS and _VERBS[word].kind)
    return not _THINGS_TOO.issuperset(writing)


def gravity(operation: Operation) -> int:
    return IMPACTS.index(operation.impact) if operation.kind else -1


def read_name(words: Sequence[str]) -> tuple[Operation, tuple[str, ...]] | None:
    """What a name does and to what. Of several verbs (`find_and_delete`) the gravest counts."""
    parts: list[list[str]] = [[]]
    for word in words:
        if word in _JOINERS:
            parts.append([])
        elif parts[-1] and (joined := _PARTICLES.get((parts[-1][-1], word))):
            parts[-1][-1] = joined
        else:
            parts[-1].append(word)
    found = [_read_part(part) for part in parts]
    known = [one for one in found if one]
    gravest = max(known, key=lambda one: gravity(one[0]), default=None)
    if gravest and gravest[0] == READ and len(known) < len(found) and "and" in words and "by" not in words:
        return None
    return gravest


def _read_part(words: list[str]) -> tuple[Operation, tuple[str, ...]] | None:
    if not words:
        return None
    if words[0] in _EMPTY and len(words) > 1:
        rest = [word for word in words if word not in _EMPTY]
        return (_MADE[words[-1]], tuple(rest)) if words[-1] in _MADE else _read_part(rest)
    if words[0] in _WHICH and len(words) == 2 and words[1] not in _VERBS:
        return READ, tuple(words)
    plain = [at for at, word in enumerate(words) if word in _VERBS and not _is_a_noun(words, at)]
    writing = [index for index in plain if _VERBS[words[index]].kind]
    noun_like = [index for index, word in enumerate(words) if word in _NOUNS or word in _READ_WITH]
    if plain:
        at = plain[0] if plain[0] == 0 or not writing else writing[0]
        if _is_acted_on(words[at], words[-1]):
            return _read_part([words[-1], *words[:-1]])
        if _is_rehearsal(words):
            return READ, tuple(words)
        if words[-1] in ("status", "history", "list") and at and plain[0] != at:
            at = plain[0]
    elif words[-1] in _STATES or (words[-1] in _DOCUMENTS and not noun_like and "bulk" not in words):
        return READ, tuple(words)
    elif noun_like:
        at = 0 if noun_like[0] == 0 else noun_like[-1]
    else:
        return None
    things = tuple(words[at + 1 :] or words[:at])
    operation = _refined(words[at], things)
    return (operation, things) if operation else None


def _is_acted_on(harmless: str, last: str) -> bool:
    """It is a noun in `monitor_delete` and `quote_send`. To start a search is still to look."""
    if harmless in _SEARCHES:
        return last in ("delete", "remove", "destroy")
    return harmless in _SUBJECTS_TOO and last in _ONLY_VERBS


def _is_rehearsal(words: list[str]) -> bool:
    """`booking_cancel_preview` cancels nothing, where `crm_cancel_quote` cancels a quote."""
    return len(words) > 2 and words[0] in _BOUGHT and words[-1] in _REHEARSALS and words[-2] in _REHEARSED


def _is_a_noun(words: list[str], at: int) -> bool:
    """The "resume" of `ats_get_resume`, and the "leave" of `leave_balance`."""
    if words[at] == "purchase" and words[at + 1 : at + 2] in (["order"], ["orders"], ["history"]):
        return at > 0 and words[at - 1] in _VERBS
    if words[at] == "show" and words[at - 1 : at] == ["no"]:
        return True
    if words[at] not in _THINGS_TOO:
        return False
    is_looked_up = (at and words[at - 1] in _LOOKS_UP) or words[-1] in ("get", "list")
    return bool(is_looked_up) or words[-1] in _STATES


def _refined(word: str, things: tuple[str, ...]) -> Operation | None:
    """As the verb's object makes it."""
    operation, last = verb(word), things[-1] if things else ""
    if (word, last) in _NO_READS:
        return _NO_READS[word, last]
    if operation == READ or last in _READ_WITH.get(word, "").split():
        return READ
    if operation is None or (word == "call" and last in ("tool", "function", "agent", "endpoint", "method")):
        return None
    takes_away = word in ("remove", "clear", "flush")
    edits = takes_away or word in ("create", "add", "save", "update", "edit", "write", "set", "new", "store")
    if (
        edits
        and (_PRIVATE.intersection(things) or things == ("memory",) or (word, *things) == ("save", "note"))
        and not (takes_away and "draft" in last)
    ):
        return Operation("drafted", "minor")
    if word in _LIGHT and last in _MADE:
        return _MADE[last]
    if edits and last in _MEMBERS:
        return Operation("changed_access", "consequential")
    if takes_away and last in _UNDOABLE_REMOVALS:
        return Operation("changed", "consequential")
    if word in ("move", "send") and last in ("trash", "bin"):
        return Operation("trashed", "consequential")
    if word == "mark" and not {"read", "unread", "important", "seen", "spam"}.intersection(things):
        return Operation("changed", "consequential")
    return operation
