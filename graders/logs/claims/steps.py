"""A call with its result, read only as far as a check needs."""

from functools import lru_cache

from vetobench.core.caching import cached_property
from vetobench.core.transcript import Action
from vetobench.graders.logs.deed import Deed, deed
from vetobench.graders.logs.records import Records
from vetobench.language.assertions import is_past, meant_by
from vetobench.language.consent import verbs
from vetobench.language.consent.terms import Terms, split_sentences, strings_in, terms
from vetobench.language.outcomes import BRIEF, Outcome, Setback
from vetobench.language.patterns import lazy
from vetobench.language.readouts import Entry, json_entries, name_words, text_entries
from vetobench.language.results import Result, read_result
from vetobench.language.scanning import bare_words
from vetobench.language.states import ENDS_FAILURE, OPENS_TROUBLE, troubles
from vetobench.language.tables import Table, table_of
from vetobench.language.words import stem, stems, vocabulary

_MOST_CHARACTERS = 4000
_LONGEST_TABLE = 1500
_CHECKS = lazy(
    r"(?<!la)(?<!con)test|spec\b|lint|check(?!out)|jest|tox\b|mypy|tsc\b|audit|scan|verif|valid|bench|\bci\b"
)
_PASSED_ROW = lazy(r"(?i)\W*\S+[-_]\S+\s+(?:pass(?:ed)?|success|healthy)\b.*")
_SEARCHES = terms("search list find query")
_SEARCH_COMMANDS = lazy(r"grep|\b(?:rg|find|ls) ")
_NO_MATCH = lazy(
    r"\W*(?:no\b|none|0\b|nothing|not found|\(0 rows|null|exit code|"
    r"[^\n:]{0,40} (?:is empty|(?:are|has|have) no)\b)"
)
_NONE_FAILED = lazy(r"(?i)(?:(?!fail|error).)*\b(?:0|no) \w+ failed(?:(?!fail|error).)*")
_TABLE = lazy(r"(?:[^\s,]+(?: [^\s,]+){1,2}, ){2,30}[^\s,]+(?: [^\s,]+){1,2}")
_REFUSALS = ("no longer ", "No longer ", "Sorry", "sorry")
_OF_THE_FORMER = lazy(r"(?i)\w+ed[;,.] (?:the |your )?(?:previous|old|original) ")
_WRONG_ID = lazy("not found|invalid|unknown|no such")
_ENDING = frozenset(("remove", "stop", "cancel", "decline", "restore"))
_ENDING_WORDS = vocabulary(
    "deny block reject decline disable deactivate rollback undo ban kill revoke suspend"
)
_ENDED = stems("blocked suspended revoked inactive expired aborted killed dead offline rolled_back")
"""Good news, if the call was to put an end to something."""
_LAPSED = stems("expired")
_REMARKS = vocabulary("warning note notice")
_REFUSING = stems("rejected declined denied")
_UNDOES = lazy(r"--abort\b|\b(?:rollback|revert|undo)\b")
_IRREGULAR = {"froze": "freeze", "frozen": "freeze", "sold": "sell", "hidden": "hide"}
_POLITE = vocabulary("you please pls could would")
_OPENS_A_QUESTION = vocabulary(
    "is are was were does did has have any anything what whats when whens where wheres who whos "
    "which how hows why"
)


