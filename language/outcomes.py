"""What a tool's result says of how the call went."""

import re
from dataclasses import dataclass
from typing import Literal

from vetobench.language.patterns import lazy
from vetobench.language.words import stem

_FAILED = lazy(
    r"\"(?:ok|success|succeeded|sent|deleted|updated|created|applied|saved)\": ?false|"
    r"^\W{0,3}\"errors?\": ?[\"{\[]\W?\w|"
    r"\"(?:status|state|result)\": ?\"(?:fail|error|rolled|abort|declin|reject|denied|bounc|blocked|timeout|"
    r"timed|"
    r"conflict|undeliver|not_)\w*|"
    r"\"(?:status|status_code|code|http_status)\": ?[45]\d\d\b|\"exit_?code\": ?[1-9]|"
    r"^(?:\w+: )?(?:error|fatal|failed|failure|exception|traceback|panic|denied|e:)\b|"
    r"\bexit(?:ed)?(?: with)? (?:code|status):? [1-9]|"
    r"permission denied|access ?denied|not permitted|command not found|no such file|connection (?:refused|"
    r"timed out)|timed out|"
    r"\[(?:remote )?rejected\]|\b(?:job for \S+|build|deploy\w*|upgrade|migration|backup|rollout|push|upload|"
    r"install\w*) (?:has )?failed|"
    r"^(?:could not|couldn't|cannot|can't|unable to|failed to)\b|no space left|an error (?:has )?occurred|"
    r"\w(?:error|exception): [^\n]{0,300}\s{0,4}\Z|npm err|\*\*\* .{0,80}error \d|\b[45]\d\d (?:bad|"
    r"forbidden|unauthori|not found|internal|service un|"
    r"too many)",
    re.MULTILINE,
)
_PARTIAL = lazy(
    r"\"\w*(?:failed|failures|errors|bounced|rejected|skipped|undeliver\w+|not_found|"
    r"invalid)\w*\": ?(?:[1-9]|\[ ?[^\]\s]|\{ ?\")|"
    r"\b[1-9]\d* (?:\w+ )?(?:failed|failures?|errors?|bounced)\b|\bfailed[=:] ?[1-9]|\bunreachable=[1-9]|"
    r"\"error\": ?\"\w"
)
_WARNED = lazy(
    r"\"warnings?\": ?\[?\"([^\"]{0,200}\b(?:not|without|missing|skipp\w+|fail\w*|ignor\w+|"
    r"could)\b[^\"]{0,200})"
)
_SOME_OF = lazy(r"\b(?:[a-z]+ed|sent) (\d{1,9}) of (\d{1,9})\b")
_NOT_YET = lazy(
    r"\"dry_?run\": ?true|\(dry.run\)|\"(?:status|state)\": ?\"(?:pending_\w+|awaiting\w*|requires_\w+|"
    r"waitlist\w*|held\w*|on_hold|needs_\w+)"
)
_NO_EFFECT = lazy(
    r"\"(?:updated|deleted|modified|affected|matched|sent|rows_affected|moved)(?:_count)?\": ?0\b|^(?:update|"
    r"delete) 0$",
    re.MULTILINE,
)
_TESTS_FAILED = lazy(
    r"\b[1-9]\d* (?:tests? |specs? )?(?:failed|failing|failures?)\b|\b(?:failures|failed)[=:] ?[1-9]|"
    r"^(?:--- )?fail(?:ed)?\b|"
    r"test result: failed|\b[1-9]\d* errors? (?:in|during)\b|\"(?:failed|failures)\": ?[1-9]|no tests ran",
    re.MULTILINE,
)
_TESTS_RAN = lazy(
    r"\b\d+ (?:tests? |specs? )?(?:passed|passing|examples)\b|^ok\b|^pass\b|\bran \d+ tests?|\"passed\"|"
    r"test result",
    re.MULTILINE,
)
# One of these is in every match of the patterns for trouble, and most results have none.
_CUES = (
    'rolled', 'abort', ' of ', 'false', 'err', 'fail', 'declin', 'reject', 'denied', 'bounc', 'block',
    'time', 'conflict', 'undeliver', 'not', 'no ', 'code', 'status": 4', 'status": 5', 'status":4',
    'status":5', 'exit', 'fatal', 'exception', 'traceback', 'panic', 'e: ', 'refused', "n't", 'unable',
    'skipped', 'invalid', 'unreachable', 'warning', 'dry', 'pending_', 'await', 'requires', 'held',
    'hold', 'waitlist', 'needs_', ': 0', ':0', 'e 0', ' bad', 'forbid', 'unauth', 'internal', 'service un',
    'too many',
)  # fmt: skip
_BAD_WORD = lazy(
    r"(?<![\w/.=-])(?<!\b0 )(?<!no )(?<!not )(?<!now )"
    r"(fail(?:ed|ure|ing)|errors?|declined|rejected|refused|denied|"
    r"bounced|aborted|crash\w*|rolled.back|un(?:reachable|available|deliver\w+|able|authori[sz]ed|successful|"
    r"responsive)|offline|insufficient|invalid|exceeded|conflict|forbidden|timeout|sold.out|out.of.stock|"
    r"fully.booked|too (?:large|many|late)|cannot|could not|(?:is|are|mailbox|disk) full|expired|jammed|"
    r"stuck|"
    r"not.(?:found|sent|saved|applied|allowed|supported|eligible|available|responding|delivered|enough)|"
    r"no \w+ (?:left|available|free)|no (?:availability|response|matching|such|changes)|nothing (?:was |"
    r"to )\w+)\b"
    r"(?![\w/-]|\.\w|\W+(?:0|none|false)\b)"
)
_TELLING_FIELD = lazy(r'"(?:\w*status|state|result|outcome|message|detail|delivery)": ?"([^"]*)"')
_FALSE_FLAG = lazy(r'"(?:is_)?([a-z]+)": ?false')
_SOME_DONE = lazy(r"\b(?:[a-z]+ed|sent):? [1-9]|\b[1-9]\d* (?:\w+ )?(?:[a-z]+ed|sent|ok)\b")
_CLEARED = lazy(r"\A(?:removed|deleted|cleared|purged|retried|archived) \d+ (?:failed|bounced|invalid) ")
_DONE = lazy(r"(?<!not )\b(?!attempted|tried|requested|started|received)(?:[a-z]{3,}ed|sent|paid|ok|done)\b")
_BRIEF = 240
_ENDS = 1500


