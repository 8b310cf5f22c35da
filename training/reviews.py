"""Model-labelled trees: sentences on which two parsers disagreed, each read and corrected by a language model.

A line of `reviewed.tsv` is a sentence's key, then `tag,relation,head` for each word.
Heads count from 1, and the root's is 0.
"""

from collections.abc import Iterable

from training.corpus import Words, sentence_key
from training.project import Project
from training.trees import Tree


class Reviews:
    def __init__(self, project: Project) -> None:
        path = project.sources / "reviewed.tsv"
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        self._rows = {(key, len(words)): words for key, *words in map(str.split, lines)}

    def among(self, sentences: Iterable[Words]) -> list[Words]:
        return [words for words in dict.fromkeys(sentences) if (sentence_key(words), len(words)) in self._rows]

    def impose(self, tree: Tree) -> bool:
        """Edit `tree` in place. False if it has no review."""
        row = self._rows.get((sentence_key(word.text for word in tree), len(tree)))
        if row is None:
            return False
        for word, cell in zip(tree, row, strict=True):
            tag, dep, head = cell.split(",")
            # Features were not reviewed. They go with the tag, and case goes with the role.
            roles = {dep.partition(":")[0], word.dep.partition(":")[0]}
            if tag != word.tag or (len(roles) > 1 and roles & {"nsubj", "obj"}):
                word.tag, word.feats = tag, None
            word.attach(tree[int(head) - 1] if int(head) else None, dep)
        return True
