"""Compiles `transformations.yaml`: where each transformation applies, and the operation that carries it out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from checker.languages import LANGUAGES
from checker.rules.patterns import Match, Pattern, compile_pattern
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.simplify import splitting
from checker.simplify.notions import DATA, read_data, scope_of
from checker.simplify.sites import SITES
from checker.simplify.typesetting import Item
from checker.syntax.sentence import Sentence

#: Gives the new sentences, or raises `Unsure`.
Operation = Callable[[Sentence, Match], list[list[Item]]]

OPERATIONS: dict[str, Operation] = {
    "split": splitting.split,
    "split_sharing_subject": splitting.split_sharing_subject,
    "put_first": splitting.put_first,
}
_KEYS = ("id", "languages", "at", "do", "match", "unless", "words", "shortest", "answers")


@dataclass(frozen=True)
class Transformation:
    id: str
    site: str
    operation: Operation
    pattern: Pattern
    exceptions: list[Pattern]
    #: A sentence with fewer words is left as it is, unless it breaks one of the rules in `answers`.
    words: float
    answers: frozenset[str]
    #: The fewest words that a new sentence may have.
    shortest: float

    def matches(self, s: Sentence, sites: list[Match]) -> Iterator[Match]:
        for site in sites:
            for match in self.pattern.matches(s, site):
                if all(next(exception.matches(s, match), None) is None for exception in self.exceptions):
                    yield match
                    break


@cache
def transformations(language: str) -> list[Transformation]:
    """In the order in which they are tried."""
    nodes = read_data(DATA / "transformations.yaml")["transformations"].items()
    tables = [node.mapping(_KEYS, required=["id", "do", "match"]) for node in nodes]
    return [
        _compiled(keys, scope_of(language))
        for keys in tables
        if "languages" not in keys or language in [n.choice("language", LANGUAGES) for n in keys["languages"].items()]
    ]


def _compiled(keys: dict[str, Node], scope: Scope) -> Transformation:
    def values(key: str) -> list[Node]:
        return scope.values(keys[key]) if key in keys else []

    site = keys["at"].choice("site", SITES) if "at" in keys else "anywhere"
    pattern = compile_pattern(keys["match"], scope, SITES[site].names)
    return Transformation(
        keys["id"].text(),
        site,
        OPERATIONS[keys["do"].choice("operation", OPERATIONS)],
        pattern,
        [compile_pattern(node, scope, pattern.names) for node in values("unless")],
        sum(node.number() for node in values("words")),
        frozenset(node.text() for node in values("answers")),
        sum(node.number() for node in values("shortest")),
    )
