"""Waiting for a condition, never for a length of time."""

import time

_SECONDS = 300


def wait_for(condition, process=None):
    """Gives the condition's first true result. Fails at once, with its errors, if `process` ends first."""
    deadline = time.monotonic() + _SECONDS
    while not (found := condition()):
        assert process is None or process.poll() is None, process.stderr.read()
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found
