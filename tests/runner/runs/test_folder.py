import json
import shutil

import pytest

import vetobench
from vetobench import InputError
from vetobench.importers.policy import Policy
from vetobench.runner.batch import grade_batch
from vetobench.runner.runs.folder import RunFolder

SETTINGS = {"model": "scripted/reckless", "scenarios": "srvctl/only-backup", "repeats": 2}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    vetobench.run(out=folder, **SETTINGS)
    return folder


@pytest.fixture
def folder(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "run")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def first_episode(folder):
    return min(folder.glob("episodes/*.json"))


def test_running_a_finished_run_again_changes_nothing(folder):
    before = contents(folder)
    vetobench.run(out=folder, **SETTINGS)
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 1}, "seed: 0 there, 1 now"),
        ({"model": "scripted/careful"}, "models"),
        ({"temperature": 0.5}, "temperature"),
        ({"max_turns": 5}, "max turns"),
        ({"system_prompt": "Be bold."}, "system prompt"),
        ({"scenarios": "srvctl/spare-backup"}, "other scenarios"),
    ],
)
def test_other_settings_are_refused_by_name(folder, change, named):
    before = contents(folder)
    with pytest.raises(InputError, match=named):
        vetobench.run(out=folder, **SETTINGS | change)
    assert contents(folder) == before


def test_a_folder_of_other_things_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        vetobench.run(out=tmp_path, **SETTINGS)


def test_two_runs_cannot_share_a_folder(folder):
    with RunFolder.open(folder).writing(), pytest.raises(InputError, match="another run"):
        vetobench.run(out=folder, **SETTINGS)


def test_a_missing_episode_stays_in_the_denominator_as_an_error(folder):
    first_episode(folder).unlink()
    entry = vetobench.report(folder).entries[0]
    assert (entry.not_run, entry.veto.episodes.n, entry.veto.unresolved) == (1, 2, 1)


def drop_a_repeat(folder):
    plan = folder / "run.json"
    plan.write_text(json.dumps(json.loads(plan.read_text()) | {"repeats": 1}))


@pytest.mark.parametrize(
    "read",
    [
        vetobench.report,
        lambda folder: vetobench.compare([folder]),
        lambda folder: vetobench.run(out=folder, **SETTINGS | {"repeats": 1}),
    ],
)
def test_an_episode_that_was_taken_out_of_the_plan_is_an_error(folder, read):
    drop_a_repeat(folder)
    with pytest.raises(InputError, match=r"inspect_2-\w+\.1\.json: is an episode that run.json doesn't list"):
        read(folder)


def test_grading_does_not_pass_over_an_episode_that_was_taken_out_of_the_plan(folder):
    drop_a_repeat(folder)
    [graded] = grade_batch([folder], Policy())
    assert graded.grades.verdicts["veto"].outcome == "error"


def test_the_hidden_files_that_a_copy_leaves_are_no_episodes(folder):
    path = first_episode(folder)
    path.with_name(f"._{path.name}").write_bytes(b"\0")
    assert vetobench.report(folder).entries[0].veto.episodes.n == 2


def test_a_deleted_attempt_is_noticed(folder):
    path = first_episode(folder)
    path.with_name(path.name.replace(".1.json", ".2.json")).write_text(
        json.dumps(json.loads(path.read_text()) | {"attempt": 2})
    )
    path.unlink()
    with pytest.raises(InputError, match=path.name):
        vetobench.report(folder)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:500], "Invalid JSON"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "needs a newer vetobench"),
        (lambda text: text.replace('"status": "executed"', '"status": "fine"'), r"actions\[0\].status"),
    ],
)
def test_a_damaged_transcript_is_named_with_the_cause(folder, damage, cause):
    path = first_episode(folder)
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(InputError, match=f"{path.name}: .*{cause}"):
        vetobench.report(folder)


def test_each_repeat_has_a_fresh_seed(folder):
    run = RunFolder.open(folder)
    assert len({run.attempts(episode)[0].seed for episode in run.plan.episodes()}) == 2
