"""Levels the Russian sources, whose conventions differ, and mends the teacher's trees."""

from collections.abc import Sequence

from checker.syntax.tokens import CODE
from training.dictionary import Dictionary
from training.trees import Tree, Word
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
        if word.head and word.head.head and _is_tool(tree, word, word.head):
            word.attach(word.head.head, "obl")
    return True


def _is_tool(tree: Tree, word: Word, noun: Word) -> bool:
    """In "закрепите жгут хомутами" the instrumental belongs to the verb. Only action nouns take one."""
    is_bare_instrumental = (word.feats or {}).get("Case") == "Ins" and not tree.children(word, "case")
    is_action = noun.lemma.endswith(("ние", "тие", "ство", "вля", "ция", "отка"))
    return word.dep == "nmod" and noun.dep == "obj" and is_bare_instrumental and not is_action


def _is_short_passive(verb_form: str, inflection: str) -> bool:
    return verb_form.startswith("Part") and inflection.startswith("short")


def rewrites(dictionary: Dictionary, trees: Sequence[Tree]) -> list[Rewrite]:
    """The corpus already has Russian's instructions and word orders."""
    return []
