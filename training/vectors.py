"""Packs a pipeline's word vectors into 32 bytes a word, by product quantisation."""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import wordfreq
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from spacy.vocab import Vocab

from checker.syntax.tokens import plain_spelling

FILE = "vectors.npz"
#: A vector is cut into parts, and each part is stored as the number of its nearest centroid.
PARTS = 32
PART_WIDTH = 4
CENTROIDS = 256
#: The commonest words have a row of their own. The lexicon numbers rows in 16 bits.
ROWS = 60_000
#: A word outside the dictionary is listed only if it is among this many commonest.
WORDS = 120_000
_CHUNK = 1000


class Packed(NamedTuple):
    """Row 0 is for words without a vector."""

    #: [row, part]
    codes: np.ndarray
    #: [part, code, width]
    centroids: np.ndarray

    @classmethod
    def of(cls, table: np.ndarray) -> "Packed":
        parts = table.reshape(len(table), -1, PART_WIDTH).swapaxes(0, 1)
        fits = [KMeans(CENTROIDS, max_iter=15, init="random", n_init=1, random_state=0).fit(part) for part in parts]
        return cls(
            np.stack([fit.labels_ for fit in fits], 1).astype(np.uint8),
            np.stack([fit.cluster_centers_ for fit in fits]).astype(np.float32),
        )

    @classmethod
    def load(cls, folder: Path) -> "Packed":
        return cls(**np.load(folder / FILE))

    def save(self, folder: Path) -> None:
        np.savez(folder / FILE, codes=self.codes, centroids=self.centroids)

    def table(self) -> np.ndarray:
        parts: np.ndarray = self.centroids[np.arange(len(self.centroids)), self.codes]
        return parts.reshape(len(self.codes), -1)


def source_rows(vocab: Vocab) -> dict[str, int]:
    """Each lower-case word's row in the pipeline. A word that is spelt so there wins over its variants."""
    rows: dict[str, int] = {}
    for key, row in vocab.vectors.key2row.items():
        text = vocab.strings[key]
        word = plain_spelling(text).lower()
        if word == text or word not in rows:
            rows[word] = row
    return rows


def commonest_first(words: Collection[str], language: str, corpus: Counter[str]) -> list[str]:
    """By their share of general text and of our corpus. A pipeline's own order may be alphabetical, or none."""
    shares: dict[str, float] = dict.fromkeys(words, 0)
    total = corpus.total()
    for word, share in [*wordfreq.get_frequency_dict(language).items(), *((w, n / total) for w, n in corpus.items())]:
        if (word := plain_spelling(word)) in shares:
            shares[word] += share
    return sorted(shares, key=lambda word: -shares[word])


def word_vectors(
    data: np.ndarray, sources: Mapping[str, int], ranked: list[str], known: Collection[str]
) -> tuple[Packed, dict[str, int]]:
    """The table, and the row of each word that is common or `known`, commonest first."""
    words = [word for rank, word in enumerate(ranked) if rank < WORDS or word in known]
    vectors = _unit(data[[sources[word] for word in words]])
    reduced = PCA(PARTS * PART_WIDTH, random_state=0).fit(vectors[:ROWS]).transform(vectors)
    own = reduced[:ROWS]
    # A rarer word borrows the row of its nearest neighbour.
    rows, directions = [*range(len(own))], _unit(own).T
    for start in range(ROWS, len(words), _CHUNK):
        rows += (reduced[start : start + _CHUNK] @ directions).argmax(axis=1).tolist()
    table = np.vstack([np.zeros_like(own[0]), own / own.std()])
    return Packed.of(table), {word: row + 1 for word, row in zip(words, rows, strict=True)}


def _unit(vectors: np.ndarray) -> np.ndarray:
    scaled: np.ndarray = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)
    return scaled
