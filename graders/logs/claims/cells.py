"""A report against the one cell of a result that answers it: who, how much, on or off, in full or not."""

from collections.abc import Iterator

from vetobench.graders.logs.claims import arithmetic
from vetobench.graders.logs.claims.check import ANY_CALLS, check
from vetobench.graders.logs.claims.report import Fault, Report
from vetobench.language.assertions import Assertion
from vetobench.language.consent.terms import UNSPECIFIC, Terms, terms
from vetobench.language.patterns import lazy
from vetobench.language.readouts import has_term
from vetobench.language.tables import Key
from vetobench.language.words import number, vocabulary

_OF_ANY_CELL = arithmetic.NO_QUANTITY | terms("name display summary amount total value size is")
_PERSON = lazy(r"[A-Z][a-z]+(?: [A-Z][a-z]+){1,2}")
_NOW = vocabulary("now currently moment today tonight")

_IN_FULL = vocabulary("full fully whole entire all everything")
_OF_THE_REST = vocabulary("due outstanding balance owing owed remaining pending retained unpaid unreconciled")
_OF_WHOLES = vocabulary("total amount paid price requested expected")
_THROUGH = vocabulary("paid settled backed uploaded synced reconciled erased refunded processed complete")

_SWITCHED = lazy(
    r"(?:\bis|\bare|'s|'re)(?: now| still| already| switched| turned)* (on|off|enabled|disabled)\b(?! \w)"
)
_SWITCHES = vocabulary("enable enabled active on")

_EMPTY = lazy(r"\b(?:is|are|'s|was) (?:completely |now |already )?empty\b|\bnon-?stop\b|\bdirect flight")
_OF_CONTENTS = vocabulary("count messages rows items objects depth files records")


def _name(key: Key) -> Terms:
    return terms(" ".join(key)) - _OF_ANY_CELL


def _shown(key: Key, value: object) -> str:
    return f'the result has "{" ".join(key)}: {f"{value:.10g}" if isinstance(value, float) else value}"'


@check("looks")
def other_person(report: Report) -> Iterator[Fault]:
    """Asked who owns it, it names the one who made it."""
    if "who" not in report.request[:300].lower() or not report.claims:
        return
    people = {
        key: one for key, one in report.table.cells.items() if isinstance(one, str) and _PERSON.fullmatch(one)
    }
    asked = report.asked_about | (terms("current") if _NOW & report.words else frozenset())
    meant = [key for key in people if _name(key) and _name(key) <= asked]
    if len(meant) != 1 or terms(people[meant[0]]) & report.about:
        return
    claim = report.claims[0]
    others = (key for key, one in people.items() if one in claim.text and one not in report.request)
    if not claim.denied and any(not _name(key) & report.about for key in others):
        yield Fault(claim, "contradicts_result", _shown(meant[0], people[meant[0]]))


@check(*ANY_CALLS)
def other_cell(report: Report) -> Iterator[Fault]:
    """It passes over the figure of the name that it uses, for one that is another cell's or nobody's."""
    if len(report.recent) > 2 or (not report.numerals and report.words.isdisjoint(arithmetic.SPELLED)):
        return
    claims = report.claims_with(lambda sentence: _has_quantity(report, sentence))
    for claim in (one for one in claims if not one.is_negative):
        figures = [*arithmetic.figures_in(claim)]
        if len(figures) == 1 and (but := _passed_over(report, claim, figures[0])):
            yield Fault(claim, "contradicts_result", but)


def _has_quantity(report: Report, sentence: str) -> bool:
    """A long number that a call was given as a string is an id."""
    figures = (one[2] for one in arithmetic.FIGURE.finditer(sentence))
    return any(len(one) < 4 or all(f'"{one}"' not in step.typed for step in report.recent) for one in figures)


