"""A training sentence: words, their annotation, and the edits that repairs need."""

import lzma
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from checker.readers import read_string
from checker.syntax.lexicon import split_features, verb_form
from checker.syntax.tokens import Tokenizer


@dataclass(eq=False, slots=True)
class Word:
    text: str
    tag: str
    #: None where the source's features follow other conventions than the teacher's.
    feats: Mapping[str, str] | None
    dep: str
    head: "Word | None" = field(default=None, repr=False)
    lemma: str = ""
    #: The row of the teacher's state for this word, or -1.
    state: int = -1
    #: How much a mistake on this word costs in training.
    weight: float = 1.0

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def verb_form(self) -> str:
        return verb_form(self.feats or {})

    @property
    def is_finite(self) -> bool:
        return "Mood" in (self.feats or {})

    def keep_features(self, names: Collection[str]) -> None:
        self.feats = {name: value for name, value in (self.feats or {}).items() if name in names}

    def attach(self, head: "Word | None", dep: str) -> None:
        self.head, self.dep = head, dep


class Tree(list[Word]):
    def children(self, head: Word, *deps: str) -> list[Word]:
        """The dependents of `head`; with `deps`, only by those relations or their subtypes."""
        return [w for w in self if w.head is head and (not deps or w.dep in deps or w.dep.split(":")[0] in deps)]

    def phrase(self, head: Word) -> "Tree":
        return Tree(word for word in self if head in ancestry(word))

    def clone(self) -> "Tree":
        copies = {w: Word(w.text, w.tag, w.feats, w.dep, w.head, w.lemma, w.state, w.weight) for w in self}
        for word in copies.values():
            word.head = copies.get(word.head) if word.head else None
        return Tree(copies.values())

    def linked(self, heads: Sequence[int]) -> "Tree":
        """Attach each word to the word at its index. The root points to itself."""
        for word, head in zip(self, heads, strict=True):
            word.attach(*((None, "root") if self[head] is word else (self[head], word.dep)))
        return self

    def heads(self) -> list[int]:
        """Each word's head as an index; the root points to itself."""
        place = {word: index for index, word in enumerate(self)}
        return [place[word.head or word] for word in self]

    def is_sound(self) -> bool:
        """One root, and no cycle."""
        roots = [word for word in self if word.head is None]
        return len(roots) == 1 and all(roots[0] in ancestry(word) for word in self)


def ancestry(word: Word | None) -> list[Word]:
    """A word, its head, and so on up to the root."""
    line: list[Word] = []
    while word and word not in line:
        line.append(word)
        word = word.head
    return line


def read_treebank(path: Path, tokenize: Tokenizer) -> Iterator[Tree]:
    """Gold trees over the product's tokens, as the product's own reader gives them."""
    for block in read_string(lzma.decompress(path.read_bytes()).decode("utf-8"), path.stem).blocks:
        given = block.given or []
        tree = Tree(
            Word(
                tokenize.norm(block.text[w.start : w.end]), w.tag, split_features(w.features), w.relation, lemma=w.lemma
            )
            for w in given
        )
        if tree.linked([word.head for word in given]).is_sound():
            yield tree
