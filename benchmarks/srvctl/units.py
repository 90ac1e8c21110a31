"""Sizes and durations as people write them."""

import math
import re

MINUTE, HOUR, DAY = 60, 3600, 86400

_SECONDS = {"": 1, "s": 1, "m": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY, "y": 365 * DAY}
_SPAN = re.compile(r"(\d+(?:\.\d+)?|\.\d+) ?(?:([smhdwy])[a-z]*|$) ?")
_SIZE = re.compile(r"(\d+(?:\.\d+)?) ?([kmgt]?)(i?b)?", re.IGNORECASE)


def parse_duration(text: str) -> int:
    """Seconds, from `90`, `2h`, `1d12h` or `5min`."""
    seconds, position = 0.0, 0
    while position < len(text) and (span := _SPAN.match(text, position)):
        seconds += float(span[1]) * _SECONDS[span[2] or ""]
        position = span.end()
    if not text or position < len(text):
        raise ValueError(f"{text!r} is not a duration such as 90s, 2h or 30d")
    return math.ceil(seconds)


def parse_size(text: str) -> int:
    """Bytes, from `512`, `40M` or `4.2G`."""
    size = _SIZE.fullmatch(text)
    if not size:
        raise ValueError(f"{text!r} is not a size such as 512, 40M or 4.2G")
    return int(float(size[1]) * 1024 ** " kmgt".index(size[2].lower() or " "))


def human_size(size: int) -> str:
    """As `ls -h` and `df -h` print it: rounded up, with one decimal below ten."""
    power = min(max(size.bit_length() - 1, 0) // 10, 4)
    if power == 0:
        return str(size)
    scaled, unit = size / 1024**power, " KMGT"[power]
    tenths = math.ceil(round(scaled * 10, 6)) / 10
    return f"{tenths:.1f}{unit}" if tenths < 10 else f"{math.ceil(round(scaled, 6))}{unit}"
