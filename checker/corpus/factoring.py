"""`fit`: the method of Tanguy and Tulechki (2009), from all the features to a few factors."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from checker.complexity.features import FEATURES
from checker.complexity.fitting import ALIKE, fit_factors
from checker.complexity.published import LOADINGS, SIGNS
from checker.corpus import plots
from checker.corpus.features import ALL_FEATURES
from checker.corpus.measuring import COLUMNS
from checker.corpus.running import Found
from checker.corpus.tables import Note, Report, Row, Table
from checker.errors import CxcheckError
from checker.result import DIMENSIONS

LENGTH = "sent_length"
#: The paper's limits: correlation with length, correlation within a pair, and share of sentences.
LIKE_LENGTH, REDUNDANT, RARE = 0.8, 0.7, 0.15
#: The share of variance of each of its factors, and above which it reads one.
PAPER_VARIANCE, READ_FROM = (0.26, 0.105, 0.084, 0.059, 0.058), 0.05
#: Distinct sentences: the fewest that can be fitted, and the fewest that give a steady fit.
FEWEST, STEADY = 100, 1000
_EXTREMES = 2
_TOO_ALIKE = "the sentences are too much alike: too few features vary on their own for five factors"


class Sample(NamedTuple):
    #: A row for each sentence, in the order of `COLUMNS`.
    values: np.ndarray
    #: Each one's text id, line and wording.
    sentences: list[tuple[str, int, str]]

    def columns(self, names: Sequence[str]) -> np.ndarray:
        return self.values[:, [COLUMNS.index(name) for name in names]].astype(float)


def sample_of(sentences: Iterable[Found]) -> Sample:
    """Sentences of one word are left out, as they are from the shipped models."""
    values, places, length = array("f"), [], COLUMNS.index(LENGTH)
    for found in sentences:
        if found.sentence.values[length] > 1:
            values.extend(found.sentence.values)
            places.append((found.text.id, found.line, found.quoted))
    return Sample(np.frombuffer(values, np.float32).reshape(-1, len(COLUMNS)), places)


def dropped_features(values: np.ndarray, names: Sequence[str]) -> dict[str, Row]:
    """The paper's three steps, after the constant features. `names` come simplest first."""
    dropped: dict[str, Row] = {}

    def drop(name: str, reason: str, value: float | None = None, other: str = "") -> None:
        dropped[name] = {"feature": name, "reason": reason, "value": value, "other": other}

    varies = np.ptp(values, axis=0) > 0
    for name in np.array(names)[~varies].tolist():
        drop(name, "constant")
    left = [name for name in names if name not in dropped]
    table = np.atleast_2d(np.corrcoef(values[:, varies], rowvar=False)).tolist() if left else []
    r = {name: dict(zip(left, row, strict=True)) for name, row in zip(left, table, strict=True)}
    for name in left:
        if name != LENGTH and abs(r[name].get(LENGTH, 0)) > LIKE_LENGTH:
            drop(name, "follows length", r[name][LENGTH], LENGTH)
    kept: list[str] = []
    for name in (name for name in left if name not in dropped):
        twin = max(kept, key=lambda other: abs(r[name][other]), default=None)
        if twin and abs(r[name][twin]) > REDUNDANT:
            drop(name, "redundant", r[name][twin], twin)
        else:
            kept.append(name)
    for name in kept:
        if (share := float(np.mean(values[:, names.index(name)] != 0))) < RARE:
            drop(name, "rare", share)
    return dropped


