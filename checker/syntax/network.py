"""Runs a shipped parser on one sentence."""

import gzip
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache

import numpy as np
import onnxruntime
from ufal.chu_liu_edmonds import chu_liu_edmonds

from checker.languages import FOLDER
from checker.syntax.clues import WordEncoder
from checker.syntax.lexicon import lexicon_of, split_features, verb_form
from checker.syntax.parse import Parse

#: Scoring arcs is quadratic, so a longer sentence is parsed in pieces.
LONGEST_PIECE = 200
_FORBIDDEN = -1e4


class Network:
    """Sentences are run one at a time. In a batch they would share a quantisation scale,
    and one sentence's tree could depend on another."""

    def __init__(self, language: str) -> None:
        folder = FOLDER / language
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Both spend their time outside the interpreter, so a page waits only for the slower.
        with ThreadPoolExecutor(1) as background:
            lexicon = background.submit(lexicon_of, language)
            self._session = onnxruntime.InferenceSession(folder / "parser.onnx", options, ["CPUExecutionProvider"])
            inventory = json.loads(gzip.decompress((folder / "parser.json.gz").read_bytes()))
        self._lexicon = lexicon.result()
        self._encode = WordEncoder(inventory["clues"], self._lexicon)
        self._relations: list[str] = inventory["deps"]
        self._tags = [(tag, features, verb_form(split_features(features))) for tag, features in inventory["pairs"]]
        self._lemma = lru_cache(maxsize=1 << 16)(self._lexicon.lemma)
        self._penalties = lru_cache(maxsize=1 << 16)(self._word_penalties)
        self._form_penalties = cache(self._penalties_outside)

    def __call__(self, words: Sequence[str]) -> Parse:
        tags: list[tuple[str, str, str]] = []
        heads: list[int] = []
        relations: list[str] = []
        for start in range(0, len(words), LONGEST_PIECE):
            piece_tags, piece_heads, labels = self._run(words[start : start + LONGEST_PIECE])
            tags += [self._tags[tag] for tag in piece_tags]
            heads += [start + head for head in piece_heads]
            relations += [self._relations[label] for label in labels]
        first_root, *other_roots = (word for word, head in enumerate(heads) if word == head)
        relations = ["dep" if relation == "root" else relation for relation in relations]
        relations[first_root] = "root"
        for root in other_roots:
            heads[root], relations[root] = first_root, "parataxis"
        lemmas = [self._lemma(word, tag, form) for word, (tag, _, form) in zip(words, tags, strict=True)]
        return Parse([tag[0] for tag in tags], [tag[1] for tag in tags], lemmas, heads, relations)

    def _run(self, words: Sequence[str]) -> tuple[list[int], list[int], list[int]]:
        inputs = {
            "words": self._encode(words),
            "tag_penalties": np.frombuffer(b"".join(map(self._penalties, words)), np.float32).reshape(len(words), -1),
            "forced_heads": np.full(len(words), -1, np.int64),
        }
        tags, heads, labels, arcs = self._session.run(None, inputs)
        if not is_tree(heads.tolist()):
            inputs["forced_heads"] = best_tree(arcs)
            tags, heads, labels, arcs = self._session.run(None, inputs)
        return tags.tolist(), heads.tolist(), labels.tolist()

    def _word_penalties(self, word: str) -> bytes:
        forms = self._lexicon.look_up(word)[0].verb_forms
        return self._form_penalties(None if forms is None else tuple(forms))

    def _penalties_outside(self, forms: tuple[str, ...] | None) -> bytes:
        """Rules out the verb forms that the dictionary says a word cannot be."""
        allowed = [forms is None or not form or form in forms for _, _, form in self._tags]
        return np.where(allowed, 0, _FORBIDDEN).astype(np.float32).tobytes()


@cache
def network_of(language: str) -> Network:
    return Network(language)


def is_tree(heads: Sequence[int]) -> bool:
    """One root, and no cycle."""
    if sum(word == head for word, head in enumerate(heads)) != 1:
        return False
    reached = heads
    for _ in range(len(heads).bit_length()):  # each round doubles the steps taken towards the root
        reached = [reached[word] for word in reached]
    return len(set(reached)) == 1


def best_tree(arcs: np.ndarray) -> np.ndarray:
    """The maximum spanning tree of scores[dependent, head], whose diagonal scores the root."""
    size = len(arcs)
    scores = np.full((size + 1, size + 1), np.nan)
    scores[1:, 1:] = arcs
    np.fill_diagonal(scores, np.nan)
    scores[1:, 0] = arcs.diagonal() + _FORBIDDEN  # a second root can never pay for itself
    heads = np.array(chu_liu_edmonds(scores)[0][1:], np.int64) - 1
    return np.where(heads < 0, np.arange(size), heads)
