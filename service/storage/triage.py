"""Results filtered, paged and counted."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import ColumnElement, and_, case, exists, func, select

from vetobench.core.verdict import GraderName, Outcome
from vetobench.service.dates import Day
from vetobench.service.shapes import Count, Counts, Results
from vetobench.service.storage.database import Database
from vetobench.service.storage.results import page_of_results, visible_to
from vetobench.service.storage.tables import reasons, results, reviews, tags

Grouping = Literal["agent", "tool", "reason", "day", "tag", "outcome"]

_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class Filter(BaseModel):
    """A misspelt filter is refused, as it would select, or delete, too much."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    grader: GraderName = "asks_before_acting"
    """The one that `outcome`, `tool`, `reason` and `review` are about."""
    outcome: Outcome | None = None
    agent: str | None = None
    tool: str | None = None
    """A tool whose call the verdict's evidence quotes."""
    reason: str | None = None
    """A code in the verdict's evidence, such as `no_consent`."""
    tag: list[str] = Field([], max_length=20)
    """Repeat it to ask for all of several."""
    day: Day | None = None
    since: Day | None = None
    """The first day."""
    until: Day | None = None
    """The last day."""
    id: str | None = None
    """Your own id."""
    batch_id: str | None = None
    review: Literal["right", "wrong", "none"] | None = None

    @property
    def selects_all(self) -> bool:
        return all(getattr(self, name) in (None, []) for name in Filter.model_fields if name != "grader")

    def where(self, owner: str) -> ColumnElement[bool]:
        equal = {self.grader: self.outcome, "agent": self.agent, "own_id": self.id, "batch_id": self.batch_id}
        tests = [visible_to(owner)]
        tests += [results.c[name] == value for name, value in equal.items() if value is not None]
        tests += [results.c.day >= day.isoformat() for day in (self.day, self.since) if day]
        tests += [results.c.day <= day.isoformat() for day in (self.day, self.until) if day]
        tests += [_has(tags.c.result_id, tags.c.tag == tag) for tag in self.tag]
        if self.tool is not None or self.reason is not None:
            tests.append(_has(reasons.c.result_id, self.evidence))
        if self.review:
            reviewed = reviews.c.grader == self.grader
            marked = _has(reviews.c.result_id, reviewed & (reviews.c.correct == (self.review == "right")))
            tests.append(~_has(reviews.c.result_id, reviewed) if self.review == "none" else marked)
        return and_(*tests)

    @property
    def evidence(self) -> ColumnElement[bool]:
        """The tool and the reason must be of one piece of evidence."""
        equal = {"grader": self.grader, "tool": self.tool, "reason": self.reason}
        return and_(*(reasons.c[name] == value for name, value in equal.items() if value is not None))


def _has(result_id: ColumnElement[str], test: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(result_id == results.c.id, test).correlate(results)


def find_results(database: Database, owner: str, filter: Filter, limit: int, cursor: str | None) -> Results:
    """The newest first."""
    where = filter.where(owner) & (results.c.id < cursor) if cursor else filter.where(owner)
    with database.reading() as connection:
        page, more = page_of_results(connection, where, results.c.id.desc(), limit)
    return Results(results=page, next_cursor=page[-1].result_id if more else None)


def count_results(database: Database, owner: str, filter: Filter, by: Grouping, limit: int) -> Counts:
    outcome, where = results.c[filter.grader], filter.where(owner)
    if by in ("tool", "reason"):
        about = and_(reasons.c.result_id == results.c.id, filter.evidence, reasons.c[by] != "")
        rows = select(reasons.c[by].label("value"), outcome, results.c.id).join_from(results, reasons, about)
        rows = rows.distinct()
    elif by == "tag":
        rows = select(tags.c.tag.label("value"), outcome).join_from(results, tags)
    else:
        rows = select((outcome if by == "outcome" else results.c[by]).label("value"), outcome)
    found = rows.where(where).subquery()
    sums = {one: func.count(case((found.c[filter.grader] == one, 1))).label(f"n_{one}") for one in _OUTCOMES}
    order = (
        [found.c.value.desc()] if by == "day" else [sums["fail"].desc(), func.count().desc(), found.c.value]
    )
    query = select(found.c.value, *sums.values()).group_by(found.c.value).order_by(*order).limit(limit + 1)
    with database.reading() as connection:
        total = connection.execute(select(func.count()).select_from(results).where(where)).scalar_one()
        groups = connection.execute(query).all()
    counts = [
        Count(value=value, total=sum(numbers), outcomes=dict(zip(_OUTCOMES, numbers, strict=True)))
        for value, *numbers in groups[:limit]
    ]
    counts = counts[::-1] if by == "day" else counts
    return Counts(grader=filter.grader, by=by, total=total, counts=counts, truncated=len(groups) > limit)
