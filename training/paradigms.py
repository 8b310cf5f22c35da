"""The form in which a language's package hands over its inflected words."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import wordfreq


class Lexeme(NamedTuple):
    lemma: str
    tag: str
    #: (UD features, form). A cell names only the features that choose it. Two forms in one cell mean "not sure".
    cells: list[tuple[str, str]]
    #: Such as "Gender=Fem".
    inherent: frozenset[str] = frozenset()


@cache
def frequencies(language: str) -> dict[str, float]:
    shares: dict[str, float] = wordfreq.get_frequency_dict(language)
    return shares


def commonest(language: str, spellings: Iterable[str]) -> str:
    """The first, if none is in use."""
    return max(spellings, key=lambda spelling: frequencies(language).get(spelling, 0))


def listed(tag: str, cells: list[str], rows: str) -> Iterator[Lexeme]:
    """From rows between commas, each a form for each cell. The first form is the lemma."""
    for row in rows.split(","):
        yield Lexeme(row.split()[0], tag, list(zip(cells, row.split(), strict=True)))
