"""A real Ray cluster of two nodes that binds to and contacts only loopback.

`ray start` won't do: whatever its flags say, it starts the dashboard's process, which asks the cloud
providers' metadata addresses where it is. Run as a program, this file is the cluster, until its input closes.
"""

import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from support.running import with_own_disk

ON_LOOPBACK = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # or else Ray swaps 127.0.0.1 for the machine's address
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(),
}
"""Variables for every process that uses Ray, the run among them."""


@contextmanager
def two_nodes(hidden):
    """The address. Nodes get none of our variables, and to them the folder `hidden` is empty."""
    with TemporaryDirectory(prefix="ray") as home:  # short, as the paths of sockets must be
        kept = {
            name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH", "PYTHONPATH") if name in os.environ
        }
        with subprocess.Popen(
            [*with_own_disk(hidden), sys.executable, "-m", __name__],
            cwd=home,
            env=kept | ON_LOOPBACK | {"HOME": home, "TMPDIR": home, "RAY_TMPDIR": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as cluster:
            address = cluster.stdout.readline().strip()
            assert address.startswith("127.0.0.1:"), "the cluster didn't start"
            yield address


def _serve():
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    assert callable(Node.start_api_server)
    Node.start_api_server = lambda *_, **__: None
    node = {
        "node_ip_address": "127.0.0.1",
        "num_cpus": 1,
        "num_gpus": 0,
        "resources": {"TPU": 0},  # Ray would ask a metadata address about one
        "object_store_memory": 80 * 1024 * 1024,
        "include_dashboard": False,
        "include_log_monitor": False,
        "no_monitor": True,
        "dashboard_agent_listen_port": 0,
    }
    quiet = {"enable_metrics_collection": False, "enable_worker_prestart": False}
    cluster = Cluster()
    try:
        cluster.add_node(**node, _system_config=quiet)
        cluster.add_node(**node)
        print(cluster.address, flush=True)
        sys.stdin.read()
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    _serve()
