"""Tests on one word. Each compiles to a filter over a list of candidate words."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from operator import attrgetter

from checker.languages import LANGUAGES
from checker.readers.blocks import KINDS
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.syntax.action_nouns import action_nouns
from checker.syntax.grammar import grammar
from checker.syntax.lexicon import lexicon_of
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE, plain_spelling, tokenizer
from checker.ud import FEATURES, RELATIONS, TAGS

Filter = Callable[[Sentence, Sequence[int]], Sequence[int]]
Number = Callable[[Sentence, int], int]

_REGEX_SECONDS = 1
#: Compiling writes a repeated part out once for each time that it must match, and once more.
_MOST_REPEATS = 100_000
_REPEAT = re.compile(r"(?P<group>[)\s])?(?:\+|\{\s*(?P<least>\d[\d\s]*))")
#: Numbers about a word, for tests and for messages.
NUMBERS: dict[str, Number] = {
    "phrase_words": lambda sentence, word: sentence.phrase_words[word],
    "depth": lambda sentence, word: sentence.depths[word],
    "words_before": lambda sentence, word: sum(sentence.is_word[:word]),
    "words_after": lambda sentence, word: sum(sentence.is_word[word + 1 :]),
    "head_distance": lambda sentence, word: _words_between(sentence, word, sentence.heads[word]),
    "letters": lambda sentence, word: len(sentence.lower[word]),
}
TRUTHS: dict[str, Callable[[Sentence, int], bool]] = {
    "is_word": lambda sentence, word: sentence.is_word[word],
    "is_code": lambda sentence, word: sentence.lower[word] == CODE,
    "is_capitalised": lambda sentence, word: sentence.tokens[word].norm[0].isupper(),
    "is_upper_case": lambda sentence, word: sentence.tokens[word].norm.isupper(),
    "has_digit": lambda sentence, word: any(map(str.isdigit, sentence.lower[word])),
    "is_before_head": lambda sentence, word: word < sentence.heads[word],
    "is_action_noun": lambda sentence, word: (
        sentence.tags[word] == "NOUN" and sentence.lemmas[word].lower() in action_nouns(sentence.grammar.language)
    ),
    "in_brackets": lambda sentence, word: sentence.in_brackets[word],
    "in_quotes": lambda sentence, word: sentence.in_quotes[word],
}


def compile_tests(tests: dict[str, Node], scope: Scope) -> Filter:
    """A filter that keeps the words which pass every test."""
    if _is_for_another_language(tests, scope):
        return lambda *_: ()
    filters = [compile_one(tests[key], scope) for key, compile_one in PREDICATES.items() if key in tests]
    if len(filters) == 1:
        return filters[0]

    def keep(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        for narrow in filters:
            if not (words := narrow(sentence, words)):
                break
        return words

    return keep


def compile_word(node: Node, scope: Scope) -> Filter:
    """Tests written as a mapping, or as a list of mappings of which any may hold."""
    written = [option.mapping(PREDICATES) for option in scope.values(node)]
    options = [compile_tests(tests, scope) for tests in written if not _is_for_another_language(tests, scope)]
    if len(options) == 1:
        return options[0]
    return lambda sentence, words: sorted({word for option in options for word in option(sentence, words)})


def _is_for_another_language(tests: dict[str, Node], scope: Scope) -> bool:
    """Such tests are not compiled, so they cost no time and can name lists that only their language has."""
    return "language" in tests and scope.language not in {
        value.choice("language", LANGUAGES) for value in scope.values(tests["language"])
    }


def _words_between(sentence: Sentence, word: int, other: int) -> int:
    return sum(sentence.is_word[min(word, other) + 1 : max(word, other)]) if other >= 0 else 0


def _first_of_phrase(sentence: Sentence, word: int) -> Sequence[int]:
    """The first token of the word's phrase, punctuation included."""
    while (children := sentence.children[word]) and children[0] < word:
        word = children[0]
    return (word,)


def _last_of_phrase(sentence: Sentence, word: int) -> Sequence[int]:
    while (children := sentence.children[word]) and children[-1] > word:
        word = children[-1]
    return (word,)


