"""From a lemma and UD features to the written form. docs/word-tables.md describes the table."""

import json
import lzma
from collections.abc import Mapping
from functools import cache

from checker.errors import CxcheckError
from checker.languages import FOLDER
from checker.syntax.lexicon import split_features
from checker.syntax.tokens import plain_spelling

TABLE = "inflection.json.xz"
VERSION = 1
LONGEST_ENDING = 7
#: What UD leaves unsaid.
_UNMARKED = {"Degree": "Pos", "Variant": "Long", "Poss": "No", "Reflex": "No"}
#: A participle that agrees with nothing: "elles ont fermé".
_NO_AGREEMENT = {"Gender": "Masc", "Number": "Sing"}


class Unsure(Exception):
    """A wrong form or rewrite in a user's text is worse than none."""


class _Table:
    def __init__(self, language: str) -> None:
        path = FOLDER / language / TABLE
        table = json.loads(lzma.decompress(path.read_bytes()))
        if table["version"] != VERSION:
            raise CxcheckError(f"{path}: made for another version of cxcheck")
        #: Each is a list of [features, ending].
        self.endings: list[list[list[str]]] = table["endings"]
        #: [features, letters to cut, letters to add, row of `endings`]. Inherent features stand alone.
        self.parts: list[tuple[str, int, str, int | None]] = table["parts"]
        #: tag → lemma or "*ending" → rows of `parts`.
        self._paradigms: dict[str, dict[str, list[int]]] = {
            tag: {key: rows for rows, keys in paradigms for key in keys.split()}
            for tag, paradigms in table["paradigms"].items()
        }

    def paradigm(self, lemma: str, tag: str) -> list[tuple[str, int, str, int | None]]:
        paradigms = self._paradigms.get("VERB" if tag == "AUX" else tag, {})
        # A compound may inflect either part, or neither, so only plain words are guessed at.
        longest = min(LONGEST_ENDING, len(lemma) - 2) if lemma.isalpha() and lemma.islower() else 0
        keys = [lemma.lstrip("*"), *("*" + lemma[-length:] for length in range(longest, 0, -1))]
        return [self.parts[row] for row in next((paradigms[key] for key in keys if key in paradigms), [])]


_table = cache(_Table)


def inflect(language: str, lemma: str, tag: str, features: Mapping[str, str]) -> str | None:
    """The form of a lower-case lemma. None if it has none, or if the features leave a choice between several.

    An adjective in the accusative needs its noun's `inherent_features`. French "son" with `Poss=Yes` gives None,
    because the parser gives every possessive that lemma: name the one you mean ("mon", "leur", or "son" without
    `Poss`). Russian "его", "ее" and "их" are given as they are written with no preposition.
    """
    table, lemma = _table(language), plain_spelling(lemma)
    wanted = {**_UNMARKED, **({"VerbForm": "Fin"} if "Mood" in features else {}), **features}
    if wanted.get("VerbForm") == "Part" and not wanted.keys() & _NO_AGREEMENT:
        wanted |= _NO_AGREEMENT

    def fits(cell: str) -> bool:
        return all(wanted.get(name, value) == value for name, value in split_features(cell).items())

    forms = {
        lemma[: len(lemma) - cut] + stem + ending
        for shared, cut, stem, row in table.paradigm(lemma, tag)
        if row is not None and fits(shared)
        for cell, ending in table.endings[row]
        if fits(cell)
    }
    return forms.pop() if len(forms) == 1 else None


def sure_form(language: str, lemma: str, tag: str, features: Mapping[str, str]) -> str:
    """As `inflect`, but raises `Unsure` where that gives None."""
    if form := inflect(language, lemma.lower(), tag, features):
        return form
    raise Unsure


def inherent_features(language: str, lemma: str, tag: str) -> Mapping[str, str]:
    """A noun's Gender and Animacy, or a verb's Aspect, as far as they are known."""
    parts = _table(language).paradigm(plain_spelling(lemma), tag)
    return split_features("|".join(feature for feature, _, _, row in parts if row is None))
