"""Trains a teacher's head on gold trees, for a language that has no good UD pipeline."""

import gc
from collections.abc import Iterator
from random import Random
from typing import Any

import spacy
import torch

from checker.syntax.lexicon import lexicon_of
from training.batches import Batcher, Inventory
from training.corpus import teaching_order, written_examples
from training.fit import BATCH_TOKENS, Schedule, fit, schedule_options
from training.lessons import development_trees, gold_trees, repeated
from training.project import Project, command_line, open_project
from training.reviews import Reviews
from training.teachers.head import Head, encode_trees, encoder_of, number_states, save_head
from training.teachers.pipeline import tree_of, unparsed
from training.trees import Tree
from training.variants import as_heading

_ENCODED_AT_ONCE = 3000


def seed_trees(project: Project) -> Iterator[tuple[Tree, float]]:
    """Where gold is scarce, the reviewed trees add to it. A stock pipeline gives them their features."""
    seed = project.config["teacher"].get("seed")
    if not seed:
        return
    nlp: Any = spacy.load(seed["pipeline"], exclude=["ner", "lemmatizer"])
    reviews, corpus = Reviews(project), teaching_order(project)
    written = [words for path in project.examples for words in written_examples(path, project)]
    sentences = reviews.among(corpus + written)
    for words, doc in zip(sentences, nlp.pipe(unparsed(nlp, words, project) for words in sentences), strict=True):
        tree = tree_of(words, doc)
        project.grammar.conform(tree)
        if reviews.impose(tree) and tree.is_sound():
            yield tree, seed["repeats"]


def lessons(project: Project) -> list[tuple[Tree, float]]:
    trees = [
        (tree, repeats) for name, repeats in project.config["treebanks"].items() for tree in gold_trees(project, name)
    ]
    # The encoder runs once, so variants are made now rather than in each epoch.
    rng = Random(0)
    rewrites = [*project.grammar.rewrites(project.dictionary, [tree for tree, _ in trees]), (as_heading, 0.05)]
    for tree, _ in list(trees):
        variant = tree.clone()
        for rewrite, share in rewrites:
            if rng.random() < share:
                rewrite(variant, rng)
        if [word.text for word in variant] != [word.text for word in tree]:
            trees.append((variant, 1))
    return trees + list(seed_trees(project))


def main() -> None:
    parser = command_line(__doc__)
    schedule_options(parser, tokens=3, dropout=0.2)
    arguments = parser.parse_args()
    project = open_project(arguments)
    gc.disable()
    torch.set_num_threads(1)
    weighted, held_out = lessons(project), development_trees(project)
    trees = [tree for tree, _ in weighted] + held_out
    number_states(trees)
    encoded = project.work / "encoded.pt"
    if not encoded.exists():
        encoder = encoder_of(project)
        parts = [
            encode_trees(encoder, trees[i : i + _ENCODED_AT_ONCE], project)
            for i in range(0, len(trees), _ENCODED_AT_ONCE)
        ]
        torch.save(torch.cat(parts), encoded)

    lexicon = lexicon_of(project.language)
    inventory = Inventory.of([tree for tree, _ in weighted], lexicon)
    table = torch.load(encoded)
    head = Head(inventory, table.shape[1], arguments.dropout)
    head.table = table
    head.deviation, head.mean = torch.std_mean(head.table[::10].float(), 0)
    batcher, rng = Batcher(inventory, lexicon), Random(0)
    fit(
        head,
        lambda: batcher.batches(repeated(weighted, rng), BATCH_TOKENS, rng),
        batcher.batches(held_out, BATCH_TOKENS, rng),
        Schedule(0, int(arguments.tokens * 1e6), arguments.rate),
        lambda _: save_head(head, inventory, project),
    )


if __name__ == "__main__":
    main()
