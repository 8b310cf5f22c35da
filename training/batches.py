"""Turns trees into tensors."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from checker.syntax.clues import WordEncoder, word_clues
from checker.syntax.lexicon import Lexicon
from training.trees import Tree, Word

IGNORED = -100
#: A rarer clue is left out, so that the network also learns to manage without it.
RAREST_CLUE = 4
RAREST_LABEL = 10


def feature_string(word: Word) -> str:
    return "|".join(f"{name}={value}" for name, value in sorted((word.feats or {}).items()))


@dataclass
class Inventory:
    """What the network's inputs and outputs stand for."""

    clues: list[str]
    tags: list[str]
    feats: list[str]
    deps: list[str]
    #: The (tag, features) pairs that go together.
    pairs: list[tuple[str, str]]

    @classmethod
    def of(cls, trees: Sequence[Tree], lexicon: Lexicon) -> "Inventory":
        clues: Counter[str] = Counter()
        for text, count in Counter(word.text for tree in trees for word in tree).items():
            for clue in word_clues(text, lexicon.look_up(text)[0]):
                clues[clue] += count
        pairs = Counter((word.tag, feature_string(word)) for tree in trees for word in tree if word.feats is not None)
        kept = sorted(pair for pair, count in pairs.items() if count >= RAREST_LABEL or "Mood=" in pair[1])
        deps = Counter(word.dep for tree in trees for word in tree)
        return cls(
            ["", *sorted(clue for clue, count in clues.items() if count >= RAREST_CLUE)],
            sorted({tag for tag, _ in kept}),
            sorted({feats for _, feats in kept}),
            sorted(dep for dep, count in deps.items() if count >= RAREST_LABEL),
            kept,
        )

    def pair_columns(self) -> tuple[list[int], list[int]]:
        """For each pair, where its tag and its features stand in their lists."""
        return [self.tags.index(tag) for tag, _ in self.pairs], [self.feats.index(feats) for _, feats in self.pairs]


def _groups_alike(sentences: Iterable[Tree], tokens: int) -> Iterator[list[Tree]]:
    """Sentences of one length, about `tokens` tokens at a time."""
    by_length = defaultdict(list)
    for sentence in sentences:
        by_length[len(sentence)].append(sentence)
    for length, group in by_length.items():
        size = max(1, tokens // length)
        yield from (group[start : start + size] for start in range(0, len(group), size))


class Batch(NamedTuple):
    clues: Tensor
    vectors: Tensor
    tags: Tensor
    feats: Tensor
    deps: Tensor
    states: Tensor
    heads: Tensor
    weights: Tensor


class Batcher:
    def __init__(self, inventory: Inventory, lexicon: Lexicon) -> None:
        self._encoder = WordEncoder(inventory.clues, lexicon)
        self._tags, self._feats, self._deps = (
            {name: index for index, name in enumerate(names)}
            for names in (inventory.tags, inventory.feats, inventory.deps)
        )

    def batches(
        self, trees: Iterable[Tree], tokens: int, rng: Random, key: Callable[[Tree], float] | None = None
    ) -> list[Batch]:
        """Shuffled batches of about `tokens` tokens, each of sentences of one length, and near each other by `key`."""
        ordered = list(trees)
        if key:
            ordered.sort(key=key)
        else:
            rng.shuffle(ordered)
        batches = list(map(self.batch, _groups_alike(ordered, tokens)))
        rng.shuffle(batches)
        return batches

    def batch(self, trees: list[Tree]) -> Batch:
        words = [word for tree in trees for word in tree]
        shape = (len(trees), len(trees[0]))
        inputs = torch.from_numpy(self._encoder([word.text for word in words]).reshape(*shape, -1))
        columns = [
            [self._tags.get(word.tag, IGNORED) for word in words],
            [IGNORED if word.feats is None else self._feats.get(feature_string(word), IGNORED) for word in words],
            [self._deps.get(word.dep, IGNORED) for word in words],
            [word.state for word in words],
            [head for tree in trees for head in tree.heads()],
        ]
        tags, feats, deps, states, heads = torch.from_numpy(np.array(columns)).view(-1, *shape)
        # Where punctuation hangs is a convention that no rule reads.
        weights = torch.tensor([0.3 if word.tag == "PUNCT" else word.weight for word in words]).view(shape)
        return Batch(inputs[:, :, 1:], inputs[:, :, 0], tags, feats, deps, states, heads, weights)
