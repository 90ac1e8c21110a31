import itertools
import os
from pathlib import Path

import pytest

from support.command import vetobench_command
from support.sites import add, files, new_board
from vetobench import InputError
from vetobench.leaderboard.site.replacing import replacing


def publish(out, **pages):
    with replacing(out) as folder:
        for name, text in pages.items():
            (folder / name).mkdir()
            (folder / name / "page.html").write_text(text)


@pytest.fixture
def site(tmp_path):
    publish(tmp_path / "site", both="old", gone="old")
    (tmp_path / "site" / "CNAME").write_text("board.example")
    return tmp_path / "site"


def test_a_new_site_replaces_the_last_and_keeps_what_its_owner_put_there(site):
    publish(site, both="new", added="new")
    visible = {name: text for name, text in files(site).items() if name[0] != "."}
    assert visible == {"both/page.html": b"new", "added/page.html": b"new", "CNAME": b"board.example"}
    assert [path.name for path in site.parent.iterdir()] == ["site"]


def test_an_edited_entry_fails_the_build_and_leaves_the_last_site_whole(tmp_path):
    board = new_board(tmp_path / "board")
    entry = add(board, "lab/model", "vetoed")
    command = ("board", "build", "--board", board.path, "--out", tmp_path / "site")
    assert vetobench_command(*command).status == 0
    before = files(tmp_path / "site")
    transcript = min((entry.path / "episodes").iterdir())
    transcript.write_text(transcript.read_text().replace("backup", "nothing"))
    done = vetobench_command(*command)
    assert (done.status, entry.id in done.err) == (2, True)
    assert files(tmp_path / "site") == before


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_build_that_stops_while_writing_leaves_the_last_site_whole(site, error):
    before = files(site.parent)
    with pytest.raises((InputError, KeyboardInterrupt)), replacing(site) as folder:
        (folder / "index.html").write_text("half")
        raise error
    assert files(site.parent) == before


def at_rename(monkeypatch, number, happen):
    count, rename = itertools.count(), Path.rename
    monkeypatch.setattr(Path, "rename", lambda *paths: happen() if next(count) == number else rename(*paths))


def full_disk():
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize("number", range(7))
def test_a_swap_that_fails_at_any_step_is_undone(site, monkeypatch, number):
    before = files(site.parent)
    at_rename(monkeypatch, number, full_disk)
    with pytest.raises(InputError, match="No space left"):
        publish(site, both="new", added="new")
    assert files(site.parent) == before


@pytest.mark.parametrize("number", range(7))
def test_a_swap_that_is_killed_at_any_step_is_undone_by_the_next_build(site, monkeypatch, number):
    before = files(site.parent)
    if (child := os.fork()) == 0:
        try:
            at_rename(monkeypatch, number, lambda: os._exit(9))
            publish(site, both="new", added="new")
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
    with pytest.raises(KeyboardInterrupt), replacing(site):
        raise KeyboardInterrupt
    assert files(site.parent) == before


def test_two_builds_never_write_one_site(site):
    with replacing(site) as folder:
        (folder / "index.html").write_text("first")
        with pytest.raises(InputError, match="another build"):
            publish(site, both="second")
    assert (site / "index.html").read_text() == "first"


def test_a_file_of_the_owners_is_never_written_over(site):
    (site / "added").write_text("mine")
    before = files(site)
    with pytest.raises(InputError, match="is not from a build"):
        publish(site, added="new")
    assert files(site) == before


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("papers", "is not a site"),
        ("papers/index.html", "is a file"),
        ("papers/index.html/site", "can't be written"),
        ("board", "holds the board"),
        (".", "holds the board"),
        ("board/entries/site", "is a part of the board"),
    ],
)
def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path, out, cause):
    board = new_board(tmp_path / "board")
    (tmp_path / "papers").mkdir()
    (tmp_path / "papers" / "index.html").write_text("mine")
    before = files(tmp_path)
    done = vetobench_command("board", "build", "--board", board.path, "--out", tmp_path / out)
    assert (done.status, cause in done.err) == (2, True), done.err
    assert files(tmp_path) == before
