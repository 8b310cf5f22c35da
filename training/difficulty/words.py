"""Derives the rarity of each lemma from wordfreq, and lowers it for everyday words."""

import gzip
from collections import defaultdict
from math import log10
from pathlib import Path

import yaml
from wordfreq import get_frequency_dict

from checker.languages import FOLDER
from checker.syntax.tokens import plain_spelling
from checker.syntax.vocabulary import FORMAT_VERSION, TABLE, UNLISTED, possible_lemmas

#: On the Zipf scale: the base-10 logarithm of uses in a billion words.
COMMONEST = 5.5
#: Rarer words are left out, which keeps the table small.
RAREST_LISTED = 2.7
#: The most that a word of each level in `vocabulary.yaml` can have.
CEILINGS = {"A1": 0.0, "A2": 0.5, "B1": 0.9}


def lemma_rarities(language: str) -> dict[str, float]:
    """A form that several lemmas share counts for each."""
    totals: dict[str, float] = defaultdict(float)
    for spelling, frequency in get_frequency_dict(language).items():
        form = plain_spelling(spelling)
        if frequency > 3e-8 and form.replace("'", "").isalpha():
            for lemma in possible_lemmas(form, language) or [form]:
                totals[lemma] += frequency
    rarities = {lemma: round(max(COMMONEST - log10(total) - 9, 0.0), 1) for lemma, total in totals.items()}
    everyday = yaml.safe_load((Path(__file__).parent / language / "vocabulary.yaml").read_bytes())
    for level, words in everyday.items():
        rarities |= {word: min(rarities.get(word, UNLISTED), CEILINGS[level]) for word in words.split()}
    return rarities


def write_table(language: str) -> None:
    by_rarity = defaultdict(list)
    for lemma, rarity in sorted(lemma_rarities(language).items()):
        if rarity <= RAREST_LISTED:
            by_rarity[rarity].append(lemma)
    lines = [f"version {FORMAT_VERSION}", *(f"{rarity} {' '.join(by_rarity[rarity])}" for rarity in sorted(by_rarity))]
    (FOLDER / language / TABLE).write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
