import json
from pathlib import Path

import numpy as np
import pytest

import checker
from checker.complexity.features import FEATURES
from checker.complexity.published import LOADINGS, SIGNS
from checker.corpus.factoring import Sample, dropped_features, fit
from checker.corpus.measuring import COLUMNS
from checker.result import DIMENSIONS
from tests.corpus.texts import VARIED, document


def test_the_three_steps():
    length, own, noise, other = np.random.default_rng(0).normal(size=(4, 2000))
    columns = {
        "sent_length": length,
        "simple": own,
        "like_length": -length + noise / 2,
        "hard": own + noise * 0.8,
        "rare": other > 1.2,
        "flat": np.ones(2000),
        "common": noise > 0.9,
    }
    dropped = dropped_features(np.column_stack([*columns.values()]), [*columns])
    assert {name: (row["reason"], row["other"]) for name, row in dropped.items()} == {
        "flat": ("constant", ""),
        "like_length": ("follows length", "sent_length"),
        "hard": ("redundant", "simple"),
        "rare": ("rare", ""),
    }


def test_the_papers_factors_are_found_where_they_are_planted():
    rng = np.random.default_rng(0)
    planted = rng.normal(size=(5000, 5)) * [2.4, 2, 1.6, 1.3, 1]
    core = planted @ (np.array([LOADINGS[name] for name in FEATURES]) * SIGNS).T + rng.normal(0, 0.7, (5000, 21))
    values = np.zeros((5000, len(COLUMNS)))
    values[:, [COLUMNS.index(name) for name in FEATURES]] = core
    report, _ = fit(Sample(values, [("a", line, "") for line in range(5000)]), print, paper_features=True)
    rows = report.rows("congruence")
    assert [row["component"] for row in rows] == ["PC1", "PC2", "PC3", "PC4", "PC5"]
    assert min(row["congruence"] for row in rows) > 0.85
    highest = report.rows("extremes")[0]
    assert planted[highest["line"], 0] > 5 and highest["score"] > 3


def test_the_model_scores_its_own_texts_around_zero(corpus, write):
    path = write("a.txt", "\n\n".join(document(VARIED, seed) for seed in range(50)))
    status, out, err = corpus("fit", path, "--output", "house.json", "--plot", "fit.svg")
    assert (status, "follows length" in out, "nan" in out.lower().split()) == (0, True, False)
    assert "expect the loadings to move" in err
    assert "sent_length" in Path("fit.svg").read_text()
    assert [*json.loads(Path("house.json").read_text())["means"]] == [*FEATURES]
    sentences = checker.check(path, factors="house.json").files[0].sentences
    scores = np.array([[sentence.dimensions[name] for name in DIMENSIONS] for sentence in sentences])
    assert scores.mean(axis=0) == pytest.approx(0, abs=0.02)
    assert scores.std(axis=0) == pytest.approx(1, abs=0.02)


def test_a_constant_feature_gets_a_note_and_no_weight():
    values = np.random.default_rng(0).normal(size=(300, len(COLUMNS)))
    values[:, [COLUMNS.index(name) for name in FEATURES[:10]]] = 0
    notes = []
    _, model = fit(Sample(values, [("a", 1, "")] * 300), notes.append)
    assert any("constant" in note and "numerals" in note for note in notes)
    assert {factor["loadings"]["numerals"] for factor in model["fitted"].values()} == {0}


@pytest.mark.parametrize("text", ["Stop.", "We see the door. " * 300])
def test_too_few_sentences(refusal, write, text):
    assert "too few sentences: a fit needs 100" in refusal("fit", write("a.txt", text), "--output", "m.json")
    assert not Path("m.json").exists()
