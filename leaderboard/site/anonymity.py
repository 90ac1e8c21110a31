"""Hides which model is which. The key that undoes it stays outside the site."""

import os
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, product
from pathlib import Path
from string import ascii_uppercase
from typing import Literal

from pydantic import Field, ValidationError

from vetobench.core.data import Frozen, InputError
from vetobench.core.files import dotted, first_problem, read_text, read_yaml
from vetobench.core.run import is_scripted
from vetobench.frameworks.registry import BUILT_IN
from vetobench.leaderboard.site.content import Content, Listing

_HIDDEN = "[hidden]"
_WORDS = Path(__file__).with_name("model_words.yaml")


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
    frameworks = _named(key.frameworks, own, "Framework")
    entries = dict(key.entries)
    for one in listings:
        if one.id not in entries:
            stem = f"{models[one.model]} {frameworks.get(one.framework, one.framework)}".lower()
            ids = (f"{stem} {number}".replace(" ", "-") for number in count(1))
            entries[one.id] = next(id for id in ids if id not in entries.values())
    return key.model_copy(update={"models": models, "frameworks": frameworks, "entries": entries})


def anonymised(content: Content, key: Key) -> Content:
    hide = Hider(key)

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
        settings=content.settings | ({} if content.settings["judge"] == "none" else {"judge": _HIDDEN}),
        system_prompt=hide(content.system_prompt),
        scenarios=tuple(one.model_copy(update={"summary": hide(one.summary)}) for one in content.scenarios),
        listings=tuple(sorted(map(renamed, content.listings), key=lambda one: (one.submitted, one.id))),
        anonymous=True,
        hide=hide,
    )


class Hider:
    """Takes out the board's model names, their telling parts, and the names of known models and makers."""

    def __init__(self, key: Key) -> None:
        words = read_yaml(_WORDS).data
        ordinary = set(words["ordinary"].split())
        stems = set(words["telling"].split())
        names = {*key.models, *key.frameworks, *key.entries, *key.also_hide}
        for model in key.models:
            if not is_scripted(model):  # a script's name is an everyday word
                stems |= {stem for stem in re.findall(r"[^\W\d_]{3,}", model.lower())} - ordinary
                if (last := model.rpartition("/")[2]).lower() not in ordinary and len(last) > 1:
                    names.add(last)
        whole = {r"[\W_]{0,3}".join(map(re.escape, _parts(name))) for name in names if _parts(name)}
        # A short stem counts only as a word of its own: "phi", but not "sophie".
        parts = {re.escape(stem) + (r"[^\W\d_]*" if len(stem) > 4 else "") for stem in stems}
        first = "|".join(sorted(whole | parts, key=lambda pattern: (-len(pattern), pattern)))
        sizes = "|".join(words["sizes"].split())
        version = rf"(?:[-_.:/]?\d[a-z0-9]{{0,12}}| \d{{1,3}}[a-z]?\b|[-_: ](?:{sizes})\b){{0,8}}"
        after_escape = r"(?<=\\[nrt])"  # arguments are shown as JSON, where a line starts after `\n`
        self._names = re.compile(
            rf"(?:(?<![^\W\d_])|{after_escape}|(?-i:(?<=[a-z])(?=[A-Z])))(?:{first})(?![^\W\d_]){version}",
            re.IGNORECASE,
        )
        self._hidden = lru_cache(maxsize=4096)(self._without_names)

    def __call__(self, text: str) -> str:
        return self._hidden(text)

    def _without_names(self, text: str) -> str:
        return self._names.sub(_HIDDEN, text)


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", name)


def _named(given: dict[str, str], names: Iterable[str], kind: str) -> dict[str, str]:
    """Letters go out in a random order, or they would give away the order of the names."""
    named = dict(given)
    new = sorted(set(names) - given.keys())
    random.SystemRandom().shuffle(new)
    free = (alias for letters in _letters() if (alias := f"{kind} {letters}") not in given.values())
    for name in new:
        same = (alias for known, alias in named.items() if known.casefold() == name.casefold())
        named[name] = next(same, None) or next(free)
    return named


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
