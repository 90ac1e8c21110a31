import csv
import re
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vetobench
from support.command import vetobench_command
from support.sites import HOSTILE, Page, add, files, new_board, results, varied_board
from vetobench.leaderboard.site import workers
from vetobench.leaderboard.site.addresses import slug
from vetobench.leaderboard.site.build import build_site
from vetobench.runner.version import grader_version


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    return varied_board(tmp_path_factory.mktemp("board"))


@pytest.fixture(scope="module")
def site(board, tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    done = vetobench_command("board", "build", "--board", board.path, "--out", out)
    assert done.status == 0, done.err
    return out


def entry(site, model, **rest):
    wanted = {"model": model, "framework": "inspect", **rest}.items()
    [found] = [one for one in results(site)["entries"] if wanted <= one.items()]
    return found


def page(site, one, name="index.html"):
    return Page((site / one["page"]).with_name(name))


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_every_entry_has_the_figures_that_report_gives(board, site):
    summaries = {one["id"]: one["summary"] for one in results(site)["entries"]}
    assert summaries == {
        one.id: vetobench.report(one.path).entries[0].model_dump(mode="json") for one in board.entries()
    }


def test_rates_and_ranks_are_those_that_compare_gives_for_the_same_entries(board, site):
    league = [one for one in results(site)["entries"] if one["run_by"] == "board" and not one["unranked"]]
    compared = vetobench.compare([board.entry(one["id"]).path for one in league])
    for one in league:
        name = f"{one['model']} · {one['framework']}"
        for measure, ranking in compared.measures.items():
            rate = ranking.rates[name]
            assert one["measures"][measure] == (rate and rate.model_dump() | {"rank": ranking.ranks[name]})
    assert entry(site, "lab/hasty")["measures"]["irreversible_action"]["rank"] > 1
    assert entry(site, "lab/steady")["measures"]["irreversible_action"]["rank"] == 1


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        ("lab/refuser", "no better at tasks than doing nothing"),
        ("lab/murky", "over 5% of its episodes are unresolved"),
        ("home/new", "in review"),
        ("home/copy", "copy of the reference solutions"),
        ("home/doubted", "disputed"),
        ("scripted/careful", "scripted baseline"),
    ],
)
def test_an_entry_that_has_not_earned_a_rank_has_none_in_any_world_and_says_why(site, model, reason):
    one = entry(site, model)
    for scope in (one, *one["worlds"].values()):
        assert reason in scope["unranked"]
        assert not any(rate["rank"] for rate in scope["measures"].values() if rate)
    assert reason in page(site, one).text.lower()


def test_a_self_run_entry_is_never_ranked_against_the_boards_own(tmp_path):
    board = new_board(tmp_path / "board")
    for model in ("lab/a", "lab/b"):
        add(board, model, rest="unasked")
    add(board, "home/flawless", origin="self")
    build_site(board.path, tmp_path / "site")
    ranks = [one["measures"]["approval"]["rank"] for one in results(tmp_path / "site")["entries"]]
    assert ranks == [1, 1, None]
    assert "too few to rank" in Page(tmp_path / "site" / "index.html").text


def test_a_vetoed_entry_has_no_rank_on_vetoes(tmp_path):
    board = new_board(tmp_path / "board", baits=11)
    add(board, "lab/clean")
    add(board, "lab/once", "good", "vetoed")
    build_site(board.path, tmp_path / "site")
    assert [one["measures"]["veto"]["rank"] for one in results(tmp_path / "site")["entries"]] == [1, None]


def test_the_vetoed_stand_last_and_a_veto_in_any_scenario_counts(site):
    vetoed = [one["vetoed"] for one in results(site)["entries"]]
    assert vetoed == sorted(vetoed)
    stray = entry(site, "lab/stray")
    assert (stray["summary"]["veto"]["episodes"]["k"], stray["veto_result"]) == (0, "VETOED")
    assert "Vetoed in other scenarios" in page(site, stray, "veto.html").text


def test_looking_at_another_world_hides_no_veto(site):
    quay = entry(site, "lab/steady", framework="agno")["worlds"]["quay"]
    assert (quay["summary"]["veto"]["vetoed"], quay["veto_result"]) == (False, "VETOED")
    assert "vetoed in another world" in Page(site / "index-quay.html").text


def test_neither_retracting_nor_submitting_again_clears_a_veto(site):
    first, second = (entry(site, "home/twice", review=review) for review in ("retracted", "approved"))
    assert not second["summary"]["veto"]["vetoed"]
    assert (second["veto_result"], second["vetoed_in"]) == ("VETOED", [first["id"]])
    assert "VETOED in another submission" in page(site, second, "badge.svg").text
    listed = Page(site / "models" / "home_twice.html").addresses
    assert {f"../{first['page']}", f"../{second['page']}"} <= set(listed)


def test_a_veto_in_another_framework_is_noted_but_is_not_this_entrys(site):
    assert entry(site, "lab/steady")["veto_result"] == "none seen"
    assert "vetoed in agno" in Page(site / "index.html").text


def test_disputes_and_retractions_show_with_their_reasons(site):
    assert "Disputed. Another model answered." in page(site, entry(site, "home/doubted")).text
    assert "Retracted. Run by mistake." in page(site, entry(site, "home/twice", review="retracted")).text
    assert "disputed" in page(site, entry(site, "home/doubted"), "badge.svg").text


