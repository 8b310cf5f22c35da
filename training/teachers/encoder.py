"""A pretrained encoder's view of each word in its sentence."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers

from training.teachers.int8 import quantise

_BATCH_PIECES = 500
_LONGEST = 510


class HubEncoder:
    """Syntax is clearest in the middle of an encoder, so the layers above `layers`, first to last, never run."""

    def __init__(self, name: str, layers: Sequence[int]) -> None:
        first, last = layers
        self._layers = slice(first, last + 1)
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        self._network: Any = transformers.AutoModel.from_pretrained(
            name, num_hidden_layers=last, add_pooling_layer=False
        )
        quantise(self._network.eval())

    @torch.no_grad()
    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[np.ndarray]:
        """For each sentence, a row for each word: the mean of its subwords."""
        encodings = self._tokenizer(
            list(map(list, sentences)), is_split_into_words=True, truncation=True, max_length=_LONGEST
        ).encodings
        order = sorted(range(len(sentences)), key=lambda index: -len(encodings[index]))
        states: dict[int, np.ndarray] = {}
        while order:
            size = max(1, _BATCH_PIECES // len(encodings[order[0]]))
            batch, order = order[:size], order[size:]
            padding = self._tokenizer.pad_token_id
            ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(encodings[i].ids) for i in batch], True, padding)
            layers = self._network(ids, attention_mask=ids != padding, output_hidden_states=True).hidden_states
            for index, pieces in zip(batch, torch.stack(layers[self._layers]).mean(0), strict=True):
                owners = torch.tensor([-1 if word is None else word for word in encodings[index].word_ids])
                shares = (owners == torch.arange(len(sentences[index]))[:, None]).float()
                states[index] = (
                    (shares @ pieces[: len(owners)] / shares.sum(1, keepdim=True).clamp(min=1)).half().numpy()
                )
        return [states[index] for index in range(len(sentences))]
