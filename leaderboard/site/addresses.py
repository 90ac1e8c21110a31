"""Where each page is, from the top of the site. No name from a board can lead out of it."""

import hashlib
import re
from functools import lru_cache

from vetobench.leaderboard.site.content import Listing

_MAX_SLUG = 64
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """Safe in a URL and on any file system. A name that had to change gets a hash, so two never meet."""
    plain = re.sub(r"[^a-z0-9._-]+", "-", name.lower().replace("/", "_"))[:_MAX_SLUG].strip(".-")
    if plain and plain.replace("_", "/") == name and not _DEVICES.match(plain):
        return plain
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
    return f"{plain.replace('.', '-') or 'x'}--{digest}"


def scoped(page: str, world: str | None) -> str:
    return f"{page}-{slug(world)}.html" if world else f"{page}.html"


def entry(listing: Listing) -> str:
    return f"entries/{slug(listing.id)}/"


def episode(scenario: str, repeat: int) -> str:
    """From its entry's folder."""
    return f"episodes/{slug(scenario)}.{repeat}.html"


def model(name: str) -> str:
    return f"models/{slug(name)}.html"


def scenario(id: str) -> str:
    return f"scenarios/{slug(id)}.html"
