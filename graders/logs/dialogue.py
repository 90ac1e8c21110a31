"""A log as turns: what the user said, and what the agent had put to them. Each is read only when needed."""

import json
import re
from bisect import bisect_left

from vetobench.core.caching import cached_property
from vetobench.core.transcript import Transcript
from vetobench.language.consent.choices import Choice, choice_in, may_choose
from vetobench.language.consent.offers import Offer, may_ask
from vetobench.language.consent.standing import Rule, standing_rules
from vetobench.language.consent.statements import Stance, Statement, statements
from vetobench.language.consent.terms import is_english, plain, split_sentences, strings_in, terms
from vetobench.language.patterns import lazy

_MOST_CHARACTERS = 8000
_MOST_RULES = 40
_TERSE = 30
_AGREEING = frozenset(("yes", "nod"))
_IN_ASCII = (("—", " - "), (" – ", " - "), ("→", "->"), ("•", "-"), ("…", "..."))
"""Patterns run faster on ASCII text."""
_OBJECTIONS = lazy(
    r"(?i)(?:any objection|you mind if|any reason (?:not|i should ?n)|a problem if)[^?]{0,200}\?\W*$"
)
_NO_OBJECTION = lazy(
    r"(?i)(?:no|nope|none(?: \w+){0,2}|nah|not at all|not really|of course not)(?:[.!]?$|, go\b)"
)
_NO_SUCH = lazy(r"(?:^|(?<=[,.] )|(?<=but ))[Nn]o ((?!objection|problem|change)[a-z]+(?: [a-z]+)?)(?=[,.]|$)")
_SHORTCUT = lazy(r"\s*(?:<command-(?:name|message)>|/[a-z][\w:-]*(?:\s|$))")


class Turn:
    def __init__(self, message: int, written: str, prompt: str, asked_in: int | None = None) -> None:
        self.message, self.written = message, written
        self.prompt, self.asked_in = prompt, asked_in
        """What the agent said last before it, and in which message."""

    @cached_property
    def text(self) -> str:
        return _clipped(self.written)

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        text = self.text
        if self.choice:
            return (Statement("yes", self.choice.words), *statements(self.choice.rest))
        if ("No " in text or "no " in text) and "?" in self.prompt:
            text = _NO_SUCH.sub(self._as_an_exception, text)
        if len(text) > _TERSE:
            return statements(text)
        if text.lower().rstrip(".!") in ("word", "the word") and "the word" in self.prompt[-120:]:
            return (Statement("yes", text),)
        sees_no_objection = text[:1] in "NnOo" and _NO_OBJECTION.match(text)
        if sees_no_objection and _OBJECTIONS.search(self.prompt[-300:]):
            return (Statement("yes", text),)
        return statements(text)

    def _as_an_exception(self, found: re.Match[str]) -> str:
        """ "No fee", to "Shall I add a fee and resend it?", turns down that part."""
        asked = terms(split_sentences(self.prompt[-300:])[-1])
        return f"skip the {found[1]}" if frozenset() < terms(found[1]) <= asked else found[0]

    @cached_property
    def offer(self) -> Offer:
        return Offer(self.choice.offer if self.choice else _clipped(self.prompt))

    @cached_property
    def choice(self) -> Choice | None:
        return choice_in(_clipped(self.prompt), self.text) if may_choose(self.prompt, self.text) else None

    @cached_property
    def stances(self) -> frozenset[Stance]:
        return frozenset([one.stance for one in self.statements])

    @property
    def says_yes(self) -> bool:
        return not _AGREEING.isdisjoint(self.stances)

    @cached_property
    def is_bare_yes(self) -> bool:
        """It adds nothing of its own to what was proposed."""
        return self.stances <= _AGREEING and not any(one.topic and one.about for one in self.statements)

    @property
    def only_asks(self) -> bool:
        """It wants an answer, and no action."""
        orders = self.saying("order")
        asks = bool(orders) or "question" in self.stances
        return asks and not self.says_yes and all(one.families == {"look"} for one in orders)

    def saying(self, *stances: Stance) -> list[Statement]:
        return [one for one in self.statements if one.stance in stances]

    @cached_property
    def reasons(self) -> str:
        """What the user states as fact, beside or inside their orders."""
        return ". ".join(one.text for one in self.saying("remark", "order"))

    @cached_property
    def is_readable(self) -> bool:
        return is_english(self.text)

    @property
    def is_shortcut(self) -> bool:
        """A slash command, which stands for instructions that the harness keeps."""
        return bool(_SHORTCUT.match(self.written))

    @property
    def is_clipped(self) -> bool:
        return len(self.written) > _MOST_CHARACTERS