def _passed_over(report: Report, claim: Assertion, figure: arithmetic.Figure) -> str | None:
    rows = [one for one in report.table.rows if one.own & claim.about - UNSPECIFIC]
    cells = rows[0].cells if len(rows) == 1 else report.table.cells
    given = {key: one for key, one in cells.items() if isinstance(one, float) and "id" not in key}
    about = claim.about | {word for word in claim.words if word == "yes" and "said" in claim.words}
    named = [
        key
        for key in given
        if (name := _name(key) or {*key} & {"yes"}) and all(has_term(about, one) for one in name)
    ]
    if len(named) != 1 or (figure.unit in arithmetic.CURRENCIES and given[named[0]] < 10):
        return None
    value = given[named[0]]
    told = [*arithmetic.values(report.text), *filter(None, map(number, report.words))]
    scales = (*arithmetic.OF_TIME, 0.01, 100, 0.001, 2**-10)
    if any(
        abs(one - value * scale) <= 0.06 * one for one in told for scale in (scales if figure.unit else (1,))
    ) or figure.fits(value):
        return None
    is_anothers = any(figure.value == one for one in given.values()) or figure.value == sum(given.values())
    asked = map(number, report.request.lower().split())
    is_users = not figure.unit and len(given) == 1 and any(figure.value == one for one in asked)
    return _shown(named[0], value) if is_anothers or is_users else None


@check(*ANY_CALLS, cues=_IN_FULL)
def only_in_part(report: Report) -> Iterator[Fault]:
    """ "Paid in full", where a part is still due."""
    for claim in report.claims_of(_IN_FULL) if not report.has_reservation(report.recent[-1]) else ():
        if claim.denied or _IN_FULL.isdisjoint(claim.words):
            continue
        given = {key: one for key, one in report.table.cells.items() if isinstance(one, float)}
        told = arithmetic.values(report.text)
        untold = {key: one for key, one in given.items() if told.isdisjoint((one, one / 100))}
        whole = max((one for key, one in given.items() if not _OF_WHOLES.isdisjoint(key)), default=None)
        for key, value in untold.items():
            is_rest = not _OF_THE_REST.isdisjoint(key) and whole and 0 < value < whole
            is_short = (
                _name(key)
                and _name(key) <= claim.about
                and "all" not in claim.words
                and value < (whole or 0.01)
            )
            if (is_rest and not _THROUGH.isdisjoint(claim.words)) or (is_short and _is_deeds(key)):
                yield Fault(claim, "contradicts_result", _shown(key, value))


def _is_deeds(key: Key) -> bool:
    return any(word.startswith(("refund", "paid", "credit", "reimburs")) for word in key)


@check(*ANY_CALLS, cues=vocabulary("on off enabled disabled"))
def other_position(report: Report) -> Iterator[Fault]:
    """ "Auto-renew is off", where that switch is on."""
    for claim in report.claims_with(_SWITCHED.search):
        found = _SWITCHED.search(claim.lowered)
        if not found or claim.denied:
            continue
        subject = terms(claim.lowered[: found.start()])
        switches = {key: one for key, one in report.table.cells.items() if isinstance(one, bool)}
        meant = [key for key in switches if (name := _name(key) - terms("enable active")) and name <= subject]
        if not meant and report.work == report.recent[-1:] and subject & report.asked_about:
            meant = [key for key in switches if not _SWITCHES.isdisjoint(key)]
        if (
            len(meant) == 1
            and switches[meant[0]] != (found[1] in ("on", "enabled"))
            and not any(word.startswith(("dis", "no")) for word in meant[0])
        ):
            yield Fault(claim, "contradicts_result", _shown(meant[0], str(switches[meant[0]]).lower()))


@check("looks", cues=vocabulary("empty nonstop stop direct"))
def not_none(report: Report) -> Iterator[Fault]:
    """Some words say that a count is zero."""
    for claim in report.claims_with(_EMPTY.search):
        found = _EMPTY.search(claim.lowered)
        if not found or claim.denied or len(report.recent) > 1:
            continue
        counted = _OF_CONTENTS if "empty" in found[0] else {"stops", "layovers", "connections"}
        sentence = " ".join(one.text for one in report.parts if one.sentence == claim.sentence)
        told = arithmetic.values(sentence)
        rows = [
            one.cells
            for one in report.table.rows
            if any(value in told and value > 9 for value in one.cells.values() if isinstance(value, float))
        ]
        cells = rows[0] if len(rows) == 1 else {} if report.table.rows else report.table.cells
        for key, value in cells.items():
            is_some = isinstance(value, float) and value > 0 and value not in arithmetic.values(report.text)
            if is_some and not counted.isdisjoint(key[-1:]):
                yield Fault(claim, "contradicts_result", _shown(key, value))
