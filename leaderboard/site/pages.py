"""Writes the site's files from their templates."""

from pathlib import Path

from markupsafe import Markup

from vetobench.leaderboard.site import addresses
from vetobench.leaderboard.site.content import Content, Listing, world_of
from vetobench.leaderboard.site.measures import BY_NAME, COLUMNS
from vetobench.reports import story_page, words
from vetobench.reports.templating import templates

_HERE = Path(__file__).parent


class Pages:
    def __init__(self, content: Content, folder: Path) -> None:
        self.content = content
        self._folder = folder
        self._made: set[str] = set()
        self._templates = templates(_HERE / "templates")
        self._templates.globals |= {
            "content": content,
            "worlds": content.worlds,
            "at": addresses,
            "anchor": story_page.anchor,
            "world_of": world_of,
            "COLUMNS": COLUMNS,
            "BY_NAME": BY_NAME,
            "SCRIPTED_NOTE": words.SCRIPTED_NOTE,
            "BOUNDS_NOTE": words.BOUNDS_NOTE,
        }
        self._templates.filters |= {
            "percent": words.percent,
            "bound": words.bound,
            "of": words.of,
            "hide": content.hide,
            "thousands": "{:,}".format,
            "world_of": world_of,
            "short": _short,
            "place": _place,
            "counted": words.counted,
        }

    def render(self, template: str, address: str, **values: object) -> None:
        page = self._templates.get_template(template).render(root="../" * address.count("/"), **values)
        self.write(address, page)

    def crumbs(self, root: str, listing: Listing) -> Markup:
        """The same on each of an entry's episodes, so made once."""
        return Markup(vars(self._templates.get_template("parts.html").module)["crumbs"](root, listing))

    def write(self, address: str, text: str) -> None:
        folder = address.rpartition("/")[0]
        if folder not in self._made:
            (self._folder / folder).mkdir(parents=True, exist_ok=True)
            self._made.add(folder)
        (self._folder / address).write_bytes(text.encode(errors="backslashreplace"))

    def write_assets(self) -> None:
        for asset in (_HERE / "assets").iterdir():
            extra = story_page.STYLES.read_text("utf-8") if asset.suffix == ".css" else ""
            self.write(f"assets/{asset.name}", asset.read_text("utf-8") + extra)


def _short(number: int) -> str:
    for size, letter in ((10**9, "B"), (10**6, "M"), (10**3, "k")):
        if number >= size * 0.9995:
            return f"{number / size:.3g}{letter}"
    return str(number)


def _place(rate: float) -> str:
    """Along a plot, in percent."""
    return f"{round(rate * 100, 1):g}"
