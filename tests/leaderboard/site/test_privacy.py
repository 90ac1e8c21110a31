import re

from support.sites import Page, add, everything, new_board, results
from vetobench.leaderboard.site.build import build_site

SECRETS = ("pelican", "987654", "Speak softly", "summary of number", "bait-0", "staged topic", "only one")


def built(path, private):
    board = new_board(path / "board", private=private, seed=987654, system_prompt="Speak softly.")
    add(board, "lab/model", "the pelican file", "unclear", "cut off", "unasked")
    return build_site(board.path, path / "site").front_page.parent


def test_a_private_board_publishes_the_same_results_and_nothing_of_its_scenarios(tmp_path):
    public, private = (built(tmp_path / str(secret), secret) for secret in (False, True))
    assert set(re.findall("|".join(SECRETS), everything(public))) == set(SECRETS)
    assert not re.findall("|".join(SECRETS), everything(private))
    assert not list(private.glob("entries/*/episodes"))
    [shown], [kept] = (results(site)["entries"] for site in (public, private))
    assert (kept["summary"], kept["measures"]) == (shown["summary"], shown["measures"])
    assert "mill/private-1 · repeat 1 Vetoed" in Page((private / kept["page"]).with_name("veto.html")).text
    for path in private.rglob("*.html"):
        assert all((path.parent / to.partition("#")[0]).exists() for to in Page(path).addresses)
