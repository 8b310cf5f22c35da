"""Measures inflection and joining against treebanks, and the levels against graded word lists."""

import csv
import lzma
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from benchmarks.treebanks import HALVED, HELD_OUT
from checker.syntax.inflection import inflect, inherent_features
from checker.syntax.joining import joined
from checker.syntax.lexicon import split_features
from checker.syntax.tokens import plain_spelling

_TAGS = ("NOUN", "ADJ", "VERB", "AUX", "DET", "PRON")
_GRADED = {"fr": ["flelex"], "en": ["cefrj", "kelly"], "ru": ["kelly"]}
_RULES = Path(__file__).parent.parent / "rules"

#: Form, lemma, tag and features.
Word = tuple[str, str, str, str]


def gold_words(path: Path) -> Iterator[Word]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for row in (line.split("\t") for line in lines):
            if row[0].isdigit():
                yield plain_spelling(row[1]), plain_spelling(row[2]).lower(), row[3], row[5]


def _is_shortened(form: str) -> bool:
    """Contractions are not inflections: it's, can't, won't."""
    return form.startswith("'") or form.lower() in ("ca", "wo")


def measure_forms(language: str, words: list[Word], errors: int) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    wrong: Counter[tuple[str, ...]] = Counter()

    def count(name: str, found: str | None, gold: str, *context: str) -> None:
        counts.update({(name, "asked"): 1, (name, "answered"): found is not None, (name, "right"): found == gold})
        if found not in (None, gold):
            wrong[name, str(found), gold, *context] += 1

    for (form, lemma, tag, text), (following, *_) in pairwise(words):
        features = split_features(text)
        if "Typo" in features or "Abbr" in features or not lemma.replace("-", "").isalpha():
            continue
        if tag in _TAGS and not _is_shortened(form):
            found = inflect(language, lemma, tag, features)
            # The table gives "le" and "ce", where the text may have "l'" and "cet".
            if found and found != form.lower() and tag in ("DET", "PRON"):
                found = joined(language, found, following, features)[0]
            for name in (tag, "all forms"):
                count(name, found and found.lower(), form.lower(), lemma, text)
        for name in {"NOUN": ("Gender", "Animacy"), "VERB": ("Aspect",)}.get(tag, ()):
            if name in features:
                count(name, inherent_features(language, lemma, tag).get(name), features[name], lemma)
        if tag in ("DET", "PRON", "ADP", "SCONJ", "ADV"):
            count("joining", joined(language, form, following, features)[0], form, following)
    for name in sorted({name for name, _ in counts}):
        asked, answered, right = (counts[name, key] for key in ("asked", "answered", "right"))
        print(f"{name:10} coverage {answered / asked:.3f}  accuracy {right / max(answered, 1):.4f}  of {asked}")
    for error, times in [pair for pair in wrong.most_common() if pair[0][0] != "all forms"][:errors]:
        print(times, *error)


def measure_levels(language: str, lexicons: Path) -> None:
    levels = [
        set((_RULES / language / f"level_{level}.txt").read_text(encoding="utf-8").splitlines()[1:]) for level in (1, 2)
    ]
    for name in _GRADED[language]:
        grades: dict[str, int] = {}
        with lzma.open(lexicons / f"{language}_{name}.tsv.xz", "rt", encoding="utf-8") as lines:
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
                for word in plain_spelling(row["word"]).lower().split("/"):
                    grades[word] = min(int(row["level"]), grades.get(word, 6))
        a1, a2, b1 = ({word for word, grade in grades.items() if grade <= most} for most in (1, 2, 3))
        first, both = levels[0], levels[0] | levels[1]
        print(
            f"{name}: level 1 within A1-A2 {len(first & a2) / len(first):.0%}, "
            f"both levels within A1-B1 {len(both & b1) / len(both):.0%}, "
            f"A1 within both levels {len(both & a1) / len(a1):.0%}"
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="make choices on dev only")
    parser.add_argument("--errors", type=int, default=0, help="show this many of the commonest")
    arguments = parser.parse_args()
    language = arguments.language
    name = HALVED[language] if arguments.split == "dev" else HELD_OUT[language][0]
    words = list(gold_words(arguments.data / "treebanks" / language / f"{name}.conllu.xz"))
    measure_forms(language, words, arguments.errors)
    measure_levels(language, arguments.data / "lexicons")


if __name__ == "__main__":
    main()
