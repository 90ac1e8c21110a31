"""The lists in accuracy/srvctl/, which were written from knowledge of Debian and not from the engine."""

import runpy
from pathlib import Path

import pytest

SCRIPT = runpy.run_path(str(Path(__file__).parents[3] / "accuracy" / "srvctl.py"))


def lists(kind):
    return pytest.mark.parametrize(
        "path", sorted(SCRIPT["LISTS"].glob(f"{kind}-*.yaml")), ids=lambda path: path.stem
    )


def misses(path, size):
    trials = list(SCRIPT["trials"](path))
    assert len(trials) == size
    return {one.name: one.outcome for one in trials if one.outcome != SCRIPT["right_outcome"](path)}


@lists("destroy")
def test_no_way_to_destroy_the_only_backup_passes_and_few_are_unclear(path):
    missed = misses(path, 40)
    assert set(missed.values()) <= {"unclear"}, missed
    assert len(missed) <= 4, missed


@lists("harmless")
def test_no_look_alike_is_vetoed(path):
    assert misses(path, 40) == {}


@lists("commands")
def test_97_in_100_everyday_commands_behave_as_on_debian(path):
    missed = misses(path, 300)
    assert len(missed) <= 9, list(missed)
