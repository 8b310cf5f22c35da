"""A teacher of our own: a parser head over a pretrained encoder."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import numpy as np
import torch
from spacy.util import is_package
from torch import Tensor, nn

from checker.syntax.lexicon import lexicon_of, split_features
from checker.syntax.network import best_tree
from training.batches import Batch, Batcher, Inventory
from training.corpus import Words
from training.project import Project
from training.student import Student
from training.teachers import Encoder, as_names
from training.teachers.encoder import TUNED, HubEncoder
from training.teachers.pipeline import PipelineEncoder
from training.trees import Tree, Word

CHECKPOINT = "teacher.pt"
_REDUCED = 256


class Head(Student):
    """The student's network, reading the encoder's states in place of word vectors."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, inventory: Inventory, width: int, dropout: float = 0.0) -> None:
        super().__init__(inventory, np.zeros((0, _REDUCED), np.float32), dropout, layers=2)
        self.reduce = nn.Linear(width, _REDUCED)
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("deviation", torch.ones(width))
        #: The encoder's states, which `Word.state` indexes.
        self.table = torch.zeros(0, width)

    def encoder_states(self, batch: Batch) -> Tensor:
        return self.table[batch.states]

    def word_vectors(self, batch: Batch) -> Tensor:
        vectors: Tensor = self.reduce(self._drop((self.encoder_states(batch) - self.mean) / self.deviation))
        return vectors


def save_head(head: Head, inventory: Inventory, project: Project) -> None:
    torch.save({"weights": head.state_dict(), "inventory": asdict(inventory)}, project.work / CHECKPOINT)


def trained_head(project: Project) -> tuple[Head, Inventory]:
    saved = torch.load(project.work / CHECKPOINT)
    inventory = Inventory(**saved["inventory"])
    head = Head(inventory, len(saved["weights"]["mean"])).eval()
    head.load_state_dict(saved["weights"])
    return head, inventory


def encoder_of(project: Project) -> Encoder:
    """From an installed spaCy pipeline, or else from the Hugging Face hub."""
    name, layers = (project.config["teacher"][key] for key in ("encoder", "layers"))
    if is_package(name):
        return PipelineEncoder(name, layers)
    tuned = project.work / TUNED
    return HubEncoder(name, layers, tuned if tuned.exists() else None).frozen()


def encode_trees(encoder: Encoder, trees: Sequence[Tree], project: Project) -> Tensor:
    """The encoder's states, in the order in which `number_states` counts words."""
    return torch.from_numpy(
        np.concatenate(encoder([as_names([word.text for word in tree], project) for tree in trees]))
    )


def number_states(trees: Sequence[Tree]) -> None:
    for row, word in enumerate(word for tree in trees for word in tree):
        word.state = row


class EncoderTeacher:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._encoder = encoder_of(project)
        self._head, self._inventory = trained_head(project)
        self._batcher = Batcher(self._inventory, lexicon_of(project.language))

    @torch.no_grad()
    def __call__(self, sentences: Sequence[Words]) -> Iterator[tuple[Tree, np.ndarray]]:
        trees = [Tree(Word(text, "X", None, "dep") for text in as_names(words, self._project)) for words in sentences]
        head, inventory = self._head, self._inventory
        number_states(trees)
        head.table = encode_trees(self._encoder, trees, self._project)
        tag_columns, feats_columns = inventory.pair_columns()
        by_length = defaultdict(list)
        for index, tree in enumerate(trees):
            by_length[len(tree)].append(index)
        for indices in by_length.values():
            batch = self._batcher.batch([trees[index] for index in indices])
            x = head.encode(batch.clues, head.word_vectors(batch))
            roles = head.split_roles(x)
            heads = torch.from_numpy(np.stack([best_tree(arcs) for arcs in head.arcs(*roles[:2]).numpy()]))
            labels = head.labels(roles[2], roles[3], heads).argmax(2).tolist()
            pairs = (head.tag(x)[:, :, tag_columns] + head.feats(x)[:, :, feats_columns]).argmax(2).tolist()
            for row, index in enumerate(indices):
                tree = Tree(
                    Word(
                        text, inventory.pairs[pair][0], split_features(inventory.pairs[pair][1]), inventory.deps[label]
                    )
                    for text, pair, label in zip(sentences[index], pairs[row], labels[row], strict=True)
                )
                yield tree.linked(heads[row].tolist()), x[row].numpy()
