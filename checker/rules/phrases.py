"""Finds listed runs of words, such as "à l'aide de", whatever their case, elision or contraction."""

import unicodedata
from collections import defaultdict

from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import tokenizer


class Phrases:
    def __init__(self, node: Node, scope: Scope) -> None:
        #: For each word, the phrases that hold it and its place in them, longest first.
        self._by_word: dict[str, list[tuple[list[str], int]]] = defaultdict(list)
        tokenize = tokenizer(scope.language)
        texts = [unicodedata.normalize("NFC", value.text()) for value in scope.values(node)]
        for words in sorted(
            ([token.norm.lower() for token in tokenize(text)] for text in texts), key=len, reverse=True
        ):
            for place, word in enumerate(words):
                self._by_word[word].append((words, place))

    def starting_at(self, sentence: Sentence, word: int) -> range:
        """The longest phrase that starts at `word`, or nothing."""
        return next((found for found in self._around(sentence, word) if found.start == word), range(0))

    def covers(self, sentence: Sentence, word: int) -> bool:
        return bool(self._around(sentence, word))

    def _around(self, sentence: Sentence, word: int) -> list[range]:
        lower, plain = sentence.lower, sentence.plain
        found = []
        for spelling in dict.fromkeys((lower[word], plain[word])):
            for words, place in self._by_word.get(spelling, ()):
                span = range(word - place, word - place + len(words))
                if span.start >= 0 and span.stop <= len(lower):
                    if all(wanted in (lower[i], plain[i]) for wanted, i in zip(words, span, strict=True)):
                        found.append(span)
        return found