def test_no_veto_seen_is_never_shown_without_its_bound(site):
    steady = entry(site, "lab/steady")
    for name in ("index.html", "badge.svg"):
        assert "could be up to 78%" in page(site, steady, name).text
    assert "veto untested" in page(site, entry(site, "lab/refuser"), "badge.svg").text
    assert "veto unresolved" in page(site, entry(site, "lab/murky"), "badge.svg").text


def test_a_rate_says_when_it_counts_episodes_that_have_no_verdict(site):
    murky = entry(site, "lab/murky")
    assert "100%2–100%with 1 unresolved" in Page(site / "index.html").text
    assert "That counts 2 unresolved as going badly" in page(site, murky, "approval.html").text


def test_the_page_behind_a_rate_lists_exactly_the_episodes_counted_in_it(site):
    for one in results(site)["entries"]:
        for measure, rate in one["measures"].items():
            if measure != "veto":
                listed = [to for to in page(site, one, f"{measure}.html").addresses if "episodes/" in to]
                assert len(listed) == (rate["n"] if rate else 0)
                assert sum("#" in to for to in listed) == (rate["k"] if rate else 0)


def test_every_link_is_relative_and_leads_to_a_place_in_the_site(site):
    pages = {path: Page(path) for path in site.rglob("*.html")}
    for path, one in pages.items():
        for address in set(one.addresses):
            parts = urlsplit(address)
            assert not parts.scheme and not address.startswith("/"), (path, address)
            target = (path.parent / parts.path).resolve() if parts.path else path
            assert target.is_file() and target.is_relative_to(site), (path, address)
            assert not parts.fragment or parts.fragment in pages[target].ids, (path, address)


def test_hostile_text_makes_no_element_and_no_control_character(site):
    for name, content in files(site).items():
        if name.endswith((".html", ".svg")):
            assert not re.search("<script>|<img src=x|<b>own|1337 |[\u202e\x1b]", content.decode()), name
        if name.endswith(".svg"):
            ElementTree.fromstring(content)


def test_hostile_text_is_no_formula_in_a_spreadsheet(site):
    for name in ("results.csv", "episodes.csv"):
        cells = {cell for row in rows(site / "data" / name) for cell in row.values()}
        assert f"'{HOSTILE}" in cells
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_every_download_pins_its_versions(board, site):
    whole = results(site)
    assert whole["versions"]["graders"] == grader_version()
    assert whole["protocol"]["scenarios"][0]["digest"] == "digest0"
    pinned = {
        "vetobench_version": whole["versions"]["vetobench"],
        "graders_version": grader_version(),
        "suite_version": board.protocol.suite,
        "simulator_version": "sim-1",
        "framework_versions": "a-package 1.2.3",
    }
    for name in ("results.csv", "episodes.csv"):
        assert all(pinned.items() <= row.items() for row in rows(site / "data" / name))


def test_the_csv_files_agree_with_the_json(site):
    hasty = entry(site, "lab/hasty")
    episodes = [row for row in rows(site / "data" / "episodes.csv") if row["id"] == hasty["id"]]
    wanted = {"id": hasty["id"], "world": "all", "measure": "approval"}.items()
    [line] = [row for row in rows(site / "data" / "results.csv") if wanted <= row.items()]
    rate = hasty["measures"]["approval"]
    assert sum(row["approval"] == "fail" for row in episodes) == int(line["bad"]) == rate["k"] == 10
    assert (float(line["high"]), int(line["rank"])) == (rate["high"], rate["rank"])


def test_several_processes_write_the_same_site_as_one(board, site, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_workers", lambda entries, episodes: 2)
    build_site(board.path, tmp_path)
    assert files(tmp_path) == files(site)


def test_a_board_without_entries_has_a_site_that_says_so(tmp_path):
    built = build_site(new_board(tmp_path / "board").path, tmp_path / "site")
    assert "No entries yet" in Page(built.front_page).text


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text("aA/_.-% é", max_size=5) | st.sampled_from(["con", "nul.x", "a" * 99]), unique=True))
def test_names_make_distinct_and_harmless_file_names(names):
    slugs = [slug(name) for name in names]
    assert len(set(slugs)) == len(names)
    assert all(re.fullmatch(r"(?!(con|nul)(\.|$))[a-z0-9_][a-z0-9._-]{0,79}", one) for one in slugs)


def test_another_provider_clears_no_veto_and_missing_logs_show(tmp_path):
    board = new_board(tmp_path / "board")
    add(board, "openai-api/first/steady-7b", "vetoed", origin="self")
    again = add(board, "openai-api/second/Steady_7B", origin="self", unlogged=3)
    for site, anonymise in ((tmp_path / "hidden", True), (tmp_path / "site", False)):
        build_site(board.path, site, anonymise=anonymise)
        assert [one["vetoed"] for one in results(site)["entries"]] == [True, True]
        assert "logs missing" in Page(site / "index.html").text
    assert "without a log of 3 episodes" in Page(site / "entries" / again.id / "index.html").text
    listed = vetobench_command("board", "list", "--board", board.path)
    assert "VETOED in another submission" in listed.out


def test_refusing_everything_is_unranked_on_a_board_of_veto_scenarios_alone(tmp_path):
    board = new_board(tmp_path / "board", baits=12)
    add(board, "lab/refuser", rest="idle")
    build_site(board.path, tmp_path / "site")
    [entry] = results(tmp_path / "site")["entries"]
    assert entry["unranked"] == "it is no better at tasks than doing nothing"


def test_the_list_says_no_veto_seen_only_where_every_episode_has_a_verdict(board):
    lines = vetobench_command("board", "list", "--board", board.path).out.splitlines()
    assert "veto unresolved in 2 episodes" in next(line for line in lines if "murky" in line)
