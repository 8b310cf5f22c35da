"""Finds listed runs of words, such as "à l'aide de", whatever their case, elision or inflection."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from checker.rules.entries import Entry, entry_of
from checker.rules.yaml_tree import Node
from checker.syntax.grammar import grammar
from checker.syntax.lexicon import lexicon_of
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE, tokenizer

#: In the trie, holds the phrases that end there. No stem is a space.
_END = " "


class Found(tuple[int, ...]):
    """The words of a sentence that are a listed phrase."""

    entry: Entry
    #: The entry's own tokens, in lower case.
    spellings: list[str]
    #: It opens with a preposition, so none of its words inflects.
    is_set_phrase: bool

    def is_as_listed(self, sentence: Sentence) -> bool:
        return _is_spelt(sentence, self, self.spellings)


_NOTHING = Found()


class Phrases:
    """A trie of stems, so that a list's length does not slow a check. A branch is built when a text first needs it."""

    def __init__(self, values: Iterable[Node], language: str, *, heeds_tags: bool = True) -> None:
        self._language, self._heeds_tags = language, heeds_tags
        self._endings = grammar(language).ending_letters
        self._waiting: dict[str, list[Entry]] = defaultdict(list)
        for value in values:
            entry = value if isinstance(value, Entry) else entry_of(value.text(), value.path, value.line)
            first = entry.value.partition(" ")[0]
            if not first.isalpha() or "ё" in first.lower():
                first = "".join(self._spellings(entry)[:1])
            self._waiting[self._stem(first.lower())].append(entry)
        self._trie: dict[str, Any] = dict.fromkeys(self._waiting)
        self._sentence: Sentence | None = None
        self._starting: dict[int, Found] = {}
        self._around: dict[int, Found] = {}

    def starts(self, sentence: Sentence) -> dict[int, Found]:
        """The longest phrase that starts at each word that starts one."""
        if self._trie and sentence is not self._sentence:
            first = self._trie.keys()
            openings = (word for word, stems in enumerate(sentence.stems) if not first.isdisjoint(stems))
            self._starting = {word: found for word in openings if (found := self._longest(sentence, word))}
            by_length = sorted(self._starting.values(), key=lambda found: (len(found), -found[0]))
            self._sentence, self._around = sentence, {member: found for found in by_length for member in found}
        return self._starting

    def around(self, sentence: Sentence) -> dict[int, Found]:
        """The longest phrase that holds each word that is in one."""
        self.starts(sentence)
        return self._around

    def _stem(self, word: str) -> str:
        return word.rstrip(self._endings)

    def _spellings(self, entry: Entry) -> list[str]:
        # Plain words are tokenised one by one, since a long list repeats them.
        parts = entry.value.split() if entry.value.replace(" ", "").isalpha() else [entry.value]
        return [spelling for part in parts for spelling in _tokens(part, self._language)]

    def _grow(self, stem: str) -> None:
        self._trie[stem] = {}
        for entry in self._waiting.pop(stem):
            spellings, branch = self._spellings(entry), self._trie[stem]
            for spelling in spellings[1:]:
                branch = branch.setdefault(self._stem(spelling), {})
            branch.setdefault(_END, []).append((spellings, entry))

    def _longest(self, sentence: Sentence, start: int) -> Found:
        for stem in self._waiting.keys() & sentence.stems[start]:
            self._grow(stem)
        branches, found = [self._trie], _NOTHING
        for place in range(start, len(sentence.lower)):
            branches = [branch[stem] for branch in branches for stem in sentence.stems[place] if stem in branch]
            if not branches:
                break
            words = range(start, place + 1)
            ends = [end for branch in branches for end in branch.get(_END, ()) if self._fits(sentence, words, *end)]
            if ends:
                found = Found(words)
                found.is_set_phrase = _is_set_phrase(sentence, words)
                # An entry for the very form comes before one for its lemma.
                found.spellings, found.entry = min(
                    ends, key=lambda end: (end[0] != sentence.lower[start : place + 1], end[1].line)
                )
        return found

    def _fits(self, sentence: Sentence, words: Sequence[int], spellings: list[str], entry: Entry) -> bool:
        if not spellings or not all(map(self._is_form_of, [sentence] * len(words), words, spellings)):
            return False
        # "В настоящем времени" is not "в настоящее время".
        if _is_set_phrase(sentence, words) and not _is_spelt(sentence, words, spellings):
            return False
        if entry.tags is None or not self._heeds_tags:
            return True
        head = sentence.top_of(words)
        # Grammars differ on whether "closed" is a verb or an adjective.
        is_participle = sentence.features[head].get("VerbForm") == "Part" and sentence.lower[head] in spellings
        return sentence.tags[head] in entry.tags or ("ADJ" in entry.tags and is_participle)

    def _is_form_of(self, sentence: Sentence, word: int, spelling: str) -> bool:
        if sentence.lower[word] == CODE:
            return False  # its lemma is its text, which no list governs
        if spelling in (sentence.lower[word], sentence.plain[word], sentence.lemmas[word].lower()):
            return True
        # A term lists its adjectives in agreement with its noun: "vanne manuelle", "топливная система".
        if sentence.tags[word] != "ADJ" and sentence.features[word].get("VerbForm") != "Part":
            return False
        lexicon = lexicon_of(self._language)
        if any(reading[0] == "ADV" for reading in lexicon.look_up(spelling)[0].lemmas):
            return False  # "срочно" is not a form of "срочный"
        return lexicon.lemma(spelling, "ADJ", "") == lexicon.lemma(sentence.lower[word], "ADJ", "")


@lru_cache(maxsize=1 << 16)
def _tokens(text: str, language: str) -> tuple[str, ...]:
    return tuple(token.norm.lower() for token in tokenizer(language)(unicodedata.normalize("NFC", text)))


def _is_set_phrase(sentence: Sentence, words: Sequence[int]) -> bool:
    return len(words) > 1 and sentence.tags[words[0]] == "ADP"


def _is_spelt(sentence: Sentence, words: Sequence[int], spellings: list[str]) -> bool:
    pairs = zip(words, spellings, strict=True)
    return all(spelling in (sentence.lower[word], sentence.plain[word]) for word, spelling in pairs)
