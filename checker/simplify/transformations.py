"""Compiles `transformations.yaml`: where each transformation applies, and the operation that carries it out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from checker.languages import LANGUAGES
from checker.rules.patterns import Match, Pattern, any_holds, compile_pattern
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.simplify import lifting, rewording, splitting, verbs
from checker.simplify.notions import DATA, read_data, scope_of
from checker.simplify.sites import SITES
from checker.simplify.typesetting import Item
from checker.syntax.sentence import Sentence

#: Gives the new sentences, or raises `Unsure`.
Operation = Callable[[Sentence, Match], list[list[Item]]]

_OPERATIONS: list[Operation] = [
    splitting.split,
    splitting.split_sharing_subject,
    splitting.split_after_opening,
    splitting.put_first,
    lifting.lift_tail,
    lifting.lift_tail_of_subject,
    lifting.lift_oblique,
    lifting.lift_result,
    lifting.lift_aside,
    verbs.make_active,
    verbs.use_verb,
    verbs.compound_past,
    rewording.reword,
]
_OF_THE_SUBJECT = (
    verbs.make_active,
    splitting.split_sharing_subject,
    lifting.lift_tail,
    lifting.lift_tail_of_subject,
    lifting.lift_aside,
)
_KEYS = ("id", "languages", "at", "flagged_by", "fix", "do", "match", "unless", "words", "answers", "shortest", "whole")


@dataclass(frozen=True)
class Transformation:
    id: str
    #: The name of a site, or with `is_rule` the id of the rule whose findings are its sites.
    site: str
    is_rule: bool
    #: Only findings that are sure count.
    needs_fix: bool
    operation: Operation
    pattern: Pattern
    #: Compiled at the first match, as most pages have none.
    exceptions: Callable[[], list[Pattern]]
    #: A sentence with fewer words is left as it is, unless it breaks one of the rules in `answers`.
    words: float
    answers: frozenset[str]
    #: The fewest words that a new sentence may have.
    shortest: float
    #: It changes the whole of a sentence or nothing, and so never one of its parts.
    is_for_whole: bool

    @property
    def gives_subject(self) -> bool:
        return self.operation in _OF_THE_SUBJECT

    def matches(self, s: Sentence, sites: Iterable[Match]) -> Iterator[Match]:
        for site in sites:
            for match in self.pattern.matches(s, site):
                if not any_holds(self.exceptions(), s, match):
                    yield match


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

    operations = {operation.__name__: operation for operation in _OPERATIONS}
    site = keys["at"].choice("site", SITES) if "at" in keys else "anywhere"
    is_rule = "flagged_by" in keys
    pattern = compile_pattern(keys["match"], scope, ["flagged"] if is_rule else SITES[site].names)
    return Transformation(
        keys["id"].text(),
        keys["flagged_by"].text() if is_rule else site,
        is_rule,
        any(node.truth() for node in values("fix")),
        operations[keys["do"].choice("operation", operations)],
        pattern,
        cache(lambda: [compile_pattern(node, scope, pattern.names) for node in values("unless")]),
        sum(node.number() for node in values("words")),
        frozenset(node.text() for node in values("answers")),
        sum(node.number() for node in values("shortest")),
        any(node.truth() for node in values("whole")),
    )
