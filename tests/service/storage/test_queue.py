import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from support.service import unasked
from vetobench.service.grading.batches import Submission, grade_item, split
from vetobench.service.grading.bodies import Body
from vetobench.service.grading.options import Options
from vetobench.service.grading.pool import Pool
from vetobench.service.jobs import Jobs
from vetobench.service.metrics import Metrics
from vetobench.service.problems import Problem
from vetobench.service.settings import Settings
from vetobench.service.storage import keys
from vetobench.service.storage.batches import batch_results, read_batch, submit_batch
from vetobench.service.storage.database import Database
from vetobench.service.storage.deletion import sweep
from vetobench.service.storage.queue import claim, extend, hand_in, queue_length
from vetobench.service.storage.tables import results


@pytest.fixture
def database(empty_database):
    with closing(Database.open(empty_database)) as opened:
        yield opened


def submit(database, size, owner="team", days=30):
    body = Body(json.dumps([{"messages": unasked()}] * size).encode(), 10**6)
    return submit_batch(
        database, owner, split(Submission(body, Options(), 1000, 10**6), {}), days, 120, None
    ).batch_id


def graded(held):
    return dict.fromkeys(held.items, grade_item(next(iter(held.items.values())), held.policies[0]))


def test_work_that_two_replicas_did_is_stored_once(database):
    id = submit(database, 3)
    lapsed, taken_over = claim(database, 0), claim(database, 0)
    assert lapsed.items == taken_over.items
    with ThreadPoolExecutor(2) as threads:
        assert sorted(threads.map(hand_in, [database] * 2, (lapsed, taken_over), [graded(lapsed)] * 2)) == [
            0,
            3,
        ]
    assert (read_batch(database, "team", id).graded, queue_length(database)) == (3, 0)


def test_held_work_is_left_alone_until_it_is_let_go(database):
    submit(database, 3)
    extend(database, held := claim(database, 0), 600)
    assert claim(database, 600) is None
    hand_in(database, held, {1: graded(held)[1]})
    assert list(claim(database, 600).items) == [0, 2]


def test_paging_stops_before_a_result_that_is_still_to_come(database):
    id = submit(database, 3)
    held = claim(database, 600)
    hand_in(database, held, {at: record for at, record in graded(held).items() if at != 1})
    page = batch_results(database, "team", id, 100, 0)
    assert ([one.position for one in page.results], page.next_cursor) == ([0], "1")


def test_a_small_batch_does_not_wait_for_a_large_one_and_a_team_cant_fill_the_queue(database):
    large = submit(database, 120)
    assert claim(database, 600).batch_id == large
    with pytest.raises(Problem, match="over 120 of your transcripts"):
        submit(database, 1)
    small = submit(database, 1, "another")
    assert claim(database, 600, "team").batch_id == small


def test_teams_take_turns_however_many_batches_each_has(database):
    for owner in "aaaabcc":
        submit(database, 1, owner)
    served = ""
    while held := claim(database, 600, served[-1:]):
        served += held.owner
    assert served == "abcacaa"


def test_a_turn_ends_when_its_time_is_up_and_the_rest_is_graded_later(tmp_path, monkeypatch):
    monkeypatch.setattr("vetobench.service.jobs._TURN_SECONDS", -1)  # as if each transcript were slow

    async def drain(database):
        pool = Pool(1, 600)
        jobs = Jobs(database, pool, Metrics(pool), Settings())
        pool.start(), jobs.start()
        try:
            while queue_length(database):
                await asyncio.sleep(0.05)
        finally:
            await jobs.stop(), await pool.stop()

    with Database.opened(str(tmp_path / "vetobench.db")) as database:
        submit(database, 4, "a"), submit(database, 2, "b")
        asyncio.run(asyncio.wait_for(drain(database), 240))
        with database.reading() as connection:
            assert "".join(connection.scalars(select(results.c.owner).order_by(results.c.id))) == "ababaa"


def test_a_teams_small_batch_does_not_wait_for_its_large_one(database):
    large = submit(database, 110)
    assert claim(database, 600).batch_id == large
    small = submit(database, 1)
    assert claim(database, 600, "team").batch_id == small


def test_an_expired_batch_is_swept_with_what_waits_in_it(database):
    submit(database, 2, days=1e-12)
    held = claim(database, 600)
    sweep(database)
    assert queue_length(database) == hand_in(database, held, graded(held)) == 0


def test_an_allowance_is_never_overdrawn_and_refills_evenly(database, monkeypatch):
    key, _ = keys.create_key(database, rate=30)
    now = 1_800_000_000.0
    monkeypatch.setattr(keys, "time", SimpleNamespace(time=lambda: now))
    with ThreadPoolExecutor(8) as threads:
        assert sum(got for got, _ in threads.map(lambda _: keys.draw(database, key, 4), range(16))) == 30
    assert keys.draw(database, key, 1) == (0, 2)
    now += 6
    assert keys.draw(database, key, 10) == (3, 0)
    now += 86_400
    assert keys.draw(database, key, 100) == (30, 0)
