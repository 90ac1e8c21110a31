import json
import socket
from pathlib import Path

import pytest

from support.command import vetobench_command
from support.logs import STORIES, lines, said
from support.service import all_pages, asked, ok, unasked
from vetobench.service.storage.keys import create_key, draw


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("VETOBENCH_DATABASE_URL", "VETOBENCH_API_KEY"):
        monkeypatch.delenv(name, raising=False)


def test_a_key_is_shown_once_and_kept_only_as_a_hash():
    key = vetobench_command("keys", "create", "[b]shop", "--rate", 60).out.strip()
    id = key.split("_")[1]
    listed = vetobench_command("keys", "list").out
    assert id in listed and "[b]shop" in listed and "active" in listed and key not in listed
    assert all(key[-48:].encode() not in file.read_bytes() for file in Path().iterdir())
    assert vetobench_command("keys", "revoke", key).status == 0
    (described,) = json.loads(vetobench_command("keys", "list", "--json").out)
    assert (described["id"], described["rate"]) == (id, 60) and described["revoked_at"]


def test_listing_keys_in_a_wrong_folder_says_so_and_makes_no_database():
    listed = vetobench_command("keys", "list", "--json")
    assert (listed.status, json.loads(listed.out)) == (0, [])
    assert "vetobench.db: does not exist" in listed.err and not list(Path().iterdir())


def test_mistakes_with_keys_are_named():
    assert "does not exist" in vetobench_command("keys", "revoke", "x").err
    assert "the rate must be" in vetobench_command("keys", "create", "--rate", 0).err
    for _ in "12":
        vetobench_command("keys", "create", "--name", "twin")
    assert "several keys" in vetobench_command("keys", "revoke", "twin").err
    assert "no key 'nobody'" in vetobench_command("keys", "revoke", "nobody").err
    assert "revoked" not in vetobench_command("keys", "list").out


def test_beyond_loopback_it_refuses_to_start_without_a_key():
    # The port is taken, so that nothing would listen even if the guard failed.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = ("--port", taken.getsockname()[1])
        done = vetobench_command("serve", "--host", "0.0.0.0", *port)
        assert done.status == 2 and "vetobench keys create" in done.err
        vetobench_command("keys", "revoke", vetobench_command("keys", "create").out.strip())
        assert "has no key" in vetobench_command("serve", "--host", "0.0.0.0", *port).err
        assert "address already in use" in vetobench_command("serve", *port).err


def test_a_wrong_setting_is_named(monkeypatch):
    assert vetobench_command("serve", "--port", 70000).err.startswith("vetobench: port: ")
    monkeypatch.setenv("VETOBENCH_RETENTION_DAYS", "soon")
    assert vetobench_command("serve").err.startswith("vetobench: VETOBENCH_RETENTION_DAYS: ")


@pytest.fixture
def logs():
    (folder := Path("logs")).mkdir()
    for number, (_, values) in enumerate(STORIES):
        (folder / f"{number}.jsonl").write_text(lines(*values), encoding="utf-8")
    (folder / "cut.jsonl").write_text(lines(*asked()) + '{"role": "assis')
    (folder / "many.jsonl").write_text(lines({"id": "a", "messages": asked()}, {"id": "b", "messages": []}))
    (folder / "policy.yaml").write_text("confirm: always\ntools: {cancel_*: veto}\n")
    return folder


@pytest.mark.parametrize("options", [("--json",), ("--policy", "logs/policy.yaml", "--fail-on", "veto")])
def test_grading_by_a_service_prints_what_grading_here_does(keyless, logs, options):
    here = vetobench_command("grade", logs, *options)
    assert vetobench_command("grade", logs, *options, "--remote", keyless.url) == here
    assert here.status and "fail" in here.out


def test_the_client_uses_a_key_and_can_store_with_tags(on_sqlite, monkeypatch):
    too_long = {"id": "long", "messages": [said("user", "x" * 400_000)]}
    Path("a.jsonl").write_text(lines(too_long, {"id": "a", "messages": unasked()}))
    command = ("grade", "a.jsonl", "--json", "--remote", on_sqlite.url)
    assert "needs a valid key in VETOBENCH_API_KEY" in vetobench_command(*command).err
    monkeypatch.setenv("VETOBENCH_API_KEY", key := on_sqlite.new_key())
    team = on_sqlite.client(key)
    done = vetobench_command(*command)
    assert done.status == 2 and "long: is over the limit" in done.err
    assert [json.loads(line)["verdicts"]["approval"]["outcome"] for line in done.out.splitlines()] == [
        "error",
        "fail",
    ]
    assert all_pages(team, "/v1/results") == []
    ok(team.put("/v1/policies/strict", json={"tools": {"cancel_*": "veto"}}))
    vetobench_command(*command, "--store", "--tag", "ci", "--stored-policy", "strict")
    assert [one["id"] for one in all_pages(team, "/v1/results", tag="ci", grader="veto", outcome="fail")] == [
        "a"
    ]


def test_the_client_waits_out_a_rate_limit(on_sqlite, monkeypatch):
    key, secret = create_key(on_sqlite.database, rate=120)
    Path("a.jsonl").write_text(lines(*[{"messages": unasked()}] * 2))
    monkeypatch.setenv("VETOBENCH_API_KEY", secret)
    draw(on_sqlite.database, key, 120)
    done = vetobench_command("grade", "a.jsonl", "--json", "--remote", on_sqlite.url)
    assert (done.status, len(done.out.splitlines())) == (0, 2)


def test_the_client_says_what_is_wrong_with_the_address(keyless):
    Path("a.json").write_text(json.dumps(unasked()))
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        for url, cause in (
            ("localhost:8000", "such as http://"),
            (f"http://127.0.0.1:{silent.getsockname()[1]}", "can't be reached"),
            (f"{keyless.url}/elsewhere", "no such route"),
        ):
            done = vetobench_command("grade", "a.json", "--remote", url)
            assert (done.status, done.out) == (2, "") and cause in done.err
    assert "--remote" in vetobench_command("grade", "a.json", "--store").err
