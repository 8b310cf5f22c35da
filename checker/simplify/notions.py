"""What rewrites know of a language: its `rewrites.yaml`, over the notions that all languages share."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from checker.languages import FOLDER, LANGUAGES
from checker.rules.built_in import built_in
from checker.rules.predicates import Filter, compile_word
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node, parse_yaml
from checker.syntax.sentence import Sentence

DATA = Path(__file__).parent


def read_data(path: Path) -> dict[str, Node]:
    root = parse_yaml(path.read_text(encoding="utf-8"), str(path)).mapping(required=["version"])
    root.pop("version").choice("version", ["1"])
    return root


@cache
def scope_of(language: str) -> Scope:
    notions = read_data(DATA / "notions.yaml") | read_data(FOLDER / language / "rewrites.yaml")
    return Scope(language, LANGUAGES, notions, built_in().word_lists[language], (), {})


@cache
def _test(language: str, notion: str) -> Filter:
    scope = scope_of(language)
    return compile_word(scope.options[notion], scope)


def those(s: Sentence, notion: str, words: Sequence[int]) -> Sequence[int]:
    """Those of `words` that pass the notion's tests."""
    return _test(s.grammar.language, notion)(s, words)


def is_a(s: Sentence, notion: str, word: int) -> bool:
    return bool(those(s, notion, [word]))


def wording(s: Sentence, table: str, *keys: str) -> str | None:
    """What a table of the language gives for the first of `keys` that it has."""
    entries = scope_of(s.grammar.language).options[table].mapping()
    return next((entries[key].text() for key in keys if key in entries), None)
