"""What a student learns from a teacher beyond its trees: its last layer, and how sure it was of each arc."""

import numpy as np
import torch
from sklearn.decomposition import PCA
from torch import Tensor
from torch.nn.functional import cross_entropy

from training.batches import Batch
from training.student import STATE_WIDTH, Student

STATE_WEIGHT = 1.5
ARC_WEIGHT = 2.0
#: A network that has learnt its gold trees is too sure of itself, so its scores are divided by this.
TEMPERATURE = 2.0
_SAMPLE = 20_000


class Imitation:
    def __init__(self, states: np.ndarray, head: Student | None) -> None:
        """`states` are the teacher's last layer, which `Word.state` indexes. A stock pipeline has no `head`."""
        self._states, self._head = torch.from_numpy(states), head
        sample = states[:: len(states) // _SAMPLE + 1].astype(np.float32)
        reduction = PCA(STATE_WIDTH, random_state=0).fit(sample)
        # Half-way whitening: the small components count too, but less.
        scale = reduction.explained_variance_**0.25
        scale *= (reduction.transform(sample) / scale).std()
        self._mean, self._projection = map(torch.from_numpy, (reduction.mean_, reduction.components_.T / scale))

    def __call__(self, guesses: Tensor, arcs: Tensor, batch: Batch) -> Tensor:
        """The loss, from the student's guess at each state and its scores for arcs."""
        states, is_taught = self._states[batch.states].float(), batch.states >= 0
        errors = (guesses - (states - self._mean) @ self._projection).square().mean(2)
        total: Tensor = STATE_WEIGHT * (errors * is_taught).sum()
        if self._head is None:
            return total
        with torch.no_grad():
            scores = self._head.arcs(*self._head.split_roles(states)[:2])
        # Not where a rewrite has brought new words, nor where a review has overruled the teacher.
        weights = batch.weights * is_taught.all(1, keepdim=True) * (scores.argmax(2) == batch.heads)
        chances = (scores / TEMPERATURE).softmax(2)
        costs = cross_entropy(arcs.flatten(0, 1) / TEMPERATURE, chances.flatten(0, 1), reduction="none")
        return total + ARC_WEIGHT * (costs * weights.flatten()).sum()
