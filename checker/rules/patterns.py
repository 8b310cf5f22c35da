"""Matches named words that stand in given relations to each other.

Token sequences and dependency patterns are one mechanism here: both are relations.
"""

import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from checker.readers.blocks import KINDS
from checker.readers.signals import label_length
from checker.rules.phrases import Found
from checker.rules.predicates import PREDICATES, Filter, compile_tests, compile_word
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.syntax.sentence import Sentence

SENTENCE = "sentence"
OPTION = "option"

#: The words bound to each name.
Match = dict[str, Sequence[int]]
Relation = Callable[[Sentence, Sequence[int]], Sequence[int]]
_Candidates = Callable[[Sentence, Match], Sequence[int]]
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
KEYS = (
    *RELATIONS,
    *PREDICATES,
    "phrase",
    "outside",
    "has_replacement",
    "count",
    "percent",
    "chain_from",
    "through",
    "agrees_with",
    "opens_block",
)
_KEY_LETTERS = 2000
#: Numbers about the sentence, beside its features and dimensions.
SENTENCE_NUMBERS: dict[str, Callable[[Sentence], float]] = {
    **{name: attrgetter(name) for name in ("words", "number", "block_sentences")},
    # What the sentences of a block share, so that with `once` one of them can answer for another.
    "block_key": lambda sentence: zlib.crc32(sentence.block.text[:_KEY_LETTERS].encode("utf-8", "replace")),
}
_AGREEMENT = ("Gender", "Number")


@dataclass(frozen=True)
class Pattern:
    steps: list[Step]
    #: The names that a match binds, those given to the pattern included.
    names: list[str]

    def matches(self, sentence: Sentence, given: Match) -> Iterator[Match]:
        """Lazily, so that a caller which needs one match pays for one."""
        return self._from(0, sentence, given)

    def first(self, sentence: Sentence, given: Match) -> Match | None:
        return next(self.matches(sentence, given), None)

    def _from(self, step: int, sentence: Sentence, match: Match) -> Iterator[Match]:
        if step == len(self.steps):
            yield match
            return
        for longer in self.steps[step](sentence, match):
            yield from self._from(step + 1, sentence, longer)


def any_holds(patterns: Sequence[Pattern], sentence: Sentence, given: Match) -> bool:
    return any(pattern.first(sentence, given) is not None for pattern in patterns)


def compile_pattern(node: Node, scope: Scope, given: Sequence[str] = ()) -> Pattern:
    """`given` names are already bound: the pattern tests them further."""
    names, steps = list(given), []
    if not node.mapping():
        raise node.error("a pattern needs at least one named word, or 'sentence'")
    for name, part in node.mapping().items():
        if name == SENTENCE:
            steps.append(_sentence_step(part, scope))
            continue
        if name == OPTION and part.mapping() and part.mapping().keys() <= scope.options.keys():
            steps.append(_option_step(part, scope))
            continue
        if not name.isidentifier():
            raise part.error(f"the name '{name}' may hold only letters, digits and _")
        steps.append(_word_step(name, part, scope, names))
        if name not in names:
            names.append(name)
    return Pattern(steps, names)


def sentence_number(name: str) -> Callable[[Sentence], float]:
    return SENTENCE_NUMBERS.get(name) or (lambda sentence: sentence.measures[name])


