"""The training loop, for students and for teachers' heads."""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from itertools import count, islice
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from training.arithmetic import fast_arithmetic
from training.batches import Batch
from training.imitation import Imitation
from training.muon import Muon
from training.processes import COUNT, RANK, add_up
from training.student import Student

BATCH_TOKENS = 1600
#: In each process.
STEP_BATCHES = 2
REPORT_TOKENS = 1_000_000
#: Of the learning rate, for a pretrained encoder.
PRETRAINED_SHARE = 0.04
#: The share of words whose own spelling is hidden, so that unknown words are familiar.
WORD_DROPOUT = 0.1


class Schedule(NamedTuple):
    """In tokens seen."""

    start: int
    end: int
    peak_rate: float

    def rate(self, seen: int) -> float:
        """Warm up, hold, then fall to zero over the last 70%."""
        done = (seen - self.start) / (self.end - self.start)
        return self.peak_rate * max(0, min(1, done / 0.04, (1 - done) / 0.7))


def schedule_options(parser: ArgumentParser, tokens: float, dropout: float) -> None:
    parser.add_argument("--tokens", type=float, default=tokens, help="stop when this many millions have been seen")
    parser.add_argument("--rate", type=float, default=0.005)
    parser.add_argument("--dropout", type=float, default=dropout)


def loss(student: Student, batch: Batch, imitation: Imitation | None) -> Tensor:
    clues = batch.clues.clone()
    clues[:, :, 0] *= torch.rand(batch.tags.shape) > WORD_DROPOUT
    x = student.encode(clues, student.word_vectors(batch))
    roles = student.split_roles(x)

    def cost(scores: Tensor, truth: Tensor) -> Tensor:
        return cross_entropy(scores.flatten(0, 1), truth.flatten(), reduction="none")

    arcs = student.arcs(*roles[:2])
    syntax = cost(arcs, batch.heads) + cost(student.labels(roles[2], roles[3], batch.heads), batch.deps)
    morphology = cost(student.tag(x), batch.tags) + cost(student.feats(x), batch.feats)
    total = ((syntax + 0.7 * morphology) * batch.weights.flatten()).sum()
    return total + imitation(student.state(x), arcs, batch) if imitation else total


@torch.no_grad()
def score(student: Student, batches: list[Batch]) -> str:
    student.eval()
    right = torch.zeros(4)
    for batch in batches:
        x = student.encode(batch.clues, student.word_vectors(batch))
        roles = student.split_roles(x)
        heads = student.arcs(*roles[:2]).argmax(2)
        attached = heads == batch.heads
        labelled = attached & (student.labels(roles[2], roles[3], heads).argmax(2) == batch.deps)
        hits = torch.stack([student.tag(x).argmax(2) == batch.tags, attached, labelled, attached | True])
        right += (hits & (batch.weights >= 1)).sum((1, 2))
    student.train()
    return "tags {:.4f} UAS {:.4f} LAS {:.4f}".format(*(right / right[3]).tolist())


def fit(
    student: Student,
    epoch: Callable[[], list[Batch]],
    development: list[Batch],
    schedule: Schedule,
    save: Callable[[int], None],
    imitation: Imitation | None = None,
) -> None:
    torch.set_flush_denormal(True)
    parameters = {name: parameter for name, parameter in student.named_parameters() if parameter.requires_grad}
    pretrained = [parameters.pop(name) for name in list(parameters) if name.startswith("encoder")]
    inner = ("layers", "roles", "biaffine", "reduce")
    matrices = [parameters.pop(name) for name in list(parameters) if name.startswith(inner) and "weight" in name]
    muon = Muon(matrices, decay=0.03)
    groups = [{"params": parameters.values(), "share": 1}, {"params": pretrained, "share": PRETRAINED_SHARE}]
    adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    batches = (batch for _ in count() for batch in epoch())
    started, seen = time.monotonic(), schedule.start
    while seen < schedule.end:
        tokens = torch.tensor(0)
        for batch in islice(batches, STEP_BATCHES):
            with fast_arithmetic():
                cost = loss(student, batch, imitation) / (COUNT * STEP_BATCHES * BATCH_TOKENS)
            cost.backward()
            tokens += batch.tags.numel()
        add_up([tokens, *(parameter.grad for parameter in student.parameters() if parameter.grad is not None)])
        seen += int(tokens)
        torch.nn.utils.clip_grad_norm_(student.parameters(), 2.0)
        rate = schedule.rate(seen)
        for group in adam.param_groups:
            group["lr"] = rate * group["share"]
        adam.step()
        muon.step(rate)
        student.zero_grad()
        if RANK == 0 and (seen % REPORT_TOKENS < tokens or seen >= schedule.end):
            save(seen)
            print(f"{seen / 1e6:.1f}M tokens, {time.monotonic() - started:.0f} s: {score(student, development)}")
