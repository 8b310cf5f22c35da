"""References to a match, such as `subject.phrase`, and messages that hold them in braces."""

import re
from collections.abc import Callable, Collection, Sequence

from checker.errors import unknown
from checker.rules.patterns import SENTENCE, SENTENCE_NUMBERS, Match, percent, sentence_number
from checker.rules.phrases import Found
from checker.rules.predicates import NUMBERS
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.syntax.action_nouns import action_nouns
from checker.syntax.inflection import inflect
from checker.syntax.sentence import Sentence

Value = str | int | float
Template = Callable[[Sentence, Match], Value]
Words = Callable[[Sentence, Match], Sequence[int]]

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class NoVerb(Exception):
    """Advice to use a verb is of no help without the verb, so the finding is left out."""


def _verb(sentence: Sentence, noun: int) -> str:
    """The verb of an action noun."""
    if verbs := action_nouns(sentence.grammar.language).get(sentence.lemmas[noun].lower()):
        return verbs.partition(" ")[0]
    raise NoVerb


def _imperative(sentence: Sentence, verb: int) -> str:
    """As a manual gives orders; else the lemma."""
    lemma = sentence.lemmas[verb].lower()
    features = {"Mood": "Imp", "Number": "Plur", "Person": "2"}
    return inflect(sentence.grammar.language, lemma, "VERB", features) or lemma


_EXTENTS: dict[str, Callable[[Sentence, int], Sequence[int]]] = {
    "phrase": Sentence.phrase,
    "verb_group": lambda sentence, word: group.words if (group := sentence.verb_groups.get(word)) else [word],
}
_PROPERTIES: dict[str, Callable[[Sentence, int], Value]] = {
    "lemma": lambda sentence, word: sentence.lemmas[word],
    "tense": lambda sentence, word: group.tense if (group := sentence.verb_groups.get(word)) else "",
    "verb": _verb,
    "imperative": _imperative,
    "capitals": lambda sentence, word: "".join(filter(str.isupper, sentence.tokens[word].norm)),
    **NUMBERS,
}
#: About all the words that a name stands for.
_SUMMARIES: dict[str, Callable[[Sentence, Sequence[int]], Value]] = {
    "count": lambda _, words: len(words),
    "percent": lambda sentence, words: int(percent(sentence, words)),
    "list": lambda sentence, words: ", ".join(dict.fromkeys(sentence.text([word]) for word in words)),
    "replacement": lambda _, words: ", ".join(words.entry.replacements) if isinstance(words, Found) else "",
    "note": lambda _, words: words.entry.note if isinstance(words, Found) else "",
}


def compile_words(reference: str, node: Node, names: Collection[str]) -> Words:
    """The words that `name`, `name.phrase`, `name.verb_group` or `sentence` stands for."""
    name, _, extent = reference.partition(".")
    if reference == SENTENCE:
        return lambda sentence, _: sentence.indices
    if name not in names:
        raise node.error(unknown("name", reference if name == SENTENCE else name, [*names, SENTENCE]))
    if not extent:
        return lambda _, match: match[name]
    if extent not in _EXTENTS:
        raise node.error(unknown("part", extent, _EXTENTS))
    return lambda sentence, match: [member for word in match[name] for member in _EXTENTS[extent](sentence, word)]


def compile_template(node: Node, scope: Scope, names: Collection[str]) -> Template:
    """Text with placeholders. A placeholder alone keeps its type, so a count stays a number."""
    pieces = PLACEHOLDER.split(node.text())
    literals = pieces[::2]
    fields = [_field(reference.strip(), node, scope, names) for reference in pieces[1::2]]
    if literals == ["", ""]:
        return fields[0]
    return lambda sentence, match: (
        literals[0]
        + "".join(f"{field(sentence, match)}{literal}" for field, literal in zip(fields, literals[1:], strict=True))
    )


def _field(reference: str, node: Node, scope: Scope, names: Collection[str]) -> Template:
    name, _, part = reference.partition(".")
    if name not in names and reference.removeprefix("$") in scope.variables:
        shown = ", ".join(item.text() for item in scope.variables[reference.removeprefix("$")].items())
        return lambda *_: int(shown) if shown.isdecimal() else shown
    if name == SENTENCE and part:
        if part not in (*SENTENCE_NUMBERS, *scope.measures):
            raise node.error(unknown("measure", part, [*SENTENCE_NUMBERS, *scope.measures]))
        number = sentence_number(part)
        return lambda sentence, _: round(number(sentence), 2)
    if not part or part in _EXTENTS or name not in names:
        words = compile_words(reference, node, names)
        return lambda sentence, match: sentence.text(found) if (found := words(sentence, match)) else ""
    if part in _SUMMARIES:
        return lambda sentence, match: _SUMMARIES[part](sentence, match[name])
    if part not in _PROPERTIES:
        raise node.error(unknown("part", part, [*_EXTENTS, *_PROPERTIES, *_SUMMARIES]))
    return lambda sentence, match: _PROPERTIES[part](sentence, match[name][0]) if match[name] else ""
