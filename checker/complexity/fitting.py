"""Fits a factor model: PCA, then a rotation towards the published factors so that their names hold."""

from typing import Any

import numpy as np
from scipy.linalg import orthogonal_procrustes
from sklearn.decomposition import PCA

from checker.complexity.factors import FORMAT_VERSION
from checker.complexity.features import FEATURES
from checker.complexity.published import LOADINGS, SIGNS
from checker.result import DIMENSIONS

#: From this Tucker congruence, two factors are usually taken to be alike.
ALIKE = 0.85
MOST_COMPONENTS = 14


def fit_factors(rows: np.ndarray) -> dict[str, Any]:
    """`rows` has a sentence's features in each row. The result is what `FactorModel` reads, as JSON.

    Components from the fourth on explain nearly the same variance, so a named factor can lie across
    several. The fewest are kept from which all five can be drawn.
    """
    # A component beyond the rank has no variance, and would give weight to features that never varied.
    most = min(MOST_COMPONENTS, int(np.linalg.matrix_rank(rows - rows.mean(axis=0))))
    for components in range(len(DIMENSIONS), max(most, len(DIMENSIONS)) + 1):
        model = _fit(rows, components)
        if all(factor["congruence"] >= ALIKE for factor in model["fitted"].values()):
            break
    return model


def _fit(rows: np.ndarray, components: int) -> dict[str, Any]:
    means, deviations = rows.mean(axis=0), rows.std(axis=0)
    deviations[deviations == 0] = 1  # a feature that the language lacks
    standard = (rows - means) / deviations
    published = np.array([LOADINGS[name] for name in FEATURES]) * SIGNS
    pca = PCA(components, svd_solver="full").fit(standard)
    # Padding the target lets the five factors be drawn from more than five components.
    target = np.pad(published, ((0, 0), (0, components - len(DIMENSIONS))))
    rotation, _ = orthogonal_procrustes(pca.components_.T, target)
    fitted = (pca.components_.T @ rotation)[:, : len(DIMENSIONS)]

    def describe(loadings: np.ndarray) -> dict[str, Any]:
        return {
            name: {
                "deviation": round(float((standard @ ours).std()), 5),
                "explained_variance": round(
                    float((standard @ ours).var() / (ours @ ours) / standard.var(axis=0).sum()), 3
                ),
                "congruence": round(float(ours @ theirs / np.linalg.norm(ours) / np.linalg.norm(theirs)), 3),
                "loadings": _by_feature(ours),
            }
            for name, ours, theirs in zip(DIMENSIONS, loadings.T, published.T, strict=True)
        }

    return {
        "version": FORMAT_VERSION,
        "sentences": len(rows),
        "component_variance": pca.explained_variance_ratio_.round(3).tolist(),
        "means": _by_feature(means),
        "deviations": _by_feature(deviations),
        "fitted": describe(fitted),
        "published": describe(published),
    }


def _by_feature(values: np.ndarray) -> dict[str, float]:
    return dict(zip(FEATURES, values.round(5).tolist(), strict=True))
