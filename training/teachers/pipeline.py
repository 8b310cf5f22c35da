"""A trained spaCy pipeline as the teacher."""

from collections.abc import Iterator, Sequence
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


def unparsed(nlp: Any, words: Words, project: Project) -> Doc:
    return Doc(nlp.vocab, as_names(words, project), sent_starts=[index == 0 for index in range(len(words))])


def tree_of(words: Words, doc: Doc) -> Tree:
    tree = Tree(
        Word(text, token.pos_, split_features(str(token.morph)), token.dep_)
        for text, token in zip(words, doc, strict=True)
    )
    return tree.linked([token.head.i for token in doc])


class TransformerPipeline:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._nlp: Any = spacy.load(project.config["teacher"]["pipeline"], exclude=["lemmatizer"])
        transformer = cast(Any, self._nlp.get_pipe("transformer")).model
        quantise(next(node for node in transformer.walk() if node.shims).shims[0]._model)
        self._pieces = next(node for node in transformer.walk() if node.name == "sentencepiece_encoder")

    def __call__(self, sentences: Sequence[Words]) -> Iterator[tuple[Tree, np.ndarray]]:
        docs = [unparsed(self._nlp, words, self._project) for words in sentences]
        # Sorted by their number of subwords, batches need no padding.
        sizes = [len(pieces.dataXd) for pieces in self._pieces.predict(docs)]
        order = sorted(range(len(docs)), key=sizes.__getitem__)
        for index, doc in zip(order, self._nlp.pipe((docs[i] for i in order), batch_size=16), strict=True):
            state = doc._.trf_data.last_hidden_layer_state
            sums = np.add.reduceat(state.dataXd, np.cumsum(state.lengths) - state.lengths)
            yield tree_of(sentences[index], doc), sums / state.lengths[:, None]
