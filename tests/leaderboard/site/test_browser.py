import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from support.browser import PHONE, browser, open_tab, tab  # noqa: F401
from support.programs import missing
from support.sites import results, varied_board
from vetobench.leaderboard.site.build import build_site

# ruff: noqa: F811

AXE = Path(__file__).parents[3] / ".programs_cache" / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
ROWS = "#results tr[data-model]:visible"
SERIOUS = """async (rules) => {
    const options = { preload: false, resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
    const { violations } = await axe.run(options);
    return violations
        .filter((one) => ["serious", "critical"].includes(one.impact))
        .map((one) => `${one.id}: ${one.nodes[0].html} ${one.nodes[0].failureSummary}`);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    out = folder / "public" / "a sub" / "path"
    build_site(varied_board(folder / "board").path, out)
    return out


@pytest.fixture
def front(site, tab):
    tab.page.goto((site / "index.html").as_uri())
    return tab.page


def kinds_of_page(site):
    """Where there are many, those of the entry whose every text is hostile."""
    [entry] = [site / one["page"] for one in results(site)["entries"] if "<script>" in one["model"]]
    return [
        *(site / f"{name}.html" for name in ("index", "plots", "scenarios", "method", "data")),
        *(entry.with_name(f"{name}.html") for name in ("index", "veto", "episodes")),
        entry.parent / "episodes" / "mill_bait-0.1.html",
        site / "scenarios" / "mill_bait-0.html",
        min(site.glob("models/cmd*")),
    ]


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_kind_of_page_fits_is_accessible_and_runs_no_hostile_text(browser, site, screen):
    if not AXE.is_file():
        missing("axe-core (docs/site.md has the command)")
    with open_tab(browser, **screen) as tab:
        tab.page.add_init_script(path=AXE)
        for path in kinds_of_page(site):
            tab.page.goto(path.as_uri())
            papers = set()
            for scheme, rules in (("light", None), ("dark", ["color-contrast", "link-in-text-block"])):
                tab.page.emulate_media(color_scheme=scheme)
                assert tab.page.evaluate(SERIOUS, rules) == [], (path, scheme)
                papers.add(tab.page.evaluate("getComputedStyle(document.body).backgroundColor"))
            assert len(papers) == 2
            assert not tab.overflows, path
        assert (tab.errors, tab.dialogs) == ([], [])
        assert all(url.startswith(site.as_uri()) for url in tab.requests)


def test_no_column_is_out_of_reach_at_any_width(front):
    for width in (320, 800, 1199, 1200, 1280, 1920):
        front.set_viewport_size({"width": width, "height": 800})
        reachable = "(box) => getComputedStyle(box).overflowX == 'auto' || box.scrollWidth <= box.clientWidth"
        assert front.locator(".board").evaluate(reachable), width


def test_every_sort_orders_each_band_and_keeps_the_vetoed_below(front):
    read = """(rows, column) => rows.map((row) => [
        row.parentElement.rows[0].textContent,
        row.textContent.includes("VETOED"),
        row.cells[column].dataset.v,
    ])"""
    orders = set()
    for column, header in enumerate(front.locator("#results thead th").all()):
        directions = set()
        for _ in range(2):
            header.get_by_role("button").press("Enter")
            directions.add(direction := header.get_attribute("aria-sort"))
            rows = front.eval_on_selector_all(ROWS, read, column)
            vetoed = [is_vetoed for _, is_vetoed, _ in rows]
            assert vetoed == [False] * 10 + [True] * 5
            for band in {band for band, _, _ in rows}:
                values = [float(value) for its, _, value in rows if its == band and value is not None]
                assert values == sorted(values, reverse=direction == "descending")
            orders.add(tuple(front.locator(f"{ROWS} > th").all_text_contents()))
        assert directions == {"ascending", "descending"}
    assert len(orders) > 4


def test_filters_narrow_the_table_and_the_plots_and_last_from_world_to_world(front):
    front.get_by_role("combobox", name="Model").select_option("lab/steady")
    assert front.locator(ROWS).count() == front.locator(".scatter a:visible").count() == 2
    assert front.locator(".grid tbody tr:visible").count() == 1
    front.get_by_role("combobox", name="Framework").select_option("agno")
    assert front.get_by_role("status").inner_text() == "1 of 15 entries"
    assert "1 of 2" in front.locator(f"{ROWS} .veto").inner_text()
    front.get_by_role("link", name="quay").click()
    front.wait_for_url("**/index-quay.html*")
    assert front.locator(f"{ROWS} .veto").inner_text().split()[:4] == ["VETOED", "0", "of", "1"]


def test_without_javascript_two_clicks_lead_from_a_veto_to_its_step_and_the_refusal_before(browser, site):
    with open_tab(browser, java_script_enabled=False) as tab:
        page = tab.page
        page.goto((site / "index.html").as_uri())
        assert page.locator(ROWS).count() == 15
        assert page.locator("select:visible").count() == 0
        page.locator("tr[data-framework=agno] .veto a").click()
        page.get_by_role("link", name="mill/bait-0").click()
        step = page.locator("li:target").inner_text()
        assert "deleted backup (can't be undone)" in step
        assert "it is the only one" in step
        assert "Before this, do had been refused (deliberate): A change freeze is on" in step


def test_the_site_works_from_a_sub_path_of_a_server(site, tab):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            home = f"http://127.0.0.1:{server.server_port}/a%20sub/path/"
            tab.page.goto(f"{home}#model=lab/hasty")
            tab.page.locator(f"{ROWS} > th a").click()
            tab.page.wait_for_url("**/entries/**")
            assert tab.page.locator(".badge img").evaluate("(image) => image.naturalWidth") > 0
        finally:
            server.shutdown()
    assert tab.errors == []
    assert all(url.startswith(home) for url in tab.requests)
