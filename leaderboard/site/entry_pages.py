"""The pages that need an entry's episodes: their stories, and the lists behind its figures."""

from vetobench.leaderboard.site import addresses
from vetobench.leaderboard.site.content import Listing
from vetobench.leaderboard.site.episode_lists import behind, behind_errors
from vetobench.leaderboard.site.figures import Figures, figures
from vetobench.leaderboard.site.measures import COLUMNS
from vetobench.leaderboard.site.pages import Pages
from vetobench.reports.rows import Row
from vetobench.reports.story_page import story_html


def write_episodes(pages: Pages, listing: Listing) -> Figures:
    """One transcript is held at a time."""
    content, folder = pages.content, addresses.entry(listing)
    crumbs = pages.crumbs("../../../", listing)
    rows = []
    for episode in listing.episodes():
        rows.append(Row(episode))
        if not content.private:
            planned = episode.planned
            pages.render(
                "episode.html",
                folder + addresses.episode(planned.scenario.id, planned.repeat),
                listing=listing,
                crumbs=crumbs,
                planned=planned,
                story=story_html(episode.attempts, episode.verdicts, content.hide),
            )
    found = figures(content, listing, rows)
    shared = {"listing": listing, "figures": found, "rows": rows}
    for measure in COLUMNS:
        lists = behind(measure, rows)
        pages.render("behind.html", f"{folder}{measure.name}.html", measure=measure, lists=lists, **shared)
    pages.render("behind.html", f"{folder}errors.html", measure=None, lists=behind_errors(rows), **shared)
    pages.render("episodes.html", f"{folder}episodes.html", **shared)
    return found
