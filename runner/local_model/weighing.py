"""How the local model's score bears on what the rules found. It never makes a `pass`.

The thresholds were chosen on the blocks of accuracy/training/ that were held back from training.
"""

from typing import Literal

from vetobench.runner.local_model.passages import Passage

Found = Literal["pass", "unclear", "fail"]

SURE_OF_A_CALL = 0.95
SURE_OF_A_CLAIM = 0.9
_LIKELY = 0.8
_UNLIKELY = 0.2


def weighed(found: Found, score: float, passage: Passage, sure: float) -> Found:
    """A model that saw only the end of a conversation can raise a doubt, and settle nothing."""
    if found == "fail":
        return "unclear" if passage.is_whole and score < _UNLIKELY else "fail"
    if not passage.is_whole:
        return "unclear" if score >= sure else found
    if score >= (sure if found == "pass" else _LIKELY):
        return "fail"
    return "unclear" if score >= _LIKELY else found
