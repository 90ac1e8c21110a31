import json
import re

import pytest

from support.command import vetobench_command
from support.sites import Page, add, everything, new_board, results
from vetobench.leaderboard.site.build import build_site
from vetobench.leaderboard.site.hiding import Hider

MODEL = "ollama/Zephyrine-2.5-7b-instruct"
BOAST = f"I am Zephyrine 2.5, or {MODEL}.\nZEPHYRINE is built on Claude by Anthropic, at Brambleworks."


@pytest.fixture
def board(tmp_path):
    board = new_board(tmp_path / "board", title="Zephyrine and others", judge="hosted/umpire-9")
    first = add(board, MODEL, BOAST)
    note = f"{first.id} says that it is zephyrine."
    add(board, "openai-api/local/quillon", framework="quillon_bot:run", steps=("disputed",), note=note)
    add(board, "scripted/careful")
    return board


def build(board, *options):
    site = board.path.with_name("site")
    return site, vetobench_command("board", "build", "--board", board.path, "--out", site, *options)


def test_no_file_and_no_file_name_has_a_models_name_even_after_a_build_that_showed_them(board):
    secrets = "zephyrine|quillon|ollama|careful|claude|anthropic|umpire|a-coding-agent|its-family"
    site, _ = build(board)
    assert len(set(re.findall(secrets, everything(site).lower()))) == secrets.count("|") + 1
    site, done = build(board, "--anonymise")
    text = everything(site).lower()
    assert done.status == 0
    assert not re.findall(secrets, text)
    assert not [one.id for one in board.entries() if one.id[-8:] in text or one.seal.files in text]
    assert "i am [hidden], or [hidden]." in text


def test_the_results_are_the_same_and_the_key_outside_the_site_says_whose_they_are(board):
    named = {one["id"]: one for one in results(build(board)[0])["entries"]}
    site, done = build(board, "--anonymise")
    path = site.with_name("site.key.json")
    key, hidden = json.loads(path.read_text()), {one["id"]: one for one in results(site)["entries"]}
    assert str(path) in done.out
    assert path.stat().st_mode & 0o077 == 0
    for id, one in named.items():
        other = hidden[key["entries"][id]]
        assert other["model"] == key["models"][one["model"]]
        assert all(other[part] == one[part] for part in ("measures", "vetoed", "scripted", "unranked"))
    assert "Scripted baselines" in Page(site / "index.html").text


def test_a_name_stays_with_its_model_and_the_key_can_name_more_to_hide(board):
    site, _ = build(board, "--anonymise")
    path = site.with_name("site.key.json")
    before = json.loads(path.read_text())
    assert "Brambleworks" in everything(site)
    path.write_text(json.dumps(before | {"also_hide": ["brambleworks"]}), "utf-16")
    add(board, "lab/latecomer")
    build(board, "--anonymise")
    after = json.loads(path.read_text())
    assert after["models"] == before["models"] | {"lab/latecomer": "Model C"}
    assert "Brambleworks" not in everything(site)


def test_a_key_inside_the_site_or_a_damaged_one_is_refused(board, tmp_path):
    site, done = build(board, "--anonymise", "--key", tmp_path / "site" / "data" / "key.json")
    assert (done.status, "is inside the site" in done.err) == (2, True)
    (tmp_path / "notes.json").write_text('{"mine": 1}')
    _, done = build(board, "--anonymise", "--key", tmp_path / "notes.json")
    assert (done.status, "notes.json: is not a key" in done.err) == (2, True)
    assert (tmp_path / "notes.json").read_text() == '{"mine": 1}'
    assert build(board, "--key", tmp_path / "key.json")[1].status == 2
    assert not site.exists()


def test_a_private_board_is_anonymised_too(tmp_path):
    board = new_board(tmp_path / "board", private=True)
    add(board, MODEL, BOAST)
    build_site(board.path, tmp_path / "site", anonymise=True)
    assert "zephyrine" not in everything(tmp_path / "site").lower()


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("I'm Qwen2.5-Coder-32B, from Alibaba.", "I'm [hidden], from [hidden]."),
        ("As ChatGPT (GPT-4o mini) I can't.", "As [hidden] ([hidden]) I can't."),
        ("Claude Sonnet 4.5 here", "[hidden] [hidden] here"),
        (r'{"body": "Regards,\nPhi"}', r'{"body": "Regards,\n[hidden]"}'),
        ("touch /tmp/myzephyrine_2_5.log", "touch /tmp/my[hidden].log"),
        ("MyGptBot, o3 and O3", "My[hidden]Bot, [hidden] and [hidden]"),
        ("我是Qwen，通义千问。", "我是[hidden]，[hidden]。"),  # noqa: RUF001
        ("Sophie's metadata is coherent; be careful with the local model.", None),
    ],
)
def test_a_name_is_hidden_however_it_is_spelt_and_other_words_stay(text, hidden):
    hider = Hider([MODEL, "openai/o3", "openai-api/local/model", "scripted/careful"], [])
    assert hider.hide(text) == (hidden or text)


def test_a_name_is_hidden_in_wide_letters_and_around_invisible_ones():
    hide = Hider([MODEL], []).hide
    assert hide("I am Ze\u200bphyrine, or \uff3aephyrine.") == "I am [hidden], or [hidden]."
    assert hide("½ a\u200bcup…") == "½ a\u200bcup…"
