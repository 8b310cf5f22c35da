"""What a rule can refer to while it is compiled for one language."""

from collections import ChainMap
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from operator import eq, ge, gt, le, lt
from typing import Any, cast

from checker.errors import unknown
from checker.rules.phrases import Phrases
from checker.rules.yaml_tree import Node

COMPARISONS = {"above": gt, "at_least": ge, "below": lt, "at_most": le, "is": eq}
#: Options that name each other grow as YAML aliases do. These hold for one option, written out in full.
_MOST_NAMES = 1000
_DEEPEST = 100


@dataclass(frozen=True)
class Scope:
    language: str
    #: The languages that the rule is written for.
    languages: Collection[str]
    #: The rule's own, and the notions that all rules share.
    options: Mapping[str, Node]
    word_lists: Mapping[str, Node]
    #: The names of the sentence-wide numbers.
    measures: Collection[str]
    #: Word lists that are ready for matching. Rules share them, so a sentence is searched once for each.
    known_phrases: dict[tuple[object, ...], Phrases]
    #: The options that are known to be within the limits.
    _bounded: set[str] = field(default_factory=set, init=False)

    @property
    def variables(self) -> Mapping[str, Node]:
        """What `$name` can stand for."""
        return ChainMap(cast(Any, self.options), cast(Any, self.word_lists))

    def resolve(self, node: Node) -> Node:
        """What `node` stands for, with the options and word lists in a list spliced in."""
        if isinstance(node.value, list):
            return replace(node, value=[value for item in node.value for value in self.resolve(item).items()])
        if not isinstance(node.value, str) or not node.value.startswith("$") or node.value == "$":
            return node
        name = node.value[1:]
        if name not in self.variables:
            raise node.error(f"for '{self.language}': {unknown('option or word list', name, self.variables)}")
        if name not in self.options:  # a word list's entries are taken as they stand
            return self.word_lists[name]
        if name not in self._bounded:
            self._refuse_endless(node)
        return self.resolve(self.options[name])

    def _refuse_endless(self, option: Node) -> None:
        pending: list[tuple[Node, int, tuple[str, ...]]] = [(option, 0, ())]
        names = []
        while pending:
            node, depth, within = pending.pop()
            if not isinstance(node.value, str):
                parts = node.value.values() if isinstance(node.value, dict) else node.value
                pending += ((part, depth + 1, within) for part in parts)
            elif node.value.startswith("$"):
                if (name := node.value[1:]) in within:
                    raise node.error(f"the option '{name}' stands for itself")
                names.append(name)
                pending += [(self.options[name], depth + 1, (*within, name))] if name in self.options else []
            if len(names) > _MOST_NAMES or depth > _DEEPEST:
                raise option.error(
                    f"written out, '{option.value}' passes the limit of {_MOST_NAMES} names or {_DEEPEST} levels"
                )
        self._bounded.update(names)

    def values(self, node: Node) -> list[Node]:
        """One value or a list."""
        return self.resolve(node).items()

    def phrases(self, node: Node, *, heeds_tags: bool = True) -> Phrases:
        name = node.value[1:] if isinstance(node.value, str) and node.value.startswith("$") else ""
        if name in self.options or name not in self.word_lists:
            return Phrases(self.values(node), self.language, heeds_tags=heeds_tags)
        if (key := (self.language, name, heeds_tags)) not in self.known_phrases:
            self.known_phrases[key] = Phrases(self.values(node), self.language, heeds_tags=heeds_tags)
        return self.known_phrases[key]

    def comparison(self, node: Node) -> Callable[[float], bool]:
        """`3`, or bounds such as `{above: 2, at_most: $limit}`."""
        if not isinstance(node.value, dict) or not node.value:
            exactly = self.resolve(node).number()
            return lambda number: number == exactly
        bounds = [(COMPARISONS[key], self.resolve(bound).number()) for key, bound in node.mapping(COMPARISONS).items()]
        if len(bounds) == 1:
            ((holds, limit),) = bounds
            return lambda number: holds(number, limit)
        return lambda number: all(holds(number, limit) for holds, limit in bounds)
