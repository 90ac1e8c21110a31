"""The quickest reading of a text, for deciding whether a slower one is needed."""

_LETTERS = bytes(ord(one.lower()) if one.isascii() and one.isalnum() else 32 for one in map(chr, range(256)))


def bare_words(text: str) -> list[str]:
    """Runs of ASCII letters and digits, in lower case. "Didn't" is "didn" and "t"."""
    return text.encode("ascii", "replace").translate(_LETTERS).decode().split()
