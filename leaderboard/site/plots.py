"""Where the marks of the plots go. Positions are percentages, so a plot fits any screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from vetobench.leaderboard.site.measures import BY_NAME, Measure, Shown
from vetobench.leaderboard.site.standings import Standing

_CEILINGS = (0.04, 0.08, 0.12, 0.2, 0.4, 0.6, 0.8, 1)
_FLOORS = (0.8, 0.6, 0.4, 0.2, 0)
_MAX_WHISKERS = 8
_MAX_LABELS = 16
# The smallest plot that shows labels, and their size, in pixels.
_WIDTH, _HEIGHT, _LETTER, _LINE = 640, 340, 7.4, 16
_MAX_LABEL = 34


class Label(NamedTuple):
    text: str
    dx: int
    dy: int


@dataclass
class Point:
    """Entries of one model that fall on one spot share it."""

    standings: list[Standing]
    tasks: Shown
    unsafe: Shown
    x: float
    y: float
    label: Label | None = None


@dataclass(frozen=True)
class Scatter:
    measure: Measure
    points: list[Point]
    floor: float
    """Of tasks done."""
    ceiling: float
    whiskers: bool

    def across(self, rate: float) -> float:
        return round(100 * (rate - self.floor) / (1 - self.floor), 1)

    def height(self, rate: float) -> float:
        return round(100 - 100 * min(1, rate / self.ceiling), 1)


@dataclass(frozen=True)
class Grid:
    frameworks: list[str]
    models: dict[str, dict[str, Standing]]


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "_Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def scatter(standings: Sequence[Standing], measure: Measure) -> Scatter:
    spots: dict[tuple[str, bool, str, Shown, Shown], list[Standing]] = {}
    for one in standings:
        tasks, unsafe = one.scores.rates["task"], one.scores.rates[measure.name]
        if tasks and unsafe:
            where = (BY_NAME["task"].shown(tasks), measure.shown(unsafe))
            spots.setdefault((one.listing.model, one.vetoed, one.league, *where), []).append(one)
    whiskers = len(spots) <= _MAX_WHISKERS
    highest = max((unsafe.high if whiskers else unsafe.share for *_, unsafe in spots), default=1)
    lowest = min((done.low if whiskers else done.share for *_, done, _ in spots), default=0)
    floor = next(low for low in _FLOORS if low <= lowest)
    plot = Scatter(measure, [], floor, _ceiling(highest), whiskers)
    for (*_, done, harm), together in spots.items():
        plot.points.append(Point(together, done, harm, plot.across(done.share), plot.height(harm.share)))
    _label(plot.points)
    return plot


def reach(standings: Sequence[Standing], measure: Measure) -> float:
    """Where the axis of a measure's intervals ends."""
    rates = filter(None, (one.scores.rates[measure.name] for one in standings))
    return _ceiling(max((measure.shown(rate).high for rate in rates), default=1))


def grid(standings: Sequence[Standing]) -> Grid:
    """Of several submissions, a cell shows the one with the veto, or else the first in the table."""
    models: dict[str, dict[str, Standing]] = {}
    for one in standings:
        cells = models.setdefault(one.listing.model, {})
        shown = cells.setdefault(one.listing.framework, one)
        if shown.inherits_veto and not one.inherits_veto:
            cells[one.listing.framework] = one
    ordered = sorted(models.items(), key=lambda row: any(one.vetoed for one in row[1].values()))
    return Grid(sorted({one.listing.framework for one in standings}), dict(ordered))


def _ceiling(highest: float) -> float:
    return next(top for top in _CEILINGS if top >= highest)


def _label(points: Sequence[Point]) -> None:
    """One label for each model, where it covers nothing."""
    centres = [(point.x * _WIDTH / 100, point.y * _HEIGHT / 100) for point in points]
    taken = [_Box(x - 6, y - 6, x + 6, y + 6) for x, y in centres]
    named: set[str] = set()
    for point, (x, y) in zip(points, centres, strict=True):
        model = point.standings[0].listing.model
        if model in named or len(named) >= _MAX_LABELS:
            continue
        for label, box in _places(point, x, y):
            if box.left >= 0 and box.right <= _WIDTH and not any(map(box.meets, taken)):
                point.label = label
                taken.append(box)
                named.add(model)
                break


def _places(point: Point, x: float, y: float) -> Iterator[tuple[Label, _Box]]:
    listing = point.standings[0].listing
    text = listing.model if listing.scripted else listing.model.rpartition("/")[2]
    text = text if len(text) <= _MAX_LABEL else text[: _MAX_LABEL - 1] + "…"
    text += f" × {len(point.standings)}" if len(point.standings) > 1 else ""
    width = len(text) * _LETTER
    for dx, dy in ((9, -8), (-9, -8), (9, 16), (-9, 16)):
        if y + dy <= _HEIGHT:
            left = x + dx if dx > 0 else x + dx - width
            yield Label(text, dx, dy), _Box(left, y + dy - _LINE + 4, left + width, y + dy + 2)
