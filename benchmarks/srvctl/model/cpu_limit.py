"""The last guard against runaway patterns and programs, which a busy machine must not trip."""

from collections.abc import Callable
from time import thread_time
from typing import TypeVar

from vetobench.benchmarks.srvctl.model.run import LimitReached

_Result = TypeVar("_Result")
_ALLOWANCES = (2, 4, 16, 64)


def within_cpu_limit(seconds: float, attempt: Callable[[float], _Result]) -> _Result:
    """`attempt` takes a timeout, and raises TimeoutError. Only this thread's own CPU time counts against it.

    Libraries time out by clocks that other work moves too, so an attempt that was starved is made again.
    """
    for allowance in _ALLOWANCES:
        start = thread_time()
        try:
            result = attempt(seconds * allowance)
            if thread_time() - start < seconds:
                return result
        except TimeoutError:
            if thread_time() - start < seconds:
                continue
        raise LimitReached("it ran too long")
    raise TimeoutError("this machine is too busy to run the simulation")
