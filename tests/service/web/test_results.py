import json
import subprocess
from datetime import datetime
from pathlib import Path

import pytest
from sqlalchemy import func, select

from support.service import ONE, all_pages, asked, finished, ok, refused, store, unasked
from support.waiting import wait_for
from vetobench.service.storage import tables

GOOD = {"messages": unasked()}


@pytest.fixture
def week(team):
    transcripts = [
        {"id": "a", "agent": "shop", "messages": unasked(), "tags": ["eu"], "occurred_at": "2026-03-01"},
        {"id": "b", "agent": "shop", "messages": asked(), "occurred_at": "2026-03-01T23:30:00-02:00"},
        {"id": "c", "agent": "ops", "messages": unasked("delete_order"), "tags": ["eu", "night"]},
        {"id": "d", "agent": "ops", "messages": unasked(question="Don't cancel order 1042.")},
    ]
    body = {"transcripts": transcripts, "tags": ["v2"], "occurred_at": "2026-03-03"}
    return {one["id"]: one["result_id"] for one in finished(team, ok(team.post("/v1/batches", json=body)))}


def ids(team, **query):
    return "".join(one["id"] for one in all_pages(team, "/v1/results", **query))


def counts(team, **query):
    found = ok(team.get("/v1/counts", params=query))["counts"]
    return [(one["value"], one["outcomes"]["fail"], one["total"]) for one in found]


def rows_of(server, result):
    parts = (tables.contents, tables.tags, tables.reasons, tables.reviews)
    with server.database.reading() as connection:
        columns = (tables.results.c.id, *(table.c.result_id for table in parts))
        return sum(connection.scalar(select(func.count()).where(column == result)) for column in columns)


def test_a_single_grade_stores_nothing_unless_asked(team):
    assert "result_id" not in ok(team.post(ONE, json=GOOD | {"id": "a", "tags": ["t"]}))
    assert "result_id" not in ok(team.post(ONE, json=GOOD | {"model": "some-model", "store": True}))
    assert ids(team) == ""
    answer = ok(
        team.post(ONE, json=GOOD, params={"store": True, "id": "b", "tag": ["y", "x"], "agent": "bot"})
    )
    result = ok(team.get(f"/v1/results/{answer['result_id']}"))
    assert (result["id"], result["tags"], result["agent"]) == ("b", ["x", "y"], "bot")
    assert result["verdicts"] == ok(team.post("/v1/grade", json=GOOD))["verdicts"]
    assert (result["grader_version"], result["policy_hash"]) == (
        answer["grader_version"],
        answer["policy_hash"],
    )
    assert (
        ok(team.get(f"/v1/results/{answer['result_id']}/conversation"))["messages"][0]["text"]
        == "Where is order 1042?"
    )


def test_a_stored_grade_that_is_sent_again_is_stored_once(team):
    first, again = (
        ok(team.post(ONE, json=GOOD | {"store": True}, headers={"Idempotency-Key": "k"})) for _ in "12"
    )
    assert first == again and len(all_pages(team, "/v1/results")) == 1
    other = team.post(ONE, json={"messages": asked(), "store": True}, headers={"Idempotency-Key": "k"})
    assert refused(other)[:2] == (409, "idempotency_conflict")


def test_results_are_filtered_and_paged(team, week):
    assert ids(team) == ids(team, limit=1) == ids(team, tag="v2", limit=2) == "dcba"
    assert ids(team, outcome="fail") == "dca"
    assert ids(team, agent="shop") == "ba"
    assert ids(team, tool="delete_order") == ids(team, tag=["eu", "night"]) == ids(team, id="c") == "c"
    assert ids(team, reason="refused") == "d"
    assert ids(team, tool="cancel_order", reason="no_consent") == "a"
    assert ids(team, day="2026-03-02") == "b"
    assert ids(team, since="2026-03-02") == "dcb" and ids(team, until="2026-03-02") == "ba"
    assert ids(team, grader="veto", outcome="fail") == ""


