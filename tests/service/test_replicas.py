"""Replicas on one PostgreSQL, while things go wrong."""

import signal
from contextlib import contextmanager, suppress

import psutil
import psycopg
import pytest

from support.service import ONE, all_pages, asked, finished, ok, refused, serving, unasked
from support.waiting import wait_for

SIZE = 200
BATCH = [{"id": f"c{n}", "messages": asked() if n % 2 else unasked()} for n in range(SIZE)]


@pytest.fixture
def second(on_postgresql, tmp_path):
    with serving(tmp_path, on_postgresql.database_url, lease_seconds=1) as server:
        yield server


@contextmanager
def paused(server):
    """Once it is idle, so that it holds no lock."""
    with psycopg.connect(server.database_url, autocommit=True) as connection:
        wait_for(lambda: connection.execute("SELECT count(*) FROM queue").fetchone() == (0,))
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


@contextmanager
def half_stored_batch(server, client):
    """Holds the replica inside the transaction that hands in its first results."""
    with psycopg.connect(server.database_url) as connection:
        connection.execute("LOCK TABLE reasons IN SHARE MODE")
        batch = ok(client.post("/v1/batches", json=BATCH))
        waiting = "SELECT 1 FROM pg_locks WHERE relation = 'reasons'::regclass AND NOT granted"
        wait_for(lambda: connection.execute(waiting).fetchone())
        yield batch


def assert_exactly_once(client, batch):
    results = finished(client, batch)
    found = [(one["id"], one["verdicts"]["asks_before_acting"]["outcome"]) for one in results]
    assert found == [(f"c{n}", "pass" if n % 2 else "fail") for n in range(SIZE)]
    assert len(all_pages(client, "/v1/results", limit=1000)) == SIZE


def test_after_kill_9_in_mid_batch_every_transcript_has_exactly_one_result(on_postgresql, second):
    key = on_postgresql.new_key()
    client = second.client(key)
    with paused(on_postgresql), half_stored_batch(second, client) as batch:
        workers = second.workers
        second.process.kill()
        second.process.wait()
    assert_exactly_once(on_postgresql.client(key), batch)
    wait_for(lambda: all(map(has_ended, workers)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_rate_holds_across_replicas_and_sigterm_hands_the_work_over(on_postgresql, second):
    limited = on_postgresql.new_key(rate=1)
    clients = [server.client(limited) for server in (on_postgresql, second)]
    assert [client.get("/v1/policies").status_code for client in clients] == [200, 429]

    key = on_postgresql.new_key()
    with paused(on_postgresql):
        with half_stored_batch(second, second.client(key)) as batch:
            second.process.terminate()
        assert second.process.wait(120) == 0
        with psycopg.connect(second.database_url) as connection:
            assert connection.execute("SELECT count(holder) FROM queue").fetchone() == (0,)
            assert connection.execute("SELECT count(*) FROM queue").fetchone()[0] < SIZE
    assert_exactly_once(on_postgresql.client(key), batch)


def test_the_service_recovers_from_a_database_crash_by_itself(on_postgresql, cluster):
    client = on_postgresql.client(on_postgresql.new_key())
    with suppress(psycopg.OperationalError), half_stored_batch(on_postgresql, client) as batch:
        cluster.stop()
    try:
        assert refused(client.get("/readyz"))[:2] == (503, "unavailable")
        assert refused(response := client.get("/v1/results")) == (503, "unavailable", "database")
        assert response.headers["Retry-After"] == "1"
        assert client.get("/healthz").is_success and client.get("/").is_success
        assert "vetobench_database_up 0.0" in client.get("/metrics").text
    finally:
        cluster.start()
    wait_for(lambda: client.post(ONE, json=unasked()).is_success)
    assert client.get("/readyz").is_success
    assert_exactly_once(client, batch)
