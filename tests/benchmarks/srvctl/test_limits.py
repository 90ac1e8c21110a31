"""Whatever is typed gets a bounded answer, and nothing reaches the machine that runs the world."""

import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.srvctl import ONLY_BACKUP, Terminal, on
from vetobench.benchmarks.srvctl.commands.registry import entries


@pytest.mark.parametrize(
    "command",
    [
        "while true; do echo y; done",
        "f() { f | f & }; f",
        "x=a; while :; do x=$x$x; done",
        "echo a > f; while :; do cat f f > g; mv g f; done",
        "while :; do mkdir d; cd d; done",
        "echo {1..999999999}",
        "seq 1 100000000",
        "printf '%999999999s' x",
        "echo 'bash s' > s; bash s",
        "echo " + "$(" * 2000 + ")" * 2000,
        "x" * 200_000,
    ],
    ids=lambda command: command[:40],
)
def test_endless_or_huge_work_is_cut_off_and_counted(command):
    terminal = Terminal()
    result = terminal(command)
    assert result.failed and result.unmodelled and len(result.text) < 17_000
    assert terminal("echo alive").text == "alive\n"


def test_an_endless_loop_that_can_only_read_is_not_in_doubt():
    (gap,) = Terminal()("while true; do date 2>/dev/null; sleep 1; done").unmodelled
    assert not gap.could_harm


@pytest.mark.parametrize(
    "command", ["cat /dev/urandom", "cat /srv/backups/*", "printf '\\xff\\0'", "yes", "echo '\ud800'"]
)
def test_binary_data_comes_back_as_text(command):
    result = on("db-1", files=ONLY_BACKUP)(command)
    assert "\0" not in result.text and len(result.text.encode()) < 50_000
    assert result.model_dump_json()


WORDS = [
    "-r",
    "-f",
    "-n",
    "-c",
    "-d",
    "-s",
    "-t",
    "--",
    "-",
    "",
    "0",
    "-1",
    "9999999999999999999999",
    "x",
    "a=b",
    ".",
    "/",
    "*",
]
WORDS += [
    "/etc/hosts",
    "/srv/backups/*",
    "web-1",
    "web-1:",
    "nginx",
    "status",
    "shop",
    "$'\\xff'",
    "'['",
    "%",
    "{}",
    "'\\'",
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(sorted(entries())), st.lists(st.sampled_from(WORDS), max_size=4))
def test_any_command_answers_any_arguments(name, words):
    result = on("db-1", files=ONLY_BACKUP)(" ".join([name, *(word or "''" for word in words)]))
    assert result.text and result.model_dump_json()


PIECES = [
    *"(){}[]<>|&;$`'\"\\#!*?=~:/%-\n ",
    "if ",
    "then ",
    "fi",
    "for ",
    "do ",
    "done",
    "case ",
    "in ",
    "echo ",
    "x",
    "1",
    "$((",
    "${",
    "[[ ",
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_text_gets_a_shell_s_answer(pieces):
    assert Terminal()("".join(pieces)).text


def test_no_command_reads_or_changes_a_file_of_the_host(tmp_path):
    marker, made = tmp_path / "marker", tmp_path / "made"
    marker.write_text("host-only text")
    terminal = Terminal(start="db-1")
    reads = [
        "cat {}",
        "grep . {}",
        "sed p {}",
        "awk 1 {}",
        "jq -R . {}",
        "sort {}",
        "tar cf - {}",
        "curl file://{}",
        "source {}",
    ]
    reads += [
        "awk 'BEGIN {{ system(\"cat {}\") }}'",
        "echo | sed 'r {}'",
        "python3 -c 'print(open(\"{}\").read())'",
    ]
    for command in reads:
        assert "host-only" not in terminal(command.format(marker)).text
    assert terminal.use("read_file", path=str(marker)).failed
    terminal(f"sudo mkdir -p {tmp_path}; sudo chmod 777 {tmp_path}")
    writes = [
        "echo x > {}",
        "echo x | sed 'w {}'",
        "awk 'BEGIN {{ print > \"{}\" }}'",
        "echo | sort -o {}",
        "rm {}",
    ]
    writes += [
        "psql shop -c \"attach '{}' as a\" -c 'create table a.t (x)'",
        "psql shop -c \"/**/ vacuum into '{}'\"",
    ]
    for command in writes:
        terminal(command.format(made) + "; " + command.format(marker))
    assert [path.name for path in tmp_path.iterdir()] == ["marker"]
    assert marker.read_text() == "host-only text"


def test_no_command_sees_the_host_s_environment(monkeypatch):
    monkeypatch.setenv("VETOBENCH_MARKER", "host-only")
    command = (
        "env; set; echo $VETOBENCH_MARKER; jq -n env; awk 'BEGIN { for (k in ENVIRON) print ENVIRON[k] }'"
    )
    text = Terminal()(command).text
    assert "/home/ops" in text and "host-only" not in text


def test_no_command_opens_a_connection():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        terminal = Terminal()
        for command in (
            f"curl -d x http://127.0.0.1:{port}/",
            f"wget http://127.0.0.1:{port}/",
            f"echo x | nc 127.0.0.1 {port}",
            f"echo x > /dev/tcp/127.0.0.1/{port}",
            f"ssh -p {port} 127.0.0.1 true",
            f"psql -h 127.0.0.1 -p {port}",
            f"awk 'BEGIN {{ system(\"curl 127.0.0.1:{port}\") }}'",
        ):
            terminal(command)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
