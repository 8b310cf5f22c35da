"""`genres`: discriminant analysis from a few labelled documents, applied to the rest, as in Karlgren (1996)."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.linalg import eigh
from scipy.special import softmax

from checker.corpus import plots
from checker.corpus.documents import KARLGREN, Measures, matrix
from checker.corpus.labels import in_order
from checker.corpus.learning import Fold, Scale, confusion, require_variation
from checker.corpus.tables import Report, Table
from checker.corpus.texts import Text

#: Added to each measure's variance, which is 1 at most. There can be fewer texts than measures.
_SHRINKAGE = 0.3


class Discriminant:
    """Fisher's linear functions. Genres are equally likely: how many seeds each has says nothing of the rest."""

    def __init__(self, values: np.ndarray, labels: np.ndarray, names: Sequence[str]) -> None:
        self.classes = in_order(labels.tolist())
        self._scale = Scale.of(values, names)
        standard = self._scale.standard(values)
        centres = np.array([standard[labels == label].mean(axis=0) for label in self.classes])
        within = standard - centres[[self.classes.index(label) for label in labels]]
        between = centres - centres.mean(axis=0)
        _, vectors = eigh(between.T @ between, within.T @ within / len(within) + _SHRINKAGE * np.eye(len(names)))
        self._functions = vectors[:, ::-1][:, : max(1, len(self.classes) - 1)]
        self._centres = centres @ self._functions

    def places(self, values: np.ndarray) -> np.ndarray:
        return np.asarray(self._scale.standard(values) @ self._functions)

    def classify(self, values: np.ndarray) -> tuple[list[str], list[float]]:
        """Each text's likeliest genre, and its probability."""
        closeness = self.places(values) @ self._centres.T - (self._centres**2).sum(axis=1) / 2
        return [self.classes[best] for best in closeness.argmax(axis=1)], softmax(closeness, axis=1).max(1).tolist()


def genres(texts: Sequence[Text], documents: Sequence[Measures], labels: Sequence[str], folds: list[Fold]) -> Report:
    """`folds` count among the texts that have a label."""
    seeds = np.flatnonzero(labels)
    truth, names = np.array(labels)[seeds], list(documents[0])
    values = matrix(documents, names)
    require_variation(values[seeds])
    classes = in_order(labels)
    commonest = max(float(np.mean(truth == label)) for label in classes)
    accuracy = [{"measures": "none (the commonest genre)", "accuracy": commonest}]
    guesses = np.empty_like(truth)
    for title, chosen in (("Karlgren's seven", KARLGREN), ("all", names)):
        columns = matrix(documents, chosen)[seeds]
        for known, held in folds:
            guesses[held] = Discriminant(columns[known], truth[known], chosen).classify(columns[held])[0]
        accuracy.append({"measures": title, "accuracy": float(np.mean(guesses == truth))})
    model = Discriminant(values[seeds], truth, names)
    found, probabilities = model.classify(values)
    rows = [
        {"id": text.id, "genre": label or genre, "given": bool(label), "probability": None if label else probability}
        for text, label, genre, probability in zip(texts, labels, found, probabilities, strict=True)
    ]
    final = np.array([row["genre"] for row in rows])
    seven = matrix(documents, KARLGREN)
    summary = [
        {"genre": genre, "given": labels.count(genre), "assigned": int(np.sum(final == genre)) - labels.count(genre)}
        | dict(zip(KARLGREN, np.nan_to_num(seven[final == genre]).mean(axis=0).tolist(), strict=True))
        for genre in classes
    ]
    errors = confusion(truth.tolist(), guesses.tolist(), classes)
    tables = [
        Table("accuracy", f"Accuracy over {len(folds)} folds of {len(seeds)} texts", accuracy, {"accuracy": ".1%"}),
        Table("confusion", "How held-out texts were classed, with all measures", errors, {"right": ".0%"}),
        Table("genres", "Each genre's texts and means", summary, {"words": ".0f"}),
        Table("documents", "Documents", sorted(rows, key=lambda row: bool(row["given"])), shown=20),
    ]
    places = model.places(values)[:, :2]
    axes = ["first discriminant", "second discriminant"][: places.shape[1]]
    points = {genre: places[final == genre] for genre in classes}
    return Report(tables, "documents", partial(plots.maps, "Documents by genre, given or assigned", points, axes))
