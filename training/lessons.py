"""Gathers what the student learns from: repaired teacher trees and gold trees."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from checker.syntax.lexicon import Lexicon, split_features
from training.project import Project
from training.reviews import Reviews
from training.trees import Tree, Word, read_treebank

#: How often a reviewed tree is seen in an epoch.
REVIEW_REPEATS = 4


@dataclass
class Lessons:
    #: Each tree, and how many times it is seen in an epoch.
    trees: list[tuple[Tree, float]]
    states: np.ndarray


def repeated(weighted: list[tuple[Tree, float]], rng: Random) -> Iterator[Tree]:
    """One epoch. A fraction of a repeat is a chance of one."""
    return (tree for tree, repeats in weighted for _ in range(int(repeats + rng.random())))


def taught_trees(path: Path, lexicon: Lexicon, first_state: int = 0) -> Iterator[Tree]:
    lemma = cache(lexicon.lemma)
    for record in json.loads(path.read_text(encoding="utf-8")):
        columns = zip(record["words"], record["tags"], record["feats"], record["deps"], strict=True)
        tree = Tree(Word(text, tag, split_features(feats), dep) for text, tag, feats, dep in columns)
        for word, head in zip(tree, record["heads"], strict=True):
            word.head = tree[head] if head >= 0 else None
            word.lemma = lemma(word.text, word.tag, word.verb_form)
            word.state = first_state
            first_state += 1
        yield tree


def gold_trees(project: Project, name: str) -> Iterator[Tree]:
    """A treebank in the teacher's conventions."""
    for tree in read_treebank(project.data / name, project.tokenizer):
        for word in tree:
            word.dep = project.config["relations"].get(word.dep, word.dep)
        project.grammar.conform(tree)
        yield tree


def development_trees(project: Project) -> list[Tree]:
    """The first half of a file. The benchmark reports on the second."""
    trees = list(gold_trees(project, project.config["development"]))
    return trees[: len(trees) // 2]


def gather(project: Project, lexicon: Lexicon, gold_share: float) -> Lessons:
    shards = sorted((project.work / "taught").glob("*.json"))
    trees: list[tuple[Tree, float]] = []
    states: list[np.ndarray] = []
    reviews, dropped = Reviews(project), 0
    for shard in shards:
        repeats = project.config["example_repeats"] if shard.name.startswith("examples") else 1
        for tree in taught_trees(shard, lexicon, sum(map(len, states))):
            is_reviewed = reviews.impose(tree)
            if project.grammar.repair(tree, project.dictionary, shard.stem) and tree.is_sound():
                trees.append((tree, REVIEW_REPEATS if is_reviewed else repeats))
            else:
                dropped += 1
        states.append(np.load(shard.with_suffix(".npy"), "r"))
    print(f"teacher: {sum(len(tree) for tree, _ in trees)} tokens in {len(trees)} sentences; {dropped} dropped")
    for name, repeats in project.config["treebanks"].items():
        trees += [(tree, repeats * gold_share) for tree in gold_trees(project, name)]
    return Lessons(trees, np.concatenate(states))
