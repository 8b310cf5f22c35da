"""A document classifier as plain data: IF/THEN rules over measures, or over a weighted sum of them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from math import inf
from typing import Any

import numpy as np

from checker.corpus.documents import Measures, matrix
from checker.corpus.learning import Scale
from checker.errors import CxcheckError
from checker.readers.files import read_text

FORMAT_VERSION = 1
SCORE = "score"


@dataclass
class Rule:
    #: For each measure, what it must be above, and what it may be at most. None is no bound.
    bounds: dict[str, tuple[float | None, float | None]]
    label: str

    def covers(self, values: Mapping[str, float]) -> bool:
        return all(
            (-inf if low is None else low) < values[name] <= (inf if high is None else high)
            for name, (low, high) in self.bounds.items()
        )

    def __str__(self) -> str:
        tests = [
            f"{name} {sign} {bound:g}"
            for name, pair in self.bounds.items()
            for sign, bound in zip((">", "<="), pair, strict=True)
            if bound is not None
        ]
        return f"IF {' AND '.join(tests) or 'anything'} THEN {self.label}"


@dataclass
class Classifier:
    language: str
    #: From the easiest.
    classes: list[str]
    rules: list[Rule]
    scale: Scale
    #: The score is the sum of each standardised measure times its weight, plus the intercept.
    weights: list[float]
    intercept: float

    def readings(self, values: np.ndarray) -> list[dict[str, float]]:
        """What the rules test in each text. Columns follow the scale's names, and a missing value is the mean."""
        scores = self.scale.standard(values) @ self.weights + self.intercept
        table = np.column_stack([np.where(np.isnan(values), self.scale.means, values), scores])
        return [dict(zip((*self.scale.names, SCORE), row, strict=True)) for row in table.tolist()]

    def rules_for(self, values: np.ndarray) -> list[Rule]:
        return [next(rule for rule in self.rules if rule.covers(reading)) for reading in self.readings(values)]

    def classify(self, documents: Sequence[Measures]) -> list[str]:
        return [rule.label for rule in self.rules_for(matrix(documents, self.scale.names))]

    def stored(self) -> dict[str, Any]:
        return {"version": FORMAT_VERSION} | asdict(self) | {"scale": self.scale._asdict()}


def stored_levels(path: str, documents: Sequence[Measures], language: str) -> tuple[list[str], list[int]]:
    """The classes of a saved classifier, and each document's place among them."""
    try:
        stored = json.loads(read_text(path))
        if (version := stored.pop("version")) != FORMAT_VERSION:
            raise ValueError(f"its version is {version}, not {FORMAT_VERSION}")
        rules = [Rule(**rule) for rule in stored["rules"]]
        classifier = Classifier(**stored | {"rules": rules, "scale": Scale(**stored["scale"])})
        if classifier.language != language:
            raise CxcheckError(f"{path}: learnt from texts in {classifier.language}, and these are in {language}")
        with np.errstate(all="raise"):
            places = [classifier.classes.index(label) for label in classifier.classify(documents)] if documents else []
        return list(map(str, classifier.classes)), places
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RuntimeError, StopIteration) as error:
        raise CxcheckError(f"{path}: not a classifier that this release can read: {error!r}") from error