def _levelled(node: Node) -> str:
    return plain_spelling(unicodedata.normalize("NFC", node.text()))


def _spellings(node: Node, scope: Scope) -> set[str]:
    spellings = set()
    for value in scope.values(node):
        spelling = _levelled(value).lower()
        if (
            not spelling.isalpha()
            and len(tokenizer(scope.language)(spelling)) > 1
            and spelling[0] not in "-'"
            and spelling[-1] != "."
        ):
            raise value.error(f"'{value.text()}' is several tokens; use 'phrase' for those")
        spellings.add(spelling)
    return spellings


def _either_column(first: str, second: str, wanted: set[str]) -> Filter:
    columns = attrgetter(first, second)

    def keep(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        one, other = columns(sentence)
        return [word for word in words if one[word] in wanted or other[word] in wanted]

    return keep


def _tag(node: Node, scope: Scope) -> Filter:
    wanted = {value.choice("tag", TAGS) for value in scope.values(node)}
    return lambda sentence, words: [word for word in words if sentence.tags[word] in wanted]


def _dep(node: Node, scope: Scope) -> Filter:
    for value in scope.values(node):
        Node(value.text().partition(":")[0], value.path, value.line).choice("relation", RELATIONS)
    return _either_column("relations", "base_relations", {value.text() for value in scope.values(node)})


def _text(node: Node, scope: Scope) -> Filter:
    return _either_column("lower", "plain", _spellings(node, scope))


def _lemma(node: Node, scope: Scope) -> Filter:
    wanted = _spellings(node, scope)
    return lambda sentence, words: [word for word in words if sentence.lemmas[word].lower() in wanted]


def _feature_value(node: Node) -> str:
    if node.text()[0].islower():
        raise node.error(f"the values of features start with a capital: write '{node.text().capitalize()}'")
    return node.text()


def _features(node: Node, scope: Scope) -> Filter:
    wanted = [(name, set(map(_feature_value, scope.values(values)))) for name, values in node.mapping(FEATURES).items()]
    return lambda sentence, words: [
        word for word in words if all(sentence.features[word].get(name) in values for name, values in wanted)
    ]


def _tense(node: Node, scope: Scope) -> Filter:
    grammars = [grammar(language) for language in LANGUAGES]
    names = {name for known in grammars for name in (*known.basic_tenses.values(), *known.complex_tenses.values())}
    wanted = {value.choice("tense", {*names, "basic", "complex"}) for value in scope.values(node)}
    own = grammar(scope.language)
    wanted.update(own.basic_tenses.values() if "basic" in wanted else ())
    wanted.update(own.complex_tenses.values() if "complex" in wanted else ())

    def keep(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        groups = sentence.verb_groups
        return [word for word in words if word in groups and groups[word].tense in wanted]

    return keep


def _ends_with(node: Node, scope: Scope) -> Filter:
    endings = tuple(_levelled(value).lower() for value in scope.values(node))
    return lambda sentence, words: [word for word in words if sentence.lower[word].endswith(endings)]


def _repeats(pattern: str) -> float:
    """At most how often one part is written out: as if each repeated group held all the others."""
    groups, single = [1.0], [1.0]
    for repeat in _REPEAT.finditer(pattern):
        (groups if repeat["group"] else single).append(float("".join((repeat["least"] or "1").split())) + 1)
    return math.prod(groups) * max(single)


def _regex(node: Node, scope: Scope) -> Filter:
    import regex  # unlike `re`, it can be stopped; few rules need it

    written = _levelled(scope.resolve(node))
    if _repeats(written) > _MOST_REPEATS:
        raise node.error(f"the repeats of this regular expression multiply to more than {_MOST_REPEATS:,}")
    try:
        pattern = regex.compile(written)
    except (regex.error, ValueError, OverflowError, RecursionError) as error:
        raise node.error(f"not a valid regular expression: {error}") from error

    @lru_cache(maxsize=1 << 14)
    def matches(word: str) -> bool:
        try:
            return bool(pattern.fullmatch(word, timeout=_REGEX_SECONDS))
        except TimeoutError as error:
            raise node.error(f"this regular expression ran for over {_REGEX_SECONDS} s on one word") from error
        except MemoryError as error:
            raise node.error("this regular expression ran out of memory on one word") from error

    return lambda sentence, words: [word for word in words if matches(sentence.tokens[word].norm)]


def _can_be(node: Node, scope: Scope) -> Filter:
    """What the dictionary allows, whatever the parser chose here."""
    wanted = {value.choice("tag", TAGS) for value in scope.values(node)}

    @lru_cache(maxsize=1 << 14)
    def can_be(word: str) -> bool:
        return any(reading[0] in wanted for reading in lexicon_of(scope.language).look_up(word)[0].lemmas)

    return lambda sentence, words: [word for word in words if can_be(sentence.lower[word])]


def _block(node: Node, scope: Scope) -> Filter:
    kinds = {value.choice("kind of block", KINDS) for value in scope.values(node)}
    return lambda sentence, words: words if sentence.block.kind in kinds else ()


def _in_phrase(node: Node, scope: Scope, *, heeds_tags: bool = True) -> Filter:
    around = scope.phrases(node, heeds_tags=heeds_tags).around
    return lambda sentence, words: [word for word in words if word in found] if (found := around(sentence)) else ()


def _in_term(node: Node, scope: Scope) -> Filter:
    """In a listed phrase, and not its head: what is left out when a term counts as one word."""
    around = scope.phrases(node).around

    def keep(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        found = around(sentence)
        return [word for word in words if sentence.heads[word] in found.get(word, ())] if found else ()

    return keep


def _number(measure: Number) -> Callable[[Node, Scope], Filter]:
    def compile_one(node: Node, scope: Scope) -> Filter:
        holds = scope.comparison(node)
        return lambda sentence, words: [word for word in words if holds(measure(sentence, word))]

    return compile_one


def _truth(test: Callable[[Sentence, int], bool]) -> Callable[[Node, Scope], Filter]:
    def compile_one(node: Node, scope: Scope) -> Filter:
        wanted = scope.resolve(node).truth()
        return lambda sentence, words: [word for word in words if test(sentence, word) == wanted]

    return compile_one


def _neighbour(neighbours: Callable[[Sentence, int], Sequence[int]]) -> Callable[[Node, Scope], Filter]:
    def compile_one(node: Node, scope: Scope) -> Filter:
        fits = compile_word(node, scope)
        return lambda sentence, words: [word for word in words if fits(sentence, neighbours(sentence, word))]

    return compile_one


def _not(node: Node, scope: Scope) -> Filter:
    fits = compile_word(node, scope)

    def keep(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
        excluded = set(fits(sentence, words))
        return [word for word in words if word not in excluded]

    return keep


NEIGHBOURS: dict[str, Callable[[Sentence, int], Sequence[int]]] = {
    "head": Sentence.head_of,
    "child": lambda sentence, word: sentence.children[word],
    "previous": lambda sentence, word: sentence.indices[max(word - 1, 0) : word],
    "next": lambda sentence, word: sentence.indices[word + 1 : word + 2],
    "opens_with": _first_of_phrase,
    "closes_with": _last_of_phrase,
    "ancestor": Sentence.ancestors,
    "descendant": lambda sentence, word: sentence.descend(sentence.children[word]),
}
#: In the order in which they run: the cheap and selective first.
PREDICATES: dict[str, Callable[[Node, Scope], Filter]] = {
    "language": lambda *_: lambda _, words: words,  # settled when the rule is compiled
    "block": _block,
    "text": _text,
    "dep": _dep,
    "tag": _tag,
    "lemma": _lemma,
    "tense": _tense,
    "features": _features,
    "ends_with": _ends_with,
    **{name: _truth(test) for name, test in TRUTHS.items()},
    **{name: _number(measure) for name, measure in NUMBERS.items()},
    "can_be": _can_be,
    "regex": _regex,
    **{name: _neighbour(neighbours) for name, neighbours in NEIGHBOURS.items()},
    "in_phrase": _in_phrase,
    "spelt_as": partial(_in_phrase, heeds_tags=False),
    "dependent_in_phrase": _in_term,
    "any": compile_word,
    "not": _not,
}
