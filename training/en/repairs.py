"""Levels the English treebanks, and drops the teacher's trees that we know to be wrong."""

from checker.syntax.tokens import CODE
from training.dictionary import Dictionary
from training.trees import Tree, Word

_FEATURES = (
    "Case",
    "Definite",
    "Degree",
    "Mood",
    "Number",
    "NumType",
    "Person",
    "Poss",
    "PronType",
    "Tense",
    "VerbForm",
    "Voice",
)


def conform(tree: Tree) -> None:
    for word in tree:
        word.keep_features(_FEATURES if word.verb_form not in ("Imp", "Inf", "Fin") else ("Mood", "VerbForm"))


def repair(tree: Tree, dictionary: Dictionary, source: str) -> bool:
    """Edit `tree` in place. False if it is beyond repair."""
    for word in tree:
        if word.text == CODE:
            word.tag, word.feats = "PROPN", {}
        elif word.tag == "VERB" and word.feats is None:
            word.feats = _finite_features(tree, word, dictionary)
    # These files hold only what their names say.
    if source == "examples-instructions":
        return tree[0].head is None and tree[0].verb_form == "Imp"
    if source == "examples-headings":
        return not any(word.is_finite or (word.head is None and word.tag == "VERB") for word in tree)
    return True


def _finite_features(tree: Tree, verb: Word, dictionary: Dictionary) -> dict[str, str] | None:
    """For a word that a review made a verb: its features, where its spelling or its place settles them."""
    forms = {(reading.verb_form, reading.inflection) for reading in dictionary.get(verb.lower, ())}
    if ("Ind.Pres", "3sg") in forms:
        return {"Mood": "Ind", "Number": "Sing", "Person": "3", "Tense": "Pres", "VerbForm": "Fin"}
    is_order = verb.head is None and ("Imp", "base") in forms and not tree.children(verb, "aux", "nsubj", "csubj")
    return {"Mood": "Imp", "VerbForm": "Fin"} if is_order else None
