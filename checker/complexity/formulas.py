"""Syllable counts, and the six classic readability formulas that Tanguy and Tulechki (2009) name.

Flesch is adapted to each language. The other five keep their English weights, so compare them within one language.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from checker.languages import language_data
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE

FORMULAS = ("ari", "coleman_liau", "flesch", "flesch_kincaid", "gunning_fog", "smog")
#: From this many syllables, Gunning and SMOG call a word hard.
_HARD = 3


class Counts(NamedTuple):
    """All that the formulas read. A text's counts are the sums of its sentences'."""

    sentences: float
    words: float
    letters: float
    syllables: float
    hard_words: float


@cache
def _patterns(language: str) -> list[re.Pattern[str]]:
    data = language_data(language, "readability")
    return [re.compile(data.get(name, "(?!)"), re.VERBOSE) for name in ("syllable", "extra", "silent")]


@lru_cache(maxsize=1 << 16)
def syllables(word: str, language: str) -> int:
    """Estimated from the spelling. An elided word (l', 's) has none; a number or an acronym has at least one."""
    parts = word.lower().split("-")
    found, extra, silent = (sum(len(pattern.findall(part)) for part in parts) for pattern in _patterns(language))
    is_elided = word.startswith("'") or word.endswith("'")
    return found if is_elided else max(1, found + extra - silent)


def counts(sentences: Iterable[Sentence]) -> Counts:
    number = words = letters = total = hard = 0
    for sentence in sentences:
        number += 1
        words += sentence.words
        for word in sentence.lower:
            size = sum(map(str.isalnum, word))
            if size or word == CODE:
                beats = syllables(word, sentence.grammar.language)
                letters += size
                total += beats
                hard += beats >= _HARD
    return Counts(number, words, letters, total, hard)


def formulas(text: Counts, language: str) -> dict[str, float]:
    """By the names in `FORMULAS`. Flesch falls as a text gets harder; the others rise."""
    sentences, words = text.sentences or 1, text.words or 1
    length, letters, beats = words / sentences, text.letters / words, text.syllables / words
    constant, by_word, by_syllable = language_data(language, "readability")["flesch"]
    return {
        "ari": 4.71 * letters + 0.5 * length - 21.43,
        "coleman_liau": 5.88 * letters - 29.6 / length - 15.8,
        "flesch": constant - by_word * length - by_syllable * beats,
        "flesch_kincaid": 0.39 * length + 11.8 * beats - 15.59,
        "gunning_fog": 0.4 * (length + 100 * text.hard_words / words),
        "smog": 1.043 * sqrt(30 * text.hard_words / sentences) + 3.1291,
    }


def readability(sentences: Iterable[Sentence], language: str) -> dict[str, float]:
    return formulas(counts(sentences), language)
