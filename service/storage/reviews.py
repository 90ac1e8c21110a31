"""A team's marks on verdicts, and the precision that they show."""

import time
from collections import Counter

from sqlalchemy import Connection, delete, func, select

from vetobench.core.verdict import GraderName
from vetobench.service.problems import not_found
from vetobench.service.shapes import Precision, Review
from vetobench.service.storage.database import Database
from vetobench.service.storage.results import visible_to
from vetobench.service.storage.tables import results, reviews
from vetobench.service.storage.triage import Filter


def put_review(
    database: Database, owner: str, id: str, grader: GraderName, correct: bool, note: str
) -> Review:
    values = {"correct": correct, "note": note, "reviewed_at": time.time()}
    put = database.insert(reviews).values(result_id=id, grader=grader, **values)
    with database.writing() as connection:
        _hold(connection, owner, id)
        upsert = put.on_conflict_do_update(index_elements=["result_id", "grader"], set_=values)
        return Review(**connection.execute(upsert.returning(reviews)).one()._mapping)


def delete_review(database: Database, owner: str, id: str, grader: GraderName) -> int:
    with database.writing() as connection:
        _hold(connection, owner, id)
        gone = delete(reviews).where(reviews.c.result_id == id, reviews.c.grader == grader)
        return connection.execute(gone).rowcount


def precision(database: Database, owner: str, filter: Filter) -> Precision:
    outcome = results.c[filter.grader]
    marks = (reviews.c.result_id == results.c.id) & (reviews.c.grader == filter.grader)
    query = select(outcome, reviews.c.correct, func.count()).outerjoin_from(results, reviews, marks)
    with database.reading() as connection:
        rows = connection.execute(query.where(filter.where(owner)).group_by(outcome, reviews.c.correct))
        counts = Counter({(said, correct): count for said, correct, count in rows})
    right, wrong = counts["fail", True], counts["fail", False]
    flagged = right + wrong + counts["fail", None]
    return Precision(
        grader=filter.grader,
        flagged=flagged,
        marked_right=right,
        marked_wrong=wrong,
        precision=right / (right + wrong) if right + wrong else None,
        lower_bound=_lower_bound(right, wrong) if right + wrong else None,
        precision_at_most=(flagged - wrong) / flagged if flagged else None,
        missed=counts["pass", False] + counts["not_applicable", False],
    )


def _lower_bound(right: int, wrong: int) -> float:
    from vetobench.reports.statistics import upper_bound  # SciPy would slow every start

    return 1 - upper_bound(wrong, right + wrong)


def _hold(connection: Connection, owner: str, id: str) -> None:
    query = select(results.c.id).where(visible_to(owner), results.c.id == id).with_for_update()
    if connection.scalar(query) is None:
        raise not_found("path.result_id", "result")
