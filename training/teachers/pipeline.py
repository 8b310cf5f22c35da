"""A trained spaCy pipeline as the teacher, or as its encoder."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, cast

import numpy as np
import spacy
from spacy.tokens import Doc

from checker.syntax.lexicon import split_features
from training.corpus import Words
from training.project import Project
from training.teachers import as_names
from training.teachers.int8 import quantise
from training.trees import Tree, Word

_JOINED = re.compile(r"[-/.,;:!?%)\]]|n't|'[a-z]{1,2}")


def unparsed(nlp: Any, words: Words, project: Project) -> Doc:
    return Doc(nlp.vocab, as_names(words, project), sent_starts=[index == 0 for index in range(len(words))])


def tree_of(words: Words, doc: Doc) -> Tree:
    tree = Tree(
        Word(text, token.pos_, split_features(str(token.morph)), token.dep_)
        for text, token in zip(words, doc, strict=True)
    )
    return tree.linked([token.head.i for token in doc])


class Transformer:
    """A pipeline that is built on a transformer, run in integer arithmetic."""

    def __init__(self, nlp: Any) -> None:
        self._nlp = nlp
        model = nlp.get_pipe("transformer").model
        quantise(next(node for node in model.walk() if node.shims).shims[0]._model)
        self._pieces = next(node for node in model.walk() if node.name.endswith(("piece_encoder", "bpe_encoder")))

    def __call__(self, docs: Sequence[Doc]) -> Iterator[tuple[int, Doc]]:
        """Each doc with its index. Sorted by their number of subwords, batches need no padding."""
        sizes = [len(pieces.dataXd) for pieces in self._pieces.predict(docs)]
        order = sorted(range(len(docs)), key=sizes.__getitem__)
        return zip(order, self._nlp.pipe((docs[index] for index in order), batch_size=16), strict=True)


def word_means(layer: Any) -> np.ndarray:
    """A row for each word: the mean of its subwords."""
    sums = np.add.reduceat(layer.dataXd, np.cumsum(layer.lengths) - layer.lengths)
    return cast(np.ndarray, sums / layer.lengths[:, None])


class TransformerPipeline:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._nlp = spacy.load(project.config["teacher"]["pipeline"], exclude=["lemmatizer"])
        self._transformer = Transformer(self._nlp)

    def __call__(self, sentences: Sequence[Words]) -> Iterator[tuple[Tree, np.ndarray]]:
        for index, doc in self._transformer([unparsed(self._nlp, words, self._project) for words in sentences]):
            yield tree_of(sentences[index], doc), word_means(doc._.trf_data.last_hidden_layer_state)


class PipelineEncoder:
    """The encoder of a pipeline whose labels are not UD. It has been fine-tuned for syntax all the same."""

    def __init__(self, name: str, layers: Sequence[int]) -> None:
        self._layers = slice(layers[0], layers[1] + 1)
        settings = {"components.transformer.all_layer_outputs": True}
        self._nlp = spacy.load(name, enable=["transformer"], config=settings)
        self._transformer = Transformer(self._nlp)

    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[np.ndarray]:
        docs = [Doc(self._nlp.vocab, list(words), _spaces(words)) for words in sentences]
        states: dict[int, np.ndarray] = {}
        for index, doc in self._transformer(docs):
            layers = doc._.trf_data.all_outputs[self._layers]
            states[index] = np.mean(list(map(word_means, layers)), 0).astype(np.float16)
            doc._.trf_data = None
        return [states[index] for index in range(len(docs))]


def _spaces(words: Sequence[str]) -> list[bool]:
    """Its subwords show where a space stood, so the usual spacing is put back."""
    return [
        not (word in ("(", "[", "-", "/", "$") or _JOINED.fullmatch(after)) for word, after in pairwise([*words, "."])
    ]
