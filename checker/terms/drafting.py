"""Drafts a glossary from documents: their recurring names for things, with variant spellings grouped."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import yaml

from checker.readers.blocks import Block
from checker.rules.definition import FORMAT_VERSION
from checker.syntax.pipeline import pipeline
from checker.syntax.tokens import plain_spelling
from checker.terms.candidates import Candidate, Finder

_finder = cache(Finder)
_SEPARATORS = re.compile(r"[ -]")


class Term(NamedTuple):
    spelling: str
    uses: int
    #: Other spellings, and how often each is used.
    variants: dict[str, int]


@dataclass(eq=False)
class CandidateAnalyser:
    model: str | None = None
    fingerprint = "terms"

    def prepare(self, language: str) -> object:
        return pipeline(language, self.model), _finder(language)

    def analyse(self, block: Block, language: str) -> list[Candidate]:
        sentences = pipeline(language, self.model).sentences(block)
        return [candidate for sentence in sentences for candidate in _finder(language)(sentence)]

    def restore(self, stored: Any) -> Candidate:
        return Candidate._make(stored)


@dataclass
class _Group:
    #: For each spelling, whatever its case, the ways in which it is written.
    spellings: dict[str, Counter[tuple[str, bool]]] = field(default_factory=lambda: defaultdict(Counter))
    size: int = 0
    nouns: int = 0
    #: For each longer candidate, how often this one is part of it.
    within: Counter[str] = field(default_factory=Counter)


def key_of(term: str) -> str:
    """The same for "check box", "Check-box" and "checkbox"."""
    return _SEPARATORS.sub("", plain_spelling(term).lower())


def draft_terms(blocks: Iterable[Sequence[Candidate]], least_uses: int) -> list[Term]:
    """The most used first."""
    groups: dict[str, _Group] = defaultdict(_Group)
    for candidates in blocks:
        keys = [key_of(candidate.term) for candidate in candidates]
        for place, (candidate, key) in enumerate(zip(candidates, keys, strict=True)):
            group = groups[key]
            group.spellings[plain_spelling(candidate.term).lower()][candidate.term, candidate.shows_case] += 1
            group.size, group.nouns = max(group.size, candidate.size), max(group.nouns, candidate.nouns)
            # Candidates come in text order and are short, so those that hold this one are near it.
            near = range(max(0, place - 20), min(len(keys), place + 6))
            holders = (n for n in near if candidates[n].start <= candidate.start and candidate.end <= candidates[n].end)
            group.within.update({keys[n] for n in holders} - {key})
    ranked = []
    rejected: set[str] = set()
    # The shortest first: "fichier d'en-tête" must follow the choice that is made for "en-tête".
    for _, group in sorted(groups.items(), key=lambda pair: len(pair[0])):
        spellings = sorted(
            ((forms.total(), _usual_case(forms)) for forms in group.spellings.values()),
            key=lambda pair: (not rejected.isdisjoint(_runs(pair[1])), -pair[0], pair[1]),
        )
        uses = sum(count for count, _ in spellings)
        # A stretch that is nearly always part of one longer term is no term by itself.
        own_uses = uses - max(group.within.values(), default=0)
        has_variants = len(spellings) > 1
        is_frequent = own_uses >= least_uses * (1 if group.nouns > 1 else 2)
        if (is_frequent and group.size > 1) or (has_variants and uses >= least_uses):
            term = Term(spellings[0][1], uses, {spelling: count for count, spelling in spellings[1:]})
            rejected.update(plain_spelling(variant).lower() for variant in term.variants)
            ranked.append(term)
    return sorted(ranked, key=lambda term: (-term.uses, term.spelling))


def _runs(term: str) -> list[str]:
    """Each run of whole words in a term."""
    text = plain_spelling(term).lower()
    words = list(re.finditer(r"[^ ']+", text))
    return [text[first.start() : last.end()] for place, first in enumerate(words) for last in words[place:]]


def _usual_case(forms: Counter[tuple[str, bool]]) -> str:
    shown = [form for (form, shows_case), _ in forms.most_common() if shows_case]
    words = next(iter(forms))[0].split()
    return shown[0] if shown else " ".join(word.lower() if word[1:].islower() else word for word in words)


def glossary_lines(terms: Sequence[Term], language: str) -> Iterator[str]:
    """A dictionary in YAML."""
    yield "# A draft: delete what is not a name for one thing, and check that variants mean the same."
    yield from (f"version: {FORMAT_VERSION}", f"language: {language}", "terms:")
    yield from (f"  - {_quoted(term.spelling)}  # {term.uses}" for term in terms if not term.variants)
    yield from ["variants:"] * any(term.variants for term in terms)
    for term in (term for term in terms if term.variants):
        counts = ", ".join(map(str, (term.uses - sum(term.variants.values()), *term.variants.values())))
        yield f"  {_quoted(term.spelling)}: [{', '.join(map(_quoted, term.variants))}]  # {counts}"


def _quoted(text: str) -> str:
    return yaml.safe_dump([text], allow_unicode=True, default_flow_style=True, width=1000).strip()[1:-1]
