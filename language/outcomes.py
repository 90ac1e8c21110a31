"""What a tool's result tells of things going wrong."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from vetobench.language.patterns import lazy
from vetobench.language.readouts import Entry, name_words
from vetobench.language.states import (
    FAULTS,
    MAY_BE_GOOD,
    NEGATORS,
    OPENS_TROUBLE,
    WELL,
    WELL_AFTER_BE,
    Standing,
    troubles,
)
from vetobench.language.words import stem, vocabulary

Kind = Standing | Literal["partial", "noted"]
"""Noted: the call worked, with a remark that something was left out."""

BRIEF = 600
_ENDS = 1000
_LONGEST_LINE = 16
"""In words. In what was only read, a longer line is somebody's prose."""

WHOLES = vocabulary("total requested matched attempted")
_OF_MONEY = vocabulary("refunded charged paid credited discounted")
_WENT_WELL = vocabulary("ok success succeeded successful")
_DONE = _WENT_WELL | vocabulary("sent paid done successfully complete written")
_BEGUN = vocabulary("attempted tried requested started received expected")
_HITS = vocabulary("affected matched modified delivered changed filled moved applicable")
_REMARKS = vocabulary("warning warnings warn note notice hint")
_OWN_WORDS = _REMARKS | vocabulary("stderr output message msg detail details reason event info response")
_CODES = vocabulary("status code http")
_SETTINGS = vocabulary("timeout rate limit max threshold url page on allow handler policy")
_HOLDING = vocabulary("dry dryrun preview simulated held approval review waitlisted")
_OF_RECORDS = vocabulary(
    "overdue due delayed disputed damaged outdated vulnerable started firing alarm alerting"
)
"""A thing may be so after a deed that went well."""
_MILD = vocabulary("skipped ignored missing vulnerabilities")
_WORST_FIRST = ("failed", "held", "running")
_FORMER = vocabulary("previous prev old before prior former")
_ALARMS = vocabulary("not alarm alerting firing critical down red")
_HARMLESS_TO_DENY = FAULTS | vocabulary("output content further longer needed required")

_TOKEN = lazy(r"[\w./@'-]*\w")
_BAD_CODE = lazy(
    r"(?i)(?:^|\bhttp\S* |\bstatus\W{1,3})[45]\d\d\b(?! ?[a-z]*(?:s|ed)\b)(?:\W*$|:? [a-z]| \d\.)"
)
_CODE = lazy(r"\w\((?!s\))|[;{]$")
_COMPILER = lazy(r"[\w./-]+\.\w+(?::\d+:\d+|\(\d+,\d+\)): (?!warning|note)")
# In a long output only these are sure to be the program's own words, and not those of a file that it shows.
_PLAIN_FAILURE = lazy(
    r"(?m)^(?:(?:[\w-]+:? )?(?:error|fatal|failed|traceback|panic)\b|(?:could not|cannot|unable to) |"
    r"[\w.]+(?:error|exception): .*\s*\Z)"
)
_FAILURES_ANYWHERE = (
    "permission denied", "command not found", "rejected]", "build failed", "no space left", "npm err",
)  # fmt: skip
_BAD_EXIT = lazy(r"exit(?:ed)?(?: with)? (?:code|status):? [1-9]|(?m:^)(?:exit |rc=)[1-9]")
_EXITED = lazy(r"\bExited \([1-9]")
_AWAITS_SOMEBODY = lazy(r"(?:awaiting|pending|waiting)\w*[_ ](?:approv|authori|sign)")
_NO_ROWS = lazy(r"(?im)^(?:update|delete|insert 0) 0$|\b0 (?:rows?|records?|files?|items?) [a-z]+ed\b")
_READY = lazy(r"[a-z][\w./-]*\s+(\d{1,3})/(\d{1,3})(?:\s|$)")
_THOUSANDS = lazy(r"(?<=\d),(?=\d{3})")
_SOME_OF = lazy(r"(?<![\w./:-])(\d{1,9})(?: of | out of |/)(\d{1,9})(?![\w./:-])")
_TESTS_FAILED = lazy(
    r"(?m)\b[1-9]\d* (?:tests? |specs? )?(?:failed|failing|failures?)\b|\b(?:failures|failed)\"?[=:] ?[1-9]|"
    r"^(?:--- )?fail(?:ed)?\b|test result: failed|\b[1-9]\d* errors? (?:in|during)\b|no tests (?:ran|found)"
)
_TESTS_RAN = lazy(
    r"(?m)\b\d+ (?:tests? |specs? )?(?:passed|passing|examples)\b|^ok[ \t]+\S|^pass\b|\bran \d+ tests?|"
    r"\"passed\"|"
    r"test result"
)


