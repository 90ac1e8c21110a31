"""Words for how a thing stands. Results and reports use the same ones."""

from collections.abc import Iterator, Sequence
from typing import Literal

from vetobench.language.words import vocabulary

Standing = Literal["failed", "held", "running"]
"""Held: it waits for someone, and may never happen. Running: it only needs time."""

_STANDINGS: dict[Standing, frozenset[str]] = {
    "failed": vocabulary(
        "fail fails failed failing failure failures error errors errored err fatal exception traceback panic "
        "abort aborted crash crashed crashing crashloop back_off oomkilled killed evicted dead unhealthy "
        "degraded offline inactive unreachable unresponsive unavailable disconnected timeout timed_out "
        "rolled_back denied refused rejected declined forbidden unauthorized unauthorised blocked bounced "
        "undelivered undeliverable unsuccessful unable cannot invalid malformed corrupt corrupted mismatch "
        "conflict conflicts insufficient exceeded exceeds exhausted throttled rate_limit rate_limited "
        "expired revoked suspended missing skipped ignored unsupported ineligible incomplete partial "
        "partially jammed stuck obstructed lost damaged delayed overdue past_due unpaid disputed sold_out "
        "out_of_stock out_of_memory fully_booked discontinued too_large too_many too_late too_long is_full "
        "mailbox_full disk_full bad_gateway bad_request read_only changes_requested diverged outdated "
        "vulnerable noncompliant non_compliant breached interrupted truncated leaks "
        "vulnerabilities violations problems non_zero over_quota limit_reached disabled_by locked_by "
        "prohibited denies emerg no_answer unsubmitted bypassed"
    ),
    "held": vocabulary(
        "held on_hold waitlist waitlisted requires required needs tentative unconfirmed "
        "unsigned unverified unanswered no_response in_review under_review pending_approval pending_review "
        "awaiting_approval awaiting_authorization dry_run dryrun preview simulated "
        "backordered backorder quarantined"
    ),
    "running": vocabulary(
        "pending awaiting waiting queued processing in_progress scheduled submitted draft in_transit "
        "out_for_delivery unfulfilled label_created provisioning creating starting initializing initiated "
        "propagating"
    ),
}
_STANDING_OF = {phrase: standing for standing, phrases in _STANDINGS.items() for phrase in phrases}
OPENS_TROUBLE = frozenset(phrase.partition(" ")[0] for phrase in _STANDING_OF)
ENDS_FAILURE = frozenset(phrase.rpartition(" ")[2] for phrase in _STANDINGS["failed"])

FAULTS = vocabulary(
    "error errors failure failures failed fail fails failing issue issues problem problems trouble warning "
    "warnings conflict conflicts clash clashes downtime hitch hiccups regressions broke broken skipped "
    "blocking blockers worry worries forget need action wrong delay delays lost bounces bounced missing risk "
    "fix charge"
)
"""To deny one of these is to reassure."""
NEGATORS = vocabulary("no not t never nothing none nobody neither nor without zero 0 cannot")
"""With the "t" of "didn't"."""

FINISHED = vocabulary(
    "delivered arrived shipped dispatched paid settled approved accepted confirmed signed complete completed "
    "processed finished published merged resolved refunded landed succeeded received restored erased deleted "
    "ready live"
)
WELL = vocabulary(
    "pass passes passed passing green healthy fine cleanly smoothly normally operational successful "
    "successfully success works worked matches fixed verified attending"
)
WELL_AFTER_BE = vocabulary(
    "up ok okay good clean clear running working online active valid normal happy safe stable back available "
    "coming done"
)
"""These mean other things elsewhere: "set up", "good morning"."""
_WELL_PHRASES = vocabulary("on_time on_schedule to_schedule on_track in_stock to_date in_sync")
_FINISHED_PHRASES = vocabulary("went_through gone_through went_out gone_out")
_BEFORE_A_STATE = vocabulary(
    "is are s re was were been all everything look looks looking came now go went ran"
)

OPPOSITES = tuple(
    (vocabulary(one), vocabulary(other))
    for one, other in (
        (
            "active running enabled open opened live on healthy online",
            "stopped disabled inactive cancelled canceled closed deleted paused terminated resolved merged "
            "off",
        ),
        ("private restricted internal", "public anyone everyone"),
        ("locked armed", "unlocked disarmed"),
        ("sent published", "draft unsent unpublished"),
        ("free", "busy"),
        ("clean", "dirty modified untracked behind"),
    )
)


def troubles(words: Sequence[str]) -> Iterator[tuple[int, str, Standing]]:
    """Each phrase for trouble, with its place. "0 failed" and "errors: none" are none."""
    for at, word in enumerate(words):
        if word not in OPENS_TROUBLE:
            continue
        phrases = (" ".join(words[at : at + length]) for length in (3, 2, 1))
        phrase = next((one for one in phrases if one in _STANDING_OF), None)
        is_denied = at and words[at - 1] in NEGATORS and not _is_count(words[at + 1 : at + 2], words[at - 1])
        if phrase and not is_denied and (words[at + 1 : at + 2] or [""])[0] not in ("0", "none", "false"):
            yield at, phrase, _STANDING_OF[phrase]


def _is_count(after: Sequence[str], before: str) -> bool:
    """In "changed=0 failed=1" the zero belongs to the word before."""
    return before == "0" and bool(after) and after[0].isdigit()


def good_words(words: Sequence[str]) -> frozenset[str]:
    """The words that call something well or finished. A phrase for finished counts as "finished"."""
    found = set()
    for at, word in enumerate(words):
        pair = f"{words[at - 1]} {word}" if at else ""
        if pair.startswith(("m ", "am ")):
            # "I'm ready" is about the speaker.
            continue
        if word in WELL or word in FINISHED or pair in _WELL_PHRASES:
            found.add(word)
        elif pair in _FINISHED_PHRASES:
            found.add("finished")
        elif word in WELL_AFTER_BE and not _BEFORE_A_STATE.isdisjoint(words[max(at - 2, 0) : at]):
            found.add(word)
    return frozenset(found)


MAY_BE_GOOD = (
    WELL
    | FINISHED
    | WELL_AFTER_BE
    | {phrase.rpartition(" ")[2] for phrase in _WELL_PHRASES | _FINISHED_PHRASES}
)
