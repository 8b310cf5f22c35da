"""A language's `grammar.yaml`."""

from dataclasses import dataclass
from functools import cache

from checker.languages import language_data


@dataclass(frozen=True)
class Grammar:
    language: str
    code_name: str
    stands_for: dict[str, str]
    ending_letters: str
    units: frozenset[str]
    auxiliaries: dict[str, str]
    basic_tenses: dict[str, str]
    complex_tenses: dict[str, str]
    light_prepositions: list[str]
    term_prepositions: list[str]
    personal_pronouns: list[str]
    relative_pronouns: list[str]
    noun_comes_last: bool = False


@cache
def grammar(language: str) -> Grammar:
    data = language_data(language, "grammar")
    return Grammar(language, **data | {"units": frozenset(data["units"].split())})
