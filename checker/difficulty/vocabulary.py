"""How rare each word is."""

import gzip
from functools import cache

from checker.languages import FOLDER

FORMAT_VERSION = 1
#: Rarity is in powers of ten below the commonest words. This is that of a word which is not in the table.
UNLISTED = 3.0


@cache
def rarities(language: str) -> dict[str, float]:
    """By lower-case lemma. After its version, the file has a rarity and its words on each line."""
    _, *lines = gzip.decompress((FOLDER / language / "words.txt.gz").read_bytes()).decode().splitlines()
    table: dict[str, float] = {}
    for rarity, *words in map(str.split, lines):
        table.update(dict.fromkeys(words, float(rarity)))
    return table
