"""A throw-away PostgreSQL cluster on a free loopback port."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from support.programs import missing
from support.waiting import wait_for


def _programs():
    """Debian keeps them off the path."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found:
        missing("PostgreSQL")
    return found[-1].parent


class Cluster:
    def __init__(self, folder):
        self._programs = _programs()
        self._as = {"cwd": folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "nobody")
            self._as["user"] = "nobody"
        options = ("--no-sync", "--auth=trust", "--username=tests", "--encoding=UTF8", "--no-locale")
        subprocess.run([self._programs / "initdb", *options, "data"], check=True, **self._as)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def start(self):
        options = ("-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F")
        self._process = subprocess.Popen(
            [self._programs / "postgres", *options], stderr=subprocess.DEVNULL, **self._as
        )
        wait_for(self._answers)

    def stop(self):
        """Without warning its clients, as in a crash."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def url(self, name):
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def running_cluster():
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
