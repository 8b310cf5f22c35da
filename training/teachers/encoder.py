"""A pretrained encoder's view of each word in its sentence."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor

from training.arithmetic import HAS_MATRIX_UNITS
from training.teachers.int8 import quantise

#: Where the encoder is kept once it is fine-tuned, in the working folder.
TUNED = "encoder"
_BATCH_PIECES = 1000
_LONGEST = 510


class HubEncoder:
    """Syntax is clearest in the middle of an encoder, so the layers above `layers`, first to last, never run."""

    def __init__(self, name: str, layers: Sequence[int], tuned: Path | None = None) -> None:
        first, last = layers
        self._layers = slice(first, last + 1)
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        # On sentences, plain attention is the quickest to train.
        self.network: Any = transformers.AutoModel.from_pretrained(
            tuned or name, num_hidden_layers=last, add_pooling_layer=False, attn_implementation="eager"
        )

    def frozen(self) -> "HubEncoder":
        """Makes it quick, and unfit to train."""
        if HAS_MATRIX_UNITS:
            self.network.bfloat16()
        else:
            quantise(self.network)
        return self

    def split(self, sentences: Sequence[Sequence[str]]) -> list[Any]:
        """Each sentence's subwords."""
        words = list(map(list, sentences))
        return list(self._tokenizer(words, is_split_into_words=True, truncation=True, max_length=_LONGEST).encodings)

    def states(self, encodings: Sequence[Any], words: int) -> Tensor:
        """[sentence, word, …], padded to so many words. A word's state is the mean of its subwords'."""
        padding = self._tokenizer.pad_token_id
        ids = _padded([encoding.ids for encoding in encodings], padding)
        layers = self.network(ids, attention_mask=ids != padding, output_hidden_states=True).hidden_states
        owners = _padded([[-1 if word is None else word for word in e.word_ids] for e in encodings], -1)
        shares = (owners[:, None] == torch.arange(words)[:, None]).float()
        return shares / shares.sum(2, keepdim=True).clamp(min=1) @ torch.stack(layers[self._layers]).mean(0).float()

    @torch.no_grad()
    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[np.ndarray]:
        """For each sentence, a row for each word."""
        encodings = self.split(sentences)
        order = sorted(range(len(sentences)), key=lambda index: -len(encodings[index]))
        states: dict[int, np.ndarray] = {}
        while order:
            size = max(1, _BATCH_PIECES // len(encodings[order[0]]))
            batch, order = order[:size], order[size:]
            padded = self.states([encodings[i] for i in batch], max(len(sentences[i]) for i in batch))
            states |= {i: rows[: len(sentences[i])].half().numpy() for i, rows in zip(batch, padded, strict=True)}
        return [states[index] for index in range(len(sentences))]


def _padded(rows: Sequence[Sequence[int]], padding: int) -> Tensor:
    return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, padding)