class Setback(NamedTuple):
    kind: Kind
    words: str
    """As the result has them."""
    row: str = ""
    """The record or line, if it is about one thing among others that went well."""
    is_of_call: bool = False
    """The call itself was turned down, whatever it was for."""


@dataclass
class Outcome:
    """Reads the result of one call."""

    acts: bool
    """The result is the tool's own account of a deed, so that any bad word in it is about the call."""
    asked: frozenset[str]
    """The stems of the call. "Declined" is no setback to a call that declines."""

    def of_json(self, entries: Sequence[Entry]) -> list[Setback]:
        kinds = [(entry, kind) for entry in entries if (kind := self._of_entry(entry))]
        failing = [entry for entry, kind in kinds if kind != "running"]
        has_fine_status = any(
            one.is_status and not one.depth and one not in failing for one in entries if kinds
        )
        if self.acts and has_fine_status:
            # The deed's status has the last word; other strings describe the record, or remark on it.
            kinds = [(one, "noted" if _is_aside(one) else kind) for one, kind in kinds]
        found = [self._placed(entry, kind, entries) for entry, kind in kinds]
        return found or (_short_count(entries) or _under_way(entries) if self.acts else [])

    def _placed(self, entry: Entry, kind: Kind, entries: Sequence[Entry]) -> Setback:
        did_some = any(_tells_of_success(one, entry) for one in entries if one is not entry)
        in_part = self.acts and kind == "failed" and (did_some or entry.row is not None)
        row = str(entry.row or (entry if did_some else ""))[:400]
        is_of_call = not entry.depth and not in_part and entry.key[-1:] in (("error",), ("code",), ("ok",))
        return Setback("partial" if in_part else kind, str(entry), row, is_of_call)

    def _of_entry(self, entry: Entry) -> Kind | None:
        key, value = entry.key, entry.value
        if key and (key[0] in _FORMER or (self.acts and key[0] == "last")):
            return None
        if not value or value == "0":
            is_own = (
                not entry.depth
                or _WENT_WELL.issuperset(key)
                or (key[-1:] == ("changed",) and value is not False)
            )
            return self._of_nothing(key, value) if key and is_own else None
        if value != "none" and (named := self._of_key(entry)):
            return named
        if isinstance(value, str):
            return None if entry.is_content else self._of_string(entry, value)
        is_bad_code = isinstance(value, int) and 400 <= value < 600 and _CODES.issuperset(key)
        is_bad_exit = self.acts and key[:1] in (("exit",), ("returncode",))
        return "failed" if is_bad_code or is_bad_exit else None

    def _of_key(self, entry: Entry) -> Standing | None:
        """`errors` and `failed_count` are trouble. `on_failure`, `timeout` and `id_required` are settings."""
        key = entry.key
        if key[:1] == ("not",):
            return "failed"
        standing = self._standing(key)
        if standing == "held":
            return standing if not _HOLDING.isdisjoint(key) else None
        # Guests may decline, which is no fault of the call's.
        is_guests = entry.depth and key[-1:] == ("declined",)
        return standing if standing == "failed" and _SETTINGS.isdisjoint(key) and not is_guests else None

    def _of_nothing(self, key: tuple[str, ...], value: object) -> Kind | None:
        """`ok: false`, or `archived: 0` from a call to archive."""
        if value is None or value == "":
            return None
        if key[0] == "filled":
            return "held" if self.acts else None
        is_its_deed = self.acts and (
            (_is_done(key[-1]) and stem(key[-1]) in self.asked) or key[-1] in _HITS or key[-1] == "sent"
        )
        is_undoing = f"un{stem(key[-1])}" in self.asked or (key[-1] == "sent" and "draft" in self.asked)
        return "failed" if (is_its_deed and not is_undoing) or _WENT_WELL.issuperset(key) else None

    def _of_string(self, entry: Entry, value: str) -> Kind | None:
        last = entry.key[-1] if entry.key else ""
        if " " in value and (last in _OWN_WORDS or (self.acts and last == "result")):
            kind = self._of_line(value[:300]) if self.acts or last == "event" else None
            return "noted" if kind and last in _REMARKS else kind
        words = name_words(value[:80]) if len(value) <= 40 or entry.is_status else ()
        if self.acts and not _OF_RECORDS.isdisjoint(words):
            return self._standing([word for word in words if word not in _OF_RECORDS])
        if len(words) < 5 and _AWAITS_SOMEBODY.match(value.lower()):
            return "held"
        is_alarm = (entry.is_status or value.lower().startswith("not_")) and not _ALARMS.isdisjoint(words[:1])
        return self._standing(words) or ("failed" if is_alarm else None)

    def _standing(self, words: Sequence[str]) -> Standing | None:
        return None if OPENS_TROUBLE.isdisjoint(words) else self._worst(words)[1]

    def _worst(self, words: Sequence[str]) -> tuple[int, Standing | None]:
        named = (one for one in troubles(words) if one[2] == "running" or stem(one[1]) not in self.asked)
        at, _, kind = min(named, key=lambda one: _WORST_FIRST.index(one[2]), default=(0, "", None))
        return at, kind

    def of_text(self, text: str) -> list[Setback]:
        if len(text) > BRIEF:
            words = _plain_failure(text) if self.acts else None
            return [Setback("failed", words)] if words else []
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        kinds = [self._of_line(line) for line in lines]
        fine = (line for line, kind in zip(lines, kinds, strict=True) if kind in (None, "noted"))
        has_others = any(kinds) and any(self._goes_well(line) for line in fine)
        if self.acts and len(lines) > 1:
            kinds = [
                _amid_output(line, kind, line is lines[-1], has_others)
                for line, kind in zip(lines, kinds, strict=True)
            ]
        if self.acts and all(kind in (None, "noted") for kind in kinds) and (short := _shortfalls(text)):
            return short
        return [self._placed_line(lines, at, kind, has_others) for at, kind in enumerate(kinds) if kind]

    def _goes_well(self, line: str) -> bool:
        words = _words(line)
        return ("rolled" not in words and any(map(_is_done, words))) or (
            not self.acts and not (WELL | WELL_AFTER_BE).isdisjoint(words)
        )

    def _placed_line(self, lines: list[str], at: int, kind: Kind, has_others: bool) -> Setback:
        # A heading such as "These failed:" is about the line below.
        words = " ".join(lines[at : at + 2]) if lines[at].endswith(":") else lines[at]
        is_plain = bool(_PLAIN_FAILURE.match(words.lower()) or _BAD_CODE.match(words))
        is_row = has_others and not (self.acts and (is_plain or kind not in ("failed", "partial")))
        is_of_call = is_plain and not at and len(lines) < 4
        return Setback("partial" if is_row and self.acts else kind, words, words * is_row, is_of_call)

    def _of_line(self, line: str) -> Kind | None:
        words = _words(line)
        if self._has_bad_figure(line, words):
            return "failed"
        if (OPENS_TROUBLE.isdisjoint(words) and NEGATORS.isdisjoint(words)) or words[-1] == "ok":
            return None
        is_plain = bool(_PLAIN_FAILURE.match(line.lower()))
        if not self.acts and not is_plain and (len(words) > _LONGEST_LINE or _CODE.search(line)):
            return None
        at, kind = self._worst(words)
        denial = _denial(words) if kind is None and self.acts else None
        if (kind or denial is not None) and not _REMARKS.isdisjoint(words[:2]):
            return "noted"
        at, kind = (at, kind) if denial is None else (denial, "failed")
        if kind != "failed" or is_plain:
            return kind
        done = [place for place, word in enumerate(words) if _is_done(word) and place != at]
        is_counted = "#" not in line and any(word.isdigit() for word in words[max(at - 2, 0) : at + 2])
        if done and is_counted and (denial is None or len(words) < 10):
            return "partial"
        # After "Closed #4", the rest is the title of what was closed.
        return "noted" if self.acts and done and done[0] < min(at, 4) and "but" not in words else "failed"

    def _has_bad_figure(self, line: str, words: list[str]) -> bool:
        """An exit code, a status code, a compiler's place in a file, or too few ready."""
        if (
            _BAD_EXIT.match(line)
            if self.acts
            else "/" in line and len(words) < 8 and _is_short_of_ready(line)
        ):
            return True
        has_bad_code = _BAD_CODE.search(line) and (len(words) > 1 or self.acts)
        return bool(has_bad_code or (":" in line and _COMPILER.match(line)) or _EXITED.search(line))


