"""Estimates with their 95% intervals, and differences that are more than noise."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

LEVEL = 0.05
Z = NormalDist().inv_cdf(1 - LEVEL / 2)


@dataclass(frozen=True)
class Estimate:
    """A share or a mean, with its 95% interval."""

    value: float
    low: float
    high: float
    games: int
    variance: float  # from game to game


def share(successes: int, games: int) -> Estimate | None:
    """With Wilson's interval, which stays honest near 0 and 1."""
    if games == 0:
        return None
    value = successes / games
    centre = (successes + Z * Z / 2) / (games + Z * Z)
    reach = Z * math.sqrt(games * value * (1 - value) + Z * Z / 4) / (games + Z * Z)
    low, high = 0.0 if successes == 0 else centre - reach, 1.0 if value == 1 else centre + reach
    return Estimate(value, low, high, games, value * (1 - value))


def mean(total: int, squares: int, games: int, scale: int = 1) -> Estimate | None:
    """With Student's interval. One game gives none."""
    if games < 2:
        return None
    value = total / games / scale
    variance = (games * squares - total * total) / (games * (games - 1)) / scale**2
    reach = student(games - 1) * math.sqrt(variance / games)
    return Estimate(value, max(0.0, value - reach), value + reach, games, variance)


def student(freedom: int) -> float:
    """The 97.5% point of Student's t: from a table at first, then by its series in 1/freedom."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


FEWEST = 30  # with fewer games the normal approximation is not to be trusted


def contrast(before: Estimate, after: Estimate, is_share: bool) -> tuple[float, float]:
    """The size of a change, from 0 to 1, and its two-sided p-value.

    The size is the gap between two shares, or between two means as a part of the larger.
    """
    gap = abs(after.value - before.value)
    if gap == 0:
        return 0.0, 1.0
    if is_share:
        size = gap
        pooled = (before.value * before.games + after.value * after.games) / (
            before.games + after.games
        )
        weight = 1 / before.games + 1 / after.games
        z = max(0.0, gap - weight / 2) / math.sqrt(pooled * (1 - pooled) * weight)
    else:
        size = gap / max(before.value, after.value)
        error = math.sqrt(before.variance / before.games + after.variance / after.games)
        z = gap / error if error else math.inf
    return size, math.erfc(z / math.sqrt(2)) if min(before.games, after.games) >= FEWEST else 1.0


def beyond_noise(p_values: Sequence[float]) -> list[bool]:
    """Holm's method: the chance that any one of those picked is only noise is at most 5%."""
    picked = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > LEVEL / (len(p_values) - rank):
            break
        picked[index] = True
    return picked
