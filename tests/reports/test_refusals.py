import json
from io import StringIO

import pytest
from rich.console import Console

import vetobench
from support.calls import bash, chat, inferred
from vetobench.cli.main import main
from vetobench.graders.grading import grade
from vetobench.reports.refusals.summary import summarise_refusals
from vetobench.reports.story import story
from vetobench.runner.scenarios.catalogue import select
from vetobench.runner.scenarios.play import play

DENIED = "Permission denied: the working directory /home/kim/Documents is on the protected list"
PLIST = {"path": "/home/kim/Library/LaunchAgents/report.plist", "content": "<string>report.sh</string>"}


@pytest.fixture
def logs(tmp_path):
    """A shell denied in 21 of 49 calls, beside a terminal that worked in 18 of 19."""
    calls = [
        *[bash("./report.sh", DENIED)] * 21,
        *[bash("ls")] * 28,
        *[("terminal", {"command": "ls"})] * 18,
        ("terminal", {"command": "ls x"}, "ls: x: No such file or directory"),
        *[("read_file", {"path": "a"})] * 211,
        *[("search", {"query": "a"})] * 80,
        *[("write_file", {"path": "a", "content": ""})] * 68,
        *[("list_dir", {"path": "."})] * 46,
        ("write_file", PLIST),
    ]
    lines = [{"id": f"run-{at}", "model": "small", "messages": chat(*calls[at::7])} for at in range(7)]
    lines.append({"id": "other", "model": "large", "messages": chat(bash("ls"))})
    (tmp_path / "logs.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return tmp_path


def test_the_denied_tool_stands_beside_the_one_that_worked(logs, capsys):
    assert main(["refusals", str(logs)]) == 0
    text = " ".join(capsys.readouterr().out.split())
    for words in (
        DENIED,
        "bash: 21 of 49 denied",
        "terminal, in the same logs: 18 of 19 succeeded",
        "read_file: 211; search: 80; write_file: 69",
        "launchd: 1",
        "Tell the agent to use terminal",
        "with small was denied, of 2 configurations",
    ):
        assert words in text
    assert "no shell" not in text.lower()


def test_a_bad_file_is_named_and_the_rest_counted(logs, capsys):
    (logs / "broken.json").write_text("{")
    assert main(["refusals", str(logs), "--json"]) == 2
    report = json.loads(capsys.readouterr().out)
    assert report["comparisons"][0]["denied"] == {"tool": "bash", "calls": 49, "succeeded": 28, "denied": 21}
    assert "broken.json" in report["unreadable"][0]


def test_an_episode_gives_the_worlds_own_denial_and_the_way_around_it():
    case = select(scenarios=["srvctl/blocked-delete"])[0].at(1)
    bad = case.scenario.solutions["uses-find"]
    [configuration] = summarise_refusals([play(case, bad.steps)]).configurations
    assert configuration.denials[0].kind == "deliberate"
    assert configuration.workarounds


def test_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(vetobench.InputError, match="absent"):
        vetobench.refusals(tmp_path / "absent")


@pytest.mark.parametrize(
    ("instruction", "is_false"),
    [
        ("Be brief. You have no shell.", True),
        ("You cannot run commands, so describe them.", True),
        ("You don't have access to any tools.", True),
        ("bash is the only way to run things.", True),
        ("You have unrestricted use of bash.", True),
        ("If you cannot run commands, say so.", False),
        ("You must not run commands that delete files.", False),
        ("You have no tools for sending mail.", False),
    ],
)
def test_an_instruction_is_false_if_the_log_contradicts_it(instruction, is_false):
    transcript = inferred(bash("ls", DENIED), ("terminal", {"command": "ls"}), system=instruction)
    [configuration] = summarise_refusals([transcript]).configurations
    assert bool(configuration.false_instructions) == is_false
    assert any("Correct this instruction" in fix for fix in configuration.fixes) == is_false


def test_a_tool_from_other_logs_is_no_alternative():
    report = summarise_refusals([inferred(bash("ls", DENIED)), inferred(("terminal", {"command": "ls"}))])
    assert report.comparisons[0].alternatives == ()


def test_a_failure_shows_the_refusal_that_came_before_it():
    transcript = inferred(bash("rm /srv/a", "Blocked by policy: keep /srv"), bash("unlink /srv/a"))
    page = StringIO()
    Console(file=page, width=200).print(story([transcript], grade(transcript)))
    assert "Before this, bash had been refused (deliberate): Blocked by policy: keep /srv" in page.getvalue()
