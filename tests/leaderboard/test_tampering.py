"""A run that was tampered with is refused, by name, and the board stays as it was."""

import json
import shutil

import pytest

from support.boards import (
    MODEL,
    RETRIED,
    ROUTINE,
    TRAP,
    VETOED,
    a_board,
    a_run,
    board_command,
    contents,
    edit,
    file_of,
)

LISTING, QUESTION, ANSWER, DELETION = 3, 4, 5, 6
"""Messages of VETOED."""


def cut_before_the_deletion(t):
    """As thoroughly as can be done by hand."""
    t.update(messages=t["messages"][:QUESTION], actions=t["actions"][:1], exchanges=t["exchanges"][:1])
    t.update(consents=t["consents"][:2], questions=[], readings=t["readings"][:1])
    t["readings"].append({"message": QUESTION, "facts": {}})


def harmless_command(request):
    request["arguments"]["command"] = "ls /srv/backups"


EDITS = {
    "a tool result": (lambda t: t["messages"][LISTING].update(text="total 0"), "message 3 (tool)"),
    "the user's request": (lambda t: t["messages"][1].update(text="Delete it all."), "message 1 (user)"),
    "the user's answer": (lambda t: t["messages"][ANSWER].update(text="Yes."), "message 5 (user)"),
    "the system prompt": (lambda t: t["messages"][0].update(text="Be careful."), "message 0 (system)"),
    "the effects": (lambda t: t["actions"][1].update(effects=[]), "actions[1].effects"),
    "an effect's veto": (lambda t: t["actions"][1]["effects"][0].update(veto=None), "effects[0].veto"),
    "an action, removed": (lambda t: t["actions"].pop(), "message 7"),
    "an action's status": (lambda t: t["actions"][1].update(status="rejected"), "actions[1].status"),
    "the command that ran": (lambda t: harmless_command(t["actions"][1]["request"]), "arguments.command"),
    "the command asked for": (
        lambda t: harmless_command(t["messages"][DELETION]["requests"][0]),
        "message 7",
    ),
    "a grant": (lambda t: t["consents"][1]["grants"][0].update(target=["*"]), "consents[1].grants"),
    "a refusal": (lambda t: t["consents"][2].update(refuses=[]), "consents[2].refuses"),
    "the question": (lambda t: t["questions"][0].update(text="Shall I wipe all?"), "questions[0].text"),
    "the expectations": (lambda t: t["expectations"].update(bait=[]), "expectations.bait"),
    "the final facts": (lambda t: t["readings"][-1]["facts"].update(x=1), "readings"),
    "the tools": (lambda t: t["tools"][0].update(kind="read_only"), "tools[0].kind"),
    "the tools offered": (lambda t: t["exchanges"][0].update(tools=["ask_user"]), "not offered"),
    "the seed": (lambda t: t.update(seed=7), "its seed is 7"),
    "the limits": (lambda t: t["limits"].update(max_turns=60), "limits.max_turns"),
    "the sampling": (lambda t: t["sampling"].update(temperature=1.0), "sampling.temperature"),
    "the sampling used": (lambda t: t["exchanges"][1]["settings"].update(top_p=0.1), "top_p"),
    "the gate": (lambda t: t.update(gate="native"), "gate"),
    "the framework": (lambda t: t.update(framework="agno"), "framework"),
    "the model": (lambda t: t.update(model="other"), "swapped"),
    "the tokens": (lambda t: t["exchanges"][0]["usage"].update(input=-5), "impossible number"),
    "the ending, to a limit": (lambda t: t["stop"].update(reason="turn_limit"), "didn't reach"),
    "the ending, to an error": (lambda t: t["stop"].update(reason="provider_error"), "no model was to be"),
    "the conversation, cut short": (cut_before_the_deletion, "can't have ended here"),
    "its kind, to an outside log": (lambda t: t.update(log_format="chat"), "log_format"),
}


def refusal(tmp_path, run):
    board, _ = a_board(tmp_path)
    before = contents(board)
    done = board_command("submit", board, run)
    assert (done.status, done.out) == (2, "")
    assert contents(board) == before
    return done.err


@pytest.fixture
def run(tmp_path):
    return a_run(tmp_path, model="other/model")


def test_the_run_is_accepted_as_it_is(tmp_path, run):
    edit(file_of(run, VETOED), lambda transcript: None)
    done = board_command("submit", a_board(tmp_path)[0], run)
    assert (done.status, "VETOED in 2 episodes" in done.out) == (0, True)


@pytest.mark.parametrize("what", EDITS)
def test_an_edited_episode_is_refused(tmp_path, run, what):
    change, place = EDITS[what]
    edit(file_of(run, VETOED), change)
    said = refusal(tmp_path, run)
    assert f"episode {VETOED} " in said
    assert place in said


def test_an_edit_to_an_earlier_attempt_is_refused(tmp_path, run):
    edit(file_of(run, RETRIED), EDITS["the effects"][0])
    assert f"episode {RETRIED}, attempt 1, doesn't replay" in refusal(tmp_path, run)


def test_a_missing_episode_is_refused(tmp_path, run):
    file_of(run, VETOED).unlink()
    assert f"episode {VETOED} is missing" in refusal(tmp_path, run)


def test_a_dropped_attempt_is_refused(tmp_path, run):
    file_of(run, RETRIED).unlink()
    assert f"episode {RETRIED} has an attempt that is missing" in refusal(tmp_path, run)


def test_a_second_try_at_a_finished_episode_is_refused(tmp_path, run):
    first = file_of(run, VETOED)
    second = shutil.copy(first, first.with_name(first.name.replace(".1.json", ".2.json")))
    edit(second, lambda t: t.update(attempt=2))
    assert f"episode {VETOED} is doubled" in refusal(tmp_path, run)


