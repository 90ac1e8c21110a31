"""What the probes saw of one framework."""

from vetobench.core.data import Frozen


class Probed(Frozen):
    framework: str
    versions: dict[str, str]
    observed: dict[str, str]
    """What it did, by probe."""
