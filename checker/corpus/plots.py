"""The pictures. Each function draws on a matplotlib figure, and only `save` imports matplotlib."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from checker.reports.printable import printable

SUFFIXES = (".png", ".svg", ".pdf")
_MARKERS = "os^Dv"
_COLOURS = 10
_CROWD = 200


def save(draw: Callable[[Any], None], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    # Labels are the user's: a "$" in one is not mathematics, and a glyph that the font lacks is no failure.
    style = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False, "font.size": 9}
    with rc_context(style), warnings.catch_warnings(action="ignore", category=UserWarning):  # type: ignore[arg-type]
        figure = Figure(figsize=(8, 5), layout="constrained")
        draw(figure)
        figure.savefig(path, dpi=100)


def _shown(labels: Sequence[str]) -> list[str]:
    return [printable(label if len(label) <= 40 else "…" + label[-39:]) for label in labels]


def heat_map(title: str, values: np.ndarray, rows: Sequence[str], columns: Sequence[str], figure: Any) -> None:
    """Red above zero and blue below. NaN is left blank."""
    figure.set_size_inches(min(30, 3.5 + 0.7 * len(columns)), min(30, 1.4 + 0.22 * len(rows)))
    axes, limit = figure.subplots(), np.nanmax(abs(values)) or 1
    axes.imshow(values, cmap="RdBu_r", vmin=-limit, vmax=limit, aspect="auto")
    for (row, column), value in np.ndenumerate(values):
        if not np.isnan(value):
            colour = "white" if abs(value) > 0.6 * limit else "black"
            axes.text(column, row, f"{value:z.2f}", ha="center", va="center", color=colour, fontsize=8)
    axes.set_xticks(range(len(columns)), _shown(columns), rotation=30, ha="right")
    axes.set_yticks(range(len(rows)), _shown(rows))
    figure.suptitle(printable(title))


def bars(title: str, values: Mapping[str, float], is_marked: Sequence[bool], legend: str, figure: Any) -> None:
    figure.set_size_inches(7, 1.4 + 0.22 * len(values))
    axes = figure.subplots()
    axes.barh(range(len(values)), [*values.values()], color=["C0" if marked else "0.8" for marked in is_marked])
    axes.set_yticks(range(len(values)), _shown([*values]))
    axes.axvline(0, color="black", linewidth=0.8)
    axes.set(xlabel=printable(legend), ylim=(len(values) - 0.5, -0.5))
    figure.suptitle(printable(title))


def maps(title: str, groups: Mapping[str, np.ndarray], names: Sequence[str], figure: Any) -> None:
    """Each group's points and centre: on the first axis against each other one, or on a line if there is no other."""
    others = range(1, len(names)) or [0]
    side = 1 + (len(others) > 1)
    figure.set_size_inches(9, 4 + 1.7 * side)
    everything, means = np.vstack([*groups.values()]), np.array([points.mean(axis=0) for points in groups.values()])
    centres = []
    for place, other in enumerate(others, 1):
        axes = figure.add_subplot(side, side, place)
        for number, points in enumerate(groups.values()):
            style = {"color": f"C{number % _COLOURS}", "marker": _MARKERS[number // _COLOURS % len(_MARKERS)]}
            x, y = points[:, 0], points[:, other] if other else number + np.linspace(-0.3, 0.3, len(points))
            step = 1 + len(x) // _CROWD  # more would only hide one another
            axes.scatter(x[::step], y[::step], s=9, alpha=0.45, linewidths=0, **style)
            centres.append(axes.scatter(x.mean(), y.mean(), s=90, edgecolors="black", zorder=3, **style))
        axes.set(xlabel=names[0], ylabel=names[other])
        if other and len(everything) >= _CROWD:  # a few far points would squeeze the rest into a corner
            low, high = np.percentile(everything, [1, 99], axis=0)
            low, high = np.minimum(low, means.min(axis=0)) - 0.3, np.maximum(high, means.max(axis=0)) + 0.3
            axes.set(xlim=(low[0], high[0]), ylim=(low[other], high[other]))
        axes.yaxis.set_visible(bool(other))
    figure.legend(centres[: len(groups)], _shown([*groups]), loc="outside right center", frameon=False)
    figure.suptitle(printable(title))


def curve(title: str, points: Mapping[str, tuple[float, float]], names: Sequence[str], figure: Any) -> None:
    axes = figure.subplots()
    axes.plot(*zip(*points.values(), strict=True), marker="o")
    for label, point in points.items():
        axes.annotate(label, point, xytext=(6, -10), textcoords="offset points")
    axes.set(xlabel=names[0], ylabel=names[1], title=title)
    axes.margins(0.12)
