"""Matches named words that stand in given relations to each other.

Token sequences and dependency patterns are one mechanism here: both are relations.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from checker.readers.blocks import KINDS
from checker.rules.phrases import Phrases
from checker.rules.predicates import PREDICATES, Filter, compile_tests, compile_word
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.syntax.sentence import Sentence

SENTENCE = "sentence"

#: The words bound to each name.
Match = dict[str, Sequence[int]]
Relation = Callable[[Sentence, Sequence[int]], Sequence[int]]
#: Given a match so far, each way to carry it on.
Step = Callable[[Sentence, Match], Sequence[Match]]

RELATIONS: dict[str, Relation] = {
    "right_after": lambda sentence, words: sentence.indices[words[-1] + 1 : words[-1] + 2],
    "right_before": lambda sentence, words: sentence.indices[max(words[0] - 1, 0) : words[0]],
    "head_of": lambda sentence, words: sorted({head for word in words for head in sentence.head_of(word)}),
    "child_of": lambda sentence, words: sorted(child for word in words for child in sentence.children[word]),
    "inside": lambda sentence, words: sorted({*sentence.descend(words)} - {*words}),
    "after": lambda sentence, words: sentence.indices[words[-1] + 1 :],
    "before": lambda sentence, words: sentence.indices[: words[0]],
}
_KEYS = (*RELATIONS, *PREDICATES, "phrase", "count", "chain_from", "through")


@dataclass(frozen=True)
class Pattern:
    steps: list[Step]
    #: The names that a match binds, those given to the pattern included.
    names: list[str]

    def matches(self, sentence: Sentence, given: Match) -> Iterator[Match]:
        """Lazily, so that a caller which needs one match pays for one."""
        return self._from(0, sentence, given)

    def _from(self, step: int, sentence: Sentence, match: Match) -> Iterator[Match]:
        if step == len(self.steps):
            yield match
            return
        for longer in self.steps[step](sentence, match):
            yield from self._from(step + 1, sentence, longer)


def compile_pattern(node: Node, scope: Scope, given: Sequence[str] = ()) -> Pattern:
    """`given` names are already bound: the pattern tests them further."""
    names, steps = list(given), []
    if not node.mapping():
        raise node.error("a pattern needs at least one named word, or 'sentence'")
    for name, part in node.mapping().items():
        if name == SENTENCE:
            steps.append(_sentence_step(part, scope))
            continue
        if not name.isidentifier():
            raise part.error(f"the name '{name}' may hold only letters, digits and _")
        steps.append(_word_step(name, part, scope, names))
        if name not in names:
            names.append(name)
    return Pattern(steps, names)


def sentence_number(name: str) -> Callable[[Sentence], float]:
    return (lambda sentence: sentence.words) if name == "words" else (lambda sentence: sentence.measures[name])


def _sentence_step(node: Node, scope: Scope) -> Step:
    tests = dict(node.mapping(["block", "language", "words", *scope.measures]))
    kinds = (
        {kind.choice("kind of block", KINDS) for kind in scope.values(tests.pop("block"))}
        if "block" in tests
        else KINDS
    )
    languages = scope.values(tests.pop("language")) if "language" in tests else []
    if languages and scope.language not in {language.choice("language", scope.languages) for language in languages}:
        kinds = set()
    bounds = [(sentence_number(name), scope.comparison(test)) for name, test in tests.items()]

    def step(sentence: Sentence, match: Match) -> Sequence[Match]:
        return [match] if sentence.block.kind in kinds and all(holds(of(sentence)) for of, holds in bounds) else []

    return step


def _word_step(name: str, node: Node, scope: Scope, bound: Collection[str]) -> Step:
    keys = node.mapping(_KEYS)
    links = [(relation, keys[key].choice("name", bound)) for key, relation in RELATIONS.items() if key in keys]
    if ("chain_from" in keys) != ("through" in keys):
        raise node.error("'chain_from' and 'through' go together")
    if "chain_from" in keys:
        links.insert(0, (_chain(compile_word(keys["through"], scope)), keys["chain_from"].choice("name", bound)))
    if name in bound:
        links.insert(0, (lambda _, words: words, name))
    elif bound and not links and "count" not in keys:
        raise node.error(f"say where '{name}' stands, with one of: {', '.join(RELATIONS)}")
    fits = compile_tests(keys, scope)

    def candidates(sentence: Sentence, match: Match) -> Sequence[int]:
        words: Sequence[int] = sentence.indices
        for position, (relation, other) in enumerate(links):
            related = relation(sentence, match[other]) if match[other] else ()
            words = [word for word in words if word in related] if position else related
        return fits(sentence, words)

    if "count" in keys:
        if "phrase" in keys:
            raise keys["phrase"].error("'phrase' cannot be counted; use 'in_phrase'")
        enough = scope.comparison(keys["count"])
        return lambda sentence, match: (
            [match | {name: words}] if enough(len(words := candidates(sentence, match))) else []
        )
    if "phrase" in keys:
        phrases = Phrases(keys["phrase"], scope)
        return lambda sentence, match: [
            match | {name: found}
            for word in candidates(sentence, match)
            if (found := phrases.starting_at(sentence, word))
        ]
    if name in bound:
        return lambda sentence, match: [match] if candidates(sentence, match) else []
    return lambda sentence, match: [match | {name: (word,)} for word in candidates(sentence, match)]


def _chain(passable: Filter) -> Relation:
    """The starting words, and every word reached by going down through words that fit."""

    def reach(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        reached = list(words)
        for word in reached:
            reached += passable(sentence, sentence.children[word])
        return sorted(set(reached))

    return reach
