"""Compares the simple/complex classifiers of Baranova and Elipasheva: expert rules, an SVM, and both together."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.metrics import accuracy_score, precision_score, recall_score
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from checker.complexity.features import FEATURES
from checker.difficulty.signals import evidence
from checker.engine import MEASURES
from checker.languages import LANGUAGES
from checker.rules.library import Library
from checker.syntax.sentence import Sentence
from training.difficulty.fitting import fit_model, signal_table
from training.difficulty.labelled import HERE, labelled_sentences, parsed
from training.difficulty.pool import records
from training.difficulty.words import CEILINGS

#: A sentence is complex if it is nearer to B2 than to B1.
COMPLEX = 3.5
#: The paper's lexical test: this share of a simple sentence's words are in a learner's minimum.
LEXICAL_MINIMUM = 0.7
CORE_RULES = ("complex-tense", "long-sentence", "long-subject", "noun-chain", "passive-voice")


class Sample(NamedTuple):
    """A row for each sentence."""

    levels: np.ndarray
    signals: np.ndarray
    features: np.ndarray
    expert_hits: np.ndarray
    core_hits: np.ndarray
    fails_minimum: np.ndarray

    def part(self, chosen: np.ndarray) -> "Sample":
        return Sample._make(column[chosen] for column in self)


def sample_of(rated: Sequence[tuple[Sentence, float]], language: str) -> Sample:
    library = Library([str(HERE / "expert_rules")], MEASURES)

    def hits(names: Sequence[str]) -> np.ndarray:
        rules = [library.compile(rule, language) for rule in map(library.find, names) if language in rule.languages]
        return np.array([[any(rule.check(sentence)) for rule in rules] for sentence, _ in rated])

    found = [evidence(sentence) for sentence, _ in rated]
    known = [np.mean([word.rarity <= CEILINGS["B1"] for word in each.vocabulary] or [True]) for each in found]
    return Sample(
        np.array([level for _, level in rated]),
        np.array([each.signals for each in found]),
        np.array([[sentence.measures[name] for name in FEATURES] for sentence, _ in rated]),
        hits(library.own),
        hits(CORE_RULES),
        np.array(known) < LEXICAL_MINIMUM,
    )


def verdicts(train: Sample, test: Sample) -> Iterator[tuple[str, np.ndarray]]:
    """Each classifier's name, and which sentences of `test` it calls complex."""
    is_complex = train.levels >= COMPLEX
    votes, test_votes = (part.expert_hits.sum(axis=1) + part.fails_minimum for part in (train, test))
    needed = max(range(1, 5), key=lambda count: accuracy_score(is_complex, votes >= count))
    yield "rules: any matches", test.expert_hits.sum(axis=1) > 0
    yield "rules and lexical minimum: vote", test_votes >= needed

    def svm(kernel: str, *columns: str) -> np.ndarray:
        known, unknown = (
            np.column_stack([signal_table(list(part.signals)), *(getattr(part, name) for name in columns)])
            for part in (train, test)
        )
        return np.array(make_pipeline(StandardScaler(), SVC(kernel=kernel)).fit(known, is_complex).predict(unknown))

    yield "SVM, linear", svm("linear")
    yield "SVM, RBF, with the 21 features", svm("rbf", "features")
    yield "SVM, linear, with expert and core rules", svm("linear", "expert_hits", "core_hits", "fails_minimum")
    model = fit_model(list(train.signals), train.levels, np.ones(len(train.levels)))
    yield "SVM regression (shipped)", np.array([model.level(signals) >= COMPLEX for signals in test.signals])


def report(title: str, splits: Sequence[tuple[Sample, Sample]]) -> None:
    truth = np.concatenate([test.levels >= COMPLEX for _, test in splits])
    answers: dict[str, list[bool]] = defaultdict(list)
    for train, test in splits:
        for name, verdict in verdicts(train, test):
            answers[name] += list(verdict)
    print(f"{title}: {len(truth)} sentences, {truth.mean():.0%} complex. Accuracy, precision, recall:")
    for name, answer in answers.items():
        print(
            f"  {name:42}",
            *(f"{score(truth, answer):.3f}" for score in (accuracy_score, precision_score, recall_score)),
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--readme", action="store_true", help="also score on ReadMe++; make no choice on that")
    arguments = parser.parse_args()
    for language in LANGUAGES:
        labelled = [item for item in labelled_sentences(arguments.data, language) if item.source == "model-labelled"]
        ours = sample_of([(item.sentence, item.level) for item in labelled], language)
        folds = GroupKFold(5).split(ours.levels, groups=[item.group for item in labelled])
        report(f"{language}, cross-validated", [(ours.part(train), ours.part(test)) for train, test in folds])
        if arguments.readme:
            texts = records(arguments.data / "graded" / f"{language}_readme_sentences.jsonl.xz")
            rated = [(found[0], text["level"]) for text in texts if len(found := parsed(text["text"], language)) == 1]
            report(f"{language}, ReadMe++", [(ours, sample_of(rated, language))])


if __name__ == "__main__":
    main()
