"""What is known of a word before it is parsed: its possible classes, forms and lemmas."""

import json
import zlib
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from checker.languages import FOLDER

#: Unknown words are guessed from an ending of at most this length, listed as "*ending".
LONGEST_ENDING = 5

_OPEN_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ")
#: spaCy's Russian pipelines spell these their own way.
_UD_SPELLING = {"StyleVariant": "Variant", "First": "1", "Second": "2", "Third": "3"}


class Entry(NamedTuple):
    """Facts that many words share, such as all regular plural masculine nouns."""

    #: Inputs for the network: possible classes, inflections and constructions.
    clues: list[str]
    #: Every verb form that the word may be given; None for a word that is not in the dictionary.
    verb_forms: list[str] | None
    #: (tag, verb form, letters to cut, ending to add) for each lemma, likeliest first.
    lemmas: list[tuple[str, str, int, str]]


UNKNOWN = Entry([], None, [])


def word_key(word: str) -> int:
    """Words are stored as hashes: half a million strings would take too long to load."""
    return zlib.crc32(word.encode("utf-8", "replace"))


@cache
def split_features(text: str) -> Mapping[str, str]:
    """UD features, from `Number=Sing|Person=3`. The result is shared: do not edit it."""
    pairs = (pair.partition("=") for pair in text.split("|"))
    return {_UD_SPELLING.get(name, name): _UD_SPELLING.get(value, value) for name, _, value in pairs if value}


def verb_form(features: Mapping[str, str]) -> str:
    """A verb's place in the paradigm, such as `Ind.Pres`, `Part.Past` or `Inf`; else ''."""
    kind = features.get("Mood") or features.get("VerbForm")
    return ".".join(filter(None, (kind, features.get("Tense")))) if kind else ""


class Lexicon:
    def __init__(self, path: Path) -> None:
        import numpy as np  # not for a run that the cache answers

        with np.load(path) as arrays:
            self._keys = arrays["key_steps"].cumsum(dtype=np.uint32).data  # steps compress better than keys
            self._entry_rows = arrays["entry_rows"].data
            self._vector_rows = arrays["vector_rows"].data
            self._entries = arrays["entries"].tobytes().split(b"\n")
        self._decoded = {0: UNKNOWN}

    def look_up(self, word: str) -> tuple[Entry, int]:
        """A word's entry and the row of its vector (0 for none)."""
        word = word.lower()
        entry, vector = self._find(word)
        if entry is UNKNOWN and "-" in word[1:-1]:
            # "sous-répertoires" and "double-cliquez" behave like their last part.
            entry, last_vector = self._find(word.rpartition("-")[2])
            vector = vector or last_vector
        return entry, vector

    def lemma(self, word: str, tag: str, form: str) -> str:
        if tag in ("X", "SYM", "PUNCT", "NUM"):
            return word
        if tag == "PROPN":  # a name keeps its capitals, and is never guessed at
            cut, ending = next((option[2:] for option in self.look_up(word)[0].lemmas if option[0] == tag), (0, ""))
            return word[: len(word) - cut] + ending if cut < len(word) else word
        word = word.lower()
        known = self.look_up(word)[0].lemmas
        if tag == "AUX" and not any(option[0] == tag for option in known):
            tag = "VERB"  # dictionaries do not tell them apart
        options = [option for option in known if option[0] == tag]
        if not options and not any(option[0] in _OPEN_CLASSES for option in known):
            options = known  # grammars differ on the class of "voici" or "нет", but it has no verb's ending
        length = min(LONGEST_ENDING, len(word) - 2)
        while not options and length > 0:
            options = [option for option in self._find("*" + word[-length:])[0].lemmas if option[0] == tag]
            length -= 1
        if not options:
            return word
        _, _, cut, ending = next((option for option in options if option[1] == form), options[0])
        return word[: len(word) - cut] + ending

    def _find(self, word: str) -> tuple[Entry, int]:
        key = word_key(word)
        place = bisect_left(self._keys, key)
        if place == len(self._keys) or self._keys[place] != key:
            return UNKNOWN, 0
        row = self._entry_rows[place]
        if row not in self._decoded:
            self._decoded[row] = Entry(*json.loads(self._entries[row]))
        return self._decoded[row], self._vector_rows[place]


@cache
def lexicon_of(language: str) -> Lexicon:
    """Loaded once, for language detection and the parser alike."""
    return Lexicon(FOLDER / language / "lexicon.npz")
