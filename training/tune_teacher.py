"""Fine-tunes a teacher's encoder with its trained head. On a CPU this is practical only with matrix units."""

import gc
from random import Random

import torch
from torch import Tensor

from checker.syntax.lexicon import lexicon_of
from training.batches import Batch, Batcher, Inventory
from training.fit import Schedule, fit, schedule_options
from training.lessons import development_trees, repeated
from training.project import command_line, open_project
from training.teachers import as_names
from training.teachers.encoder import TUNED, HubEncoder
from training.teachers.head import Head, number_states, save_head, trained_head
from training.train_teacher import lessons
from training.trees import Tree

BATCH_TOKENS = 700
#: The lowest layers change little, and cost as much to train as the others.
FROZEN_LAYERS = 4


class WholeTeacher(Head):
    """Runs the encoder on each batch, where a head looks its states up."""

    def __init__(self, inventory: Inventory, encoder: HubEncoder, words: list[str], dropout: float) -> None:
        """`Word.state` indexes `words`."""
        super().__init__(inventory, encoder.network.config.hidden_size, dropout)
        self._view, self._words = encoder, words
        self.encoder = encoder.network
        for part in (self.encoder.embeddings, self.encoder.encoder.layer[:FROZEN_LAYERS]):
            part.requires_grad_(False)
        # Masks are slow to draw on a CPU.
        for module in self.encoder.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = 0

    def encoder_states(self, batch: Batch) -> Tensor:
        sentences = [[self._words[row] for row in rows] for rows in batch.states.tolist()]
        return self._view.states(self._view.split(sentences), len(sentences[0]))


def main() -> None:
    parser = command_line(__doc__)
    schedule_options(parser, tokens=0.6, dropout=0.15)
    parser.set_defaults(rate=0.001)
    arguments = parser.parse_args()
    project = open_project(arguments)
    gc.disable()
    weighted, held_out = lessons(project), development_trees(project)
    trees = [tree for tree, _ in weighted] + held_out
    number_states(trees)
    sentences = [as_names([word.text for word in tree], project) for tree in trees]
    encoder = HubEncoder(project.config["teacher"]["encoder"], project.config["teacher"]["layers"])
    head, inventory = trained_head(project)
    teacher = WholeTeacher(inventory, encoder, [word for words in sentences for word in words], arguments.dropout)
    teacher.load_state_dict(head.state_dict(), strict=False)
    batcher, rng = Batcher(inventory, lexicon_of(project.language)), Random(0)
    sizes = dict(zip(map(id, trees), map(len, encoder.split(sentences)), strict=True))

    def batches(chosen: list[Tree]) -> list[Batch]:
        """Of about one number of subwords, so that little is padding."""
        return batcher.batches(chosen, BATCH_TOKENS, rng, lambda tree: sizes[id(tree)] * rng.uniform(1, 1.15))

    def save(_: int) -> None:
        head.load_state_dict(teacher.state_dict(), strict=False)
        save_head(head, inventory, project)
        encoder.network.save_pretrained(project.work / TUNED)

    schedule = Schedule(0, int(arguments.tokens * 1e6), arguments.rate)
    fit(teacher, lambda: batches(list(repeated(weighted, rng))), batches(held_out), schedule, save)


if __name__ == "__main__":
    main()
