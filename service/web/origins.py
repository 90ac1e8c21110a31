"""Keeps other sites' pages, and the outside world, away from a server that asks for no key."""

import ipaddress
import re
from collections.abc import Mapping

from vetobench.service.problems import Problem

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d{1,5})?")
_PROXIED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_ADVICE = "this server has no keys, so it serves only its own machine and page; see `vetobench keys create`"


def check_local(headers: Mapping[str, str]) -> None:
    host = headers.get("host", "").lower()
    # A page whose name was re-pointed at 127.0.0.1 is of the same origin to the browser, but keeps its name.
    if not _is_loopback(host):
        raise Problem("foreign_origin", "header.Host", _ADVICE)
    if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
        raise Problem("foreign_origin", "header.Origin", _ADVICE)
    if headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        raise Problem("foreign_origin", "header.Sec-Fetch-Site", _ADVICE)
    for name in _PROXIED:
        if name in headers:
            raise Problem("foreign_origin", f"header.{name.title()}", _ADVICE)
    # An old browser posts a form without `Origin`, and only with this type can a form spell JSON.
    if headers.get("content-type", "").lower().startswith("text/plain"):
        raise Problem("unsupported_media", "header.Content-Type", "send application/json, not text/plain")


def _is_loopback(host: str) -> bool:
    if not (parts := _HOST.fullmatch(host)):
        return False
    try:
        return parts[2] == "localhost" or ipaddress.ip_address(parts[1] or parts[2]).is_loopback
    except ValueError:
        return False
