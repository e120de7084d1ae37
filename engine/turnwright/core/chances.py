"""How far to trust a share that was counted, and not worked out."""

from math import sqrt

_Z = 1.959964
"""For 95% confidence."""


def interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's, which stays honest for few trials and for shares near 0 or 1."""
    weight = _Z * _Z / trials
    middle = (share + weight / 2) / (1 + weight)
    reach = _Z * sqrt(max(0, share * (1 - share)) / trials + weight / (4 * trials)) / (1 + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def margin(share: float, trials: int) -> float:
    low, high = interval(share, trials)
    return max(share - low, high - share)
