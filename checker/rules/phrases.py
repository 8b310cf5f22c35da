"""Finds listed runs of words, such as "à l'aide de", whatever their case, elision or inflection."""

import unicodedata
from typing import Any

from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import tokenizer

#: In the trie, marks the end of a phrase. No word is empty.
_END = ""


class Phrases:
    """A trie, so that a glossary's length does not slow a check."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self._trie: dict[str, Any] = {}
        for value in scope.values(node):
            branch = self._trie
            for token in tokenizer(scope.language)(unicodedata.normalize("NFC", value.text())):
                branch = branch.setdefault(token.norm.lower(), {})
            branch[_END] = {}
        self._sentence: Sentence | None = None
        self._found: dict[int, range] = {}

    def starting_at(self, sentence: Sentence, word: int) -> range:
        """The longest phrase that starts at `word`, or nothing."""
        branches, end = [self._trie], word
        for place in range(word, len(sentence.lower)):
            spellings = {sentence.lower[place], sentence.plain[place], sentence.lemmas[place].lower()} - {_END}
            branches = [branch[spelling] for branch in branches for spelling in spellings if spelling in branch]
            if not branches:
                break
            if any(_END in branch for branch in branches):
                end = place + 1
        return range(word, end)

    def around(self, sentence: Sentence, word: int) -> range:
        """A phrase that holds `word`, or nothing."""
        if self._trie and sentence is not self._sentence:
            spellings = zip(sentence.indices, sentence.lower, sentence.plain, sentence.lemmas, strict=True)
            first = self._trie
            starts = [
                i for i, lower, plain, lemma in spellings if lower in first or plain in first or lemma.lower() in first
            ]
            found = (self.starting_at(sentence, start) for start in reversed(starts))
            self._sentence, self._found = sentence, {member: phrase for phrase in found for member in phrase}
        return self._found.get(word, range(0))
