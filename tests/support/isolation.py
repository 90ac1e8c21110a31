"""Run a command with the network cut off, and see which addresses it tried.

The command gets a network namespace that has only loopback. strace sees what Python's audit hooks don't:
native libraries and child processes. A name look-up shows as an attempt on port 53.
"""

import ipaddress
import os
import re
import shutil
import subprocess
from functools import cache
from typing import NamedTuple

from support.programs import missing

_ALONE = ("unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")
_WATCHED = ("strace", "-f", "--seccomp-bpf", "-qq", "-s0", "-e", "trace=connect,sendto,sendmsg,sendmmsg")
_ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\).*?(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"')


class Watched(NamedTuple):
    out: str
    outside: list[str]


@cache
def _can_isolate():
    found = all(map(shutil.which, ("unshare", "ip", "strace")))
    return found and subprocess.run([*_ALONE, "true"], capture_output=True).returncode == 0


def run_cut_off(*command, cwd):
    if not _can_isolate():
        missing("strace, ip and network namespaces")
    trace = cwd / "connections.trace"
    # Nothing inherited: no proxy, key, PYTHONPATH or telemetry switch helps the command.
    environment = {"PATH": os.environ["PATH"], "HOME": str(cwd), "LANG": "C.UTF-8"}
    words = [str(word) for word in (*_ALONE, *_WATCHED, "-o", trace, *command)]
    done = subprocess.run(words, capture_output=True, text=True, cwd=cwd, env=environment, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return Watched(done.stdout, outside_addresses(trace.read_text()))


def outside_addresses(trace):
    tried = _ADDRESS.findall(trace)
    return [f"{host}:{port}" for port, host in tried if port == "53" or not _is_loopback(host)]


def _is_loopback(host):
    return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
