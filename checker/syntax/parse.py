"""What a parser says of one sentence."""

from typing import NamedTuple


class Parse(NamedTuple):
    tags: list[str]
    features: list[str]
    lemmas: list[str]
    #: The root is its own head.
    heads: list[int]
    relations: list[str]
