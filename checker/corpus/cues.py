"""Counts the cue words that signal rhetorical relations: Kane's shallow view of a text's structure."""

from collections.abc import Iterator
from functools import cache

from checker.languages import language_data
from checker.syntax.grammar import grammar
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import tokenizer

RELATIONS = tuple(
    "evidence background antithesis concession cause condition purpose elaboration sequence summary".split()
)


@cache
def _by_first_word(language: str) -> dict[str, list[tuple[list[str], str]]]:
    """Each cue's words and relation, the longest first."""
    plain = grammar(language).stands_for
    cues = [
        ([plain.get(token.norm, token.norm) for token in tokenizer(language)(cue)], relation)
        for relation in RELATIONS
        for cue in language_data(language, "cues")[relation]
    ]
    table: dict[str, list[tuple[list[str], str]]] = {}
    for words, relation in sorted(cues, key=lambda cue: -len(cue[0])):
        table.setdefault(words[0], []).append((words, relation))
    return table


def signalled(sentence: Sentence) -> Iterator[str]:
    """The relation of each cue in the sentence."""
    table, reached = _by_first_word(sentence.grammar.language), 0
    for start, first in enumerate(sentence.plain):
        for words, relation in table.get(first, ()):
            if start >= reached and sentence.plain[start : start + len(words)] == words:
                reached = start + len(words)
                yield relation
