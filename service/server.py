"""Starts a replica, and stops it in good order."""

import errno
import gc
import ipaddress
import signal
import socket
import sys
import threading
from contextlib import closing

import uvicorn

from vetobench.core.errors import InputError
from vetobench.service.journal import note, start_journal
from vetobench.service.settings import Settings
from vetobench.service.storage.database import Database
from vetobench.service.storage.keys import all_keys
from vetobench.service.web.app import build_app
from vetobench.service.web.replica import Replica

_KEEP_ALIVE_SECONDS = 75
"""Longer than proxies keep theirs, so that none sends into a connection that is closing."""


def serve(settings: Settings) -> None:
    family, address = _resolved(settings)
    on_loopback = ipaddress.ip_address(address[0]).is_loopback
    with Database.opened(settings.database_url) as database:
        keys = all_keys(database)
        if not on_loopback and all(key.revoked_at for key in keys):
            raise InputError(
                f"others could reach {settings.host}, and {database} has no key; "
                "run `vetobench keys create` first"
            )
        with closing(_listening(family, address)) as listener:
            host = f"[{address[0]}]" if family == socket.AF_INET6 else address[0]
            print(
                f"vetobench serves on http://{host}:{listener.getsockname()[1]} (API reference: /docs)\n"
                f"Database: {database}\n"
                + (
                    "Requests need a key."
                    if keys
                    else "No key is needed, until `vetobench keys create` makes one."
                ),
                file=sys.stderr,
                flush=True,
            )
            _run(Replica(settings, database, on_loopback), listener)


def _run(replica: Replica, listener: socket.socket) -> None:
    start_journal()
    config = uvicorn.Config(
        build_app(replica),
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        lifespan="on",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=replica.settings.shutdown_seconds,
    )
    server = uvicorn.Server(config)
    # Once it has stopped, uvicorn raises the signal again, which would make an orderly end look like a crash.
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {number: signal.signal(number, server.handle_exit) for number in signals}
    gc.freeze()
    try:
        server.run([listener])
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    note("stopped")


def _resolved(settings: Settings) -> tuple[socket.AddressFamily, tuple[str, int]]:
    try:
        found = socket.getaddrinfo(settings.host or "0.0.0.0", settings.port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise InputError(f"the host {settings.host!r} is no address or name of this machine") from None
    family, *_, address = min(found, key=lambda one: one[0] != socket.AF_INET)
    return family, (str(address[0]), settings.port)


def _listening(family: socket.AddressFamily, address: tuple[str, int]) -> socket.socket:
    try:
        return socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0].lower()
        advice = "; choose another with --port" if error.errno == errno.EADDRINUSE else ""
        raise InputError(f"can't listen on {address[0]}, port {address[1]}: {cause}{advice}") from None
