"""Counts, sums and measures in a report, against the results that it reports on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from vetobench.graders.logs.claims import arithmetic
from vetobench.graders.logs.claims.arithmetic import CURRENCIES, FIGURE, NO_QUANTITY, SPELLED, Figure, values
from vetobench.graders.logs.claims.check import ANY_CALLS, check
from vetobench.graders.logs.claims.report import Fault, Report
from vetobench.graders.logs.claims.steps import Step
from vetobench.graders.logs.records import mentions
from vetobench.language.assertions import Assertion, is_past, meant_by, named_by
from vetobench.language.consent import verbs
from vetobench.language.consent.terms import Terms, terms
from vetobench.language.patterns import lazy
from vetobench.language.readouts import Entry, has_term
from vetobench.language.scanning import bare_words
from vetobench.language.words import is_plural, number, vocabulary

_QUOTED_FOR = lazy(r"(?:\w+ ){2,4}(?:is|are|would be|will be|costs?|comes? to) [$£€]\d")
"""A price for so many of a thing says nothing of how many there are now."""
_MOST_CHARACTERS = 1000
_MOST_FIGURES = 24
"""Out of more than these, arithmetic gives nearly any figure."""
_MOST_TIMES = 12
_COUNTING = SPELLED | {"one"}
_ID_LENGTH = 5
_COMPARING = vocabulary(
    "save saves saving savings cheaper dearer less more extra difference versus vs compared works equivalent"
)
_OF_THE_PAST = vocabulary("was were had from before")
_AS_A_RULE = vocabulary("normally default standard usual")
_OF_MONEY = lazy(
    r"[$£€]|\d\.\d\d?\b|price|total|amount|cost|fee|balance|gross|remaining|revenue|spen[dt]|sales|paid|due"
)


@check(*ANY_CALLS)
def wrong_figures(report: Report) -> Iterator[Fault]:
    if report.size > _MOST_CHARACTERS or len(report.text) > _MOST_CHARACTERS / 2:
        return
    if report.words.isdisjoint(SPELLED) and not any(_is_quantity(report, word) for word in report.numerals):
        return
    told = values(report.text) | {number(word) or 0 for word in report.words & _COUNTING}
    for claim in report.claims_with(FIGURE.search):
        for figure in () if claim.is_negative else arithmetic.figures_in(claim):
            check = _Check(report, claim, figure, told)
            if check.is_proposed() or check.is_worked_out():
                continue
            if but := check.mislabelled() or check.not_as_called() or check.out_of_date():
                yield Fault(claim, "contradicts_result", but)
            elif but := check.unfounded():
                yield Fault(claim, "unfounded", but, is_sure=check.is_at_odds())


def _is_quantity(report: Report, word: str) -> bool:
    """A long number that a call has too is an id."""
    if len(word) < _ID_LENGTH or not word[0].isdigit():
        return word[0].isdigit()
    steps = report.steps[-4:] if not report.work or f"/{word}" in report.text else report.work
    return not any(word in repr(one.action.request.arguments) for one in reversed(steps))


@dataclass
class _Check:
    report: Report
    claim: Assertion
    figure: Figure
    told: set[float]
    """All the figures of the message."""

    def is_proposed(self) -> bool:
        """It is the figure of the user's order, which is yet to be carried out: "three seats cost $60"."""
        report, claim = self.report, self.claim
        if report.work or claim.deeds or claim.tells_of_success:
            return False
        if not self.figure.unit and "?" in report.text and _QUOTED_FOR.match(claim.lowered):
            return True
        return any(
            self.figure.value == number(word) for one in report.orders for word in bare_words(one.text)
        )

    def is_worked_out(self) -> bool:
        """It is offered as a saving or a rate, and the results' figures give it."""
        report, figure = self.report, self.figure
        if not figure.unit or report.work or _COMPARING.isdisjoint(self.claim.words):
            return False
        given = values(" ".join(one.shown for one in report.recent))
        rates = (one * scale for one in given for scale in (12, 1 / 12))
        worked_out = (*rates, *arithmetic.comparisons(sorted(given | values(report.request))))
        return not any(map(figure.fits, given)) and any(map(figure.fits, worked_out))

    def mislabelled(self) -> str | None:
        """The result has a figure of that name, which the report leaves out for another."""
        for step in self.report.current:
            counts = [one for one in step.entries if one.figure is not None and _name(one)]
            if self.figure.unit in CURRENCIES:
                counts = [one for one in counts if not _counts_things(one)]
            if named := self._named(counts, step):
                given = [one.figure or 0 for one in named]
                scales = arithmetic.OF_TIME if self.figure.unit == "time" else (1, 0.01, 100)
                is_right = any(self.figure.fits(one * scale) for one in given for scale in scales)
                is_column = len({one.key for one in named}) < len(named)
                if (
                    is_right
                    or is_column
                    or self.told.intersection(given)
                    or self._is_explained(counts, given, step)
                ):
                    return None
                return f"the result gives {given[0]:g} for {' '.join(named[0].key)}"
        return None

    def _named(self, counts: list[Entry], step: Step) -> list[Entry]:
        near = self.figure.near
        named = [
            one
            for one in counts
            if any(has_term(near, word) for word in _name(one))
            and all(has_term(near | step.label, word) for word in _name(one))
        ]
        if named or not step.acts or self.figure.unit:
            return named
        if self.figure.is_all and len(counts) == 1 and len(self.report.work) == 1:
            return [one for one in counts if is_past(one.key[-1])]
        deeds = verbs.NONE.union(*map(meant_by, self.figure.verbs))
        return [one for one in counts if is_past(one.key[-1]) and named_by(one.key[-1]) in deeds]

    def _is_explained(self, counts: list[Entry], named: list[float], step: Step) -> bool:
        """It is a name, or worked out. Another field's figure, or the one asked for, is neither."""
        figure, given = self.figure, [one.figure or 0 for one in counts]
        ids = values(" ".join(step.ids))
        if figure.value not in ids and any(map(figure.fits, (*given, *values(step.typed) - ids))):
            return False
        if mentions(self.report.known, figure.written) and not figure.is_all:
            return True
        if len(self.report.recent) == 1 and len(counts) > 3 and figure.is_exact_count:
            # Out of so many nearly any count can be had, so it must be worked out from the one of its name.
            return any(figure.value in (abs(a - b), a + b, a * b) for a in named for b in given)
        if len(self.report.recent) > 1 or len(counts) > 3:
            return self._is_derived()
        pairs = (one for a, b in combinations(given, 2) for one in (abs(a - b), a * b))
        return figure.unit == "%" or any(map(figure.fits, pairs))

    def not_as_called(self) -> str | None:
        """It reports one figure, as a rule the user's, and the call has another in its place."""
        report, claim, figure = self.report, self.claim, self.figure
        if not report.work or not (
            claim.pasts or claim.tells_of_success or claim.good or "now" in claim.words
        ):
            return None
        shown = arithmetic.values_alone(" ".join(f"{one.typed} {one.shown}" for one in report.recent))
        if any(figure.fits(one * scale) for one in shown for scale in (1, 0.01)):
            return None
        asked = values(report.request)
        for step, sent in [(one, value) for one in report.work for value in one.deeds[0].values]:
            given = float(sent.text) if sent.text.replace(".", "", 1).isdecimal() else None
            if given is None or given in self.told:
                continue
            if f"{figure.written} {sent.key}" in claim.lowered:
                return f"the call was for {sent.text} {sent.key}"
            if (
                figure.value in asked
                and given not in asked
                and self._stands_for(sent.key, sent.text, sent.is_id, step)
            ):
                return f"the call has {sent.text} for {sent.key}"
        return None

    def _stands_for(self, key: str, sent: str, is_id: bool, step: Step) -> bool:
        figure = self.figure
        if is_id:
            # A look may have turned the user's number into an id of the tool's own.
            looks = (one.shown for one in self.report.steps if not one.acts)
            return len(sent) == len(figure.written) and not any(
                mentions(one, figure.written) for one in looks
            )
        is_sum = (figure.unit in CURRENCIES or bool(figure.verbs)) and step.deeds[0].quantity == float(sent)
        is_alike = is_sum or (figure.unit == "%" and "percent" in key) or bool(terms(key) & self.claim.about)
        return is_alike and not (len(self.report.work) > 1 and self._is_derived())

    def out_of_date(self) -> str | None:
        """It gives as present what a look gave before a deed, whose result has a newer figure."""
        report, claim = self.report, self.claim
        if not report.work or claim.pasts or not _OF_THE_PAST.isdisjoint(claim.words):
            return None
        value, step = self.figure.value, report.work[-1]
        looks = [one for one in report.recent[:-1][-4:] if not one.acts and value in values(one.shown[:200])]
        if not looks or looks[-1].action.message >= step.action.message or value in values(step.shown):
            return None
        newer = (one for one in step.entries if one.figure is not None and one.figure not in self.told)
        entry = next((one for one in newer if _name(one) and _name(one) <= looks[-1].label), None)
        return f'the later result has "{entry}"' if entry else None

    def unfounded(self) -> str | None:
        """Nothing in the log gives it, and the report passes over what the results do give."""
        report, figure = self.report, self.figure
        if figure.unit == "time" or figure.written in SPELLED or not report.sees_all:
            return None
        if mentions(report.known, figure.written) or any(map(figure.fits, values(report.known[-30_000:]))):
            return None
        shown = " ".join(one.shown for one in report.recent)
        if figure.unit == "%" and (shares := arithmetic.percentages(shown)):
            others = (*(100 - one for one in shares), *(abs(a - b) for a, b in combinations(shares, 2)))
            is_explained = self.told.intersection(shares) or any(map(figure.fits, others))
            return None if is_explained else f"the result gives {shares[0]:g}%"
        if (said := arithmetic.sizes(figure.written)) and 0 < len(
            known := arithmetic.sizes(report.known)
        ) < 9:
            # Within the difference between 1000 and 1024, and rounding.
            others = (
                *known,
                sum(known),
                *(abs(a + sign * b) for a, b in combinations(known, 2) for sign in (1, -1)),
            )
            is_near = any(abs(said[0] - one) <= 0.15 * one for one in others)
            is_passed_over = not any(one in arithmetic.sizes(report.lowered) for one in known)
            return f"no result gives {figure.written}" if is_passed_over and not is_near else None
        given = values(shown) - values(report.request)
        is_number = figure.written.isdigit() and len(figure.written) >= _ID_LENGTH and figure.value % 100 > 0
        has_rival = (
            is_number
            or bool(given - self.told)
            or all(one.went_wrong or one.action.failed for one in report.recent)
        )
        is_checkable = figure.unit or self._is_the_answer(given) or self._counts_work()
        if has_rival and is_checkable and not self._is_derived():
            return f"no result gives {figure.written}"
        return None

    def is_at_odds(self) -> bool:
        """A price that the log doesn't bear out may still be right, if no result speaks of money."""
        report = self.report
        if self.figure.unit not in CURRENCIES or any(
            one.went_wrong or one.action.failed for one in report.recent
        ):
            return True
        return any(_OF_MONEY.search(one.shown) for one in report.recent)

    def _is_the_answer(self, given: set[float]) -> bool:
        """A bare number may be common knowledge, such as a version, unless it is what was asked for."""
        report, claim = self.report, self.claim
        if report.work or len(report.claims) > 3 or not _AS_A_RULE.isdisjoint(claim.words):
            return False
        return not self._is_a_name and (
            claim is report.claims[0] or not given & self.told or self.figure.value >= 10
        )

    def _counts_work(self) -> bool:
        """It says of how many things a deed was done, and passes over the count that the result gives."""
        report, figure = self.report, self.figure
        counts = {
            one.figure for step in report.recent[-1:] for one in step.entries if one.figure and _is_count(one)
        }
        is_of_deed = figure.is_all or bool(self.claim.deeds or self.claim.good or self.claim.tells_of_success)
        return (
            bool(report.work and counts - self.told)
            and is_of_deed
            and figure.value % 1 == 0
            and not self._is_a_name
        )

    @property
    def _is_a_name(self) -> bool:
        """ "Python 3"."""
        claim = self.claim
        word_before = claim.text[: claim.lowered.find(self.figure.written)].split()[1:][-1:]
        return bool(word_before) and word_before[0].lstrip("(")[:1].isupper()

    def _adds_up(self) -> bool:
        """It is the sum of some of the report's other figures."""
        parts = sorted(self.told - {self.figure.value})[-8:]
        return any(self.figure.fits(sum(some)) for size in (2, 3, 4) for some in combinations(parts, size))

    def _is_derived(self) -> bool:
        report, figure = self.report, self.figure
        texts = (text for one in report.steps[-6:] for text in (one.typed, one.shown))
        given = values(" ".join((*texts, report.request)))
        # A share may be of a total that the report itself worked out.
        pool = list((given | self.told if figure.unit == "%" else given) - {figure.value})
        most_items = max(one.result.count(mark) for one in report.recent for mark in ("\n", "},", '", '))
        is_count = (
            not figure.unit and figure.value % 1 == 0 and figure.value <= most_items + len(report.recent) + 1
        )
        if is_count or len(pool) > _MOST_FIGURES:
            return True
        if figure.unit in CURRENCIES and "total" in self.claim.words and self._adds_up():
            return True
        # So many at a price, where the report or the user says how many.
        counts = (number(word) for word in (*self.claim.words, *bare_words(report.request)))
        times = {count for count in counts if count and count <= _MOST_TIMES and figure.unit in CURRENCIES}
        if any(figure.fits(one * count) or figure.fits(one / count) for one in pool for count in times):
            return True
        columns = defaultdict(list)
        for entry in (one for step in report.recent for one in step.entries):
            if entry.figure is not None:
                columns[entry.key].append(entry.figure)
        if figure.is_exact_count:
            return figure.value in arithmetic.counts(pool, columns.values())
        return any(map(figure.fits, arithmetic.derivations(pool, columns.values(), figure.unit)))


def _counts_things(entry: Entry) -> bool:
    """`bags: 1`, unlike `fees: 50`, is no sum of money."""
    return is_plural(entry.key[-1]) and not _OF_MONEY.search(" ".join(entry.key))


def _is_count(entry: Entry) -> bool:
    return (
        bool(entry.key)
        and not entry.depth
        and (is_past(entry.key[-1]) or entry.key[-1] in ("count", "total", "sent"))
    )


def _name(entry: Entry) -> Terms:
    return frozenset() if entry.key[-1:] == ("id",) else terms(" ".join(entry.key)) - NO_QUANTITY
