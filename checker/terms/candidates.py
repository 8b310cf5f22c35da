"""The stretches of a sentence that could be terms."""

from collections.abc import Iterator
from typing import NamedTuple

from checker.rules.built_in import built_in
from checker.rules.phrases import Phrases
from checker.syntax.inflection import inflect, inherent_features
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE, written_like

_LONGEST = 6
_NOUNS = ("NOUN", "PROPN")
_CONTENT = (*_NOUNS, "ADJ")
_LINKS = ("compound", "amod", "nmod", "case", "flat", "punct")


class Candidate(NamedTuple):
    #: Its range in the block's text.
    start: int
    end: int
    #: As a glossary would list it: "pompe à eau" for "pompes à eau".
    term: str
    #: How many nouns and adjectives it has, and how many of those are nouns.
    size: int
    nouns: int
    #: Whether its capitals are the term's own, and not a heading's or a first word's.
    shows_case: bool


class Finder:
    def __init__(self, language: str) -> None:
        lists = built_in().word_lists[language]
        self._prepositions = Phrases(lists["compound_prepositions"].items(), language)
        self._everyday = {entry.text() for entry in lists["level_1"].items()}

    def __call__(self, s: Sentence) -> Iterator[Candidate]:
        """Single nouns come too, since one may be another spelling of a longer term."""
        in_preposition = self._prepositions.around(s)
        for first in (word for word in s.indices if s.tags[word] in _CONTENT):
            for last in s.indices[first : first + _LONGEST]:
                if last in in_preposition or s.lower[last] == CODE or not self._may_be_part(s, last):
                    break
                words = range(first, last + 1)
                if (
                    s.tags[last] in _CONTENT
                    and s.lower[last] != "-"
                    and s.whole_words(words) == (first, last)
                    and _is_one_name(s, words)
                ):
                    content = [word for word in words if s.tags[word] in _CONTENT]
                    yield Candidate(
                        *s.span(words),
                        _base_form(s, words),
                        len(content),
                        sum(s.tags[word] in _NOUNS for word in content),
                        s.block.kind not in ("heading", "cell") and any(s.is_word[:first]),
                    )

    def _may_be_part(self, s: Sentence, word: int) -> bool:
        """An everyday adjective describes a thing, and an article points at one: neither names it."""
        if s.tags[word] == "ADJ":
            return s.lemmas[word].lower() not in self._everyday
        if s.tags[word] == "ADP":
            return s.plain[word] in s.grammar.term_prepositions and s.lower[word].rstrip("'") in s.plain[word]
        return (
            (s.tags[word] in _NOUNS and s.is_word[word] and len(s.lower[word]) > 1)
            or s.whole_words([word]) != (word, word)
            or s.lower[word] == "-"
        )


def _is_one_name(s: Sentence, words: range) -> bool:
    """One common noun, and what hangs from it by the links of a noun phrase."""
    top, *others = (word for word in words if s.heads[word] not in words)
    if others or s.tags[top] != "NOUN":
        return False
    for word in words:
        if word != top and s.base_relations[word] not in _LINKS:
            return False
        # Without a preposition or a genitive, the second noun is a label: "l'onglet Options".
        is_linked = s.features[word].get("Case") == "Gen" or any(s.relations[c] == "case" for c in s.children[word])
        if word != top and s.base_relations[word] == "nmod" and not is_linked:
            return False
    return True


def _base_form(s: Sentence, words: range) -> str:
    """The text, with its noun in the form of the lemma, and its adjectives in agreement."""
    top, language = s.top_of(words), s.grammar.language
    forms = {}
    features = {**s.features[top], "Number": "Sing", "Case": "Nom"}
    if s.features[top].get("Number") == "Plur" or s.features[top].get("Case", "Nom") != "Nom":
        features |= inherent_features(language, s.lemmas[top], "NOUN")
        adjectives = [word for word in s.children[top] if word in words and s.tags[word] == "ADJ"]
        forms = {word: inflect(language, s.lemmas[word].lower(), "ADJ", features) for word in adjectives}
        forms[top] = s.lemmas[top]
    if not all(forms.values()):
        forms = {}
    parts = []
    for word in words:
        written = written_like(s.text([word]), forms.get(word) or s.lower[word])
        parts.append(" " * (word > words[0] and s.tokens[word].start > s.tokens[word - 1].end) + written)
    return "".join(parts)
