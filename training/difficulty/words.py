"""Derives `words.txt.gz`, the rarity of each lemma, from wordfreq."""

import argparse
import gzip
from collections import defaultdict
from math import log10

from wordfreq import get_frequency_dict

from checker.difficulty.vocabulary import FORMAT_VERSION, UNLISTED
from checker.languages import FOLDER, LANGUAGES
from checker.syntax.lexicon import lexicon_of
from checker.syntax.tokens import plain_spelling

#: On the Zipf scale: the base-10 logarithm of uses in a billion words.
COMMONEST = 5.5


def lemma_frequencies(language: str) -> dict[str, float]:
    """On the Zipf scale. A form that several lemmas share counts for each."""
    lexicon = lexicon_of(language)
    totals: dict[str, float] = defaultdict(float)
    for spelling, frequency in get_frequency_dict(language).items():
        form = plain_spelling(spelling)
        if frequency > 3e-8 and form.isalpha():
            options = lexicon.look_up(form)[0].lemmas
            lemmas = {form[: len(form) - cut] + ending for tag, _, cut, ending in options if tag != "PROPN"}
            for lemma in lemmas if options else [form]:
                totals[lemma] += frequency
    return {lemma: log10(total) + 9 for lemma, total in totals.items()}


def write_table(language: str) -> None:
    by_rarity = defaultdict(list)
    for lemma, zipf in lemma_frequencies(language).items():
        if (rarity := round(max(COMMONEST - zipf, 0.0), 1)) < UNLISTED - 0.2:
            by_rarity[rarity].append(lemma)
    lines = [f"version {FORMAT_VERSION}", *(f"{r} {' '.join(sorted(by_rarity[r]))}" for r in sorted(by_rarity))]
    (FOLDER / language / "words.txt.gz").write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    for code in LANGUAGES:
        write_table(code)
