"""Levels the English treebanks, and drops the teacher's trees that we know to be wrong."""

from checker.syntax.tokens import CODE
from training.dictionary import Dictionary, verb_features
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
    readings = {(reading.verb_form, reading.inflection): reading for reading in dictionary.get(verb.lower, ())}
    reading = readings.get(("Ind.Pres", "3sg"))
    if reading is None and verb.head is None and not tree.children(verb, "aux", "nsubj", "csubj"):
        reading = readings.get(("Imp", "base"))
    return verb_features(reading) if reading else None
