"""Scores the sample sentences of Tanguy and Tulechki (2009), which must come out in their order."""

import re
from argparse import ArgumentParser
from pathlib import Path

import checker
from checker.complexity.published import SIGNS
from checker.result import DIMENSIONS


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--paper", type=Path, default=Path("../shared/papers/tanguy-tulechki-2009.txt"))
    paper = parser.parse_args().paper.read_text(encoding="utf-8")
    # Factor 1's long sample is not printed, so the pairs start at factor 2.
    samples = re.findall(r"Sample sentence with high \w+ score: \*(.+?)\*", paper)[1:]
    for factors in ("fitted", "published"):
        for name, sign, *pair in zip(DIMENSIONS[1:], SIGNS[1:], samples[::2], samples[1::2], strict=True):
            high, low = (
                checker.check(text=text, lang="fr", factors=factors).files[0].sentences[0].dimensions[name]
                for text in pair[::sign]
            )
            print(f"{factors:10} {name:10} high {high:+.1f}  low {low:+.1f}  {'in order' if high > low else 'WRONG'}")


if __name__ == "__main__":
    main()
