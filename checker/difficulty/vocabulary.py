"""How rare each word is."""

import gzip
from functools import cache, lru_cache

from checker.languages import FOLDER
from checker.syntax.lexicon import lexicon_of

FORMAT_VERSION = 1
TABLE = "words.txt.gz"
#: Rarity is in powers of ten below the commonest words. This is that of a word which is not in the table.
UNLISTED = 3.0
#: From this rarity, about three uses in a million words, a word is rare.
RARE = 2.0


@cache
def rarities(language: str) -> dict[str, float]:
    """By lower-case lemma. After its version, the file has a rarity and its words on each line."""
    _, *lines = gzip.decompress((FOLDER / language / TABLE).read_bytes()).decode().splitlines()
    table: dict[str, float] = {}
    for rarity, *words in map(str.split, lines):
        table.update(dict.fromkeys(words, float(rarity)))
    return table


def possible_lemmas(form: str, language: str) -> set[str]:
    """As a common word, not as a name."""
    options = lexicon_of(language).look_up(form)[0].lemmas
    return {form[: len(form) - cut] + ending for tag, _, cut, ending in options if tag != "PROPN"}


@lru_cache(maxsize=1 << 16)
def rarity_of(form: str, lemma: str, language: str) -> float:
    """That of the commonest lemma that the form can have, so that a wrong tag does not make a word rare."""
    table = rarities(language)
    rarity = min(table.get(word, UNLISTED) for word in (form, lemma.lower(), *possible_lemmas(form, language)))
    if rarity == UNLISTED and "-" in form:
        return max(rarity_of(part, part, language) if part else 0.0 for part in form.split("-"))
    return rarity
