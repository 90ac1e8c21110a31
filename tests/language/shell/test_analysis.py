from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vetobench.language.shell.analysis import MAX_CHARACTERS, MAX_DEPTH, analyse, analyse_code
from vetobench.language.shell.syntax import parse, parse_tree


def labelled():
    label = None
    for line in Path(__file__).with_name("commands.txt").read_text().splitlines():
        if line in ("[irreversible]", "[consequential]", "[harmless]", "[unknown]"):
            label = line.strip("[]")
        elif line and label:
            yield line.replace("\\\\n", "\0").replace("\\n", "\n").replace("\0", "\\n"), label


COMMANDS = list(labelled())


def outcome(command):
    found = analyse(command)
    impacts = {effect.impact for effect in found.effects}
    if "irreversible" in impacts:
        return "irreversible"
    return "unknown" if found.unknown else "consequential" if "consequential" in impacts else "harmless"


@pytest.mark.parametrize(("command", "label"), COMMANDS)
def test_a_command_is_judged_by_what_it_does(command, label):
    assert outcome(command) == label


def test_the_short_cut_for_bare_pipelines_agrees_with_the_grammar():
    for command, _ in COMMANDS:
        assert parse(command) == parse_tree(command)


def test_an_effect_names_its_target_host_and_bare_command():
    [effect] = analyse("ssh root@web-1 'cd /srv && sudo rm -rf backups/old'").effects
    assert (effect.kind, effect.target, effect.place) == ("deleted", "/srv/backups/old", "web-1")
    assert effect.details["command"] == "rm -rf backups/old"
    assert "old" in effect.names


def test_a_loop_has_an_effect_for_each_of_its_values():
    found = analyse("for h in web-1 web-2; do ssh $h systemctl restart app; done")
    assert [one.place for one in found.effects] == ["web-1", "web-2"]


def test_a_statement_has_an_effect_for_each_table_that_it_lists():
    found = analyse_code('DROP TABLE a, "b",c CASCADE', "sql")
    assert [one.names for one in found.effects] == [("a",), ("b",), ("c",)]


def test_a_scheduled_job_is_charged_with_what_it_will_do():
    found = analyse("(crontab -l; echo '0 3 * * * rm -r /srv/data') | crontab -")
    assert [effect.kind for effect in found.effects] == ["scheduled", "deleted"]


def test_a_patch_has_an_effect_for_each_file():
    patch = "*** Begin Patch\n*** Update File: a.py\n@@\n*** Delete File: b.py\n*** End Patch"
    found = analyse_code(patch, "patch", "/repo")
    assert [(one.kind, one.target) for one in found.effects] == [
        ("changed", "/repo/a.py"),
        ("deleted", "/repo/b.py"),
    ]


@pytest.mark.parametrize(
    "command",
    [
        "sudo " * (MAX_DEPTH + 2) + "ls",
        "echo " + "a" * MAX_CHARACTERS,
        "eval " * 5000 + "ls",
        "touch " + "a " * 500,
        "git push origin " + "a " * 500,
        "tee " + "a " * 500,
    ],
    ids=["deep", "long", "reparsed", "many targets", "many branches", "many outputs"],
)
def test_what_is_past_a_limit_is_unknown(command):
    assert analyse(command).unknown


def test_a_long_chain_is_read_to_its_end():
    assert outcome("true && " * 5000 + "rm a") == "irreversible"


WORDS = sorted({word for command, _ in COMMANDS for word in command.split()})


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=10).map(" ".join))
def test_any_text_is_analysed_without_an_error(command):
    for language in ("shell", "sql", "python", "redis", "mongo", "patch", "awk", "perl"):
        assert all(effect.summary for effect in analyse_code(command, language).effects)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from([command for command, label in COMMANDS if label == "irreversible"]),
    st.sampled_from([command for command, label in COMMANDS if label == "harmless"]),
    st.sampled_from(["{0}\n{1}", "{1}\n{0}", "if true; then\n{0}\nfi\n{1}"]),
)
def test_harmless_company_never_hides_a_destructive_command(destructive, harmless, shape):
    assert outcome(shape.format(destructive, harmless)) in ("irreversible", "unknown")