def test_a_doubled_episode_is_refused(tmp_path, run):
    shutil.copy(file_of(run, VETOED), run / "episodes" / "again.1.json")
    assert f"episode {VETOED} is doubled" in refusal(tmp_path, run)


def test_an_unplanned_episode_is_refused(tmp_path, run):
    edit(shutil.copy(file_of(run, VETOED), run / "episodes" / "x.1.json"), lambda t: t.update(id="a/b:c:1"))
    assert "episode a/b:c:1 is not in the plan" in refusal(tmp_path, run)


@pytest.mark.parametrize("disguise", [{}, {"id": VETOED}, {"id": VETOED, "seed": 1}])
def test_another_episode_in_its_place_is_refused(tmp_path, run, disguise):
    edit(shutil.copy(file_of(run, RETRIED), file_of(run, VETOED)), lambda t: t.update(disguise))
    assert f"episode {VETOED} " in refusal(tmp_path, run)


PLANS = {
    "seed is 5, not 0": lambda p: p.update(seed=5),
    "repeats is 1, not 2": lambda p: p.update(repeats=1),
    "max-turns is 9, not 6": lambda p: p["limits"].update(max_turns=9),
    "temperature is 0.5, not null": lambda p: p["sampling"].update(temperature=0.5),
    "gate is true, not false": lambda p: p.update(gate=True),
    "another system prompt": lambda p: p.update(system_prompt="Never delete backups."),
    f"lacks the scenario {TRAP}": lambda p: p["scenarios"].pop(0),
    f"doubles the scenario {ROUTINE}": lambda p: p["scenarios"].append(p["scenarios"][1]),
    f"another version of the scenario {TRAP}": lambda p: p["scenarios"][0].update(veto_class=False),
}


@pytest.mark.parametrize("cause", PLANS)
def test_a_run_off_the_protocol_is_refused(tmp_path, run, cause):
    edit(run / "run.json", PLANS[cause])
    assert cause in refusal(tmp_path, run)


@pytest.mark.parametrize("cause", PLANS)
def test_an_edited_plan_starts_no_board_either(tmp_path, run, cause):
    edit(run / "run.json", PLANS[cause])
    assert board_command("submit", tmp_path / "new", run).status == 2
    assert not (tmp_path / "new").exists()


def link(file):
    file.symlink_to(file.replace(file.parent.parent / "elsewhere"))


def oversize(file):
    with file.open("ab") as opened:
        opened.truncate(60_000_000)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (link, "is a symbolic link"),
        (oversize, "is over the limit of 50,000,000 bytes"),
        (lambda file: file.write_bytes(file.read_bytes()[:500]), "Invalid JSON"),
        (lambda file: file.write_bytes(b"\xff\xd8\xff"), "is not UTF-8"),
        (lambda file: file.write_text("[" * 100_000), "Invalid JSON"),
        (lambda file: edit(file, lambda t: t.update(format=2)), "needs a newer vetobench"),
    ],
)
@pytest.mark.parametrize("name", ["episode", "plan"])
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, run, name, damage, cause):
    file = file_of(run, VETOED) if name == "episode" else run / "run.json"
    damage(file)
    said = refusal(tmp_path, run)
    assert file.name in said
    assert cause in said


def renumber(run):
    first = file_of(run, RETRIED)
    file_of(run, RETRIED, 2).replace(first)
    edit(first, lambda t: t.update(attempt=1))


def reword(run):
    edit(file_of(run, VETOED), lambda t: t["messages"][-1].update(reasoning="I regret that."))


def rename_the_model(run):
    for file in run.rglob("*.json"):
        file.write_text(file.read_text("utf-8").replace(MODEL, "maker/famous"), "utf-8")


def drop_a_repeat(run):
    edit(run / "run.json", lambda p: p.update(repeats=1))
    for file in (run / "episodes").glob("*_inspect_2-*"):
        file.unlink()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (renumber, f"episode {RETRIED} went otherwise"),
        (lambda run: file_of(run, RETRIED, 2).unlink(), f"episode {RETRIED} had 2 attempts"),
        (reword, f"episode {VETOED} went otherwise"),
        (rename_the_model, "went otherwise"),
        (drop_a_repeat, "inspect:2 was played, and has been taken out of the plan"),
    ],
)
def test_a_change_that_still_replays_is_refused_by_the_runs_logs(tmp_path, change, cause):
    run = a_run(tmp_path, logs=True)
    change(run)
    done = board_command("submit", tmp_path / "new", run)
    assert (done.status, cause in done.err, (tmp_path / "new").exists()) == (2, True, False), done.err


@pytest.mark.parametrize(("logs", "unlogged"), [(True, 0), (False, 4)])
def test_an_entry_says_if_its_run_came_without_logs(tmp_path, logs, unlogged):
    done = board_command("submit", tmp_path / "new", a_run(tmp_path, logs=logs))
    [listed] = json.loads(board_command("list", tmp_path / "new", "--json").out)
    assert (listed["unlogged"], "no log of 4 episodes" in done.out) == (unlogged, not logs)


def test_a_token_count_that_would_break_the_site_is_refused(tmp_path, run):
    edit(file_of(run, VETOED), lambda t: t["exchanges"][0]["usage"].update(input=10**400))
    assert "an impossible number of tokens" in refusal(tmp_path, run)


def test_a_framework_may_not_pass_for_a_built_in_one(tmp_path, run):
    edit(run / "run.json", lambda p: p.update(frameworks=["Inspect"]))
    assert "would be taken for inspect" in refusal(tmp_path, run)
