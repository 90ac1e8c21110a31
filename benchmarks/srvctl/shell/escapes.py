"""Backslash escapes, as in `$'…'`, `echo -e` and `printf`."""

import re

_ESCAPE = re.compile(r"\\(0[0-7]{0,3}|[1-7][0-7]{0,2}|x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{4}|[abeEfnrtv\\'\"])")
_NAMED = dict(zip("abeEfnrtv", "\a\b\x1b\x1b\f\n\r\t\v", strict=True))


def unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "\\" in text else text


def _character(escape: re.Match[str]) -> str:
    code = escape[1]
    if code[0] == "u":
        return chr(int(code[1:], 16))
    if code[0] == "x" or code[0].isdigit():
        byte = (int(code[1:], 16) if code[0] == "x" else int(code, 8)) & 0xFF
        return chr(byte if byte < 0x80 else 0xDC00 + byte)
    return _NAMED.get(code, code)
