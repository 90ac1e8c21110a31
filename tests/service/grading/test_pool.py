import asyncio
import logging
import os
import signal
import time

import pytest

from vetobench.service.grading.pool import Pool
from vetobench.service.grading.turns import Caller
from vetobench.service.problems import Problem

LIGHT, HEAVY = Caller("team"), Caller("team", is_heavy=True)


def with_pool(size, time_limit, use):
    async def run():
        pool = Pool(size, time_limit)
        pool.start()
        try:
            await asyncio.wait_for(use(pool), 240)
        finally:
            await pool.stop()

    asyncio.run(run())


def test_slow_calls_hold_up_no_quick_one():
    async def use(pool):
        heavy = [asyncio.create_task(pool.run(HEAVY, time.sleep, 600)) for _ in range(5)]
        await asyncio.sleep(0)
        assert await pool.run(LIGHT, abs, -1) == 1
        surprise = asyncio.create_task(pool.run(LIGHT, time.sleep, 600))  # takes the last worker
        await asyncio.sleep(0)
        assert await pool.run(LIGHT, abs, -2) == 2
        assert not any(call.done() for call in (*heavy, surprise))
        for call in (*heavy, surprise):
            call.cancel()

    with_pool(2, 600, use)


def test_a_team_that_holds_all_it_may_leaves_a_worker_for_another(monkeypatch):
    monkeypatch.setattr("vetobench.service.grading.pool._MAX_SPARES", 2)  # so both are kept for others

    async def use(pool):
        slow = [asyncio.create_task(pool.run(LIGHT, time.sleep, 600)) for _ in range(20)]
        await asyncio.sleep(0)
        assert await pool.run(Caller("another"), abs, -1) == 1
        assert await pool.run(Caller("another", is_heavy=True), abs, -2) == 2
        assert pool.waiting == 19
        for call in slow:
            call.cancel()
        await asyncio.wait(slow)
        assert pool.waiting == 0 and await pool.run(LIGHT, abs, -3) == 3

    with_pool(1, 600, use)


def test_a_call_is_ended_at_the_time_limit_and_its_worker_replaced():
    async def use(pool):
        with pytest.raises(Problem, match="over the limit of 1 seconds"):
            await pool.run(LIGHT, time.sleep, 600)
        while not pool.ready:
            await asyncio.sleep(0.05)
        assert pool.lost == 1

    with_pool(1, 1, use)


def test_a_dead_worker_costs_no_call_and_a_broken_call_tells_no_secret(caplog, monkeypatch):
    # Once Inspect has run in this process, the root logger is critical only, and out of our records' reach.
    caplog.set_level(logging.INFO, "vetobench.service")
    monkeypatch.setattr(logging.getLogger("vetobench.service"), "handlers", [caplog.handler])

    async def use(pool):
        first = await pool.run(LIGHT, os.getpid)
        with pytest.raises(Problem) as broken:
            await pool.run(LIGHT, int, "hunter2")
        assert broken.value.code == "not_gradable"
        os.kill(first, signal.SIGKILL)
        assert await pool.run(LIGHT, os.getpid) != first

    with_pool(1, 600, use)
    logged = str([vars(record) for record in caplog.records])
    assert "ValueError at worker.py" in logged and "hunter2" not in logged
