"""Measures what makes a sentence hard. More of a signal never makes it easier."""

from math import log, sqrt
from typing import NamedTuple

from checker.difficulty.vocabulary import UNLISTED, rarities
from checker.syntax.sentence import SUBJECTS, Sentence

_NOT_VOCABULARY = {"PROPN", "NUM", "SYM", "X", "PUNCT"}
_RARE = 1.7


class Evidence(NamedTuple):
    #: By "reason.name".
    signals: dict[str, float]
    #: What can be said of the sentence, by reason.
    facts: dict[str, float | str]


def evidence(s: Sentence) -> Evidence:
    table, measures = rarities(s.grammar.language), s.measures
    words = {
        s.lemmas[word].lower(): word
        for word in s.indices
        if s.is_word[word] and s.tags[word] not in _NOT_VOCABULARY and s.lower[word].isalpha()
    }
    ranked = sorted(
        ((min(table.get(lemma, UNLISTED), table.get(s.lower[word], UNLISTED)), word) for lemma, word in words.items()),
        reverse=True,
    )
    rare = [s.text([word]) for rarity, word in ranked[:3] if rarity >= _RARE]
    long = sum(len(s.lower[word]) >= 10 for word in words.values())
    gaps = [(word, s.heads[word]) for word in s.indices if s.base_relations[word] in SUBJECTS and word < s.heads[word]]
    nested = sum(start < other < end for start, end in gaps for _, other in gaps)
    clauses = len(s.verb_groups)
    signals = {
        "length.log": log(s.words + 1),
        "length.root": sqrt(s.words),
        "rare_words.rarest": ranked[0][0] if ranked else 0,
        "rare_words.total": sqrt(sum(rarity * rarity for rarity, _ in ranked)),
        "long_words.count": sqrt(long),
        "nominalisations.count": sqrt(measures["nominalisation"]),
        "clauses.count": sqrt(clauses),
        "embedding.count": sqrt(nested),
        "complex_tenses.count": sqrt(measures["complex_tense"]),
    }
    facts: dict[str, float | str] = {
        "length": s.words * (s.words > 15),
        "rare_words": ", ".join(rare),
        "long_words": long * (long > 1),
        "nominalisations": int(measures["nominalisation"]) * (measures["nominalisation"] > 1),
        "clauses": clauses * (clauses > 2),
        "embedding": nested,
        "complex_tenses": int(measures["complex_tense"]),
    }
    return Evidence(signals, facts)
