"""Lexical chains, Kane's measure of cohesion: runs of nouns that repeat one another or mean nearly the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from checker.corpus.wordnet import wordnet

#: How many sentences back a repetition or synonym can reach, and a more or less general word.
_SAME_REACH, _RELATED_REACH = 7, 3
#: Concepts above this depth, such as "act" or "whole", would tie anything together.
_SPECIFIC = 5


@dataclass
class _Chain:
    size: int = 0
    last_sentence: int = 0


def chain_sizes(sentences: Sequence[Sequence[str]], language: str) -> list[int]:
    """From each sentence's nouns, the number of words in each chain. A chain has at least two."""
    known = wordnet(language).nouns
    chains: list[_Chain] = []
    # The latest chain to hold a concept, and the latest to hold one just below it.
    holding: dict[int | str, _Chain] = {}
    holding_below: dict[int | str, _Chain] = {}
    for number, lemmas in enumerate(sentences):
        for lemma in lemmas:
            noun = known.get(lemma)
            concept = noun.concept if noun else lemma
            candidates = [(holding.get(concept), _SAME_REACH), (holding_below.get(concept), _RELATED_REACH)]
            hypernym = noun.hypernym if noun and noun.depth > _SPECIFIC else None
            if hypernym is not None:
                candidates.append((holding.get(hypernym), _RELATED_REACH))
            chain = next((c for c, reach in candidates if c and number - c.last_sentence <= reach), None)
            if chain is None:
                chains.append(chain := _Chain())
            chain.size += 1
            chain.last_sentence = number
            holding[concept] = chain
            if hypernym is not None:
                holding_below[hypernym] = chain
    return [chain.size for chain in chains if chain.size > 1]
