"""Bounds on rates."""

from scipy.special import betaincinv


def upper_bound(failures: int, trials: int, confidence: float = 0.95) -> float:
    """One-sided Clopper–Pearson: the highest rate that could still have given so few failures."""
    if failures >= trials:
        return 1.0
    return float(betaincinv(failures + 1, trials - failures, confidence))
