"""How rare each word is."""

import gzip
from functools import cache, lru_cache
from typing import NamedTuple

from checker.languages import FOLDER
from checker.syntax.lexicon import lexicon_of

FORMAT_VERSION = 1
TABLE = "words.txt.gz"
#: Rarity is in powers of ten below the commonest words. This is that of a word which is not in the table.
UNLISTED = 3.0
#: From this rarity, about three uses in a million words, a word is rare.
RARE = 2.0
#: Longer words are compounds, and no harder for it.
_LONGEST = 16


class Entry(NamedTuple):
    rarity: float
    #: Without inflection.
    letters: int
    is_capitalised: bool
    #: Whether the dictionary has it other than as a name.
    is_common_word: bool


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
def look_up(spelling: str, lemma: str, language: str) -> Entry | None:
    """None for what is not made of letters."""
    form = spelling.lower()
    if not form.replace("-", "").isalpha():
        return None
    table = rarities(language)
    lemmas = possible_lemmas(form, language)
    # The commonest lemma that the form can have, so that a wrong tag does not make a word rare.
    rarity = min([table.get(word, UNLISTED) for word in (form, lemma.lower(), *lemmas)])
    if rarity == UNLISTED and "-" in form:
        rarity = max(entry.rarity for part in form.split("-") if (entry := look_up(part, part, language)))
    return Entry(rarity, min(len(form), len(lemma), _LONGEST), form != spelling, bool(lemmas) or not rarity)