def _opening(fits: Filter, *, wanted: bool) -> Filter:
    """Also tests for the first token of the block. A label such as "WARNING:" does not count."""

    def keep(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        start = label_length(sentence.block)
        return fits(sentence, [word for word in words if (sentence.tokens[word].start == start) == wanted])

    return keep


def _option_step(node: Node, scope: Scope) -> Step:
    """Tests options that are switches, or that have one of a few values: `{is: a, among: [a, b]}`."""

    def holds(value: Node, test: Node) -> bool:
        if not isinstance(test.value, dict):
            return value.truth() == test.truth()
        keys = test.mapping(("is", "among"), required=("is", "among"))
        values = [allowed.text() for allowed in keys["among"].items()]
        return value.choice("value", values) == keys["is"].choice("value", values)

    results = [holds(scope.resolve(scope.options[name]), test) for name, test in node.mapping().items()]
    return (lambda _, match: [match]) if all(results) else (lambda *_: ())


def _sentence_step(node: Node, scope: Scope) -> Step:
    tests = dict(node.mapping(["block", "language", *SENTENCE_NUMBERS, *scope.measures]))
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
    keys = node.mapping(KEYS)
    links = [(relation, keys[key].choice("name", bound)) for key, relation in RELATIONS.items() if key in keys]
    if ("chain_from" in keys) != ("through" in keys):
        raise node.error("'chain_from' and 'through' go together")
    if "chain_from" in keys:
        links.insert(0, (_chain(compile_word(keys["through"], scope)), keys["chain_from"].choice("name", bound)))
    if name in bound:
        links.insert(0, (lambda _, words: words, name))
    elif bound and not links and "count" not in keys:
        raise node.error(f"say where '{name}' stands, with one of: {', '.join(RELATIONS)}")
    if "agrees_with" in keys:
        links.append((_agreeing, keys["agrees_with"].choice("name", bound)))
    for key, needed in (("percent", "count"), ("outside", "phrase")):
        if key in keys and needed not in keys:
            raise keys[key].error(f"'{key}' goes with '{needed}'")
    fits = compile_tests(keys, scope)
    if "opens_block" in keys:
        fits = _opening(fits, wanted=keys["opens_block"].truth())

    def candidates(sentence: Sentence, match: Match) -> Sequence[int]:
        words: Sequence[int] = sentence.indices
        for position, (relation, other) in enumerate(links):
            related = relation(sentence, match[other]) if match[other] else ()
            words = [word for word in words if word in related] if position else related
        return fits(sentence, words)

    if "has_replacement" in keys:
        if name not in bound:
            raise keys["has_replacement"].error("'has_replacement' tests a name that 'phrase' has already bound")
        wanted = keys["has_replacement"].truth()
        return lambda sentence, match: (
            [match] if candidates(sentence, match) and _has_replacement(match[name]) == wanted else []
        )
    if "count" in keys:
        if "phrase" in keys:
            raise keys["phrase"].error("'phrase' cannot be counted; use 'in_phrase'")
        return _counted_step(name, candidates, keys, scope)
    if "phrase" in keys:
        return _phrase_step(name, candidates, keys, scope)
    if name in bound:
        return lambda sentence, match: [match] if candidates(sentence, match) else []
    return lambda sentence, match: [match | {name: (word,)} for word in candidates(sentence, match)]


def percent(sentence: Sentence, words: Sequence[int]) -> float:
    """Of the sentence's words."""
    return 100 * len(words) / (sentence.words or 1)


def _counted_step(name: str, candidates: _Candidates, keys: dict[str, Node], scope: Scope) -> Step:
    enough = scope.comparison(keys["count"])
    in_proportion = scope.comparison(keys["percent"]) if "percent" in keys else None

    def step(sentence: Sentence, match: Match) -> Sequence[Match]:
        words = candidates(sentence, match)
        holds = enough(len(words)) and (not in_proportion or in_proportion(percent(sentence, words)))
        return [match | {name: words}] if holds else []

    return step


def _phrase_step(name: str, candidates: _Candidates, keys: dict[str, Node], scope: Scope) -> Step:
    starts = scope.phrases(keys["phrase"]).starts
    longer = scope.phrases(keys["outside"]).around if "outside" in keys else None

    def is_free(sentence: Sentence, found: Sequence[int]) -> bool:
        return not longer or not {*found} < {*longer(sentence).get(found[0], ())}

    def step(sentence: Sentence, match: Match) -> Sequence[Match]:
        if not (found := starts(sentence)):
            return []
        phrases = (found[word] for word in candidates(sentence, match) if word in found)
        return [match | {name: phrase} for phrase in phrases if is_free(sentence, phrase)]

    return step


def _has_replacement(words: Sequence[int]) -> bool:
    return isinstance(words, Found) and bool(words.entry.replacements)


def _agreeing(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
    """The words whose gender and number, where both have them, are those of `words`."""
    wanted = [(name, value) for name in _AGREEMENT if (value := sentence.features[words[0]].get(name))]
    return [
        w for w in sentence.indices if all(sentence.features[w].get(name, value) == value for name, value in wanted)
    ]


def _chain(passable: Filter) -> Relation:
    """The starting words, and every word reached by going down through words that fit."""

    def reach(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        reached = list(words)
        for word in reached:
            reached += passable(sentence, sentence.children[word])
        return sorted(set(reached))

    return reach
