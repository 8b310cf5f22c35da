"""French action nouns: MorphyNet's derivations, and dictionary nouns with an action suffix."""

import csv
import lzma
from collections import defaultdict
from itertools import product

from training.project import Project

_ACTION_AFFIXES = {"age", "ment", "ation", "tion", "ion", "aison", "ure", "ance", "ence", "ade"}
#: A noun's ending, and the endings that its verb can have.
_SUFFIXES = {
    "ification": ["ifier"],
    "ication": ["iquer"],
    "ation": ["er"],
    "issement": ["ir"],
    "issage": ["ir"],
    "ement": ["er", "re"],
    "age": ["er"],
    "ition": ["ir", "er"],
    "uction": ["uire"],
    "ption": ["re", "voir"],
    "ction": ["cter", "ger", "ire"],
    "ssion": ["ttre", "mer"],
    "mission": ["mettre"],
    "ession": ["imer"],
    "sion": ["ser", "der", "re", "tir"],
    "ution": ["uer", "uter"],
    "ion": ["er", "ionner"],
    "xion": ["cter"],
    "ention": ["enir"],
}
#: Nouns of this shape that name a thing.
_THINGS = """appartement argument bâtiment cage département document élément étage image langage message ménage moment
    nuage page paysage personnage plage village visage voiture nature figure ceinture peinture structure température
    nation station question région religion million portion section version option fonction position condition"""
#: With other suffixes, spelling alone pairs too many strangers: potage and poter.
_TELLING = ("ation", "issement", "issage", "uction")


def action_nouns(project: Project) -> dict[str, str]:
    lemmas = {(reading.lemma, reading.tag) for readings in project.dictionary.values() for reading in readings}
    nouns = {lemma for lemma, tag in lemmas if tag == "NOUN"}
    derived, suffixed = defaultdict(set), defaultdict(set)
    with lzma.open(project.data / "lexicons/fr_morphynet.tsv.xz", "rt", encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            if (row["base_pos"], row["derived_pos"]) == ("V", "N") and row["affix"] in _ACTION_AFFIXES:
                derived[row["derived"]].add(row["base"])
    for noun, (suffix, endings) in product(nouns, _SUFFIXES.items()):
        if noun.endswith(suffix) and len(noun) > len(suffix) + 2:
            for verb in (noun.removesuffix(suffix) + ending for ending in endings):
                if (verb, "VERB") in lemmas:
                    suffixed[noun].add(verb)

    def verb_of(noun: str) -> str:
        verbs = {verb for verb in derived[noun] if (verb, "VERB") in lemmas and verb[:3] == noun[:3]}
        verbs = verbs & suffixed[noun] or verbs or (suffixed[noun] if noun.endswith(_TELLING) else set())
        return verbs.pop() if len(verbs) == 1 else ""

    return {noun: verb_of(noun) for noun in ((set(derived) & nouns) | set(suffixed)) - set(_THINGS.split())}
