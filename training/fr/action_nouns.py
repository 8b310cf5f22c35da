"""French action nouns: MorphyNet's derivations, and dictionary nouns with an action suffix."""

import csv
import lzma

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
#: Common action nouns with no suffix, or an irregular one.
_UNMARKED = """achat affichage ajout analyse appel arrêt arrivée calcul choix collecte conception contrôle copie
    coupe demande départ dépose écriture emploi entretien envoi essai étude examen extinction
    fermeture gestion lecture maintien mesure mise ouverture perte pose prise purge rappel réception
    recherche refus rejet remise reprise résolution retrait retour saisie sauvegarde sortie suivi
    transfert transport tri usage vente vidange"""
#: Nouns of this shape that name a thing.
_THINGS = """appartement argument bâtiment cage département document élément étage image langage message ménage moment
    nuage page paysage personnage plage village visage voiture nature figure ceinture peinture structure température
    nation station question région religion million portion section version option fonction position condition"""


def action_nouns(project: Project) -> set[str]:
    lemmas = {(reading.lemma, reading.tag) for readings in project.dictionary.values() for reading in readings}
    nouns = {lemma for lemma, tag in lemmas if tag == "NOUN"}
    with lzma.open(project.data / "lexicons/fr_morphynet.tsv.xz", "rt", encoding="utf-8") as lines:
        derived = {
            row["derived"]
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
            if (row["base_pos"], row["derived_pos"]) == ("V", "N") and row["affix"] in _ACTION_AFFIXES
        }
    suffixed = {
        noun
        for noun in nouns
        for suffix, endings in _SUFFIXES.items()
        if noun.endswith(suffix) and len(noun) > len(suffix) + 2
        if any((noun.removesuffix(suffix) + ending, "VERB") in lemmas for ending in endings)
    }
    return ((derived & nouns) | suffixed | set(_UNMARKED.split())) - set(_THINGS.split())
