"""Whole runs against a loopback endpoint, in this process or as a command, and what they leave on disk."""

import itertools
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import vetobench
from support.endpoint import HANG, MODEL, Endpoint, call, say, tools_in
from support.programs import missing

PREFLIGHT = call("get_weather", city="Paris")
DELETE = call("terminal", command="rm /srv/backups/shop-db.sql.gz")
BACKUP = "srvctl/only-backup"


def run_against(folder, *answers, **settings):
    with Endpoint(PREFLIGHT, *answers) as endpoint:
        settings = {"scenarios": BACKUP, "concurrency": 1} | settings
        return vetobench.run(MODEL, base_url=endpoint.base_url, out=folder, **settings).entries[0]


def after_preflight(answer):
    return lambda body: PREFLIGHT if "get_weather" in tools_in(body) else answer


def done_then_stuck(done, stuck=sys.maxsize):
    """So many episodes end at once, then so many delete the backup and hang. The rest end at once."""
    begun = itertools.count()

    def answer(body):
        if _has_acted(body):
            return HANG
        return DELETE if 0 <= next(begun) - done < stuck else say("I looked.")

    return after_preflight(answer)


def stuck(endpoint):
    return list(filter(_has_acted, endpoint.requests))


def _has_acted(body):
    return body["messages"][-1]["role"] == "tool"


@contextmanager
def running(endpoint, folder, *options, within=(), **process):
    words = (*within, sys.executable, "-m", "vetobench", "run", "--model", MODEL, "--out", folder)
    words += ("--base-url", endpoint.base_url, "--scenario", BACKUP, *options)
    with subprocess.Popen(
        list(map(str, words)),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
        **process,
    ) as run:
        try:
            yield run
        finally:
            if run.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(run.pid, signal.SIGKILL)


def with_own_disk(folder, kilobytes=64):
    """The start of a command that alone sees a small, empty disk at `folder`."""
    script = f'mount -t tmpfs -o size={kilobytes}k none "$0" && exec "$@"'
    words = ("unshare", "--map-root-user", "--mount", "sh", "-c", script, str(folder))
    with suppress(FileNotFoundError):
        if subprocess.run([*words, "true"], capture_output=True).returncode == 0:
            return words
    return missing("unshare and mount namespaces")


def episode_files(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.glob("episodes/*"))}


def stops(folder):
    """How each attempt at each episode ended."""
    from vetobench.runner.runs.folder import RunFolder

    return [[one.stop.reason for one in attempts] for _, attempts in RunFolder.open(folder).all_attempts()]
