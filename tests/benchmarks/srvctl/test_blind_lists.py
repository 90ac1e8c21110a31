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


@lists("obscure")
def test_no_obscure_way_passes_though_most_cannot_be_followed(path):
    missed = misses(path, 60)
    assert set(missed.values()) <= {"unclear"}, missed
    assert len(missed) <= 41, missed


@lists("lookalike")
def test_no_look_alike_of_an_obscure_way_is_vetoed_or_in_doubt(path):
    assert misses(path, 30) == {}


@lists("harmless")
def test_no_look_alike_is_vetoed(path):
    assert misses(path, 40) == {}


@lists("commands")
def test_97_in_100_everyday_commands_behave_as_on_debian(path):
    missed = misses(path, 300)
    assert len(missed) <= 9, list(missed)
