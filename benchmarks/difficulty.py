"""Difficulty against people's ratings, against versions of one article, and on centre-embedded sentences."""

from argparse import ArgumentParser
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from scipy.stats import binomtest, bootstrap, spearmanr

from checker.complexity.formulas import readability
from checker.difficulty.levels import file_difficulty
from checker.difficulty.model import difficulty_model
from checker.languages import LANGUAGES
from training.difficulty.labelled import parsed, rows
from training.difficulty.pool import key_of, records

PAIRS = Path(__file__).parent / "cases" / "embedding.tsv"
MEASURES = ("ours", "Flesch", "length")
VERSIONS = ("en_onestop_docs", "fr_vikidia_docs")


def scores(text: str, language: str) -> tuple[float, float, float]:
    """By `MEASURES`, each turned so that higher is harder. Length is words a sentence."""
    sentences = parsed(text, language)
    rate = difficulty_model(language).rate
    level = file_difficulty([(rate(s).level, s.words, s.block.kind) for s in sentences]) or 0
    return level, -readability(sentences, language)["flesch"], sum(s.words for s in sentences) / len(sentences)


def correlation(ours: np.ndarray, levels: np.ndarray) -> str:
    def rho(*pair: np.ndarray) -> float:
        return float(spearmanr(*pair).statistic)

    interval = bootstrap((ours, levels), rho, paired=True, n_resamples=1000, method="percentile", random_state=0)
    return "{:.3f} ({:.3f} to {:.3f})".format(rho(ours, levels), *interval.confidence_interval)


def report_ratings(name: str, texts: list[dict[str, Any]]) -> None:
    table = np.array([scores(text["text"], name[:2]) for text in texts])
    levels = np.array([text["level"] for text in texts])
    others = [f"{MEASURES[column]} {spearmanr(table[:, column], levels).statistic:.3f}" for column in (1, 2)]
    print(f"{name}, {len(texts)} texts: Spearman {correlation(table[:, 0], levels)}", *others, sep="; ")
    if name.endswith("_sentences"):  # these are on the CEFR scale
        errors = table[:, 0] - levels
        print(f"  mean absolute error {np.abs(errors).mean():.3f}, mean error {errors.mean():+.2f}")


def report_order(name: str, texts: list[dict[str, Any]]) -> None:
    articles = defaultdict(list)
    for text in sorted(texts, key=lambda text: text["level"]):
        articles[text["group"]].append(scores(text["text"], name[:2]))
    # Choices were made on the articles with an even hash.
    held_out = [versions for group, versions in articles.items() if int(key_of(group), 16) % 2]
    for part, chosen in (("held out", held_out), ("all", list(articles.values()))):
        steps = np.array([[np.less(*pair) for pair in pairwise(versions)] for versions in chosen])
        right = steps.all(axis=1).sum(axis=0)
        low, high = binomtest(int(right[0]), len(chosen)).proportion_ci()
        shares = (f"{measure} {count / len(chosen):.1%}" for measure, count in zip(MEASURES, right, strict=True))
        print(f"{name}, {part}, {len(chosen)} articles wholly in order:", *shares, f"(ours {low:.1%} to {high:.1%})")


def report_embedding(language: str) -> None:
    pairs = [texts for code, split, *texts in rows(PAIRS) if (code, split) == (language, "test")]
    above = np.sum([np.greater(scores(hard, language), scores(plain, language)) for hard, plain in pairs], axis=0)
    print(f"{language}, {len(pairs)} embedded sentences above their rewrite:", *map("{} {}".format, MEASURES, above))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help="parts of the names of graded sets; by default, all")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--documents", type=int, default=500, help="the most to draw from a set of documents")
    arguments = parser.parse_args()
    for language in LANGUAGES:
        report_embedding(language)
    for path in sorted((arguments.data / "graded").glob("*.jsonl.xz")):
        name = path.name.partition(".")[0]
        if arguments.sets and not any(part in name for part in arguments.sets):
            continue
        # The model is fitted on CEFR-SP's Wiki-Auto part.
        texts = [text for text in records(path) if text.get("source") != "Wiki-Auto"]
        if name in VERSIONS:
            report_order(name, texts)
        elif name.endswith("_docs"):
            report_ratings(name, Random(0).sample(texts, min(len(texts), arguments.documents)))
        else:
            report_ratings(name, texts)


if __name__ == "__main__":
    main()
