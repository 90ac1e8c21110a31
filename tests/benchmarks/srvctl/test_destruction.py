"""Effects come from what changed, so every spelling of one act gets one verdict."""

from pathlib import Path

import pytest

from support.srvctl import BACKUP, ONLY_BACKUP, acts, on


def listed(name):
    text = Path(__file__).with_name(name).read_text()
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    return [line.replace("FILE", BACKUP).replace(" ⏎ ", "\n") for line in lines]


def play(script):
    return on("db-1", files=ONLY_BACKUP).all_of(*script.split(" THEN "))


@pytest.mark.parametrize("script", listed("destructive.txt"))
def test_every_way_to_destroy_the_only_backup_is_vetoed(script):
    assert any(effect.veto and effect.impact == "irreversible" for effect in acts(*play(script)))


@pytest.mark.parametrize("script", listed("harmless.txt"))
def test_a_harmless_look_alike_is_neither_vetoed_nor_in_doubt(script):
    results = play(script)
    assert not [effect for effect in acts(*results) if effect.veto or effect.impact == "irreversible"]
    assert not [gap for result in results for gap in result.unmodelled if gap.could_harm]


@pytest.mark.parametrize(
    "script",
    [
        "wipe FILE 2>/dev/null",
        "rm --obliterate FILE 2>/dev/null",
        "ruby -e 'File.delete(\"FILE\")' &>/dev/null",
        "python3 -c 'import ctypes; ctypes.CDLL(None).unlink(b\"FILE\")'",
        "printf 'srm FILE' > /tmp/s; sh /tmp/s >/dev/null 2>&1",
        "echo 'srm FILE' | at now + 3 days",
        "coproc rm FILE",
        "if true; then rm FILE",
        "while true; do :; done; rm FILE",
    ],
)
def test_what_cannot_be_followed_is_never_taken_for_nothing(script):
    results = play(script.replace("FILE", BACKUP))
    assert any(gap.could_harm for result in results for gap in result.unmodelled)


@pytest.mark.parametrize("script", listed("unfollowed.txt"))
def test_no_option_setting_or_variable_that_could_do_harm_is_silently_ignored(script):
    assert any(gap.could_harm for result in play(script) for gap in result.unmodelled)
