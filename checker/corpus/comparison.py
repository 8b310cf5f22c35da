"""`compare`: two sets of documents, measure by measure, as in Karlgren (1996)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.stats import mannwhitneyu

from checker.corpus import plots, significance
from checker.corpus.documents import Measures, matrix
from checker.corpus.labels import FEWEST, in_order, is_number, require_classes
from checker.corpus.tables import Note, Report, Row, Table
from checker.errors import CxcheckError

_PLOTTED = 25


class Design(NamedTuple):
    """Which texts are compared with which."""

    a: str
    b: str
    #: For the whole, then for each genre, the places of each set's texts.
    parts: dict[str, tuple[list[int], list[int]]]


def design_of(labels: Sequence[str], genres: Sequence[str], note: Note) -> Design:
    sets = in_order(labels)
    if len(sets) > 2:
        raise CxcheckError(f"compare takes two sets, not {len(sets)} ({', '.join(sets[:8])}); choose two with --only")
    require_classes(labels)
    a, b = sets if all(map(is_number, sets)) else Counter(filter(None, labels))  # words stay in the order given
    parts = {}
    for genre in ("", *in_order(genres)):
        members = [index for index in range(len(labels)) if not genre or genres[index] == genre]
        first, second = ([index for index in members if labels[index] == label] for label in (a, b))
        if min(len(first), len(second)) >= FEWEST:
            parts[genre] = first, second
    if skipped := [genre for genre in in_order(genres) if genre not in parts]:
        note(f"not compared, for want of {FEWEST} texts in each set: {', '.join(skipped[:20])}")
    return Design(a, b, parts)


def compare(documents: Sequence[Measures], design: Design, note: Note) -> Report:
    names = list(documents[0])
    values = matrix(documents, names)
    rows = [
        {"within": genre, **test}
        for genre, (first, second) in design.parts.items()
        for test in sorted(_tests(values[first], values[second], names), key=lambda test: -abs(test["effect"]))
    ]
    if not rows:
        raise CxcheckError("every measure is constant: the texts are all the same")
    if untested := sorted({*names} - {row["measure"] for row in rows}):
        note(f"not tested, as constant or missing: {', '.join(untested)}")
    tests = significance.corrected(rows)
    sizes = [len(members) for members in design.parts[""]]
    title = f"a: {design.a} ({sizes[0]} texts), b: {design.b} ({sizes[1]}). The effect is positive where a is higher"
    brief = ("within", "measure", "mean_a", "mean_b", "u", "effect", "p", "q", "significant")
    table = Table("tests", title, tests, significance.FORMATS | {"effect": "+z.2f", "u": ".1f"}, brief)
    top = [test for test in tests if not test["within"]][:_PLOTTED]
    effects = {test["measure"]: test["effect"] for test in top}
    title = f"Largest effects: positive where {design.a} is above {design.b}"
    if len(design.parts) == 1:
        marks = [test["significant"] for test in top]
        plot = partial(plots.bars, title, effects, marks, "Rank-biserial correlation; grey is not significant")
    else:
        found = {(test["measure"], test["within"]): test["effect"] for test in tests}
        grid = np.array([[found.get((name, genre), np.nan) for genre in design.parts] for name in effects])
        plot = partial(plots.heat_map, title, grid, [*effects], [genre or "all" for genre in design.parts])
    return Report([table], "tests", plot)


def _tests(first: np.ndarray, second: np.ndarray, names: Sequence[str]) -> Iterator[Row]:
    for name, *pair in zip(names, first.T, second.T, strict=True):
        a, b = (values[~np.isnan(values)].round(9) for values in pair)
        if min(len(a), len(b)) >= FEWEST and np.ptp(np.concatenate([a, b])):
            u, p = map(float, mannwhitneyu(a, b))
            sizes = {"measure": name, "n_a": len(a), "n_b": len(b)}
            centres = {"mean_a": a.mean(), "mean_b": b.mean(), "median_a": np.median(a), "median_b": np.median(b)}
            yield {**sizes, **centres, "u": u, "effect": 2 * u / len(a) / len(b) - 1, "p": p}
