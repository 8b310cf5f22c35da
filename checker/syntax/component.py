"""The shipped parsers as a spaCy pipeline component: `nlp.add_pipe("cxcheck_parser")`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.attrs import DEP, HEAD, LEMMA, MORPH, POS
from spacy.language import Language
from spacy.tokens import Doc

from checker.errors import require
from checker.languages import LANGUAGES
from checker.syntax.network import network_of
from checker.syntax.parse import Parse
from checker.syntax.splitting import sentence_starts
from checker.syntax.tokens import Token, tokenizer


class Parser:
    """Sets sentences, tags, morphology, lemmas and UD trees on a `Doc`.

    Sentence breaks that the `Doc` already has are kept.
    """

    def __init__(self, language: str) -> None:
        require("language", language, LANGUAGES)
        self._network = network_of(language)
        self._language = language

    def __call__(self, doc: Doc) -> Doc:
        set_sentences(doc, self._language)
        norm = tokenizer(self._language).norm
        sentences = doc.sents if len(doc) else ()
        return _with_parses(doc, [self._network([norm(token.text) for token in span]) for span in sentences])


def set_sentences(doc: Doc, language: str) -> None:
    """Unless it has them."""
    if not doc.has_annotation("SENT_START"):
        norm = tokenizer(language).norm
        words = [token for token in doc if not token.is_space]
        starts = sentence_starts([Token(word.idx, word.idx + len(word), norm(word.text)) for word in words])
        opening = {0, *(words[start].i for start in starts[1:])}
        for token in doc:
            token.is_sent_start = token.i in opening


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
