"""Turns a sentence's features into its five dimensions."""

import json
from collections.abc import Mapping
from math import isfinite
from operator import itemgetter, mul, sub
from pathlib import Path
from typing import Any, NamedTuple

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
_in_order = itemgetter(*FEATURES)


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
            self._load(
                json.loads(Path(path).read_bytes() if is_shipped else read_text(path)),
                choice if is_shipped else "fitted",
            )
        except (ValueError, KeyError, TypeError, RecursionError, ArithmeticError) as error:
            raise CxcheckError(f"{path}: not a factor model that this release can read: {error!r}") from error

    @staticmethod
    def identity(choice: str) -> str:
        """Differs whenever the model that `choice` names does."""
        return choice if choice in _SHIPPED else read_text(choice)

    def _load(self, model: Any, loadings: str) -> None:
        if model["version"] != FORMAT_VERSION:
            raise ValueError(f"its version is {model['version']}, not {FORMAT_VERSION}")
        self._means = [float(model["means"][name]) for name in FEATURES]
        self._weights = {
            dimension: [factor["loadings"][name] / model["deviations"][name] / factor["deviation"] for name in FEATURES]
            for dimension, factor in ((dimension, model[loadings][dimension]) for dimension in DIMENSIONS)
        }
        if not all(isfinite(value) for row in (self._means, *self._weights.values()) for value in row):
            raise ValueError("a value is not a number")

    def score(self, features: Mapping[str, float]) -> Scores:
        offsets = list(map(sub, _in_order(features), self._means))
        scores = {name: round(sum(map(mul, weights, offsets)), 2) + 0.0 for name, weights in self._weights.items()}
        drivers = {}
        for dimension, score in scores.items():
            if abs(score) >= EXTREME:
                parts = dict(zip(FEATURES, map(mul, self._weights[dimension], offsets), strict=True))
                strongest = sorted(parts, key=lambda name: -score * parts[name])[:_DRIVERS]
                drivers[dimension] = {name: round(features[name], 2) for name in strongest}
        return Scores(scores, drivers)
