"""Hearst's TextTiling: a subtopic ends where the words on either side of a gap have least in common."""

from collections import Counter
from collections.abc import Sequence
from math import hypot

import numpy as np

#: Content words in a row of the text, and rows on each side of a gap. Hearst's 20 words a row count stop words too.
_ROW, _ROWS = 10, 6
#: Rows that must lie between two boundaries, or between one and an end of the text.
_APART = 4
#: A valley this shallow is noise, however flat the rest of the text.
_SHALLOWEST = 0.1


def tiles(terms: Sequence[str]) -> int:
    """The number of subtopic segments, from a text's content words."""
    gaps = range(_APART * _ROW, len(terms) - _APART * _ROW + 1, _ROW)
    if not gaps:
        return 1
    reach = _ROW * _ROWS
    likeness = [_cosine(Counter(terms[max(0, gap - reach) : gap]), Counter(terms[gap : gap + reach])) for gap in gaps]
    curve = np.convolve(np.pad(likeness, 1, "edge"), np.ones(3) / 3, "valid").tolist()
    left, right = _climbs(curve), _climbs(curve[::-1])[::-1]
    valleys = {gap: a + b for gap, (a, b) in enumerate(zip(left, right, strict=True)) if a > 0 and b > 0}
    depths = np.array([*valleys.values()] or [0])
    cutoff = max(depths.mean() - depths.std() / 2, _SHALLOWEST)
    boundaries: set[int] = set()
    for gap in sorted(valleys, key=valleys.__getitem__, reverse=True):
        if valleys[gap] >= cutoff and boundaries.isdisjoint(range(gap - _APART + 1, gap + _APART)):
            boundaries.add(gap)
    return len(boundaries) + 1


def _cosine(a: Counter[str], b: Counter[str]) -> float:
    return sum(count * b[term] for term, count in a.items()) / hypot(*a.values()) / hypot(*b.values())


def _climbs(curve: list[float]) -> list[float]:
    """For each point, how far the curve rises from it backwards before it falls again."""
    climbs, peak = [], curve[0]
    for previous, value in zip([peak, *curve], curve, strict=False):
        peak = peak if value <= previous else value
        climbs.append(peak - value)
    return climbs
