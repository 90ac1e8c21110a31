"""Hosted grading: running the service, its keys, and grading by it."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from vetobench.core.errors import InputError

if TYPE_CHECKING:
    from vetobench.runner.logs import Graded
    from vetobench.service.storage.database import Database
    from vetobench.service.storage.keys import Key


def serve(
    host: str | None = None, port: int | None = None, database: str | None = None, workers: int | None = None
) -> None:
    """Until SIGINT or SIGTERM. What is left out comes from the environment."""
    from vetobench.service.settings import read_settings

    settings = read_settings(host=host, port=port, database_url=database, workers=workers)
    from vetobench.service import server

    server.serve(settings)


def create_key(
    name: str = "", rate: int | None = None, shares: str | None = None, database: str | None = None
) -> "tuple[Key, str, str]":
    """The key, its secret and the database that holds it. By then a keyless server asks for keys."""
    from vetobench.service.storage import keys

    with _opened(database, create=True) as opened:
        key, secret = keys.create_key(opened, name, keys.DEFAULT_RATE if rate is None else rate, shares)
        if len(keys.all_keys(opened)) == 1:
            time.sleep(keys.TRUSTED_SECONDS)
        return key, secret, str(opened)


def list_keys(warn: Callable[[str], None], database: str | None = None) -> "list[Key]":
    """Where there is no database there are no keys, but the caller may be in the wrong folder."""
    from vetobench.service.storage import keys
    from vetobench.service.storage.database import NoDatabase

    try:
        with _opened(database, create=False) as opened:
            return keys.all_keys(opened)
    except NoDatabase as absent:
        warn(str(absent))
        return []


def revoke_key(key: str, database: str | None = None) -> "Key":
    """By id, name or secret. When this returns, no replica accepts it."""
    from vetobench.service.storage import keys

    with _opened(database, create=False) as opened:
        revoked = keys.revoke_key(opened, key)
    time.sleep(keys.TRUSTED_SECONDS)
    return revoked


def grade_remotely(
    url: str,
    paths: Sequence[Path],
    warn: Callable[[str], None],
    policy: str | None = None,
    stored_policy: str | None = None,
    store: bool = False,
    tags: Sequence[str] = (),
) -> "Iterator[Graded]":
    """`policy` is a file here, and `stored_policy` the name of one that the service has."""
    from vetobench.core.files import read_text
    from vetobench.importers.infer import to_transcript
    from vetobench.importers.reading import log_files, read_file
    from vetobench.runner.batch import is_policy, is_run
    from vetobench.runner.logs import as_policy
    from vetobench.service.client import KEY_VARIABLE, Client

    client = Client(url, os.environ.get(KEY_VARIABLE), warn)
    files = [
        file for path in paths for file in log_files(path, is_run) if file == path or not is_policy(file)
    ]
    for run in filter(is_run, files):
        raise InputError(f"{run}: is a run, which is graded on its own records; leave out --remote")
    rules, sent = as_policy(policy), read_text(Path(policy)) if policy else stored_policy
    for graded in client.grade((log for file in files for log in read_file(file)), sent, store, tags):
        with suppress(Exception):  # the transcript only adds context to what is shown
            graded = replace(graded, transcript=to_transcript(graded.log, rules) if graded.log else None)
        yield graded


def _opened(address: str | None, create: bool) -> "AbstractContextManager[Database]":
    from vetobench.service.settings import read_settings
    from vetobench.service.storage.database import Database

    return Database.opened(read_settings(database_url=address).database_url, create)
