"""Corrects a table of tests for their number."""

from collections.abc import Sequence

from scipy.stats import false_discovery_control

from checker.corpus.tables import Row

LEVEL = 0.05
FORMATS = {"p": ".2g", "q": ".2g"}


def corrected(rows: Sequence[Row]) -> list[Row]:
    """Adds `q`, which is `p` corrected after Benjamini and Hochberg, and whether that is significant."""
    adjusted = false_discovery_control([row["p"] for row in rows]).tolist()
    return [{**row, "q": q, "significant": q < LEVEL} for row, q in zip(rows, adjusted, strict=True)]
