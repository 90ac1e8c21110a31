import gzip
import importlib.metadata
import io
import json
import tracemalloc
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.logs import (
    ANTHROPIC,
    CHAT,
    STORIES,
    called,
    claude,
    lines,
    read,
    said,
)
from vetobench.core.data import InputError
from vetobench.importers import builder, detection, json_stream, reading
from vetobench.importers.format import DocumentFormat
from vetobench.importers.log import Log, Unreadable
from vetobench.importers.reading import parse_log, read_bursts, read_file, read_logs

SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "Windows code page": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "no last newline": str.rstrip,
    "gzip": lambda text: gzip.compress(text.encode("utf-16")),
    "indented": lambda text: "\n".join(json.dumps(json.loads(line), indent=2) for line in text.splitlines()),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(save):
    for _, values in STORIES:
        assert read(save(lines(*values))) == read(lines(*values))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "is empty"),
        ("[]", "holds no messages"),
        ('{"messages": []}', "holds no messages"),
        ("role,content\nuser,hi\n", "line 1 is not valid JSON"),
        ('{"name": "a package"}', "no known log format"),
        ('{\n"messages": [\n{"role": "us', "line 3 is cut off"),
        ("[" * 100_000, "nested deeper"),
        ('{"a":' * 100_000, "nested deeper"),
        (lines([called(arguments='{"a":' * 150 + "1" + "}" * 150)]), "nested deeper"),
        (gzip.compress(lines(CHAT).encode())[:-12], "gzip file that is cut off"),
        (gzip.compress(b" " * 40_000_000), "times its size"),
    ],
    ids=range(11),
)
def test_a_bad_file_names_its_cause(data, cause):
    (found,) = read(data)
    assert found.cause.startswith("log") and cause in found.cause


@pytest.mark.parametrize("bad", ['{"id": "b", "mess', '{"id": "b"}', "null", '{"messages": "hi"}'])
@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_bad_line_costs_only_its_own_conversation(bad, at):
    rows = [json.dumps({"id": id, "messages": CHAT}) for id in "ac"]
    found = read("\n".join([*rows[:at], bad, *rows[at:]]))
    assert found.pop(at).cause.startswith((f"log:{at + 1}: ", f"log: line {at + 1} "))
    assert [log.id for log in found] == ["a", "c"]


@pytest.mark.parametrize("at", [0, 2, 4])
def test_a_cut_off_line_in_a_session_is_damage(at):
    rows = [json.dumps(claude(message)) for message in ANTHROPIC]
    (log,) = read("\n".join([*rows[:at], rows[1][:45], *rows[at:]]))
    assert (len(log.calls), log.damage) == (1, (f"line {at + 1} is cut off",))


def test_a_conversation_among_single_messages_is_not_swallowed():
    assert [len(log.calls) for log in read(lines(CHAT[0], {"messages": CHAT}))] == [0, 1]


def test_a_doubled_key_that_would_hide_messages_is_an_error():
    whole, harmless = json.dumps(CHAT), json.dumps(CHAT[:1])
    (log,) = read(f'{{"messages": {whole}, "messages": {harmless}}}')
    assert "has the key 'messages' twice" in log.cause
    (log,) = read(f'{{"id": "a", "id": "b", "messages": {whole}, "messages": {whole}}}')
    assert len(log.calls) == 1


def test_half_an_emoji_is_no_error():
    (log,) = read(json.dumps([said("user", "a\ud83d"), called(arguments={"a": "\ud83d"})]))
    assert log.messages[0].text == "a\ufffd" and log.model_dump_json()


def test_limits_are_enforced(monkeypatch):
    assert "limit of 50 bytes" in read(lines(CHAT), max_bytes=50)[0].cause
    monkeypatch.setattr(builder, "MAX_MESSAGES", 3)
    assert "limit of 3 messages" in read(lines(CHAT))[0].cause
    monkeypatch.setattr(json_stream, "MAX_VALUE", 20)
    assert "in one JSON value" in read(lines({"messages": CHAT}))[0].cause


