"""Trees from a user's own spaCy pipeline."""

from collections.abc import Callable, Sequence
from functools import cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

from checker.errors import CxcheckError
from checker.syntax.grammar import grammar
from checker.syntax.parse import Parse
from checker.syntax.tokens import CODE

#: Labels of spaCy's English and German models, which would make every rule miss in silence.
NOT_UD = frozenset({"pobj", "dobj", "nsubjpass", "sb", "nk"})


@cache
def load_model(name: str) -> Language:
    """By package name or folder."""
    try:
        nlp = spacy.load(name, exclude=["ner"])
    except Exception as error:  # loading runs the pipeline's own code, which may raise anything
        raise CxcheckError(f"--model {name}: cannot load this spaCy pipeline: {error}") from error
    if not any("token.dep" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names):
        raise CxcheckError(f"--model {name}: this pipeline has no dependency parser")
    if NOT_UD & {label for labels in nlp.pipe_labels.values() for label in labels}:
        raise CxcheckError(f"--model {name}: this pipeline's labels are not Universal Dependencies")
    return nlp


def spacy_parser(name: str, language: str) -> Callable[[Sequence[str]], Parse]:
    nlp, code_name = load_model(name), grammar(language).code_name

    def parse(words: Sequence[str]) -> Parse:
        shown = [code_name if word == CODE else word for word in words]
        return parse_of(list(nlp(Doc(nlp.vocab, shown, sent_starts=[not word for word in range(len(words))]))))

    return parse


def parse_of(tokens: Sequence[Token]) -> Parse:
    """The analysis that a sentence's tokens carry. A word whose head is not among them is a root."""
    places = {token.i: place for place, token in enumerate(tokens)}
    return Parse(
        [token.pos_ for token in tokens],
        [str(token.morph) for token in tokens],
        [token.lemma_ for token in tokens],
        [places.get(token.head.i, place) for place, token in enumerate(tokens)],
        [token.dep_ for token in tokens],
    )
