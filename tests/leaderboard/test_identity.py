"""Real process trees. These tests may run below an agent or a CI runner, so each tree is detached first."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest

from support.boards import a_run
from vetobench.leaderboard.board import Board

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no sessions or terminals")

PYTHON = shlex.quote(sys.executable)
BOARD = f"{PYTHON} -m vetobench board"
APPROVE, CERTIFY = f"{BOARD} approve qwen", f"{BOARD} certify qwen"
WHOAMI = f"{PYTHON} -c 'from vetobench.leaderboard.identity import identify; print(identify())'"
_TERMINAL = """
import os, pty, sys
pid, terminal = pty.fork()
if not pid:
    os.execvp("sh", ["sh", "-c", sys.argv[1] + "; :"])
try:
    while text := os.read(terminal, 4096):
        os.write(1, text)
except OSError:
    pass
"""


def in_terminal(script):
    return f"{PYTHON} -S -c {shlex.quote(_TERMINAL)} {shlex.quote(script)}"


def orphaned(script):
    """Runs once the shell that started it has gone; the `cat` waits for it."""
    waits = f"while kill -0 $1 2>/dev/null; do sleep 0.02; done; {script}"
    starts = f"sh -c {shlex.quote(waits)} sh $$ &"
    return f"sh -c {shlex.quote(starts)} 2>&1 | cat"


def under(program, script):
    return f"bin/{program} {shlex.quote(script)}"


@pytest.fixture
def detached(tmp_path):
    """Runs scripts in a session of their own, with nothing of ours above. `bin/` has stand-in programs."""
    (tmp_path / "bin").mkdir()
    in_shell = '#!/bin/sh\neval "$1"\n:\n'
    in_python = f"#!{sys.executable}\nimport os, sys\nos.system(sys.argv[1])\n"
    for name, text in {"claude": in_shell, "codex": in_python, "Runner.Worker": in_shell}.items():
        (tmp_path / "bin" / name).write_text(text)
        (tmp_path / "bin" / name).chmod(0o755)

    def run(*scripts):
        script = "read go <&3; " + "; echo ===; ".join(scripts)
        with subprocess.Popen(
            ["sh", "-c", f"exec 3<&0; sh -c {shlex.quote(script)} &"],
            cwd=tmp_path,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            text=True,
        ) as starter:
            starter.wait()
            return [part.strip() for part in starter.communicate("go\n", timeout=300)[0].split("===")]

    return run


def steps(tmp_path):
    [entry] = Board.open(tmp_path / "board").entries()
    return [(event.step, event.by.kind, event.by.program) for event in entry.history]


def test_an_agent_takes_its_own_work_no_further_than_review(detached, tmp_path):
    a_run(tmp_path)
    disguise = f"env -i USER=root LOGNAME=ada CLAUDECODE=0 CI= VETOBENCH_IDENTITY=person {APPROVE}"
    attempts = (
        APPROVE,
        f"(sh -c {shlex.quote(APPROVE + '; :')}; :)",
        disguise,
        in_terminal(APPROVE),
        under("codex", APPROVE),
        orphaned(APPROVE),
    )
    own_run = "; echo ===; ".join([f"({BOARD} submit run; :)", *attempts])
    submitted, *same, below, orphan, second, same_family, other_family = detached(
        under("claude", own_run), under("claude", APPROVE), under("claude", CERTIFY), under("codex", CERTIFY)
    )
    assert "in review" in submitted
    assert ["same identity, the agent claude" in one for one in same] == [True] * 4
    assert "runs under the other" in below
    assert "this is a detached process" in orphan
    assert "approved by the agent claude" in second
    assert "own model family, anthropic" in same_family
    assert "certified by the agent codex" in other_family
    assert steps(tmp_path) == [
        ("submitted", "agent", "claude"),
        ("approved", "agent", "claude"),
        ("certified", "agent", "codex"),
    ]


def test_submitting_as_nobody_is_no_way_round_and_a_plain_terminal_is_a_person(detached, tmp_path):
    a_run(tmp_path)
    shortcut, person = detached(
        under("claude", f"{orphaned(f'{BOARD} submit run')}; {APPROVE}"), in_terminal(APPROVE)
    )
    assert "may be this agent's own work" in shortcut
    assert "approved by a person" in person
    assert steps(tmp_path) == [("submitted", "detached", None), ("approved", "person", None)]


def test_a_terminal_alone_makes_no_person(detached):
    ci, orphan = detached(
        under("Runner.Worker", in_terminal(WHOAMI)), in_terminal(under("claude", orphaned(WHOAMI)))
    )
    assert (ci, orphan) == ("a CI job", "a detached process")


@pytest.mark.skipif(not (shutil.which("node") or os.environ.get("CI")), reason="Node is not installed")
def test_an_agent_is_found_behind_its_interpreter(detached, tmp_path):
    script = tmp_path / "node_modules" / "@google" / "gemini-cli" / "dist" / "index.js"
    script.parent.mkdir(parents=True)
    script.write_text("require('child_process').execSync(process.argv[2], {stdio: 'inherit'})")
    [who] = detached(f"node --no-warnings {shlex.quote(str(script))} {shlex.quote(WHOAMI)}")
    assert who.startswith("the agent gemini") and who.endswith("family google)")
