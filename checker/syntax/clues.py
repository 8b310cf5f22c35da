"""What the network is told about a word. Training and parsing share this."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from checker.syntax.lexicon import Entry, Lexicon

#: The most clues that a word has; fewer are padded.
CLUES = 12


def word_clues(word: str, entry: Entry) -> list[str]:
    lower = "".join("0" if letter.isdigit() else letter for letter in word.lower())
    kinds = ("X" if c.isupper() else "x" if c.isalpha() else "0" if c.isdigit() else c for c in word)
    shape = "".join("".join(run)[:2] for _, run in groupby(kinds))[:6]
    spelling = [f"w {lower}", f"shape {shape}", f"s2 {lower[-2:]}", f"s3 {lower[-3:]}", f"s4 {lower[-4:]}"]
    facts = list(entry.clues) or ["unknown", f"s1 {lower[-1:]}", f"p3 {lower[:3]}"]
    if entry.lemmas:
        # Inflected forms share what was learnt of their lemma, such as the prepositions it takes.
        _, _, cut, ending = entry.lemmas[0]
        facts.append(f"l {lower[: len(lower) - cut]}{ending}")
    return (spelling + facts)[:CLUES]


class WordEncoder:
    """Words as rows of numbers: the word's vector, then its clues."""

    def __init__(self, known_clues: Sequence[str], lexicon: Lexicon) -> None:
        self._clue_rows = {clue: row for row, clue in enumerate(known_clues)}
        self._lexicon = lexicon
        self._encoded = lru_cache(maxsize=1 << 17)(self._encode)

    def __call__(self, words: Sequence[str]) -> np.ndarray:
        rows = bytearray().join(map(self._encoded, words))
        return np.frombuffer(rows, np.int64).reshape(len(words), 1 + CLUES)

    def _encode(self, word: str) -> bytes:
        entry, vector = self._lexicon.look_up(word)
        rows = [self._clue_rows.get(clue, 0) for clue in word_clues(word, entry)]
        return np.array([vector, *rows, *[0] * (CLUES - len(rows))], np.int64).tobytes()
