# ruff: noqa: RUF071 (the common prefixes are of words, not of paths)
"""Builds `inflection.json.xz`: paradigms, the endings that predict them, and the lemmas that they do not predict."""

import json
import lzma
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from os.path import commonprefix
from typing import Any, NamedTuple

from checker.syntax.inflection import LONGEST_ENDING, TABLE, VERSION
from training.paradigms import Lexeme, frequencies
from training.project import command_line, open_project

#: Forms that share these features share a stem, and their endings recur in many paradigms.
_STEM_FEATURES = ("Mood", "Tense", "VerbForm", "Voice", "Degree", "Variant")
_OPEN_TAGS = ("NOUN", "ADJ", "VERB")
#: An ending predicts what this share of at least this many lemmas do.
_CERTAIN, _WITNESSES = 0.98, 25
#: Lemmas of a tag, beyond which one is stored only if its ending would mislead.
_COMMON = {"NOUN": 20000, "VERB": 9000, "ADJ": 8000}


class Part(NamedTuple):
    features: str
    cut: int = 0
    stem: str = ""
    #: Empty for an inherent feature.
    endings: tuple[tuple[str, str], ...] = ()


Paradigm = frozenset[Part]


@cache
def _divide(cell: str) -> tuple[str, str]:
    features = cell.split("|")
    shared = [feature for feature in features if feature.partition("=")[0] in _STEM_FEATURES]
    return "|".join(shared), "|".join(feature for feature in features if feature not in shared)


def _paradigm(homonyms: list[Lexeme]) -> Paradigm:
    """Where homonyms differ, a cell gets both forms."""
    lemma = homonyms[0].lemma
    groups = defaultdict(set)
    for cell, form in (pair for lexeme in homonyms for pair in lexeme.cells):
        shared, own = _divide(cell)
        groups[shared].add((own, form))
    parts = [Part(feature) for feature in frozenset.intersection(*(lexeme.inherent for lexeme in homonyms))]
    for shared, cells in groups.items():
        stem = commonprefix([form for _, form in cells])
        kept = len(commonprefix([stem, lemma]))
        endings = tuple(sorted((own, form[len(stem) :]) for own, form in cells))
        parts.append(Part(shared, len(lemma) - kept, stem[kept:], endings))
    return frozenset(parts)


def _guess(word: str, longest: int, endings: dict[str, Paradigm]) -> Paradigm:
    keys = ("*" + word[-length:] for length in range(min(LONGEST_ENDING, longest), 0, -1))
    return next((endings[key] for key in keys if key in endings), frozenset())


def _telling_endings(paradigms: dict[str, Paradigm]) -> dict[str, Paradigm]:
    endings: dict[str, Paradigm] = {}
    for length in range(1, LONGEST_ENDING + 1):
        families: dict[str, Counter[Paradigm]] = defaultdict(Counter)
        for lemma, paradigm in paradigms.items():
            if lemma.isalpha() and len(lemma) >= length + 2:
                families[lemma[-length:]][paradigm] += 1
        for ending, family in families.items():
            if family.total() < _WITNESSES:
                continue
            votes: Counter[Part] = Counter()
            for paradigm, count in family.items():
                votes.update(dict.fromkeys(paradigm, count))
            certain = frozenset(p for p, n in votes.items() if n >= _CERTAIN * family.total() and p.cut <= length)
            if certain != _guess(ending, length - 1, endings):
                endings["*" + ending] = certain
    return endings


def _entries(tag: str, paradigms: dict[str, Paradigm]) -> dict[str, Paradigm]:
    """`paradigms` has the commonest lemmas first."""
    if tag not in _OPEN_TAGS:
        return paradigms
    endings = _telling_endings(paradigms)
    entries = dict(endings)
    for rank, (lemma, paradigm) in enumerate(paradigms.items()):
        guess = _guess(lemma, len(lemma) - 2 if lemma.isalpha() else 0, endings)
        if rank < _COMMON[tag] and guess != paradigm:
            entries[lemma] = paradigm
        elif not guess <= paradigm:
            entries[lemma] = frozenset()
    return entries


def build(language: str, lexemes: Iterable[Lexeme]) -> dict[str, Any]:
    words: dict[str, dict[str, list[Lexeme]]] = defaultdict(lambda: defaultdict(list))
    for lexeme in lexemes:
        words[lexeme.tag][lexeme.lemma].append(lexeme)
    shares = frequencies(language)
    parts: dict[Part, int] = {}
    tags = {}
    for tag, lemmas in sorted(words.items()):
        use = {lemma: sum(shares.get(form, 0) for form in {form for _, form in homonyms[0].cells})
               for lemma, homonyms in lemmas.items()}  # fmt: skip
        ranked = {lemma: _paradigm(lemmas[lemma]) for lemma in sorted(use, key=lambda lemma: (-use[lemma], lemma))}
        members = defaultdict(list)
        for key, paradigm in sorted(_entries(tag, ranked).items()):
            members[paradigm].append(key)
        tags[tag] = [
            ([parts.setdefault(part, len(parts)) for part in sorted(paradigm)], " ".join(keys))
            for paradigm, keys in members.items()
        ]
    endings = {row: place for place, row in enumerate(sorted({part.endings for part in parts if part.endings}))}
    rows = [(*part[:3], endings.get(part.endings)) for part in parts]
    return {"version": VERSION, "endings": list(endings), "parts": rows, "paradigms": tags}


def main() -> None:
    project = open_project(command_line(__doc__).parse_args())
    table = build(project.language, project.grammar.lexemes(project))
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    size = (project.shipped / TABLE).write_bytes(lzma.compress(text.encode("utf-8")))
    print(f"{sum(map(len, table['paradigms'].values()))} paradigms, {size} bytes")


if __name__ == "__main__":
    main()
