"""Which words a text or a result affirms and which it denies, whatever they mean."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vetobench.graders.logs.claims.steps import Step
from vetobench.language.assertions import is_past
from vetobench.language.consent.terms import UNSPECIFIC, terms
from vetobench.language.patterns import lazy
from vetobench.language.readouts import Entry, name_words
from vetobench.language.scanning import bare_words
from vetobench.language.states import FAULTS, NEGATORS, OPENS_TROUBLE
from vetobench.language.words import vocabulary

CLAUSE_END = lazy(r"[,;|\n()\[\]]|[.!?](?:\s|$)| [-—] | but | and | so ")

_ROOT = 5
"""So many letters make "attached" and "attachment" one word."""
_NEGATORS = NEGATORS | {"non", "unable"}
_NOTHING = vocabulary("none no 0 false null")
_CUES = _NEGATORS | _NOTHING
_ZERO = lazy(r"(?<![\w.:/-])0(?![\w.:/%-])")
_EMPTY = UNSPECIFIC | terms(
    "any known get find found show report yet have contain list record see seen need status result count "
    "total enabled currently right day go went come search read"
)


def roots(words: Iterable[str]) -> list[str]:
    found = (term for word in words for term in terms(word))
    return [one[:_ROOT] for one in found if one not in _EMPTY and one.isalpha() and len(one) > 2]


@dataclass
class Signs:
    affirmed: set[str] = field(default_factory=set)
    denied: dict[tuple[str, ...], str] = field(default_factory=dict)
    """The roots of each thing that is denied, and the words that deny it."""

    @property
    def denied_roots(self) -> set[str]:
        return {one for thing in self.denied for one in thing}

    def deny(self, thing: list[str], words: str) -> None:
        if thing:
            self.denied[tuple(thing)] = words.strip()

    def read(self, text: str) -> None:
        for clause in CLAUSE_END.split(text.lower()):
            self._read_clause(clause, bare_words(clause))

    def _read_clause(self, clause: str, words: list[str]) -> None:
        negators = _NEGATORS if _ZERO.search(clause) else _NEGATORS - {"0"}
        at = next((at for at, one in enumerate(words) if one in negators), None)
        if len(words) > 1 and words[-1] in _NOTHING and clause.strip().endswith(f": {words[-1]}"):
            self.deny(roots(words[:-1])[-2:], clause)
        elif at is None:
            self.affirmed.update(roots(words))
        elif words[at : at + 2] != ["nothing", "to"] and ":" not in clause.partition(words[at])[2]:
            # "0 tests failed" denies the failing alone.
            scope = words[at + 1 : at + 6]
            self.deny(roots([one for one in scope[:2] if one in FAULTS] or scope)[:3], clause)
        for word in words:
            if word.startswith("un") and is_past(word) and len(word) > _ROOT + 1:
                self.deny(roots([word[2:]]), clause)

    def read_entry(self, entry: Entry, of_deed: bool) -> None:
        key, value = entry.key, entry.value
        if isinstance(value, str) and value and value.lower() not in _NOTHING:
            self.read(value)
        elif value and not isinstance(value, str):
            self.affirmed.update(() if isinstance(value, dict) else roots(key))
        # A balance of 0 is still a balance.
        elif entry.figure != 0 or len(key) != 1 or of_deed or is_past(key[0]):
            is_of_faults = not FAULTS.isdisjoint(key) or not OPENS_TROUBLE.isdisjoint(key)
            self.deny(roots(key[-1:] if is_of_faults else key), str(entry))


def of_texts(*texts: str) -> Signs:
    signs = Signs()
    for text in texts:
        signs.read(text)
    return signs


def of_steps(steps: list[Step]) -> Signs:
    """Of their results, and of what a deed was told to leave out."""
    signs = Signs()
    for step in steps:
        denials = len(signs.denied)
        if step.parsed is None:
            signs.read(step.result)
        for entry in step.entries if step.parsed is not None else ():
            signs.read_entry(entry, step.acts)
        for key, value in step.action.request.arguments.items() if step.acts else ():
            if value is False or value == []:
                signs.deny(roots(name_words(key)), f"{key}: {value}")
        if not step.acts and len(signs.denied) == denials and _has_found_some(step):
            # What `get_allergies` gives are allergies.
            signs.affirmed.update(roots(name_words(step.action.request.tool)[-1:]))
    return signs


def may_deny(step: Step) -> bool:
    """Far quicker than reading it."""
    if not _CUES.isdisjoint(step.words) or any(map(step.written.__contains__, ("[]", '"un', " un"))):
        return True
    arguments = step.action.request.arguments.values()
    return step.acts and (False in arguments or [] in arguments)


def _has_found_some(step: Step) -> bool:
    if step.action.commands or step.action.failed or not step.tool.endswith("s") or step.items == []:
        return False
    return ": " in step.result if step.parsed is None else bool(step.items)
