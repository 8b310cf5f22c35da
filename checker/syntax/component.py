"""The shipped parsers as a spaCy pipeline component: `nlp.add_pipe("cxcheck_parser")`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from spacy.attrs import DEP, HEAD, LEMMA, MORPH, POS, SENT_START
from spacy.language import Language
from spacy.tokens import Doc

from checker.errors import require
from checker.languages import LANGUAGES
from checker.syntax.network import Parse, network_of
from checker.syntax.splitting import sentence_starts
from checker.syntax.tokens import Token, tokenizer


class Parser:
    """Sets sentences, tags, morphology, lemmas and UD trees on a `Doc`.

    Sentence breaks that the `Doc` already has are kept.
    """

    def __init__(self, language: str) -> None:
        require("language", language, LANGUAGES)
        self._network = network_of(language)
        self._norm = tokenizer(language).norm

    def __call__(self, doc: Doc) -> Doc:
        tokens = [Token(token.idx, token.idx + len(token), self._norm(token.text)) for token in doc]
        if doc.has_annotation("SENT_START"):
            starts = np.flatnonzero(doc.to_array(SENT_START) == 1).tolist()
        else:
            starts = sentence_starts(tokens)
        words = [token.norm for token in tokens]
        return _with_parses(doc, [self._network(words[start:end]) for start, end in pairwise([*starts, len(words)])])


def _with_parses(doc: Doc, parses: Sequence[Parse]) -> Doc:
    """Write one parse for each sentence into `doc`."""
    add = doc.vocab.strings.add
    rows = [
        (add(tag), add(features or "_"), add(lemma), (head - word) % 2**64, add("ROOT" if head == word else relation))
        for parse in parses
        for word, (tag, features, lemma, head, relation) in enumerate(zip(*parse, strict=True))
    ]
    array: Any = np.array(rows, np.uint64)
    return doc.from_array([POS, MORPH, LEMMA, HEAD, DEP], array) if rows else doc


@Language.factory("cxcheck_parser", assigns=["token.pos", "token.morph", "token.lemma", "token.head", "token.dep"])
def make_parser(nlp: Language, name: str) -> Parser:
    return Parser(nlp.lang or "")
