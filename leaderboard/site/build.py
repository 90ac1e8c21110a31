"""`board build`."""

from dataclasses import dataclass
from pathlib import Path

from vetobench.core.data import InputError
from vetobench.leaderboard.site import anonymity
from vetobench.leaderboard.site.board_pages import write_board
from vetobench.leaderboard.site.pages import Pages
from vetobench.leaderboard.site.reading import read_board
from vetobench.leaderboard.site.replacing import check_replaceable, replacing
from vetobench.leaderboard.site.workers import write_all_episodes


@dataclass(frozen=True)
class Built:
    front_page: Path
    entries: int
    episodes: int
    key: Path | None
    """Of an anonymised site."""


def build_site(board: Path, out: Path, *, anonymise: bool = False, key: Path | None = None) -> Built:
    """`key` is where the real names go; by default OUT.key.json, beside the site."""
    if key and not anonymise:
        raise InputError("--key is for --anonymise; without that, the site would show every name")
    if anonymise:
        key = key or out.resolve().with_name(f"{out.resolve().name}.key.json")
    _check_places(board, out, key)
    content = read_board(board)
    with replacing(out) as folder:
        if key:
            names = anonymity.extended(anonymity.read_key(key), content.listings)
            anonymity.write_key(key, names)
            content = anonymity.anonymised(content, names)
        pages = Pages(content, folder)
        entries = list(zip(content.listings, write_all_episodes(pages), strict=True))
        write_board(pages, entries)
    return Built(out / "index.html", len(entries), len(entries) * content.episodes_each, key)


def _check_places(board: Path, out: Path, key: Path | None) -> None:
    site = out.resolve()
    if board.resolve().is_relative_to(site):
        raise InputError(f"{out}: holds the board, which would be published with it; choose another --out")
    if any(site.is_relative_to(board.resolve() / part) for part in ("entries", "history", "scenarios")):
        raise InputError(f"{out}: is a part of the board; choose another --out")
    if key and key.resolve().is_relative_to(site):
        raise InputError(f"{key}: is inside the site, and would be published with it; choose another --key")
    check_replaceable(out)