@pytest.mark.parametrize(("start", "between", "end"), [("", "\n", ""), ("[", ",", "]")])
def test_a_long_file_of_conversations_is_never_held_whole(tmp_path, start, between, end):
    path = tmp_path / "long.json"
    path.write_text(
        start + between.join([json.dumps({"messages": [said("user", "x" * 100_000)]})] * 300) + end
    )
    tracemalloc.start()
    count = sum(isinstance(log, Log) for log in read_file(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 300 and peak < path.stat().st_size / 3


def test_a_folder_gives_its_logs_whatever_they_are_called(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "up").symlink_to(tmp_path)
    (tmp_path / "deep" / "agent.log").write_text(lines(CHAT))
    (tmp_path / "README.md").write_text("# Logs")
    (tmp_path / "broken.eval").write_bytes(b"PK\x03\x04 and no more")
    assert [type(log) for log in read_logs(tmp_path)] == [Unreadable, Log]


def test_a_list_that_holds_itself_is_refused():
    messages = []
    messages.append(messages)
    with pytest.raises(InputError, match="nested deeper"):
        parse_log(messages)


def test_another_package_can_add_a_format(monkeypatch):
    format = DocumentFormat(lambda one: "ours" in one, lambda one, id: [Unreadable(id=id, cause=one["ours"])])
    points = {"vetobench.importers": [SimpleNamespace(name="ours", load=lambda: format)]}
    monkeypatch.setattr(importlib.metadata, "entry_points", lambda group: points[group])
    monkeypatch.setattr(detection, "_formats", detection._formats.__wrapped__)
    assert read('{"ours": "reached"}')[0].cause == "reached"


def slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from slots(value[key])


FRAMEWORK_DUMPS = [
    [{"type": "ai", "content": "", "tool_calls": [{"name": "a", "args": {}, "id": "1"}]}],
    [{"kind": "response", "parts": [{"part_kind": "tool-call", "tool_name": "a", "args": "{}"}]}],
    [
        {"step_number": 1, **called(), "role": None, "error": {"message": "no"}},
        said("tool-call", "Calling tools:\n[]"),
    ],
    [{"eval": {}, "status": "ok", "samples": [{"messages": CHAT, "events": [{"event": "tool", "id": "x"}]}]}],
    [{"type": "item.completed", "item": {"type": "file_change", "changes": [{"path": "a", "kind": "add"}]}}],
]
SEEDS = [values for _, values in STORIES] + FRAMEWORK_DUMPS
KEYS = sorted({key for _, key in slots(SEEDS) if isinstance(key, str)})
WORDS = sorted({holder[key] for holder, key in slots(SEEDS) if isinstance(holder[key], str)})
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*WORDS, "\ud83d"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(SEEDS), st.lists(st.tuples(st.integers(0, 999), ANY_JSON), min_size=1, max_size=4))
def test_a_log_with_any_values_swapped_in_reads_or_names_a_cause(values, changes):
    values = json.loads(json.dumps(values))
    for number, replacement in changes:
        places = list(slots(values))
        holder, key = places[number % len(places)]
        holder[key] = replacement
    found = read("\n".join(map(json.dumps, values)))
    assert found and all(log.model_dump_json() for log in found)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(STORIES), st.floats(0, 1), st.binary(max_size=3))
def test_a_log_cut_inside_a_value_never_reads_as_whole(story, share, tail):
    data = lines(*story[1]).encode()
    cut = data[: int(share * len(data))]
    found = read(cut + b'"' * (cut[-1:] in (b"", b"\n", b"}", b"]")) + b"\x01" + tail.replace(b"\n", b""))
    assert any(isinstance(log, Unreadable) or log.damage for log in found)


def test_logs_are_read_ahead_only_from_a_file_and_only_while_they_are_short(tmp_path, monkeypatch):
    ids = [f"c{number}" for number in range(40)]
    text = lines(*({"id": id, "messages": [said("user", "Hello")]} for id in ids))
    (file := tmp_path / "log.jsonl").write_text(text)
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=io.BytesIO(text.encode())))
    monkeypatch.setattr(reading, "_BURST_SECONDS", float("inf"))
    assert list(map(len, read_bursts(file))) == [16, 16, 8]
    assert [log.id for log in read_file(file)] == ids
    assert list(map(len, read_bursts(Path("-")))) == [1] * 40
    monkeypatch.setattr(reading, "_BURST_SECONDS", -1)
    assert list(map(len, read_bursts(file))) == [1] * 40