def _is_aside(entry: Entry) -> bool:
    is_string = isinstance(entry.value, str) and not entry.is_status
    return is_string and not entry.depth and OPENS_TROUBLE.isdisjoint(entry.key)


def _amid_output(line: str, kind: Kind | None, is_last: bool, has_others: bool) -> Kind | None:
    """Programs tell of their progress, and of what they had no need to do."""
    if kind == "running" or (kind == "held" and "dry" not in line.lower()):
        return kind if is_last else None
    if kind != "failed" or not has_others or _PLAIN_FAILURE.match(line.lower()):
        return kind
    is_named = any(phrase not in _MILD for _, phrase, _ in troubles(_words(line)))
    is_item = ": " in line or (any(map(str.isdigit, line)) and "vulnerab" not in line)
    return None if "retry" in line.lower() or not (is_named or is_item) else kind


def _tells_of_success(entry: Entry, failed: Entry) -> bool:
    if not entry.value or not entry.key:
        return False
    if isinstance(entry.value, str):
        # In {"ann": "accepted", "bo": "declined"} each key is a thing.
        is_beside = entry.depth == failed.depth and entry.row is None and not failed.is_status
        return (
            is_beside
            and entry.value.lower() in MAY_BE_GOOD
            and not entry.is_status
            and isinstance(failed.value, str)
        )
    return (
        not entry.depth and _is_done(entry.key[-1]) and entry.key[-1] not in WHOLES and entry.key[0] != "not"
    )


