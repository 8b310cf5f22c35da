"""A sentence on its way through the transformations: its tree, and where each token came from."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.readers.blocks import Block
from checker.simplify.pieces import Piece, text_of
from checker.simplify.typesetting import Word
from checker.syntax.inflection import Unsure
from checker.syntax.pipeline import Pipeline
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE


class Parsed(NamedTuple):
    sentence: Sentence
    #: One for each token.
    pieces: list[Piece]
    #: For each token, the one of the sentence before this step that it keeps or replaces, or -1.
    origins: Sequence[int]
    #: The one that the writer uses.
    apostrophe: str

    @classmethod
    def of(cls, s: Sentence) -> "Parsed":
        text, ends = s.block.text, [s.tokens[0].start, *(token.end for token in s.tokens[:-1])]
        pieces = [
            Piece(text[end : t.start], text[t.start : t.end], *t[:2]) for end, t in zip(ends, s.tokens, strict=True)
        ]
        own = s.text(s.indices)
        apostrophe = "’" if "’" in (own if "'" in own else text) else "'"
        return cls(s, pieces, s.indices, apostrophe)


def parsed_again(old: Parsed, words: Sequence[Word], syntax: Pipeline) -> Parsed:
    s = old.sentence
    pieces = [Piece(w.space, w.text, *(old.pieces[w.origin][2:] if w.origin >= 0 else ())) for w in words]
    spans, end = [], 0
    for piece in pieces:
        start = end + len(piece.space)
        spans.append((start, end := start + len(piece.text)))
    code = [span for span, word in zip(spans, words, strict=True) if not word.is_new and s.lower[word.origin] == CODE]
    new = next(syntax.sentences(Block(s.block.kind, text_of(pieces), [], code)))
    if [token[:2] for token in new.tokens] != spans:
        raise Unsure  # it does not read as one sentence of these words
    return Parsed(new, pieces, [word.origin for word in words], old.apostrophe)
