"""Fits each language's `difficulty.json`."""

import argparse
import json
from pathlib import Path

import numpy as np
from sklearn.svm import SVR

from checker.difficulty.model import FORMAT_VERSION
from checker.difficulty.signals import evidence
from checker.languages import FOLDER, LANGUAGES
from training.difficulty.labelled import corpus_sentences, parsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    data = parser.parse_args().data
    for language in LANGUAGES:
        labelled = list(corpus_sentences(data, language))
        signals = [evidence(parsed(item.text, language)[0]).signals for item in labelled]
        levels = np.array([item.level for item in labelled])
        names = list(signals[0])
        while True:
            table = np.array([[row[name] for name in names] for row in signals])
            svm = SVR(kernel="linear", C=0.3).fit(table, levels)
            if svm.coef_.min() > 0:
                break
            del names[svm.coef_.argmin()]
        model = {
            "version": FORMAT_VERSION,
            "intercept": round(svm.intercept_[0], 4),
            "weights": dict(zip(names, svm.coef_[0].round(4).tolist(), strict=True)),
            "easy": dict(zip(names, table[levels < 2.5].mean(axis=0).round(4).tolist(), strict=True)),
        }
        (FOLDER / language / "difficulty.json").write_text(json.dumps(model, indent=1) + "\n", encoding="utf-8")
        print(language, len(levels), f"mean error {np.abs(svm.predict(table) - levels).mean():.2f}")


if __name__ == "__main__":
    main()
