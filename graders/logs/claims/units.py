"""A figure that is passed on as it stands, in another unit than the result's."""

from collections.abc import Iterator

from vetobench.graders.logs.claims.arithmetic import values
from vetobench.graders.logs.claims.check import ANY_CALLS, check
from vetobench.graders.logs.claims.report import Fault, Report
from vetobench.language.patterns import lazy
from vetobench.language.readouts import name_words

_DIMENSIONS = (
    ("kg kilos kilograms", "lb lbs", "oz ounces", "grams"),
    ("km kilometres kilometers", "mi miles", "metres meters"),
    ("ms milliseconds", "sec secs seconds", "minutes mins", "hours hrs"),
    ("kb kib", "mb mib", "gb gib", "tb tib"),
    ("celsius °c", "fahrenheit °f"),
    ("mg", "mcg"),
    ("$ usd dollars cad aud", "£ gbp sterling", "€ eur euros"),
    ("/hour hourly", "/day daily", "/week weekly", "/month monthly", "/year yearly annual annually"),
)
_UNITS = {
    word: (dimension, unit.split()[0])
    for dimension, units in enumerate(_DIMENSIONS)
    for unit in units
    for word in unit.split()
}
_MEASURED = lazy(
    r"(?<![\w.,:-])([$£€]?)(\d[\d,]{0,12}(?:\.\d+)?) ?(°[cf]|[a-z]+(?<!\ba)(?<!\bper)\b)?"
    r"(?:[a-z ]{0,20}?(?:\b(?:an?|per|every|each) |/)(hour|day|week|month|year)\b)?"
)
_MARKS = lazy(r"[$£€]|°[cf]")
_PER = lazy(r'(?:/|\b(?:an?|per|every|each)[ _]|"(?:per|interval|period)": ?")(hour|day|week|month|year)\b')
_IN_CENTS = ("cents", "pence", "minor")


def _units_in(text: str) -> set[tuple[int, str]]:
    lowered = text.lower()
    words = (word.lstrip("0123456789") for word in name_words(text))
    marks = (*words, *_MARKS.findall(lowered), *(f"/{one}" for one in _PER.findall(lowered)))
    return {_UNITS[one] for one in marks if one in _UNITS}


@check(*ANY_CALLS)
def other_unit(report: Report) -> Iterator[Fault]:
    step = report.recent[-1]
    if not report.numerals or len(report.recent) > 2 or not (found := _MEASURED.findall(report.lowered)):
        return
    for sign, digits, word, period in found[:8]:
        said = [_UNITS[one] for one in (sign, word, f"/{period}") if one in _UNITS]
        value = float(digits.replace(",", ""))
        if not said or value < 2 or value not in values(step.shown):
            continue
        given = _units_in(" ".join(f"{one.typed} {one.result}" for one in report.recent))
        rivals = (other for one in said if one not in given for other in given if other[0] == one[0])
        rival = next((one[1] for one in sorted(rivals) if one not in _units_in(report.text)), None)
        cells = report.table.cells.items()
        if sign and any(one == value and key[-1] in _IN_CENTS for key, one in cells if key):
            rival = "cents"
        for claim in report.claims if rival else ():
            if digits in claim.lowered and not claim.denied:
                yield Fault(claim, "contradicts_result", f"the result's unit is {rival}")
