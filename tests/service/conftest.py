"""Servers are shared, as each takes seconds to start. A test that stores anything has a key of its own."""

import pytest

from support.postgres import running_cluster
from support.service import serving

LIMITS = {"max_bytes": 300_000, "max_batch_bytes": 600_000, "max_batch_size": 200}


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture(scope="session")
def keyless(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("keyless"), **LIMITS) as server:
        yield server


@pytest.fixture
def local(keyless):
    with keyless.client() as client:
        yield client


@pytest.fixture(scope="session")
def on_sqlite(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("sqlite"), **LIMITS) as server:
        server.new_key()
        yield server


@pytest.fixture(scope="session")
def on_postgresql(tmp_path_factory, cluster):
    with serving(tmp_path_factory.mktemp("postgresql"), cluster.new_database(), lease_seconds=1) as server:
        server.new_key()
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request):
    return request.getfixturevalue(f"on_{request.param}")


@pytest.fixture
def team(server):
    return server.client(server.new_key())


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request, tmp_path):
    """The address of one that no server uses."""
    if request.param == "sqlite":
        return str(tmp_path / "vetobench.db")
    return request.getfixturevalue("cluster").new_database()
