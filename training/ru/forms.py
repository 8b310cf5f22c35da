"""Russian paradigms, from OpenCorpora."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import pymorphy3

from checker.syntax.tokens import plain_spelling
from training.paradigms import Lexeme
from training.project import Project

_TAGS = {"NOUN": ["NOUN"], "ADJF": ["ADJ"], "INFN": ["VERB"], "NPRO": ["PRON"], "NUMR": ["NUM"]}
_FEATURES = {
    "Case": {"nomn": "Nom", "gent": "Gen", "datv": "Dat", "accs": "Acc", "ablt": "Ins", "loct": "Loc", "loc2": "Loc"},
    "Number": {"sing": "Sing", "plur": "Plur"},
    "Gender": {"masc": "Masc", "femn": "Fem", "neut": "Neut"},
    "Animacy": {"anim": "Anim", "inan": "Inan"},
    "Aspect": {"perf": "Perf", "impf": "Imp"},
    "Person": {"1per": "1", "2per": "2", "3per": "3", "excl": "2"},
    "Tense": {"pres": "Pres", "past": "Past", "futr": "Fut"},
    "Mood": {"indc": "Ind", "impr": "Imp"},
    "VerbForm": {"VERB": "Fin", "INFN": "Inf", "PRTF": "Part", "PRTS": "Part", "GRND": "Conv"},
    "Voice": {"actv": "Act", "pssv": "Pass", "VERB": "Act", "INFN": "Act"},
    "Variant": {"ADJF": "Long", "PRTF": "Long", "ADJS": "Short", "PRTS": "Short"},
    "Degree": {"ADJF": "Pos", "ADJS": "Pos", "COMP": "Cmp"},
}
_INHERENT = {"NOUN": ("Gender", "Animacy"), "INFN": ("Aspect",)}
_CHOOSING = {"NOUN": ("Case", "Number"), "NPRO": ("Case",)}
#: A second genitive plural, which follows numbers or belongs to another sense.
_COUNTED = {"год": "лет", "человек": "человек", "цветок": "цветов"}
#: Names, and forms that are old, familiar, doubtful, or the second of two.
_UNWANTED = frozenset(
    """Name Surn Patr Geox Orgn Trad Abbr Init Arch Infr Slng Dist Erro Hypo Litr Supr Cmp2 V-oy V-ey V-ej V-sh V-en
    gen2 acc2 voct incl""".split()
)


def _features(tag: Any, names: Any) -> list[str]:
    return [f"{name}={value}" for name in names for mark, value in _FEATURES[name].items() if mark in tag.grammemes]


@cache
def _cell(kind: str, tag: Any, is_reflexive: bool) -> str | None:
    marks = tag.grammemes
    if _UNWANTED & marks or {"GRND", "impf", "past"} <= marks or {"Af-p", "accs"} <= marks:
        return None
    ignored = ("Aspect", "Voice") if is_reflexive else ("Aspect",)
    return "|".join(_features(tag, _CHOOSING.get(kind) or [name for name in _FEATURES if name not in ignored]))


def lexemes(project: Project) -> Iterator[Lexeme]:
    analyser = pymorphy3.MorphAnalyzer(probability_estimator_cls=None)
    lemmas = {r.lemma for readings in project.dictionary.values() for r in readings if r.tag != "PROPN"}
    for lemma in sorted(lemmas):
        for parse in analyser.parse(lemma):
            tag = parse.tag
            kind = str(tag.POS)
            if kind not in _TAGS or not parse.is_known or parse.methods_stack[0][3] or _UNWANTED & tag.grammemes:
                continue  # only the first form of a lexeme is its lemma
            # The first form of a cell stands, unless the choice lies with a preposition: в году, о годе; ему, к нему.
            cells: dict[tuple[str, bool], str] = {}
            for form in parse.lexeme:
                if cell := _cell(kind, form.tag, kind == "INFN" and lemma.endswith(("ся", "сь"))):
                    marks = form.tag.grammemes
                    if lemma.endswith("ье") or not ("V-be" in marks or "V-bi" in marks):
                        cells.setdefault((cell, "loc2" in marks or "Af-p" in marks), plain_spelling(form.word))
            if lemma in _COUNTED:
                cells["Case=Gen|Number=Plur", True] = _COUNTED[lemma]
            # A verb of both aspects has two infinitives.
            tags = [form.tag for form in parse.lexeme if form.tag.POS == "INFN"] or [tag]
            inherent = frozenset.intersection(*(frozenset(_features(t, _INHERENT.get(kind, ()))) for t in tags))
            for name in ["ADJ", "DET", "PRON", "NUM"] if "Apro" in tag else _TAGS[kind]:
                yield Lexeme(lemma, name, [(cell, form) for (cell, _), form in cells.items()], inherent)
