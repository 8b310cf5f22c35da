"""Fits `factors.json` on the same number of sentences from each genre of the corpus."""

import json
from random import Random

import numpy as np

from checker.complexity.features import FEATURES, sentence_features
from checker.complexity.fitting import fit_factors
from checker.readers import read_string
from checker.syntax.pipeline import pipeline
from training.corpus import paragraphs
from training.project import Project, command_line, open_project


def genre_rows(project: Project, genre: str, wanted: int) -> list[list[float]]:
    # Means and loadings are summary statistics, so texts that may not be trained on count too.
    texts = list(paragraphs(project.data / "corpus" / project.language / genre, open_only=False))
    Random(0).shuffle(texts)
    rows: list[list[float]] = []
    for text in texts:
        for block in read_string(text, genre).blocks:
            sentences = pipeline(project.language).sentences(block)
            rows += [
                [features[name] for name in FEATURES]
                for s in sentences
                if s.words > 1 and (features := sentence_features(s))
            ]
        if len(rows) >= wanted:
            return rows[:wanted]
    raise SystemExit(f"{genre} has only {len(rows)} sentences; lower --sentences")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--sentences", type=int, default=5000, help="from each genre")
    arguments = parser.parse_args()
    project = open_project(arguments)
    genres = sorted(path.name for path in (project.data / "corpus" / project.language).glob("*.jsonl.xz"))
    rows = np.array([row for genre in genres for row in genre_rows(project, genre, arguments.sentences)])
    model = fit_factors(rows)
    (project.shipped / "factors.json").write_text(json.dumps(model, indent=1) + "\n", encoding="utf-8")
    for name, factor in model["fitted"].items():
        print(f"{name}: variance {factor['explained_variance']:.1%}, congruence {factor['congruence']:.2f}")


if __name__ == "__main__":
    main()