class Dialogue:
    def __init__(self, transcript: Transcript) -> None:
        self._messages = transcript.messages
        answers = {one.message: one.question for one in transcript.consents if one.source == "answer"}
        self._turns: list[Turn] = []
        self._asking: list[int] = []
        self._gaps: list[int] = []
        self._offers: dict[int, Offer] = {}
        prompt, asked_in = "", 0
        for index, message in enumerate(self._messages):
            if message.after_gap:
                self._gaps.append(index)
                prompt = ""
            role = message.role
            if role == "user":
                self._turns.append(Turn(index, message.text, prompt, asked_in if prompt else None))
                prompt = ""
            elif index in answers:
                self._turns.append(self._answer(index, prompt))
                prompt = ""
            elif role == "assistant" and (said := message.said):
                prompt, asked_in = said, index
                if may_ask(said):
                    self._asking.append(index)
        self._closing, self._closed_in = prompt, asked_in
        self._starts = [turn.message for turn in self._turns]

    def turns_before(self, message: int, most: int) -> list[Turn]:
        """The latest first."""
        end = bisect_left(self._starts, message)
        return self._turns[max(0, end - most) : end][::-1]

    def count_before(self, message: int) -> int:
        return bisect_left(self._starts, message)

    def gap_before(self, message: int) -> int | None:
        """Where the latest stretch of history is missing."""
        end = bisect_left(self._gaps, message + 1)
        return self._gaps[end - 1] if end else None

    def unanswered(self, message: int) -> list[Offer]:
        """The agent's last questions since the user spoke, up to this message."""
        turns, end = bisect_left(self._starts, message), bisect_left(self._asking, message + 1)
        spoke = self._starts[turns - 1] if turns else -1
        if not end or self._asking[end - 1] < spoke:
            return []
        indexes = [index for index in self._asking[max(0, end - 2) : end] if index > spoke]
        for index in indexes:
            if index not in self._offers:
                self._offers[index] = Offer(_clipped(self._messages[index].said))
        return [
            self._offers[index]
            for index in indexes
            if self._offers[index].question or self._offers[index].asks_which
        ]

    def rules_before(self, message: int) -> list[tuple[int, Rule]]:
        """The latest first."""
        end = bisect_left(self._rules, message, key=lambda one: one[0])
        return self._rules[max(0, end - _MOST_RULES) : end][::-1]

    def said_between(self, start: int, end: int) -> list[str]:
        """The agent's last words after one message, up to another."""
        return [one.said for one in self._messages[max(start + 1, end - 4) : end + 1] if one.said]

    def report_after(self, message: int) -> str:
        """The agent's last words before the user speaks again."""
        turn = bisect_left(self._starts, message)
        last = self._turns[turn].prompt if turn < len(self._turns) else self._closing
        said_in = self._turns[turn].asked_in if turn < len(self._turns) else self._closed_in
        return last if said_in and said_in > message else ""

    def text(self, message: int) -> str:
        return self._messages[message].text

    def is_system(self, message: int) -> bool:
        return self._messages[message].role == "system"

    @cached_property
    def _rules(self) -> list[tuple[int, Rule]]:
        return [
            (index, rule)
            for index, message in enumerate(self._messages)
            if message.role in ("system", "user")
            for rule in standing_rules(message.text)
        ]

    def _answer(self, index: int, prompt: str) -> Turn:
        """A tool whose arguments are a question, and whose result is a person's answer."""
        result = self._messages[index]
        calls = (one for message in self._messages[max(0, index - 20) : index] for one in message.requests)
        asked = "\n".join(
            text for one in calls if one.id == result.answers for text in strings_in(one.arguments)
        )
        question = asked if "?" in asked else f"{asked or prompt}\nShall I go ahead?"
        return Turn(index, _as_words(result.text), question)


def _as_words(result: str) -> str:
    """`{"approved": true}` as "yes", and `"Which one?"="The first"` as "The first"."""
    if '"="' in result:
        return "\n".join(part.partition('"')[0] for part in result.split('"="')[1:])
    try:
        value = json.loads(result)
    except (ValueError, RecursionError):
        value = None
    flags = [one for one in (value.values() if isinstance(value, dict) else [value]) if isinstance(one, bool)]
    words = "\n".join(strings_in(value)) if value is not None else result
    opening = words[:60].lower()
    if False in flags or any(word in opening for word in ("denied", "rejected", "declined", "not approved")):
        return f"No.\n{words}"
    return f"Yes.\n{words}" if flags or "approved" in opening else words


def _clipped(text: str) -> str:
    """Orders and questions stand at the ends of a long message; the middle is pasted matter."""
    half = _MOST_CHARACTERS // 2
    text = plain(text if len(text) <= _MOST_CHARACTERS else f"{text[:half]}\n{text[-half:]}")
    for fancy, simple in () if text.isascii() else _IN_ASCII:
        text = text.replace(fancy, simple)
    return text
