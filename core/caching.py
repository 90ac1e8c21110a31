"""`functools.cached_property` as Python 3.12 has it. That of 3.11 takes a lock, which triples its cost."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

__all__ = ["cached_property"]

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property
else:
    _set = object.__setattr__

    class cached_property:
        def __init__(self, compute: Callable[[Any], Any]) -> None:
            self._compute = compute
            self.__doc__ = compute.__doc__

        def __set_name__(self, owner: type, name: str) -> None:
            self._name = name

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            value = self._compute(instance)
            _set(instance, self._name, value)  # to ask for `__dict__` would make one, which slows all access
            return value
