"""A rewrite as pieces that remember where they came from, so that markup can follow them."""

from collections.abc import Iterable
from typing import NamedTuple


class Piece(NamedTuple):
    """A word or a mark of the new text."""

    #: The white space before it. Empty for the first piece.
    space: str
    text: str
    #: The range of the block's text that it keeps or replaces. Both are -1 for a piece that is new.
    start: int = -1
    end: int = -1


class Draft(NamedTuple):
    """What replaces one sentence. It may be several."""

    pieces: list[Piece]
    #: The ids of the transformations that made it, in order.
    changes: list[str]
    #: That of its hardest sentence.
    difficulty: float


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece.space + piece.text for piece in pieces)
