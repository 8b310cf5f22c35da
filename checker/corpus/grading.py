"""`train`: learns to tell easy documents from difficult ones, as in Kane's experiment."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import log
from typing import Any

import numpy as np
from sklearn.linear_model import RidgeCV
from sklearn.tree import DecisionTreeClassifier

from checker.corpus import plots
from checker.corpus.classifier import SCORE, Classifier, Rule
from checker.corpus.documents import POS_SHARES, Measures, matrix
from checker.corpus.labels import in_order, is_number
from checker.corpus.learning import Fold, Scale, confusion, require_variation
from checker.corpus.tables import Report, Row, Table
from checker.corpus.texts import Text

METHODS = ("weighted", "tree")
_LEAVES, _SMALLEST_LEAF = 8, 3
_PENALTIES = np.logspace(0, 3.5, 8)
#: Significant digits of a bound. The rule that is printed is the rule that is applied.
_DIGITS = 4
_WEIGHTS_SHOWN = 12


def learn(
    method: str, values: np.ndarray, ranks: np.ndarray, names: Sequence[str], classes: list[str], language: str
) -> Classifier:
    """`ranks` are the texts' places in `classes`."""
    scale = Scale.of(values, names)
    if method == "tree":
        tree = DecisionTreeClassifier(
            criterion="entropy",
            max_leaf_nodes=max(_LEAVES, len(classes)),
            min_samples_leaf=_SMALLEST_LEAF,
            random_state=0,
        )
        tree.fit(np.where(np.isnan(values), scale.means, values), ranks)
        rules = _leaves(tree.tree_, 0, {}, names, [classes[rank] for rank in tree.classes_])
        return Classifier(language, classes, rules, scale, [0.0] * len(names), 0.0)
    standard = scale.standard(values)
    ridge = RidgeCV(_PENALTIES).fit(standard, ranks + 1)
    rules = list(_bands(ridge.predict(standard), ranks, classes))
    return Classifier(language, classes, rules, scale, ridge.coef_.tolist(), float(ridge.intercept_))


def _bound(value: float) -> float:
    return float(f"{value:.{_DIGITS}g}")


def _leaves(tree: Any, node: int, bounds: dict[str, Any], names: Sequence[str], classes: list[str]) -> list[Rule]:
    """A rule for each leaf under `node`, or one if they all agree."""
    if tree.children_left[node] < 0:
        return [Rule(bounds, classes[tree.value[node].argmax()])]
    name, cut = names[tree.feature[node]], _bound(tree.threshold[node])
    low, high = bounds.get(name, (None, None))
    sides = ((tree.children_left[node], (low, cut)), (tree.children_right[node], (cut, high)))
    rules = [rule for child, pair in sides for rule in _leaves(tree, child, bounds | {name: pair}, names, classes)]
    return rules if len({rule.label for rule in rules}) > 1 else [Rule(bounds, rules[0].label)]


def _bands(scores: np.ndarray, ranks: np.ndarray, classes: list[str]) -> Iterator[Rule]:
    """Cuts the score where one class becomes likelier than another, if each is normal with the same spread."""
    centres = {rank: scores[ranks == rank].mean() for rank in np.unique(ranks).tolist()}
    variance = np.mean((scores - [centres[rank] for rank in ranks]) ** 2)
    # A class's log-likelihood is a line in the score, with its centre for a slope. The highest line wins.
    heights = {rank: variance * log(np.mean(ranks == rank)) - centre**2 / 2 for rank, centre in centres.items()}
    rank, low = min(centres, key=lambda rank: (centres[rank], -np.sum(ranks == rank))), None
    while steeper := [other for other in centres if centres[other] > centres[rank] + 1e-9]:
        cut, following = min(((heights[rank] - heights[o]) / (centres[o] - centres[rank]), o) for o in steeper)
        yield Rule({SCORE: (low, _bound(cut))}, classes[rank])
        rank, low = following, _bound(cut)
    yield Rule({SCORE: (low, None)}, classes[rank])


