"""Turns a sentence's features into its five dimensions."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from checker.complexity.features import FEATURES
from checker.errors import CxcheckError
from checker.languages import FOLDER
from checker.readers.files import read_text
from checker.result import DIMENSIONS

FORMAT_VERSION = 1
#: A score this many standard deviations from the mean is explained by its features.
EXTREME = 2.0
_DRIVERS = 2
_SHIPPED = ("fitted", "published")


class Scores(NamedTuple):
    dimensions: dict[str, float]
    #: For each extreme dimension, the features that push it furthest.
    drivers: dict[str, dict[str, float]]


class FactorModel:
    """`choice` is `fitted`, `published`, or the path of a model in the shipped format."""

    def __init__(self, language: str, choice: str = "fitted") -> None:
        is_shipped = choice in _SHIPPED
        path = str(FOLDER / language / "factors.json") if is_shipped else choice
        try:
            self._load(json.loads(read_text(path)), choice if is_shipped else "fitted")
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise CxcheckError(f"{path}: not a factor model that this release can read: {error!r}") from error

    @staticmethod
    def identity(choice: str) -> str:
        """Differs whenever the model that `choice` names does."""
        return choice if choice in _SHIPPED else read_text(choice)

    def _load(self, model: Any, loadings: str) -> None:
        if model["version"] != FORMAT_VERSION:
            raise ValueError(f"its version is {model['version']}, not {FORMAT_VERSION}")
        self._means, deviations = (
            np.array([model[key][name] for name in FEATURES], float) for key in ("means", "deviations")
        )
        factors = [model[loadings][name] for name in DIMENSIONS]
        weights = np.array([[factor["loadings"][name] for name in FEATURES] for factor in factors], float)
        spreads = np.array([factor["deviation"] for factor in factors], float)
        with np.errstate(all="ignore"):
            self._weights = weights / deviations / spreads[:, None]
        if not (np.isfinite(self._weights).all() and np.isfinite(self._means).all()):
            raise ValueError("a deviation is zero, or a value is not a number")

    def score(self, features: Mapping[str, float]) -> Scores:
        parts = self._weights * ([features[name] for name in FEATURES] - self._means)
        scores = dict(zip(DIMENSIONS, (parts.sum(axis=1).round(2) + 0.0).tolist(), strict=True))
        drivers = {}
        for row, (dimension, score) in enumerate(scores.items()):
            if abs(score) >= EXTREME:
                strongest = np.argsort(-np.sign(score) * parts[row], kind="stable")[:_DRIVERS]
                drivers[dimension] = {FEATURES[index]: round(features[FEATURES[index]], 2) for index in strongest}
        return Scores(scores, drivers)
