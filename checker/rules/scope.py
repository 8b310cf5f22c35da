"""What a rule can refer to while it is compiled for one language."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from operator import eq, ge, gt, le, lt

from checker.errors import unknown
from checker.rules.yaml_tree import Node

_COMPARISONS = {"above": gt, "at_least": ge, "below": lt, "at_most": le, "is": eq}


@dataclass(frozen=True)
class Scope:
    language: str
    #: The languages that the rule is written for.
    languages: Collection[str]
    options: Mapping[str, Node]
    word_lists: Mapping[str, Node]
    #: The names of the sentence-wide numbers.
    measures: Collection[str]

    @property
    def variables(self) -> dict[str, Node]:
        """What `$name` can stand for."""
        return {**self.word_lists, **self.options}

    def resolve(self, node: Node, within: tuple[str, ...] = ()) -> Node:
        """What `node` stands for, with the options and word lists in a list spliced in."""
        if isinstance(node.value, list):
            return replace(node, value=[value for item in node.value for value in self.resolve(item, within).items()])
        if not isinstance(node.value, str) or not node.value.startswith("$") or node.value == "$":
            return node
        name = node.value[1:]
        if name in within:
            raise node.error(f"the option '{name}' stands for itself")
        if name not in self.variables:
            raise node.error(f"for '{self.language}': {unknown('option or word list', name, self.variables)}")
        found = self.variables[name]
        # A word list's entries are taken as they stand.
        return self.resolve(found, (*within, name)) if name in self.options else found

    def values(self, node: Node) -> list[Node]:
        """One value or a list."""
        return self.resolve(node).items()

    def comparison(self, node: Node) -> Callable[[float], bool]:
        """`3`, or bounds such as `{above: 2, at_most: $limit}`."""
        if not isinstance(node.value, dict) or not node.value:
            exactly = self.resolve(node).number()
            return lambda number: number == exactly
        bounds = [
            (_COMPARISONS[key], self.resolve(bound).number()) for key, bound in node.mapping(_COMPARISONS).items()
        ]
        if len(bounds) == 1:
            ((holds, limit),) = bounds
            return lambda number: holds(number, limit)
        return lambda number: all(holds(number, limit) for holds, limit in bounds)
