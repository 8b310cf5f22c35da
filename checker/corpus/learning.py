"""What `genres` and `train` share: measures on one scale, and folds that keep related texts together."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold

from checker.corpus.labels import FEWEST, in_order, require_classes
from checker.corpus.tables import Note, Row
from checker.errors import CxcheckError

FOLDS = 10
#: These grow with a text's length, and are weighed by their logarithm.
_SIZES = ("words", "sentences", "chains", "tiles")
#: A standard score beyond this counts as this, so that one odd text cannot set a weight.
_FURTHEST = 3

Fold = tuple[np.ndarray, np.ndarray]


class Scale(NamedTuple):
    names: Sequence[str]
    means: Sequence[float]
    deviations: Sequence[float]

    @classmethod
    def of(cls, values: np.ndarray, names: Sequence[str]) -> "Scale":
        known = np.ma.masked_invalid(_levelled(values, names))
        deviations = known.std(axis=0).filled(0)
        return cls(names, known.mean(axis=0).filled(0).tolist(), np.where(deviations > 1e-9, deviations, 1).tolist())

    def standard(self, values: np.ndarray) -> np.ndarray:
        """A missing value counts as the mean."""
        scores = (_levelled(values, self.names) - self.means) / np.array(self.deviations)
        return np.asarray(np.nan_to_num(scores).clip(-_FURTHEST, _FURTHEST))


def _levelled(values: np.ndarray, names: Sequence[str]) -> np.ndarray:
    return np.where([name in _SIZES for name in names], np.log1p(abs(values)), values)


def folds_of(labels: Sequence[str], groups: Sequence[str], note: Note) -> list[Fold]:
    """The places of the texts to learn from and to hold out, for each fold."""
    require_classes(labels)
    for label in in_order(labels):
        if (count := len({group for group, its in zip(groups, labels, strict=True) if its == label})) < FEWEST:
            raise CxcheckError(
                f"a group of texts stays in one fold, so each class needs {FEWEST} groups, but '{label}' has {count}. "
                "Name another field with --group, such as id"
            )
    count = min(FOLDS, len({*groups}), max(map(labels.count, {*labels})))
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # a small class is absent from some folds
        splits = StratifiedGroupKFold(count, shuffle=True, random_state=0).split(labels, labels, groups)
        folds = [(known, held) for known, held in splits if len(held)]
    if len(folds) < FOLDS:
        note(f"there are texts enough for only {len(folds)} folds, so the figures are rough")
    return folds


def confusion(labels: Sequence[str], guesses: Sequence[str], classes: Sequence[str]) -> list[Row]:
    pairs = list(zip(labels, guesses, strict=True))
    return [
        {"label": label, "texts": labels.count(label), "right": pairs.count((label, label)) / labels.count(label)}
        | {f"as {guess}": pairs.count((label, guess)) for guess in classes}
        for label in classes
    ]


def require_variation(values: np.ndarray) -> None:
    if len(np.unique(np.nan_to_num(values), axis=0)) < 2:
        raise CxcheckError("every measure is constant: the labelled texts are all the same")
