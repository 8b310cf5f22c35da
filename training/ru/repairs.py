"""Levels the Russian sources, whose conventions differ, and mends the teacher's trees."""

from collections.abc import Sequence

from checker.syntax.tokens import CODE
from training.dictionary import Dictionary
from training.trees import Tree
from training.variants import Rewrite

_FEATURES = ("Case", "Gender", "Mood", "Number", "Person", "Tense", "Variant", "VerbForm", "Voice")


def conform(tree: Tree) -> None:
    for word in tree:
        word.feats = word.feats or {}
        unwanted = ["Gender"] if word.feats.get("Number") == "Plur" else []
        unwanted += ["Case"] if word.feats.get("Variant") == "Short" else []
        unwanted += ["Voice"] if word.feats.get("VerbForm") != "Part" else []
        word.keep_features([name for name in _FEATURES if name not in unwanted])
        if word.lower.startswith("котор"):
            word.tag = "PRON"


def repair(tree: Tree, dictionary: Dictionary, source: str) -> bool:
    """Edit `tree` in place. False if it is beyond repair."""
    for word in tree:
        readings = dictionary.get(word.lower, [])
        if word.text == CODE:
            word.tag, word.feats = "PROPN", {}
        elif readings and all(reading.verb_form == "Imp" for reading in readings):
            if word.tag not in ("VERB", "AUX"):
                return False
            number = "Plur" if "plur" in readings[0].inflection else "Sing"
            word.feats = {"Mood": "Imp", "Number": number, "Person": "2", "VerbForm": "Fin"}
        elif (
            word.tag in ("VERB", "ADJ")
            and readings
            and all(_is_short_passive(r.verb_form, r.inflection) for r in readings)
        ):
            word.keep_features(("Gender", "Number"))
            tense = readings[0].verb_form.partition(".")[2]
            word.tag, word.feats = (
                "VERB",
                {**(word.feats or {}), "Tense": tense, "Variant": "Short", "VerbForm": "Part", "Voice": "Pass"},
            )
    return True


def _is_short_passive(verb_form: str, inflection: str) -> bool:
    return verb_form.startswith("Part") and inflection.startswith("short")


def rewrites(dictionary: Dictionary, trees: Sequence[Tree]) -> list[Rewrite]:
    """The corpus already has Russian's instructions and word orders."""
    return []