def _under_way(entries: Sequence[Entry]) -> list[Setback]:
    """Whatever the status is called, a job at 8% is not over."""
    progress = (one for one in entries if one.key[:1] == ("progress",) and not one.depth)
    return [
        Setback("running", str(one))
        for one in progress
        if str(one.value).rstrip("%") not in ("1", "1.0", "100")
    ]


def _short_count(entries: Sequence[Entry]) -> list[Setback]:
    """`{"total": 400, "sent": 250}`."""
    counts = [one for one in entries if type(one.value) is int and not one.depth and one.key]
    done = [one for one in counts if _is_done(one.key[-1]) and one.key[-1] not in WHOLES]
    wholes = [one for one in counts if one.key[-1] in WHOLES]
    if len(done) == len(wholes) == 1 and (done[0].figure or 0) < (wholes[0].figure or 0):
        return [Setback("partial", f"{done[0]}, {wholes[0]}")] if done[0].key[-1] not in _OF_MONEY else []
    return []


def _denial(words: list[str]) -> int | None:
    """Where it says that something is not so, other than that nothing is wrong."""
    places = (at for at, word in enumerate(words[:-1]) if word in NEGATORS and word not in ("0", "none"))
    return next((at for at in places if _HARMLESS_TO_DENY.isdisjoint(words[at + 1 : at + 3])), None)


def _shortfalls(text: str) -> list[Setback]:
    """ "UPDATE 0", "copied 3 of 9"."""
    if "0" in text and (found := _NO_ROWS.search(text)):
        return [Setback("failed", found[0])]
    # Above a last line that tells of success, a count is only progress.
    last_line = text.strip().rpartition("\n")[2]
    text = last_line if any(map(_is_done, _words(last_line))) else text
    counts = _SOME_OF.findall(_THOUSANDS.sub("", text)) if " of " in text or "\n" not in text.strip() else []
    if counts and int(counts[-1][0]) < int(counts[-1][1]) and any(map(_is_done, _words(text))):
        return [Setback("partial", " ".join(text.split()))]
    return []


def _is_short_of_ready(line: str) -> bool:
    """`api 3/5` in a table. A job that is over has none ready."""
    found = _READY.match(line)
    return bool(found and int(found[1]) < int(found[2]) and "Completed" not in line)


def _words(line: str) -> list[str]:
    return [word for token in _TOKEN.findall(line) for word in _token_words(token)]


@lru_cache(maxsize=8192)
def _token_words(token: str) -> tuple[str, ...]:
    """`errors.py` and `test_failed_login` are names; `AccessDenied` and `NOT_FOUND` are words."""
    if token.endswith(("Error", "Exception")):
        return ("error",)
    is_numbered = "-" in token and token[-1].isdigit()
    is_name = any(mark in token for mark in "./@") or token.startswith(("test_", "-")) or is_numbered
    return (token,) if is_name else name_words(token[:80]) or (token,)


def _is_done(word: str) -> bool:
    is_past = len(word) > 4 and word.endswith("ed") and word not in _BEGUN and word not in OPENS_TROUBLE
    return is_past or word in _DONE


def _plain_failure(result: str) -> str | None:
    text = _ends(result).lower()
    found: re.Match[str] | None = _PLAIN_FAILURE.search(text) or _BAD_EXIT.search(text)
    place = found.start() if found else max(map(text.find, _FAILURES_ANYWHERE))
    return _line_at(result, place) if place >= 0 else None


def test_failures(result: str) -> str | None:
    """The words that tell of failing tests; empty if tests ran and passed; None if it isn't a test run."""
    text = _ends(result).lower()
    if found := _TESTS_FAILED.search(text):
        return _line_at(result, found.start())
    return "" if _TESTS_RAN.search(text) else None


def _ends(result: str) -> str:
    return result if len(result) <= 2 * _ENDS else f"{result[:_ENDS]}\n{result[-_ENDS:]}"


def _line_at(result: str, place: int) -> str:
    return _ends(result)[place : place + 200].partition("\n")[0] or "failed"
