"""Rebuilds each language's word table and difficulty model."""

import json
from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from checker.difficulty.model import FORMAT_VERSION, MODEL
from checker.difficulty.signals import evidence
from checker.languages import FOLDER, LANGUAGES
from training.difficulty.fitting import fit_model
from training.difficulty.labelled import labelled_sentences
from training.difficulty.words import write_table


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="corpora and graded sets")
    data = parser.parse_args().data
    for language in LANGUAGES:
        write_table(language)
        labelled = labelled_sentences(data, language)
        model = fit_model(
            [evidence(item.sentence).signals for item in labelled],
            np.array([item.level for item in labelled]),
            np.array([item.weight for item in labelled]),
        )
        stored = json.dumps({"version": FORMAT_VERSION, **model._asdict()}, indent=1)
        (FOLDER / language / MODEL).write_text(stored + "\n", encoding="utf-8")
        print(f"{language}: fitted on {len(labelled)} sentences")


if __name__ == "__main__":
    main()