def train(
    texts: Sequence[Text], documents: Sequence[Measures], labels: Sequence[str], folds: list[Fold], method: str
) -> tuple[Report, Classifier]:
    """`folds` count among the texts that have a label. The others are classed by the result."""
    seeds = [measures for measures, label in zip(documents, labels, strict=True) if label]
    truth, names = list(filter(None, labels)), list(documents[0])
    require_variation(matrix(seeds, names))
    classes = _easiest_first(truth, matrix(seeds, ["difficulty"]))
    ranks = np.array([classes.index(label) for label in truth])
    learner = partial(learn, classes=classes, language=texts[0].language)
    errors: list[Row] = []
    by_fold: list[dict[str, Any]] = [{"fold": number, "texts": len(held)} for number, (_, held) in enumerate(folds, 1)]
    held_out = {}
    for each in (method, *(other for other in METHODS if other != method)):
        for title, chosen in (("pos", POS_SHARES), ("flesch", ["flesch"]), ("combined", names)):
            values, guesses = matrix(seeds, chosen), np.array(truth)
            for known, held in folds:
                rules = learner(each, values[known], ranks[known], chosen).rules_for(values[held])
                guesses[held] = [rule.label for rule in rules]
            is_wrong = guesses != truth
            rates = [float(is_wrong[held].mean()) for _, held in folds]
            spread = float(np.std(rates, ddof=1)) / len(rates) ** 0.5
            errors.append(
                {"method": each, "features": title, "error": float(is_wrong.mean()), "standard_error": spread}
            )
            for row, rate in zip(by_fold, rates, strict=True):
                row[f"{each}_{title}"] = rate
            held_out[each] = guesses.tolist()
    values = matrix(seeds, names)
    models = {each: learner(each, values, ranks, names) for each in METHODS}
    weights = sorted(zip(names, models["weighted"].weights, strict=True), key=lambda pair: -abs(pair[1]))
    others = [index for index, label in enumerate(labels) if not label]
    found = models[method].classify([documents[index] for index in others]) if others else []
    percent = dict.fromkeys(("error", "standard_error", "right", *by_fold[0]), ".1%")
    tables = [
        Table("errors", f"Error over {len(folds)} folds of {len(truth)} texts", errors, percent),
        Table("folds", "Error in each fold", by_fold, percent),
        Table(
            "confusion",
            f"How held-out texts were classed ({method}, combined)",
            confusion(truth, held_out[method], classes),
            percent,
        ),
        Table(
            "rules",
            "Rules, learnt from all the texts",
            [row for each in held_out for row in _described(each, models[each], values, truth)],
            percent,
        ),
        Table(
            "weights",
            "What one standard deviation of a measure adds to the score",
            [{"measure": name, "weight": weight} for name, weight in weights],
            {"weight": "+z.3f"},
            shown=_WEIGHTS_SHOWN,
        ),
    ]
    if others:
        rows = [{"id": texts[index].id, "label": label} for index, label in zip(others, found, strict=True)]
        tables.append(Table("documents", "The texts that had no label", rows, shown=20))
    rates_by_name = {f"{row['method']}, {row['features']}": 100 * row["error"] for row in errors}
    marks = [row["features"] == "combined" for row in errors]
    plot = partial(plots.bars, "Error on held-out texts", rates_by_name, marks, "Per cent")
    return Report(tables, "documents" if others else "errors", plot), models[method]


def _easiest_first(labels: list[str], difficulties: np.ndarray) -> list[str]:
    """Numbers have their own order. Words are ordered by their texts' mean difficulty."""
    classes = in_order(labels)
    if all(map(is_number, classes)):
        return classes
    return sorted(classes, key=lambda label: difficulties[np.array(labels) == label].mean())


def _described(method: str, classifier: Classifier, values: np.ndarray, truth: list[str]) -> Iterator[Row]:
    fired = classifier.rules_for(values)
    for rule in classifier.rules:
        hits = [label == rule.label for label, its_rule in zip(truth, fired, strict=True) if its_rule is rule]
        yield {
            "method": method,
            "texts": len(hits),
            "right": sum(hits) / len(hits) if hits else None,
            "rule": str(rule),
        }
