"""Puts the labelled reading of ADV+que into the teacher's trees, which often have the other."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from checker.syntax.tokens import tokenizer
from training.corpus import sentence_key
from training.trees import Tree, Word

ADVERBS = ("ainsi", "alors", "autant", "bien", "encore", "maintenant", "tant")
QUE = ("que", "qu'")
_FOLDER = Path(__file__).parent
_BREAKS = (",", ";", ":", "(", "—", "«")
#: The pair is a few words in a million, so its mistakes must cost more.
_WEIGHT = 4.0


def _key(words: list[str], adverb: int) -> str:
    return f"{sentence_key(words)}:{adverb}"


def _rows(pattern: str) -> Iterator[list[str]]:
    for path in sorted(_FOLDER.glob(pattern)):
        yield from (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())


@cache
def _readings() -> dict[str, str]:
    readings = {key: reading for reading, key in _rows("adv-que-corpus.tsv")}
    tokenize = tokenizer("fr")
    for reading, text in _rows("examples/adv-que-*.tsv"):
        words = [token.norm for token in tokenize(text)]
        for index, (first, second) in enumerate(pairwise(words)):
            if first.lower() in ADVERBS and second in QUE:
                readings[_key(words, index)] = reading
    return readings


def impose_readings(tree: Tree) -> bool:
    """False if the tree cannot be given its reading."""
    for index, (adverb, que) in enumerate(pairwise(tree)):
        if adverb.lower not in ADVERBS or que.lower not in QUE:
            continue
        after_break = index == 0 or tree[index - 1].text in _BREAKS
        reading = _readings().get(_key([word.text for word in tree], index), "conjunction" if after_break else None)
        if reading not in ("conjunction", "adverb"):
            continue
        if not (_join(tree, adverb, que) if reading == "conjunction" else _part(tree, index)):
            return False
        adverb.tag, adverb.feats = "ADV", {}
        adverb.weight = que.weight = _WEIGHT
    return True


def _join(tree: Tree, adverb: Word, que: Word) -> bool:
    if que.head is not adverb:
        clause = que.head
        if clause is None or adverb.head is None or tree.index(clause) < tree.index(que):
            return False
        for child in tree.children(adverb):
            child.head = adverb.head
        is_clause = clause.tag == "VERB" or bool(tree.children(clause, "cop"))
        coordinates = adverb.lower == "ainsi" and not is_clause
        if clause.head:
            clause.dep = "conj" if coordinates else "advcl"
        adverb.attach(clause, "cc" if coordinates else "mark")
    elif adverb.dep not in ("mark", "cc"):
        adverb.dep = "mark"
    que.attach(adverb, "fixed")
    que.tag, que.feats = "SCONJ", {}
    return True


def _part(tree: Tree, index: int) -> bool:
    adverb, que = tree[index : index + 2]
    if que.dep != "fixed" and que.head is not adverb and adverb.dep not in ("mark", "cc"):
        return True
    clause = adverb.head if que.dep == "fixed" or que.head is adverb else que.head
    governor = next((word for word in reversed(tree[:index]) if word.tag in ("VERB", "AUX", "ADJ")), None)
    if governor is None or clause is None or clause.head is None or tree.index(clause) <= index:
        return False
    if governor.tag == "ADJ" and not tree.children(governor, "cop") and governor.dep != "xcomp":
        governor = next((word for word in reversed(tree[:index]) if word.tag == "VERB"), governor)
    if governor.tag == "AUX" and governor.head:
        governor = governor.head
    adverb.attach(governor, "advmod")
    is_clause = clause.tag == "VERB" or bool(tree.children(clause, "cop"))
    que.attach(clause, "mark" if is_clause else "advmod")
    clause.attach(governor, "obj" if not is_clause else "advcl" if adverb.lower == "tant" else "ccomp")
    return True
