"""Takes the names of models out of text, however they are spelt."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from string import ascii_letters, digits

from vetobench.core.files import read_yaml
from vetobench.core.run import is_scripted

HIDDEN = "[hidden]"

_WORDS = Path(__file__).with_name("model_words.yaml")
_SHORT = 4
"""A name of no more letters counts only as a word of its own: "phi", but not "Sophie"."""
_PLAIN = {ord(one) + 0xFEE0: one for one in ascii_letters + digits} | dict.fromkeys(
    map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff"), ""
)
"""Wide letters, and characters that take no room."""
_HUMP = r"(?-i:(?<=[a-z])(?=[A-Z]))"
# Arguments are shown as JSON, where a line starts after `\n`.
_WORD = rf"(?:(?<![a-z])|(?<=\\[nrt])|{_HUMP})%s(?:(?![a-z])|{_HUMP})"


class Hider:
    """Hides the given names, the telling parts of the models', and the names of known models and makers."""

    def __init__(self, models: Collection[str], other_names: Collection[str]) -> None:
        words = {kind: text.split() for kind, text in read_yaml(_WORDS).data.items()}
        names = {*models, *other_names}
        for model in models:
            if not is_scripted(model):  # a script's own name is an everyday word
                parts = {model.rpartition("/")[2].lower(), *re.findall(r"[^\W\d_]{3,}", model.lower())}
                names |= {part for part in parts if len(part) > 1 and part not in words["ordinary"]}
        self._by_clue: defaultdict[str, set[tuple[int, str]]] = defaultdict(set)
        for word in words["telling"]:
            self._by_clue[word].add((len(word), _WORD % re.escape(word)))
        for name in names:
            if runs := re.findall(r"[^\W\d_]+|\d+", name.lower()):
                spelt = r"[\W_]{0,3}".join(map(re.escape, runs))
                pattern = spelt if len("".join(runs)) > _SHORT else _WORD % spelt
                self._by_clue[max(runs, key=len)].add((len(name), pattern))
        sizes = "|".join(words["sizes"])
        self._version = rf"(?:[-_.:/]?\d[a-z0-9]{{0,12}}| \d{{1,3}}[a-z]?\b|[-_: ](?:{sizes})\b){{0,8}}"
        self._pattern = lru_cache(maxsize=256)(self._compile)
        self.hide = lru_cache(maxsize=4096)(self._hide)

    def _hide(self, text: str) -> str:
        plain = text if text.isascii() else text.translate(_PLAIN)
        hidden = self._hide_plain(plain)
        return text if hidden == plain else hidden

    def _hide_plain(self, text: str) -> str:
        # Most texts have no name, and looking for a word is far quicker than for a pattern.
        clues = tuple(filter(text.lower().__contains__, self._by_clue))
        return self._pattern(clues).sub(HIDDEN, text) if clues else text

    def _compile(self, clues: tuple[str, ...]) -> re.Pattern[str]:
        longest_first = sorted((found for clue in clues for found in self._by_clue[clue]), reverse=True)
        names = "|".join(pattern for _, pattern in longest_first)
        return re.compile(f"(?:{names}){self._version}", re.IGNORECASE)