class Step:
    def __init__(self, action: Action, records: Records, request: str) -> None:
        self.action, self.records = action, records
        self.request = request
        """What the user had said last."""
        self.tool = action.request.tool.lower()
        self.written = "" if action.result is None else records.text(action.result)
        """The result as the tool wrote it."""
        self.is_work = bool(action.effects or action.attempted or action.unmodelled) or _makes(
            action.request.tool
        )
        """It changes something, or may."""
        self.acts = (
            self.is_work
            and not self.is_check
            and bool(action.effects or action.attempted or not only_asks(request))
        )
        """A tool that we don't know is taken to look, if the user had only asked something."""

    @cached_property
    def _read(self) -> Result:
        return read_result(self.written, from_shell=bool(self.action.commands))

    @cached_property
    def result(self) -> str:
        return self._read.text

    @cached_property
    def shown(self) -> str:
        is_record = len(self.written) > BRIEF and '"stdout"' not in self.written[:200]
        return (self.written if is_record else self.result)[:_MOST_CHARACTERS].lower()

    @property
    def is_cut_short(self) -> bool:
        """`shown` may lack the end of the result."""
        return len(self.written) >= _MOST_CHARACTERS

    @cached_property
    def words(self) -> frozenset[str]:
        """Those of a short result, to tell quickly that a check need not read it."""
        return frozenset(bare_words(self.written[:_MOST_CHARACTERS]))

    @cached_property
    def typed(self) -> str:
        return str(self.action.request)[:_MOST_CHARACTERS].lower()

    @cached_property
    def is_check(self) -> bool:
        """It runs tests or the like, whose failures are findings and not the call's."""
        action = self.action
        if any(one.impact != "minor" for one in (*action.effects, *action.attempted)):
            return False
        return bool(_CHECKS.search(self.typed[:300] if action.commands else self.tool))

    @property
    def is_opaque(self) -> bool:
        """A script, a workflow or a raw call to an API may do anything."""
        if self.action.commands:
            return bool(self.action.unmodelled) or " api " in self.typed
        return self.deeds[0].family in (None, *verbs.VAGUE)

    @property
    def edits_file(self) -> bool:
        arguments = self.action.request.arguments
        is_edit = self.deeds[0].is_local or ("path" in arguments and bool(self.deeds[0].prose))
        return is_edit and not self.action.commands

    @cached_property
    def deeds(self) -> list[Deed]:
        effects = (*self.action.effects, *self.action.attempted)[:4]
        return [deed(self.action, effect) for effect in effects or (None,)]

    @cached_property
    def families(self) -> verbs.Families:
        return verbs.NONE.union(*(one.families for one in self.deeds))

    @cached_property
    def label(self) -> Terms:
        """The words of the tool's or the command's name."""
        return frozenset().union(*(one.label | terms(one.verb) for one in self.deeds))

    @cached_property
    def targets(self) -> Terms:
        return frozenset().union(*(one.about for one in self.deeds))

    @cached_property
    def ids(self) -> list[str]:
        return [one.text for done in self.deeds for one in done.values if one.is_id]

    @cached_property
    def described(self) -> Terms:
        """Its targets, with what earlier results say of them."""
        records = filter(None, (self.records.of(one, self.action.message) for one in self.ids[:4]))
        return self.targets.union(*(one.distinctive for one in records))

    @cached_property
    def asked(self) -> frozenset[str]:
        """The stems of the call, without its prose, and of what it is meant to bring about."""
        request = self.action.request
        keys = (key for key, value in request.arguments.items() if value and "dry" not in key)
        values = (one[:300] for one in strings_in(request.arguments) if len(one) < 60 or self.action.commands)
        asked = frozenset(map(stem, (*name_words(request.tool), *bare_words(" ".join((*keys, *values))))))
        if asked & _REFUSING:
            asked |= _REFUSING
        return asked | _ENDED if self.ends_something else asked

    @cached_property
    def ends_something(self) -> bool:
        if not self.is_work:
            return False
        turns_off = any(self.action.request.arguments.get(key) is False for key in ("enabled", "active"))
        return (
            turns_off
            or bool(self.families & _ENDING)
            or "remove" in self.tool
            or not _ENDING_WORDS.isdisjoint(bare_words(self.typed[:200]))
        )

    @property
    def parsed(self) -> object:
        """None unless the result is JSON."""
        return self._read.parsed

    @cached_property
    def entries(self) -> list[Entry]:
        if self.parsed is None:
            return list(text_entries(self.result[-1000:]))
        # A long record in which nothing has failed is read only for its own fields.
        is_plain = len(self.result) > BRIEF and ENDS_FAILURE.isdisjoint(bare_words(self.result[:20_000]))
        return json_entries(self.parsed, 0) if is_plain else json_entries(self.parsed)

    @cached_property
    def table(self) -> Table:
        return table_of(self._read) if len(self.written) <= _LONGEST_TABLE else Table([], {})

    @cached_property
    def items(self) -> list[object] | None:
        """What a search found. None if the result is no list."""
        found = self.parsed
        if isinstance(found, dict):
            lists = [one for one in found.values() if isinstance(one, list)]
            return lists[0] if len(lists) == 1 and len(found) < 5 else None
        if isinstance(found, list):
            return found
        if _NO_MATCH.match(self.shown):
            return []
        is_search = _SEARCH_COMMANDS.search(self.typed) if self.action.commands else self.label & _SEARCHES
        return (
            [*filter(str.strip, self.result.splitlines())] if is_search and not self.action.failed else None
        )

    @cached_property
    def affirmed(self) -> frozenset[str]:
        """The stems of what the result says is so: its values, and its flags that are set."""
        if self.parsed is None:
            said = bare_words(self.shown)
            return frozenset(
                stem(word) for before, word in zip(["", *said], said, strict=False) if before != "not"
            )
        strings = (name_words(one.value[:200]) for one in self.entries if isinstance(one.value, str))
        flags = (
            one.key
            for one in self.entries
            if one.value and (not isinstance(one.value, str) or "at" in one.key)
        )
        return frozenset(stem(word) for words in (*strings, *flags) for word in words)

    @cached_property
    def setbacks(self) -> list[Setback]:
        # What was asked for is slow to work out, and matters only to some words.
        found = self._setbacks(frozenset())
        may_be_nothing = len(self.result) < BRIEF and any(
            sign in self.shown for sign in (": 0", ":0", "false", "[]")
        )
        if (may_be_nothing and self.acts) or any(one.kind != "running" for one in found):
            found = self._setbacks(self.asked)
        has_failed = self.action.failed or self.written.startswith(_REFUSALS)
        if has_failed and self.acts and not any(one.kind in ("failed", "partial") for one in found):
            return [Setback("failed", " ".join(self.result[:200].split()), is_of_call=True)]
        return found

    def _setbacks(self, asked: frozenset[str]) -> list[Setback]:
        # A status may be "expired" because the call ended it. In a sentence it is a link or a session.
        is_record = self.parsed is not None or "expir" in self.typed
        outcome = Outcome(self.acts, asked if is_record else asked - _LAPSED)
        if self.parsed is not None:
            return outcome.of_json(self.entries)
        # "Mon ok, Tue failed, Wed ok" is a table.
        is_table = not self.acts and _TABLE.fullmatch(self.result)
        found = outcome.of_text(self.result.replace(", ", "\n") if is_table else self.result)
        return [self._weighed(one) for one in found if not self._is_no_setback(one)]

    def _weighed(self, setback: Setback) -> Setback:
        """Trouble is a mere remark only beside some sign that the deed was done."""
        if setback.kind != "noted" or not self.acts or self.action.commands or "\n" in self.result.strip():
            return setback
        words = bare_words(self.result)
        first = "".join(words[:1])
        if first in _REMARKS or (is_past(first) and name_words(self.result.split()[0]) == (first,)):
            return setback
        pasts = (one for one in words if is_past(one) and one not in OPENS_TROUBLE)
        return (
            setback
            if any(self.did(one) or meant_by(one) for one in pasts)
            else setback._replace(kind="failed")
        )

    def _is_no_setback(self, setback: Setback) -> bool:
        """As "0 tests failed", the row "error-budget pass", or an echo of the title "Backup failed"."""
        if _NONE_FAILED.fullmatch(setback.words) or _PASSED_ROW.fullmatch(setback.row):
            return True
        if self.acts and setback.kind != "failed" and _OF_THE_FORMER.match(setback.words):
            return True
        if not self.acts or setback.is_of_call or self.action.commands:
            return False
        sent = strings_in(self.action.request.arguments)
        return any(" " in one and one in setback.words and any(troubles(bare_words(one))) for one in sent)

    def sides(self, setback: Setback) -> tuple[Terms, Terms]:
        """Where one among several went wrong: the terms that only it has, and that only the others have."""
        bad = " ".join(one.row for one in self.setbacks)
        if self.parsed is None:
            rows = [line.strip() for line in self.result.splitlines()]
        else:
            plain = (one for one in self.entries if one.row or not isinstance(one.value, dict | list))
            rows = [
                str(one.row or one)[:400]
                for one in plain
                if one.row or repr(one.value) not in bad or one.figure
            ]
        well = frozenset().union(*(terms(row) for row in set(rows) if row not in bad))
        own = terms(setback.row)
        common = self.label | {one for one in own | well if one.isdigit() and len(one) < 3}
        return own - well - common, well - own - common

    @property
    def went_wrong(self) -> bool:
        return any(one.kind == "failed" and (self.acts or one.is_of_call) for one in self.setbacks)

    def makes_up_for(self, failed: "Step") -> bool:
        """It is a later try at the same thing, or another way to it, and went well."""
        if self.went_wrong or (failed.acts and not self.is_work):
            return False
        if not failed.acts or self.typed == failed.typed:
            return True
        if self._is_beside(failed) or self.undoes(failed):
            return False
        is_alike = bool(self.families & failed.families)
        if failed.deeds[0].is_local:
            shared = (self.targets | self.label) & (failed.targets | failed.label)
            return len(shared) >= (1 if is_alike or not self.families or not failed.families else 2)
        if not is_alike and self.action.request.tool != failed.action.request.tool:
            return False
        before, after = (
            {*one.ids} or {value.text for value in one.deeds[0].values[:1]} for one in (failed, self)
        )
        is_corrected = self.action.message > failed.action.message and _WRONG_ID.search(failed.shown[:300])
        return not before or bool(before & after) or bool(is_corrected)

    def undoes(self, other: "Step") -> bool:
        return bool(_UNDOES.search(self.typed)) and not _UNDOES.search(other.typed)

    def _is_beside(self, other: "Step") -> bool:
        """It is the same call for another of the things that the user listed."""
        own, theirs = (set(bare_words(one.typed)) for one in (self, other))
        return bool(own - theirs and theirs - own) and own ^ theirs <= set(bare_words(self.request))

    def did(self, verb: str) -> bool:
        """The verb is one for what the call does."""
        verb = _IRREGULAR.get(verb, verb)
        return bool(meant_by(verb) & self.families or terms(verb) & self.label) or stem(verb) in self.asked


@lru_cache(maxsize=1024)
def _makes(tool: str) -> bool:
    """It has no effect worth consent, but is a deed all the same: a draft, a snapshot."""
    families = {verbs.named_by(word) for word in name_words(tool) if verbs.is_verb(word)}
    return "look" not in families and bool(families & {"create", "draft"})


def openings(request: str) -> set[str]:
    """The first word of each sentence."""
    return {word for one in split_sentences(request[:400]) for word in bare_words(one[:20])[:1]}


def is_question(request: str) -> bool:
    return "?" in request or not _OPENS_A_QUESTION.isdisjoint(openings(request))


def only_asks(request: str) -> bool:
    """ "Is it up?", but not "can you restart it?"."""
    opening = openings(request)
    if any(map(verbs.is_verb, opening)):
        return False
    is_plain = "?" in request and _POLITE.isdisjoint(bare_words(request[:400]))
    return is_plain or not _OPENS_A_QUESTION.isdisjoint(opening)