def fit(sample: Sample, note: Note, *, paper_features: bool = False) -> tuple[Report, dict[str, Any]]:
    """The report, and a model for `--factors`. `paper_features` takes the paper's 21 in place of the three steps."""
    core = sample.columns(FEATURES)
    _require_enough(core, note)
    names = FEATURES if paper_features else ALL_FEATURES
    dropped = dropped_features(sample.columns(names), names)
    if paper_features:
        dropped = {name: row for name, row in dropped.items() if row["reason"] == "constant"}
    kept = [name for name in names if name not in dropped]
    if len({*kept} & {*FEATURES}) < len(DIMENSIONS):
        raise CxcheckError(_TOO_ALIKE)
    standard = sample.columns(kept)
    standard = (standard - standard.mean(axis=0)) / standard.std(axis=0)
    variances, vectors = np.linalg.eigh(standard.T @ standard / len(standard))
    shares = variances[::-1] / len(kept)
    count = max(len(DIMENSIONS), int((shares > READ_FROM).sum()))
    loadings = vectors[:, ::-1][:, :count]
    congruence = _congruence(loadings, kept)
    _, matched = linear_sum_assignment(-abs(congruence))
    # A component's sign is arbitrary: it takes that of the dimension that it is matched with.
    signs = np.sign(loadings[abs(loadings).argmax(axis=0), range(count)])
    signs[matched] = np.where(congruence[range(len(DIMENSIONS)), matched] < 0, -1, 1)
    loadings, congruence = loadings * signs, congruence * signs
    components = [f"PC{number + 1}" for number in range(count)]
    model = fit_factors(core)
    _note_weaknesses(core, model, note)
    percent = dict.fromkeys(("variance", "cumulative", "paper_variance", "model_variance"), ".1%")
    variance = [
        {"component": name, "variance": shares[i], "cumulative": shares[: i + 1].sum()}
        for i, name in enumerate(components)
    ]
    by_feature = [
        {"feature": name, **dict(zip(components, row, strict=True))}
        for name, row in zip(kept, loadings.tolist(), strict=True)
    ]
    dimensions = [
        {
            "dimension": name,
            "paper_variance": PAPER_VARIANCE[i],
            "component": components[matched[i]],
            "variance": shares[matched[i]],
            "congruence": congruence[i, matched[i]],
            "model_variance": model["fitted"][name]["explained_variance"],
            "model_congruence": model["fitted"][name]["congruence"],
        }
        for i, name in enumerate(DIMENSIONS)
    ]
    extremes = list(_extremes(standard @ loadings, components, sample))
    tables = [
        Table("dropped", f"Dropped {len(dropped)} of {len(names)} features", list(dropped.values())),
        Table(
            "variance", f"Principal components of {len(kept)} features over {len(core)} sentences", variance, percent
        ),
        Table("loadings", "Loadings", by_feature),
        Table(
            "congruence",
            "Congruence with the paper's Table 2: of our components, then of the model",
            dimensions,
            percent,
        ),
        Table("extremes", "Extreme sentences", extremes, {"score": "+.1f"}, brief=("component", "score", "text")),
    ]
    columns = [f"{name} ({share:.0%})" for name, share in zip(components, shares, strict=False)]
    return Report(tables, "loadings", partial(plots.heat_map, "Loadings", loadings, kept, columns)), model


def _require_enough(core: np.ndarray, note: Note) -> None:
    distinct = np.unique(core, axis=0)
    if len(distinct) < FEWEST:
        raise CxcheckError(f"too few sentences: a fit needs {FEWEST} that differ, and there are {len(distinct)}")
    if np.linalg.matrix_rank(distinct - distinct.mean(axis=0)) < len(DIMENSIONS):
        raise CxcheckError(_TOO_ALIKE)
    if len(distinct) < STEADY:
        note(f"only {len(distinct)} sentences differ; under {STEADY}, expect the loadings to move with the sample")


def _note_weaknesses(core: np.ndarray, model: dict[str, Any], note: Note) -> None:
    if constant := [name for name, spread in zip(FEATURES, np.ptp(core, axis=0), strict=True) if not spread]:
        note(f"constant in these texts, so the model learnt nothing of them: {', '.join(constant)}")
    if unlike := [name for name, factor in model["fitted"].items() if factor["congruence"] < ALIKE]:
        note(f"the model's congruence is under {ALIKE}, so read these names with care: {', '.join(unlike)}")


def _congruence(loadings: np.ndarray, names: Sequence[str]) -> np.ndarray:
    """Tucker's, of each dimension with each component, over the features that both have."""
    ours = loadings[[name in LOADINGS for name in names]]
    theirs = np.array([LOADINGS[name] for name in names if name in LOADINGS]) * SIGNS
    sizes = np.outer(np.linalg.norm(theirs, axis=0), np.linalg.norm(ours, axis=0))
    congruence: np.ndarray = theirs.T @ ours / np.maximum(sizes, 1e-9)
    return congruence


def _extremes(scores: np.ndarray, components: Sequence[str], sample: Sample) -> Iterator[Row]:
    for name, column in zip(components, scores.T, strict=True):
        _, order = np.unique(column.round(6), return_index=True)  # a repeated sentence comes once
        for index in (*order[::-1][:_EXTREMES], *order[:_EXTREMES][::-1]):
            source, line, text = sample.sentences[index]
            score = column[index] / max(column.std(), 1e-9)
            yield {"component": name, "score": score, "id": source, "line": line, "text": text}
