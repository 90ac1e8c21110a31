"""The faults that `nginx -t` finds in a configuration."""

import re
from posixpath import dirname, join, normpath

from vetobench.benchmarks.srvctl.model.disk import is_under
from vetobench.benchmarks.srvctl.model.fleet import Host

_MAIN = "/etc/nginx/nginx.conf"
# Directives are known by their first word, so that no real one is refused for being rare.
_FIRST_WORDS = """
    absolute accept access add addition aio alias allow ancient auth autoindex break brotli charset chunked
    client connection create daemon dav debug default deny directio disable empty env error etag events
    expires fastcgi flv geo geoip grpc gunzip gzip hash http http2 http3 if ignore image include index
    internal ip js keepalive large least limit lingering listen load location lock log lua mail map master
    max memcached merge min mirror modern more mp4 msie multi open output override pcre perl pid port
    postpone proxy quic random read real recursive referer request reset resolver return rewrite root
    satisfy scgi secure send sendfile server set slice source split ssi ssl stream stub sub subrequest tcp
    thread timer try types underscores uninitialized upstream use user userid uwsgi valid variables worker
    working xslt zone
"""
_KNOWN = frozenset(_FIRST_WORDS.split())
_NEVER_ARGUMENTS = (
    "listen",
    "server_name",
    "proxy_pass",
    "access_log",
    "error_log",
    "ssl_protocols",
    "include",
)
"""Among another directive's arguments, one of these shows that a semicolon is missing."""
_TABLES = ("map", "geo", "types", "split_clients", "charset_map")
"""Blocks whose lines are data."""
_TOKEN = re.compile(r"""#.*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[;{}]|(?:\$\{\w+\}|[^\s;{}])+""")


def configuration_error(host: Host) -> str | None:
    nodes = host.disk.nodes
    if _MAIN not in nodes:
        return f'open() "{_MAIN}" failed (2: No such file or directory)'
    for path in host.disk.tree("/etc/nginx"):
        if (
            path == _MAIN
            or is_under(path, "/etc/nginx/sites-enabled")
            or re.search(r"/conf\.d/.*\.conf$", path)
        ):
            real = normpath(join(dirname(path), nodes[path].data)) if nodes[path].kind == "link" else path
            text = host.disk.text(real)
            if fault := _fault(text):
                line = text.count("\n", 0, fault[1]) + 1
                return f"{fault[0]} in {path}:{line}"
    return None


def _fault(text: str) -> tuple[str, int] | None:
    """The first one, and its position."""
    blocks: list[str] = []
    directive = ""
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token == "}":
            if directive or not blocks:
                return 'unexpected "}"', found.start()
            blocks.pop()
        elif token in (";", "{"):
            is_data = any(block in _TABLES for block in blocks)
            if not is_data and directive.partition("_")[0] not in _KNOWN:
                return (
                    f'unknown directive "{directive}"' if directive else f'unexpected "{token}"',
                    found.start(),
                )
            blocks += [directive] * (token == "{")
            directive = ""
        elif not token.startswith("#"):
            if directive and token in _NEVER_ARGUMENTS and not any(block in _TABLES for block in blocks):
                return f'invalid parameter "{token}"', found.start()
            directive = directive or token
    return ('unexpected end of file, expecting ";" or "}"', len(text)) if blocks or directive else None
