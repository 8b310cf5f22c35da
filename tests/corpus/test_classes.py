"""`compare`, `genres` and `train`."""

from pathlib import Path

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from checker.corpus.comparison import compare, design_of
from checker.corpus.genres import Discriminant
from checker.corpus.grading import learn, train
from checker.corpus.learning import folds_of
from checker.corpus.texts import typed_text
from tests.corpus.texts import EASY, HARD, document, graded, lines


def test_mann_whitney_effect_and_correction():
    columns = {"apart": [5, 6, 7, 8, 1, 2, 3, 4], "mixed": [1, 4, 5, 8, 2, 3, 6, 7], "flat": [1] * 8}
    documents = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    notes = []
    apart, mixed = compare(documents, design_of([*"aaaabbbb"], [], print), notes.append).rows("tests")
    assert (apart["u"], apart["effect"], apart["p"], apart["q"]) == pytest.approx((16, 1, 2 / 70, 4 / 70))
    assert (apart["significant"], mixed["effect"]) == (False, 0)
    assert notes == ["not tested, as constant or missing: flat"]


def test_compare_within_genres(corpus, tables, write):
    for seed in range(4):
        for side, styles in {"old": (HARD, EASY), "new": (EASY, HARD)}.items():
            write(f"{side}/news/{seed}.txt", document(styles[0], seed))
            write(f"{side}/tales/{seed}.txt", document(styles[1], seed))
    tests = tables("compare", "old", "new", "--within", "folder", "--plot", "a.png")["tests"]
    effects = {test["within"]: test["effect"] for test in tests if test["measure"] == "sent_length"}
    assert effects == {"": 0, "news": 1, "tales": -1}
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


def test_compare_relevant_texts_with_the_rest(corpus, write, levels):
    out = corpus("compare", levels, "--qrels", write("qrels", "".join(f"q 0 report{n} 1\n" for n in range(4)))).out
    assert out.startswith("a: relevant (4 texts), b: the rest (16).")


def test_genres_are_applied_to_the_rest(tables, write):
    records = graded()
    for record in records[8:]:
        del record["genre"]
    found = tables("genres", write("a.jsonl", lines(records)), "--apply", write("b.txt", document(HARD, 50)))
    assigned = {row["id"]: row["genre"] for row in found["documents"] if not row["given"]}
    assert assigned == {record["id"]: record["id"][:-1] for record in records[8:]} | {"b.txt": "report"}
    assert [row["accuracy"] for row in found["accuracy"]] == [0.5, 1, 1]


def test_the_discriminant_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    labels = np.repeat([*"abc"], 200)
    values = rng.normal(size=(600, 4)) + np.repeat(rng.normal(size=(3, 4)), 200, axis=0)
    ours, _ = Discriminant(values, labels, [*"wxyz"]).classify(values)
    assert np.mean(LinearDiscriminantAnalysis().fit(values, labels).predict(values) == ours) > 0.95


def test_train_prints_rules_and_classes_new_texts(tables, write):
    for seed in range(6):
        write(f"set/simple/{seed}.txt", document(EASY, seed))
        write(f"set/hard/{seed}.txt", document(HARD, seed))
    found = tables("train", "set", "--apply", write("new.txt", document(EASY, 9)))
    assert [row["features"] for row in found["errors"]] == ["pos", "flesch", "combined"] * 2
    assert found["errors"][2]["error"] == 0
    rules = [row["rule"].split() for row in found["rules"] if row["method"] == "weighted"]
    assert [rule[:3] + rule[4:] for rule in rules] == [
        ["IF", "score", "<=", "THEN", "simple"],
        ["IF", "score", ">", "THEN", "hard"],
    ]
    assert found["documents"] == [{"id": "new.txt", "label": "simple"}]


@pytest.mark.parametrize("method", ["weighted", "tree"])
def test_rules_cut_between_the_classes(method):
    values = np.array([[x] for x in (1, 2, 3, 11, 12, 13, 21, 22, 23)], float)
    classifier = learn(method, values, np.repeat([0, 1, 2], 3), ["x"], [*"abc"], "en")
    assert classifier.classify([{"x": x} for x in (-50, 6, 8, 16, 18, 99, None)]) == [*"aabbccb"]


def test_noise_is_not_learnt(tables, levels):
    names = tables("profile", levels)["documents"][0].keys() - {"id", "label", "language"}
    rng = np.random.default_rng(0)
    documents = [{name: rng.random() for name in sorted(names)} for _ in range(80)]
    labels = ["1", "2"] * 40
    folds = folds_of(labels, [*map(str, range(80))], print)
    report, _ = train([typed_text("Text.", "a", "en")], documents, labels, folds, "weighted")
    assert min(row["error"] for row in report.rows("errors")) > 0.3


def test_a_group_stays_in_one_fold():
    groups = np.repeat(range(25), 3).astype(str)
    folds = folds_of([*"123"] * 25, groups.tolist(), print)
    assert len(folds) == 10
    assert sorted(index for _, held in folds for index in held) == [*range(75)]
    assert all({*groups[known]}.isdisjoint(groups[held]) for known, held in folds)


def test_scores_are_cut_into_classes(tables, refusal, write):
    path = write("a.jsonl", lines(r | {"level": r["level"] + r["group"] / 100} for r in graded()))
    assert "each class needs 3 texts" in refusal("train", path)
    assert [(row["texts"], row["right"]) for row in tables("train", path, "--bins", "2")["confusion"]] == [(10, 1)] * 2


@pytest.mark.parametrize("command", ["compare", "genres", "train"])
def test_classes_that_cannot_be_learnt(refusal, write, levels, command):
    assert "two classes are needed" in refusal(command, levels, "--only", "level=1")
    assert "no text has a label" in refusal(command, write("a.txt", document(EASY, 0)))
    assert "needs 3 texts" in refusal(command, levels, "--only", "group=0,1")
    same = write("same.jsonl", lines(record | {"text": "We see the door."} for record in graded()))
    assert "every measure is constant" in refusal(command, same)


def test_too_few_groups_or_too_many_sets(refusal, levels):
    assert "needs 3 groups" in refusal("train", levels, "--group", "genre")
    assert "two sets, not 10" in refusal("compare", levels, "--label", "group")
