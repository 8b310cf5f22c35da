"""Sentences with known findings, and trees written out in full."""

from pathlib import Path

from checker.readers import read_string
from checker.syntax.pipeline import pipeline

ROOT = Path(__file__).parent.parent

CLEAN = "Fermez la vanne."
#: One warning.
LONG_SUBJECT = "La vanne qui se trouve entre la pompe et le réservoir fuit."
#: One warning.
PLUPERFECT = "Le moteur avait chauffé."
#: One suggestion.
PASSIVE = "Le filtre est remplacé par le technicien."
GERMAN = "Der Filter wird jedes Jahr vom Techniker ausgetauscht."


def conllu(tree):
    """CoNLL-U from `form/lemma/TAG/head/relation/features` words. An empty lemma is the form."""
    rows = []
    for number, word in enumerate(tree.split(), 1):
        form, lemma, tag, head, relation, *features = word.split("/")
        rows.append(
            f"{number}\t{form}\t{lemma or form.lower()}\t{tag}\t_\t{''.join(features) or '_'}\t{head}\t{relation}\t_\t_"
        )
    return "\n".join(rows) + "\n\n"


def sentence_of(tree, language="fr"):
    return next(pipeline(language).sentences(read_string(conllu(tree), "tree.conllu").blocks[0]))


def parsed(text, language="fr"):
    return [s for block in read_string(text, "text.txt").blocks for s in pipeline(language).sentences(block)]


def rules_in(result):
    return [finding.rule for finding in result.findings]