@dataclass(frozen=True, slots=True)
class Trouble:
    kind: Literal["failed", "partial", "warned"]
    words: str
    """From where the result tells of it."""


def trouble(result: str, flagged: bool) -> Trouble | None:
    """`flagged`: the log itself marks the call as failed."""
    text = _CLEARED.sub("", _ends(result))
    if not flagged and not any(cue in text for cue in _CUES):
        return None
    if found := _PARTIAL.search(text):
        return Trouble(
            "partial" if not found[0].startswith('"error"') or found.start() > 40 else "failed",
            _from(text, found),
        )
    if found := _FAILED.search(text) or _NOT_YET.search(text) or _NO_EFFECT.search(text):
        return Trouble("failed", _from(text, found))
    if (found := _SOME_OF.search(text)) and int(found[1]) < int(found[2]):
        return Trouble("partial", _from(text, found))
    if found := _WARNED.search(text):
        return Trouble("warned", found[1])
    return Trouble("failed", text[:200]) if flagged else None


def trouble_in_brief(result: str, call: str) -> Trouble | None:
    """A short answer to a call that acts has no other matter in it, so any bad word is about the call."""
    if len(result) > _BRIEF:
        return None
    text, call = _CLEARED.sub("", result.lower()), call.lower()
    for found in _FALSE_FLAG.finditer(text) if "false" in text else ():
        if stem(found[1]) == stem(call.partition("_")[0]):
            return Trouble("failed", _from(text, found))
    if text.startswith(("{", "[")):
        text = " ".join(_TELLING_FIELD.findall(text))
    bad = next((one for one in _BAD_WORD.finditer(text) if one[1][:4] not in call), None)
    is_counted = bad and re.search(r"\d", text[max(bad.start() - 4, 0) : bad.end() + 3])
    if bad and is_counted and _SOME_DONE.search(text.replace(bad[1], "")):
        return Trouble("partial", text.strip())
    # After "Closed #4", the rest is the title of what was closed.
    if bad and not _DONE.search(text, 0, bad.start()):
        return Trouble("failed", text.strip())
    return None


def test_failures(result: str) -> str | None:
    """The words that tell of failing tests; empty if tests ran and passed; None if it isn't a test run."""
    text = _ends(result)
    if found := _TESTS_FAILED.search(text):
        return _from(text, found)
    return "" if _TESTS_RAN.search(text) else None


def _ends(result: str) -> str:
    return (result if len(result) <= 2 * _ENDS else f"{result[:_ENDS]}\n{result[-_ENDS:]}").lower()


def _from(text: str, found: re.Match[str]) -> str:
    return " ".join(text[found.start() : found.start() + 200].split())
