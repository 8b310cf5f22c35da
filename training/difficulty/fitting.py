"""Fits a difficulty model: a linear support vector regression in which no signal lowers the level."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVR

from checker.difficulty.model import BEND, HIGHEST, DifficultyModel, scaled


def signal_table(signals: Sequence[Mapping[str, float]]) -> np.ndarray:
    return np.array([[scaled(name, count) for name, count in row.items()] for row in signals])


def fit_model(signals: Sequence[Mapping[str, float]], levels: np.ndarray, weights: np.ndarray) -> DifficultyModel:
    # The model bends high scores down into the scale, so it must learn the scores before that bend.
    room = HIGHEST - BEND
    scores = np.minimum(levels, BEND) + room * np.arctanh(np.clip((levels - BEND) / room, 0, 0.9))
    scaler = StandardScaler()
    table = scaler.fit_transform(signal_table(signals))
    kept = list(range(table.shape[1]))
    svm = LinearSVR(loss="squared_epsilon_insensitive", dual=False, epsilon=0.1, intercept_scaling=100)
    while svm.fit(table[:, kept], scores, weights).coef_.min() < 0:
        del kept[svm.coef_.argmin()]
    slopes = np.zeros(table.shape[1])
    slopes[kept] = svm.coef_ / scaler.scale_[kept]
    intercept = float(svm.intercept_[0] - slopes @ scaler.mean_)
    return DifficultyModel(round(intercept, 4), dict(zip(signals[0], slopes.round(4).tolist(), strict=True)))
