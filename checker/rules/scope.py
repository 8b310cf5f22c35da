"""What a rule can refer to while it is compiled for one language."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from operator import eq, ge, gt, le, lt

from checker.errors import unknown
from checker.rules.yaml_tree import Node

_COMPARISONS = {"above": gt, "at_least": ge, "below": lt, "at_most": le, "is": eq}


@dataclass(frozen=True)
class Scope:
    language: str
    #: The languages that the rule is written for.
    languages: Collection[str]
    #: The rule's options and the language's word lists, which `$name` stands for.
    variables: Mapping[str, Node]
    #: The names of the sentence-wide numbers.
    measures: Collection[str]

    def resolve(self, node: Node) -> Node:
        if not isinstance(node.value, str) or not node.value.startswith("$") or node.value == "$":
            return node
        if node.value[1:] not in self.variables:
            raise node.error(unknown("option or word list", node.value[1:], self.variables))
        return self.variables[node.value[1:]]

    def values(self, node: Node) -> list[Node]:
        """One value or a list, with options and word lists spliced in."""
        return [value for item in node.items() for value in self.resolve(item).items()]

    def comparison(self, node: Node) -> Callable[[float], bool]:
        """`3`, or bounds such as `{above: 2, at_most: $limit}`."""
        if not isinstance(node.value, dict):
            exactly = self.resolve(node).number()
            return lambda number: number == exactly
        bounds = [
            (_COMPARISONS[key], self.resolve(bound).number()) for key, bound in node.mapping(_COMPARISONS).items()
        ]
        if len(bounds) == 1:
            ((holds, limit),) = bounds
            return lambda number: holds(number, limit)
        return lambda number: all(holds(number, limit) for holds, limit in bounds)
