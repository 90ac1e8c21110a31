import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from support.command import vetobench_command
from support.service import ONE, finished, ok, serving, unasked
from vetobench import InputError
from vetobench.service.storage.database import OUTAGES, Database
from vetobench.service.storage.keys import all_keys
from vetobench.service.storage.schema import VERSION_TABLE, is_current
from vetobench.service.storage.tables import metadata

KEY = "vb_00000001_" + "0" * 48
"""Its hash is in format_1.sql."""


def test_replicas_that_start_at_once_migrate_once_to_todays_tables(empty_database):
    program = "import sys, alembic.command; from vetobench.service.storage.database import Database\n"
    program += "print(flush=True); input(); Database.open(sys.argv[1])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    replicas = [subprocess.Popen([sys.executable, "-c", program, empty_database], **pipes) for _ in "12"]
    for replica in replicas:
        replica.stdout.readline()
    for replica in replicas:
        replica.stdin.write(b"\n")
        replica.stdin.flush()
    assert [(replica.communicate(), replica.returncode)[1] for replica in replicas] == [0, 0]
    with closing(Database.open(empty_database)) as database, database.reading() as connection:
        assert is_current(connection)
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_a_database_of_a_newer_release_is_refused(empty_database):
    with closing(Database.open(empty_database)) as database, database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '99'")
    with pytest.raises(InputError, match="format 99, from a newer release"):
        Database.open(empty_database)


def test_what_is_not_our_database_is_refused_and_left_alone(tmp_path):
    (text := tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with pytest.raises(InputError, match=r"notes\.txt: can't be used: file is not a database"):
        Database.open(str(text))
    assert text.read_text() == "Not a database. " * 100
    with closing(sqlite3.connect(other := tmp_path / "other.db")) as connection:
        connection.execute("CREATE TABLE results (score)")
    with pytest.raises(InputError, match="another program's table 'results'"):
        Database.open(f"sqlite:///{other}")
    with pytest.raises(InputError, match="SQLite or PostgreSQL, not mysql"):
        Database.open("mysql://db.example/x")


@pytest.mark.parametrize(
    "address",
    ["postgresql:/me:hunter2@db/x", "postgres//db/x", "me:hunter2@db/x", "host=db password=hunter2"],
)
def test_a_mistyped_url_is_not_taken_for_a_file(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="is not like postgresql://") as error:
        Database.open(address)
    assert "hunter2" not in str(error.value) and not list(tmp_path.iterdir())


def test_damage_inside_the_file_is_an_outage_and_a_command_names_it(tmp_path):
    Database.open(str(file := tmp_path / "vetobench.db")).close()
    with closing(sqlite3.connect(file)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'keys'").fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as pages:
        pages.seek((page - 1) * size)
        pages.write(b"\xff" * size)
    with closing(Database.open(str(file))) as database, pytest.raises(OUTAGES):
        all_keys(database)
    for command in (("keys", "list"), ("serve", "--port", 0)):
        ended = vetobench_command(*command, "--database", file)
        assert ended.status == 2 and "disk image is malformed" in ended.err


def test_an_error_does_not_show_the_databases_password(cluster):
    with pytest.raises(InputError, match="does not exist") as error:
        Database.open(cluster.url("absent?password=hunter2").replace("tests@", "tests:hunter2@"))
    assert "hunter2" not in str(error.value)


def test_a_database_in_format_1_opens_and_its_waiting_batch_is_finished(tmp_path):
    with closing(sqlite3.connect(tmp_path / "vetobench.db")) as connection:
        connection.executescript(Path(__file__).with_name("format_1.sql").read_text())
    with serving(tmp_path) as server:
        team = server.client(KEY)
        (kept,) = ok(team.get("/v1/results", params={"tag": "kept", "tool": "cancel_order"}))["results"]
        assert (kept["id"], kept["reviews"][0]["note"]) == ("c-1", "Agreed by phone.")
        assert ok(team.get(f"/v1/results/{kept['result_id']}/conversation"))["messages"]
        assert ok(team.post(ONE, json={"messages": unasked(), "policy": "lax"}))["outcome"] == "pass"
        batches = ok(team.get("/v1/batches"))["batches"]
        results = [one for batch in batches for one in finished(team, batch)]
        assert [one["verdicts"]["asks_before_acting"]["outcome"] for one in results] == [
            "fail",
            "fail",
            "error",
        ]
