"""A parsed sentence as plain lists, with the notions that rules and features share.

Reading a list is many times quicker than making a spaCy `Token`, and every rule reads every word.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate, islice, repeat

from checker.readers.blocks import Block
from checker.syntax.grammar import Grammar
from checker.syntax.tenses import VerbGroup, verb_groups
from checker.syntax.tokens import CODE, Token

SUBJECTS = ("nsubj", "csubj")
_NEVER_UNITS = ("ADP", "AUX", "CCONJ", "DET")
_OPENERS = {")": "(", "]": "[", "»": "«", '"': '"'}


@dataclass
class Sentence:
    block: Block
    grammar: Grammar
    tokens: Sequence[Token]
    lemmas: list[str]
    tags: list[str]
    features: list[Mapping[str, str]]
    #: -1 for the root.
    heads: list[int]
    relations: list[str]
    #: Its place among the sentences of its block, from 1, and how many there are.
    number: int = 1
    block_sentences: int = 1
    #: Sentence-wide numbers that rules can test, filled in by the scorer.
    measures: Mapping[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.indices = range(len(self.tokens))
        self.lower = [token.norm.lower() for token in self.tokens]
        #: With elisions and contractions undone: "de" for "d'" and "du".
        self.plain = [self.grammar.stands_for.get(word, word) for word in self.lower]
        #: Without subtypes: "nsubj" for "nsubj:pass".
        self.base_relations = [relation.partition(":")[0] for relation in self.relations]
        self.children: list[list[int]] = [[] for _ in self.indices]
        for word, head in enumerate(self.heads):
            if head >= 0:
                self.children[head].append(word)
        self.is_word = [self._counts_as_word(index) for index in self.indices]
        self.words = sum(self.is_word)

    def _counts_as_word(self, index: int) -> bool:
        """Not punctuation, the unit of a number, or the later part of a hyphenated word."""
        word = self.lower[index]
        previous = self.lower[index - 1] if index else " "
        if (
            previous[-1].isdigit()
            and self.tags[index] not in _NEVER_UNITS
            and word.partition("/")[0] in self.grammar.units
        ):
            return False
        if self._is_joining_hyphen(index - 1):
            return False
        return word[0].isalnum() or word == CODE or any(map(str.isalnum, word))

    def _is_joining_hyphen(self, index: int) -> bool:
        is_inner = 0 < index < len(self.tokens) - 1
        return is_inner and self.lower[index] == "-" and self.tokens[index - 1].end + 1 == self.tokens[index + 1].start

    def whole_words(self, words: Sequence[int]) -> tuple[int, int]:
        """The first and last of `words`, widened so that no hyphenated word is cut."""
        first, last = min(words), max(words)
        while self._is_joining_hyphen(first - 1):
            first -= 2
        while self._is_joining_hyphen(last + 1):
            last += 2
        return first, last

    @cached_property
    def top_down(self) -> list[int]:
        """Every word after its head."""
        return self.descend(word for word in self.indices if self.heads[word] < 0)

    @cached_property
    def stems(self) -> list[tuple[str, ...]]:
        """For each word, its spellings and lemma without their endings: the keys by which lists are searched."""
        return list(map(_stems, repeat(self.grammar.ending_letters), self.lower, self.plain, self.lemmas))

    @cached_property
    def in_brackets(self) -> list[bool]:
        return self._enclosed({")": "(", "]": "["})

    @cached_property
    def in_quotes(self) -> list[bool]:
        return self._enclosed({"»": "«", '"': '"'})

    def _enclosed(self, openers: Mapping[str, str]) -> list[bool]:
        """For each token, whether it lies between a pair of marks."""
        steps = [0] * (len(self.lower) + 1)
        opened: list[int] = []
        for index, mark in enumerate(self.lower):
            if opened and openers.get(mark) == self.lower[opened[-1]]:
                steps[opened.pop() + 1] += 1
                steps[index] -= 1
            elif mark in openers.values():
                opened.append(index)
        return list(map(bool, accumulate(steps[:-1])))

    def top_of(self, words: Sequence[int]) -> int:
        """The one of `words` that is nearest the root."""
        return words[0] if len(words) == 1 else min(words, key=self.depths.__getitem__)

    def ancestors(self, word: int) -> list[int]:
        above = list(self.head_of(word))
        for head in islice(above, len(self.heads)):
            above += self.head_of(head)
        return above

    def head_of(self, word: int) -> Sequence[int]:
        """The word's head, or nothing for the root."""
        return (self.heads[word],) if self.heads[word] >= 0 else ()

    def descend(self, tops: Iterable[int]) -> list[int]:
        """`tops` and all that depends on them."""
        order = list(tops)
        for word in order:
            order += self.children[word]
        return order

    @cached_property
    def phrase_words(self) -> list[int]:
        """For each word, how many words its phrase has: itself and all that depends on it."""
        counts = list(map(int, self.is_word))
        for word in reversed(self.top_down):
            if self.heads[word] >= 0:
                counts[self.heads[word]] += counts[word]
        return counts

    @cached_property
    def depths(self) -> list[int]:
        """For each word, the links between it and the root."""
        depths = [0] * len(self.tokens)
        for word in self.top_down:
            if self.heads[word] >= 0:
                depths[word] = depths[self.heads[word]] + 1
        return depths

    @cached_property
    def verb_groups(self) -> dict[int, VerbGroup]:
        """By the index of each finite verb."""
        return verb_groups(self)

    def phrase(self, head: int) -> list[int]:
        """The words of a phrase, with no punctuation at its edges but closing quotes and brackets."""
        members = self.descend([head])
        words = [word for word in members if self.tags[word] != "PUNCT"] or members
        first, last = min(words), max(words)
        inside = self.lower[first : last + 1]
        while last + 1 < len(self.lower) and (opener := _OPENERS.get(closer := self.lower[last + 1])):
            is_open = inside.count(opener) % 2 if opener == closer else inside.count(opener) > inside.count(closer)
            if not is_open:
                break
            inside.append(closer)
            last += 1
        return list(range(first, last + 1))

    def span(self, words: Sequence[int]) -> tuple[int, int]:
        """The range of the block's text from the first of `words` to the last."""
        return self.tokens[min(words)].start, self.tokens[max(words)].end

    def text(self, words: Sequence[int]) -> str:
        start, end = self.span(words)
        return self.block.text[start:end]


@lru_cache(maxsize=1 << 16)
def _stems(endings: str, *spellings: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(spelling.lower().rstrip(endings) for spelling in spellings))
