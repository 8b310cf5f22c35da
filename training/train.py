"""Trains the student on one core, or under `torchrun` on several. It resumes from its checkpoint if there is one."""

import gc
from collections.abc import Iterator
from dataclasses import asdict
from random import Random
from typing import Any

import torch

from checker.syntax.lexicon import lexicon_of
from training.batches import Batcher, Inventory
from training.fit import BATCH_TOKENS, Schedule, fit, schedule_options
from training.imitation import Imitation
from training.lessons import Lessons, development_trees, gather, repeated
from training.processes import COUNT, RANK
from training.project import command_line, open_project
from training.student import Student
from training.teachers.head import trained_head
from training.trees import Tree
from training.variants import Rewrite, common_rewrites
from training.vectors import Packed

#: It is the only gold of its kind, beside far more of the teacher's trees.
DEVELOPMENT_REPEATS = 4


def epoch(lessons: Lessons, rewrites: list[Rewrite], rng: Random) -> Iterator[Tree]:
    for tree in repeated(lessons.trees, rng):
        chosen = [rewrite for rewrite, share in rewrites if rng.random() < share]
        variant = tree.clone() if chosen else tree
        for rewrite in chosen:
            rewrite(variant, rng)
        yield variant


def widened(saved: dict[str, Any], clues: list[str]) -> Inventory:
    """Gives a checkpoint a row for each clue that it lacks. The row is zero, as an unknown clue's is."""
    inventory, weights = Inventory(**saved["inventory"]), saved["weights"]
    new = sorted({*clues} - {*inventory.clues})
    inventory.clues += new
    weights["clues.weight"] = torch.nn.functional.pad(weights["clues.weight"], (0, 0, 0, len(new)))
    return inventory


def main() -> None:
    parser = command_line(__doc__)
    schedule_options(parser, tokens=10, dropout=0.15)
    parser.add_argument("--with-development", action="store_true", help="for a last pass, once choices are made")
    parser.add_argument("--gold-share", type=float, default=1, help="lower it once the student knows the gold by heart")
    arguments = parser.parse_args()
    project = open_project(arguments)
    path = project.checkpoint
    gc.disable()  # millions of words, and no cycles among them
    torch.set_num_threads(1)

    lexicon = lexicon_of(project.language)
    lessons = gather(project, lexicon, arguments.gold_share)
    held_out = development_trees(project)
    if arguments.with_development:
        lessons.trees += [(tree, DEVELOPMENT_REPEATS * arguments.gold_share) for tree in held_out]
    trees = [tree for tree, _ in lessons.trees]
    rewrites = project.grammar.rewrites(project.dictionary, trees) + common_rewrites(trees)
    saved = torch.load(path) if path.exists() else None
    seen = saved["tokens"] if saved else 0
    rng = Random(seen)
    torch.manual_seed(seen)
    if saved:
        inventory = widened(saved, Inventory.of(trees, lexicon).clues)
    else:
        inventory = Inventory.of(list(epoch(lessons, rewrites, rng)), lexicon)
    student = Student(inventory, Packed.load(project.work).table(), arguments.dropout)
    if saved:
        student.load_state_dict(saved["weights"])
    batcher = Batcher(inventory, lexicon)
    # From here on, processes differ.
    lessons.trees = lessons.trees[RANK::COUNT]
    torch.manual_seed(seen + RANK)
    fit(
        student,
        lambda: batcher.batches(epoch(lessons, rewrites, rng), BATCH_TOKENS, rng),
        batcher.batches(held_out, BATCH_TOKENS, rng),
        Schedule(seen, int(arguments.tokens * 1e6), arguments.rate),
        lambda tokens: torch.save(
            {"weights": student.state_dict(), "inventory": asdict(inventory), "tokens": tokens}, path
        ),
        Imitation(lessons.states, None if "pipeline" in project.config["teacher"] else trained_head(project)[0]),
    )


if __name__ == "__main__":
    main()