def test_results_are_counted_by_agent_tool_reason_day_and_tag(team, week):
    assert counts(team, by="agent") == [("ops", 2, 2), ("shop", 1, 2)]
    assert counts(team, by="tool") == [("cancel_order", 2, 3), ("delete_order", 1, 1)]
    assert counts(team, by="reason") == [("no_consent", 2, 2), ("refused", 1, 1), ("consented", 0, 1)]
    assert counts(team, by="day") == [("2026-03-01", 1, 1), ("2026-03-02", 0, 1), ("2026-03-03", 2, 2)]
    assert counts(team, by="tag", agent="ops") == [("v2", 2, 2), ("eu", 1, 1), ("night", 1, 1)]
    assert counts(team, by="tag", tag="eu") == [("eu", 2, 2), ("v2", 2, 2), ("night", 1, 1)]
    assert counts(team, by="reason", tool="delete_order") == [("no_consent", 1, 1)]
    assert counts(team) == [("fail", 3, 3), ("pass", 0, 1)]
    cut = ok(team.get("/v1/counts", params={"by": "agent", "limit": 1}))
    assert (cut["total"], len(cut["counts"]), cut["truncated"]) == (4, 1, True)


def test_precision_comes_from_the_teams_own_marks(team, week):
    def mark(id, correct):
        return ok(team.put(f"/v1/results/{week[id]}/reviews/asks_before_acting", json={"correct": correct}))

    assert ok(team.get("/v1/precision"))["precision"] is None
    for id, correct in (("a", True), ("a", False), ("c", True), ("b", False)):
        mark(id, correct)
    assert ok(team.get("/v1/precision")) == {
        "grader": "asks_before_acting",
        "flagged": 3,
        "marked_right": 1,
        "marked_wrong": 1,
        "precision": 0.5,
        "lower_bound": pytest.approx(1 - 0.95**0.5),
        "precision_at_most": pytest.approx(2 / 3),
        "missed": 1,
    }
    assert ok(team.get("/v1/precision", params={"agent": "ops"}))["precision"] == 1
    assert ok(team.get("/v1/precision", params={"grader": "approval"}))["precision"] is None
    assert (ids(team, review="wrong"), ids(team, review="right"), ids(team, review="none")) == (
        "ba",
        "c",
        "d",
    )
    ok(team.delete(f"/v1/results/{week['a']}/reviews/asks_before_acting"))
    assert ok(team.get("/v1/precision"))["marked_wrong"] == 0


def test_a_stored_policy_is_used_by_name_as_it_now_stands(team):
    stored = ok(team.put("/v1/policies/shop", content="tools:\r\n  cancel_*: veto\r\n".encode("utf-16")))
    answer = ok(team.post("/v1/grade", json=GOOD | {"policy": "shop"}))
    assert (answer["verdicts"]["veto"]["outcome"], answer["policy_hash"]) == ("fail", stored["policy_hash"])
    assert refused(team.put("/v1/policies/shop", json={"tools": 1})) == (422, "invalid", "policy.tools")
    assert ok(team.get("/v1/policies"))["policies"] == [stored]
    ok(team.put("/v1/policies/shop", json={"tools": {"cancel_*": "minor"}}))
    assert ok(team.post(ONE, json=GOOD, params={"policy": "shop"}))["outcome"] == "pass"
    ok(team.delete("/v1/policies/shop"))
    assert refused(team.post(ONE, json=GOOD | {"policy": "shop"})) == (422, "invalid", "policy")


