"""What WordNet says of a language's commonest nouns and verbs."""

import json
import lzma
from functools import cache
from typing import NamedTuple

from checker.languages import FOLDER

FORMAT_VERSION = 1
#: The most links between a noun and WordNet's top.
DEEPEST = 19


class Noun(NamedTuple):
    senses: int
    #: The rest is of its main sense. Synonyms share a concept.
    concept: int
    hypernym: int
    depth: int
    is_abstract: bool


class WordNet(NamedTuple):
    nouns: dict[str, Noun]
    #: The number of each verb's senses.
    verbs: dict[str, int]


@cache
def wordnet(language: str) -> WordNet:
    """The table's nouns are an outline: a depth and its words for each concept, after the concept above it."""
    table = json.loads(lzma.decompress((FOLDER / language / "wordnet.json.xz").read_bytes()))
    nouns = {}
    latest = {0: -1}
    for concept, (depth, words) in enumerate(table["abstract"] + table["concrete"]):
        latest[depth] = concept
        for lemma, senses in words.items():
            nouns[lemma] = Noun(senses, concept, latest[depth - 1], depth, concept < len(table["abstract"]))
    return WordNet(nouns, table["verbs"])
