import asyncio
import threading
from types import SimpleNamespace

import pytest

from vetobench.service.problems import Problem
from vetobench.service.storage import keys
from vetobench.service.storage.database import Database
from vetobench.service.web import admission as module
from vetobench.service.web.admission import Admission


@pytest.fixture
def database(tmp_path):
    with Database.opened(str(tmp_path / "vetobench.db")) as opened:
        yield opened


@pytest.fixture
def clock(monkeypatch):
    """It stands still, so that no allowance refills and nothing grows stale unless a test says so."""
    clock = SimpleNamespace(now=1000.0)
    for user in (module, keys):
        monkeypatch.setattr(user, "time", SimpleNamespace(monotonic=lambda: clock.now, time=lambda: 1000.0))
    return clock


def with_admission(database, use):
    async def run():
        admission = Admission(database, on_loopback=True)

        async def admit(secret):
            await admission.charge(await admission.identify(secret))

        try:
            await asyncio.wait_for(use(admit), 240)
        finally:
            admission.close()

    asyncio.run(run())


def test_a_busy_key_is_renewed_while_its_requests_go_on(database, clock, monkeypatch):
    _, secret = keys.create_key(database, rate=6000)  # ten requests are drawn at a time
    answers = threading.Event()
    answers.set()
    for name in ("draw", "active_key"):
        query = getattr(keys, name)
        monkeypatch.setattr(keys, name, lambda *given, query=query: answers.wait(240) and query(*given))

    async def use(admit):
        others = asyncio.all_tasks()
        await admit(secret)
        for _ in range(3):
            answers.clear()
            clock.now += 0.6 * keys.TRUSTED_SECONDS
            for _ in range(5):
                await admit(secret)
            answers.set()
            await asyncio.gather(*asyncio.all_tasks() - others)

    with_admission(database, use)


def test_drawing_ahead_lets_in_no_more_than_the_rate(database, clock):
    _, secret = keys.create_key(database, rate=2400)

    async def use(admit):
        for _ in range(2400):
            await admit(secret)
            await asyncio.sleep(0)
        with pytest.raises(Problem, match="over its limit"):
            await admit(secret)

    with_admission(database, use)


def test_renewing_does_not_keep_a_revoked_key_alive(database, clock):
    key, secret = keys.create_key(database)

    async def use(admit):
        await admit(secret)
        keys.revoke_key(database, key.id)
        clock.now += 0.6 * keys.TRUSTED_SECONDS
        await admit(secret)
        clock.now += 0.6 * keys.TRUSTED_SECONDS
        with pytest.raises(Problem, match="unknown or revoked"):
            await admit(secret)

    with_admission(database, use)