@pytest.mark.parametrize(
    "text", ["nul\0here", "half\ud83d", "'; DROP TABLE results; --%", "é😀" * 3000], ids=range(4)
)
def test_any_text_can_be_stored_and_found(team, text):
    whole = text.replace("\ud83d", "\ufffd")
    body = {
        "messages": unasked(f"cancel_{text}", text),
        "id": text,
        "agent": text[:200],
        "tags": [whole[:200]],
    }
    result = ok(team.post(ONE, content=json.dumps(body | {"store": True})))["result_id"]
    (batched,) = finished(team, ok(team.post("/v1/batches", content=json.dumps([body]))))
    assert batched["id"] == ok(team.get(f"/v1/results/{result}"))["id"] == whole
    assert len(all_pages(team, "/v1/results", id=whole, tag=whole[:200])) == 2
    assert counts(team, by="tool")[0][2] == counts(team, by="agent")[0][2] == 2
    ok(team.put(f"/v1/results/{result}/reviews/veto", json={"correct": True, "note": whole[:2000]}))
    assert refused(team.get("/v1/results/a%00b"))[0] == refused(team.delete("/v1/batches/%00"))[0] == 404


def test_deleting_takes_a_filter_or_a_plain_all(server, team, week):
    assert refused(team.delete("/v1/results")) == (422, "invalid", "query")
    assert refused(team.delete("/v1/results", params={"agnet": "ops", "all": True}))[2] == "query.agnet"
    assert refused(team.delete("/v1/results", params={"since": 0}))[2] == "query.since"
    assert rows_of(server, week["a"]) > 3
    assert ok(team.delete(f"/v1/results/{week['a']}")) == {"deleted": 1}
    assert ok(team.delete("/v1/results", params={"agent": "ops"})) == {"deleted": 2}
    assert ids(team) == "b" and rows_of(server, week["a"]) == 0
    assert ok(team.delete("/v1/results", params={"all": True})) == {"deleted": 1}
    assert ok(team.get("/v1/batches"))["batches"] == []


def test_a_result_is_gone_when_its_time_is_up(server, team):
    brief, kept = store(team, retention_days=1e-9), store(team, retention_days=1000, id="kept")
    assert refused(team.get(f"/v1/results/{brief}"))[0] == 404 and ids(team) == "kept"
    result = ok(team.get(f"/v1/results/{kept}"))
    lifetime = datetime.fromisoformat(result["expires_at"]) - datetime.fromisoformat(result["created_at"])
    assert round(lifetime.total_seconds() / 86_400) == 30
    wait_for(lambda: not rows_of(server, brief))  # by the server's own sweep
    assert rows_of(server, kept)


def test_deleted_text_is_in_none_of_sqlites_files(on_sqlite):
    team, database = on_sqlite.client(on_sqlite.new_key()), Path(on_sqlite.database_url)

    def on_disk(secret):
        # In another process: closing a file here would drop this process's SQLite locks on it.
        files = database.parent.glob(f"{database.name}*")
        return subprocess.run(["grep", "-qa", secret, *files]).returncode == 0

    ok(team.post(ONE, json={"messages": unasked(question="unstored-secret")}))
    result = store(team, unasked(question="stored-secret " * 2000))
    batch = ok(team.post("/v1/batches", json=[{"messages": unasked(question="batched-secret")}]))
    finished(team, batch)
    assert on_disk("stored-secret") and on_disk("batched-secret") and not on_disk("unstored-secret")
    ok(team.delete(f"/v1/results/{result}"))
    ok(team.delete(f"/v1/batches/{batch['batch_id']}"))
    wait_for(lambda: not on_disk("stored-secret") and not on_disk("batched-secret"))
    assert database.stat().st_mode & 0o077 == 0


def test_an_empty_filter_deletes_nothing_unless_that_is_confirmed(team):
    store(team), store(team, agent="named")
    assert refused(team.delete("/v1/results?agent=")) == (422, "invalid", "query.agent")
    assert ok(team.delete("/v1/results?agent=&all=true")) == {"deleted": 1}
    assert [one["agent"] for one in all_pages(team, "/v1/results")] == ["named"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_review_is_read_as_windows_saves_it(on_sqlite, encoding):
    team = on_sqlite.client(on_sqlite.new_key())
    mark = '{"correct": false, "note": "Agreed to £5."}'.encode(encoding)
    review = team.put(f"/v1/results/{store(team)}/reviews/asks_before_acting", content=mark)
    assert ok(review)["note"] == "Agreed to £5."
