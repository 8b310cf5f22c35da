"""The student network: summed clues and a word vector, BiLSTMs, and heads for tags, arcs and labels."""

import numpy as np
import torch
from torch import Tensor, nn

from training.batches import Batch, Inventory

CLUE_WIDTH = 96
#: Word vectors have unit variance, which would drown the clues.
VECTOR_SCALE = 0.5
HIDDEN = 160
LAYERS = 3
#: The student imitates this many principal components of the teacher's last layer.
STATE_WIDTH = 128
ARC_WIDTH = 128
LABEL_WIDTH = 96
#: Arcs longer than this share one learnt bias.
FARTHEST = 20


class Student(nn.Module):
    vectors: Tensor

    def __init__(self, inventory: Inventory, vectors: np.ndarray, dropout: float = 0.0, layers: int = LAYERS) -> None:
        super().__init__()
        clues, tags, feats, deps = map(len, (inventory.clues, inventory.tags, inventory.feats, inventory.deps))
        width = 2 * HIDDEN
        self.clues = nn.Embedding(clues, CLUE_WIDTH, padding_idx=0)
        nn.init.normal_(self.clues.weight[1:], std=0.1)
        self.register_buffer("vectors", torch.from_numpy(vectors) * VECTOR_SCALE, persistent=False)
        inputs = [CLUE_WIDTH + vectors.shape[1]] + [width] * (layers - 1)
        self.layers = nn.ModuleList(nn.LSTM(size, HIDDEN, bidirectional=True, batch_first=True) for size in inputs)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in inputs)
        self.dropout = dropout
        self.tag = nn.Linear(width, tags)
        self.feats = nn.Linear(width, feats)
        self.state = nn.Linear(width, STATE_WIDTH)
        self.roles = nn.Linear(width, 2 * ARC_WIDTH + 2 * LABEL_WIDTH)
        self.biaffine = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.root = nn.Linear(ARC_WIDTH, 1)
        self.distance = nn.Parameter(torch.zeros(2 * FARTHEST + 1))
        self.label = nn.Linear(3 * LABEL_WIDTH, deps)
        self.root_label = nn.Parameter(torch.zeros(LABEL_WIDTH))

    def _drop(self, x: Tensor) -> Tensor:
        """One mask for a whole sentence: it is cheaper to draw, and suits recurrent layers."""
        if not self.training:
            return x
        return x * ((torch.rand(x.shape[0], 1, x.shape[2]) > self.dropout) / (1 - self.dropout))

    def word_vectors(self, batch: Batch) -> Tensor:
        return self.vectors[batch.vectors]

    def encode(self, clues: Tensor, vectors: Tensor) -> Tensor:
        """Sentences in a batch all have the same length, so nothing is padded."""
        x = torch.cat([self.clues(clues).sum(2), vectors], 2)
        stream: Tensor | float = 0.0
        for layer, norm in zip(self.layers, self.norms, strict=True):
            stream = stream + layer(self._drop(x))[0]
            x = norm(stream)
        return self._drop(x)

    def split_roles(self, x: Tensor) -> tuple[Tensor, ...]:
        """Each word as dependent and as head, for arcs and then for labels."""
        roles = nn.functional.leaky_relu(self.roles(x), 0.1)
        return tuple(roles.split([ARC_WIDTH, ARC_WIDTH, LABEL_WIDTH, LABEL_WIDTH], 2))

    def arcs(self, dependent: Tensor, head: Tensor) -> Tensor:
        """[sentence, dependent, head]. A word that heads itself is the root."""
        places = torch.arange(dependent.shape[1])
        offsets = places[None] - places[:, None]
        scores = self.biaffine(dependent) @ head.transpose(1, 2) * ARC_WIDTH**-0.5
        scores = scores + self.distance[offsets.clamp(-FARTHEST, FARTHEST) + FARTHEST]
        return torch.where(offsets == 0, self.root(dependent), scores)

    def labels(self, dependent: Tensor, head: Tensor, heads: Tensor) -> Tensor:
        chosen = head.gather(1, heads[:, :, None].expand(-1, -1, LABEL_WIDTH))
        chosen = torch.where((heads == torch.arange(heads.shape[1]))[:, :, None], self.root_label, chosen)
        scores: Tensor = self.label(torch.cat([dependent, chosen, dependent * chosen], 2))
        return scores
