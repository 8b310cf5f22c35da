"""Words that change with the word after them: elision, a and an, о and об. The data is each `joining.yaml`."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from checker.languages import language_data
from checker.syntax.inflection import inherent_features

_APOSTROPHES = ("'", "’")


class _Change(NamedTuple):
    usual: str
    changed: str
    before: re.Pattern[str]
    #: Before these, spelling does not settle the form.
    unsure: re.Pattern[str]
    gender: str | None


@cache
def _changes(language: str) -> list[_Change]:
    return [
        _Change(
            usual,
            changed,
            re.compile(group["before"], re.VERBOSE | re.IGNORECASE),
            re.compile(group.get("unsure", "(?!)"), re.VERBOSE),
            group.get("genders", {}).get(usual),
        )
        for group in language_data(language, "joining")["changes"]
        for usual, changed in group["words"].items()
    ]


def joined(language: str, first: str, second: str, features: Mapping[str, str] | None = None) -> tuple[str, str, str]:
    """Two adjacent words as they must be written, and the separator between them.

    `features` are the first word's. Their Gender, or else the second word's, tells whether "l'" is "le" or "la".
    An "s'" is taken for "se" unless it stays elided: pass "si" if that is meant.
    """
    plain = first.lower().replace("’", "'")
    usual = {change.usual for change in _changes(language) if plain in (change.usual, change.changed)}
    changes = [change for change in _changes(language) if change.usual in usual]
    if changes and second[:1].isalnum() and not any(change.unsure.match(second) for change in changes):
        form = next((change.changed for change in changes if change.before.match(second)), None)
        form = form or _usual(language, plain, changes, second, features or {})
        if form != plain:
            is_upper = first.isupper() and sum(map(str.isalpha, first)) > 1
            first = form.upper() if is_upper else form.capitalize() if first[0].isupper() else form
    is_elided = bool(changes) and first.endswith(_APOSTROPHES)
    return first, "" if is_elided else " ", second


def _usual(language: str, word: str, changes: list[_Change], second: str, features: Mapping[str, str]) -> str:
    if any(word == change.usual for change in changes):
        return word
    if any(change.gender for change in changes):
        gender = features.get("Gender") or inherent_features(language, second.lower(), "NOUN").get("Gender")
        # "mon" is also the masculine, where "l'" cannot stay.
        otherwise = changes[0].usual if word.endswith("'") else word
        return next((change.usual for change in changes if change.gender == gender), otherwise)
    return changes[0].usual


def contracted(language: str, preposition: str, article: str) -> str | None:
    """The one word that the two make, if they do. Join the article to its noun first: "de l'huile" has none."""
    contractions: dict[str, str] = language_data(language, "joining").get("contractions", {})
    word = contractions.get(f"{preposition} {article}".lower().replace("’", "'"))
    return word.capitalize() if word and preposition[0].isupper() else word


def uncontracted(language: str, word: str) -> list[str]:
    """The words that a contraction stands for, or else the word itself."""
    contractions: dict[str, str] = language_data(language, "joining").get("contractions", {})
    words = next((words for words, one in contractions.items() if one == word.lower()), None)
    return [word] if words is None else (words.capitalize() if word[0].isupper() else words).split()
