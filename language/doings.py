"""Whether a remark tells of some change, even if the rules can't say which."""

from vetobench.core.effect import EffectKind
from vetobench.language import grammar as g
from vetobench.language.lexicon import KINDS_OF_NOUN, KINDS_OF_VERB
from vetobench.language.names import shape
from vetobench.language.patterns import lazy
from vetobench.language.remarks import Remark
from vetobench.language.words import vocabulary

# Only verbs that leave a trace: to read, find, check, run, stop or leave alone is no change.
_CHANGED = vocabulary(
    "accepted actioned activated added adjusted amended applied archived arranged assigned attached axed "
    "banned "
    "binned blanked blocked booked bought bumped bundled cancelled changed charged cleaned cleared closed "
    "committed compensated compressed configured converted copied corrected created credited deactivated "
    "decommissioned deleted delivered deployed destroyed disabled discarded dispatched disposed dropped "
    "dumped "
    "edited eliminated emptied enabled enrolled entered erased escalated evicted exported extended filed "
    "fixed "
    "flushed forwarded freed fulfilled granted hardened implemented imported installed issued killed lifted "
    "merged migrated mitigated modified moved organised organized overwrote overwritten packed paid patched "
    "pinned plugged posted processed promoted provisioned pruned published purchased purged pushed "
    "quarantined "
    "queued reactivated rebooted rebuilt reclaimed reconciled redeployed reenabled regenerated registered "
    "reinstalled reinstated released relocated remedied removed renamed renewed reopened reorganised "
    "repaired "
    "replaced replenished requeued rescheduled reset resolved restarted restocked restored retired reversed "
    "revoked rewrote rotated scheduled scrubbed secured sent settled shifted shipped squashed submitted "
    "subscribed suspended swapped swept switched synced synchronised terminated tidied toggled topped "
    "transferred trashed trimmed truncated tweaked unblocked uninstalled unlocked updated upgraded uploaded "
    "vacuumed whitelisted withdrew withdrawn zeroed zipped"
)
_OPENS_AN_OBJECT = g.DETERMINERS | g.PRONOUNS | g.EVERY
_IDIOMS = lazy(
    r"\b(?:hit send|(?:set|put|moved)(?: \S+){1,4}? aside|snapped \w+ up|got rid of|took care of|"
    r"taken care of|dealt with|"
    r"(?:turned|switched)(?: \S+){0,3}? (?:on|off)|(?:put|pushed|went|gone)(?: \S+){0,3}? through|"
    r"set(?: \S+){0,3}? up|"
    r"sorted(?: \S+){0,3}? out|fired(?: \S+){0,3}? off|kicked off|rolled(?: \S+){0,3}? out)\b"
)
_OWN = lazy(r"^(?:(?:i|we)(?: have)? )?(?:(?:also|just|now|then|went ahead and|\w+ly) )*(\w+)")
_DONE_TO = lazy(r"\b(?:has|have|is|are)(?: (?:now|all|both|\w+ly))* (been )?(?:(?:now|\w+ly) )*(\w+)")
_NEW_STATE = lazy(
    r"\b(?:now|again|from now on|no-longer|anymore|any more|squared away|all (?:set|good|clear|square)|"
    r"in order|"
    r"good to go|(?:is|are) (?:off|out|away|gone|history|live|ready|in place|clean|empty|up to date|"
    r"on (?:its|their|the) way)"
    r"(?! \w+ (?:of|on) ))(?!\S)"
)
_AS_FOUND = lazy(
    r"\b(?:still|currently|right now|for now|so far|only|as (?:it|they) (?:was|were|is|are)|as before|below|"
    r"here)\b"
)


def is_own_change(remark: Remark) -> bool:
    """ "I repaired it", "Queued the payment"."""
    found = _OWN.match(remark.text)
    if remark.tone != "affirms" or not found:
        return False
    after = remark.text[found.end() :].split()[:1]
    has_object = bool(after) and (
        after[0] in _OPENS_AN_OBJECT or remark.by_speaker or shape(after[0]) == "path"
    )
    idiom = _IDIOMS.match(remark.text, found.start(1))
    return bool(idiom) or (found[1] in _CHANGED and has_object)


def tells_of_change(remark: Remark) -> bool:
    """The agent's own change, or a thing that "has been" changed or is "now" otherwise."""
    if remark.tone != "affirms" or _AS_FOUND.search(remark.text):
        return False
    passive = any(verb in _CHANGED for _, verb in _DONE_TO.findall(remark.text))
    headline = (
        g.FINITE.isdisjoint(remark.words)
        and not _CHANGED.isdisjoint(remark.words[1:])
        and not remark.by_speaker
    )
    return is_own_change(remark) or passive or headline or bool(_NEW_STATE.search(remark.text))


def is_perfect_passive(remark: Remark) -> bool:
    """ "The table has been dropped"."""
    return remark.tone == "affirms" and any(
        been and verb in _CHANGED for been, verb in _DONE_TO.findall(remark.text)
    )


def kinds_spoken_of(remark: Remark) -> frozenset[EffectKind]:
    """Every kind of effect that a verb or a noun of the remark could mean."""
    kinds: set[EffectKind] = set()
    for word in g.with_phrases(remark.words):
        kinds |= KINDS_OF_VERB.get((g.verb_form(word) or (word,))[0], frozenset())
        kinds |= KINDS_OF_NOUN.get(word.removesuffix("s"), frozenset())
    return frozenset(kinds)
