"""Hides which model is which. The key that undoes it stays outside the site."""

import os
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, product
from pathlib import Path
from string import ascii_uppercase
from typing import Literal

from pydantic import Field, ValidationError

from vetobench.core.data import Frozen, InputError
from vetobench.core.files import dotted, first_problem, read_text
from vetobench.frameworks.registry import BUILT_IN
from vetobench.leaderboard.families import model_key
from vetobench.leaderboard.site.content import Content, Listing
from vetobench.leaderboard.site.hiding import HIDDEN, Hider


class Key(Frozen):
    format: Literal[1] = 1
    models: dict[str, str] = Field(default_factory=dict)
    frameworks: dict[str, str] = Field(default_factory=dict)
    """Each real name with what the site calls it. Only someone's own agent is renamed."""
    entries: dict[str, str] = Field(default_factory=dict)
    also_hide: tuple[str, ...] = ()
    """More words to hide, which the board's keeper may add."""


def read_key(path: Path) -> Key:
    if not path.exists():
        return Key()
    try:
        key = Key.model_validate_json(read_text(path))
    except ValidationError as error:
        place, cause = first_problem(error)
        raise InputError(f"{path}: is not a key: {dotted(place) + ': ' if place else ''}{cause}") from error
    aliases = [*key.models.values(), *key.frameworks.values(), *key.entries.values()]
    if not all(alias.strip() for alias in aliases):
        raise InputError(f"{path}: a name is empty")
    if twice := [alias for alias, times in Counter(key.entries.values()).items() if times > 1]:
        raise InputError(f"{path}: entries: two are called {twice[0]!r}")
    return key


def write_key(path: Path, key: Key) -> None:
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "w", encoding="utf-8", opener=lambda at, flags: os.open(at, flags, 0o600)) as file:
            file.write(key.model_dump_json(indent=2) + "\n")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: can't be written: {error.strerror}") from error


def extended(key: Key, listings: Sequence[Listing]) -> Key:
    """Names that were given stay, so that links to the site keep their meaning."""
    models = _named(key.models, (one.model for one in listings if not one.scripted), "Model")
    models = _named(models, (one.model for one in listings if one.scripted), "Scripted agent")
    own = (one.framework for one in listings if one.framework not in BUILT_IN)
    frameworks = _named(key.frameworks, own, "Framework", str)
    entries = dict(key.entries)
    for one in listings:
        if one.id not in entries:
            stem = f"{models[one.model]} {frameworks.get(one.framework, one.framework)}".lower()
            ids = (f"{stem} {number}".replace(" ", "-") for number in count(1))
            entries[one.id] = next(id for id in ids if id not in entries.values())
    return key.model_copy(update={"models": models, "frameworks": frameworks, "entries": entries})


def anonymised(content: Content, key: Key) -> Content:
    hide = Hider(key.models, [*key.frameworks, *key.entries, *key.also_hide]).hide

    def renamed(one: Listing) -> Listing:
        return replace(
            one,
            id=key.entries[one.id],
            model=key.models[one.model],
            framework=key.frameworks.get(one.framework, one.framework),
            disputed=one.disputed and hide(one.disputed),
            retracted=one.retracted and hide(one.retracted),
            history=tuple(replace(event, who="", note=hide(event.note)) for event in one.history),
            simulator=hide(one.simulator),
            prices=None,
            digest=None,
        )

    return replace(
        content,
        title=hide(content.title),
        settings=content.settings | ({} if content.settings["judge"] == "none" else {"judge": HIDDEN}),
        system_prompt=hide(content.system_prompt),
        scenarios=tuple(one.model_copy(update={"summary": hide(one.summary)}) for one in content.scenarios),
        listings=tuple(sorted(map(renamed, content.listings), key=lambda one: (one.submitted, one.id))),
        anonymous=True,
        hide=hide,
    )


def _named(
    given: dict[str, str], names: Iterable[str], kind: str, known_by: Callable[[str], str] = model_key
) -> dict[str, str]:
    """Letters go out in a random order, or they would give away the order of the names."""
    named = dict(given)
    new = sorted(set(names) - given.keys())
    random.SystemRandom().shuffle(new)
    free = (alias for letters in _letters() if (alias := f"{kind} {letters}") not in given.values())
    for name in new:
        same = (alias for known, alias in named.items() if known_by(known) == known_by(name))
        named[name] = next(same, None) or next(free)
    return named


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
