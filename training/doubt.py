"""Chooses text for a second round of teaching. The teacher is slow, so it parses what the student is unsure of."""

import pickle
from collections.abc import Iterable, Iterator

import torch

from checker.syntax.lexicon import lexicon_of
from training.batches import Batcher, Inventory, groups_alike
from training.corpus import LONGEST, Words, sentences
from training.project import Project
from training.student import Student
from training.trees import Tree, Word
from training.vectors import Packed

#: How much the rules depend on where a word of each class hangs.
_TAG_WEIGHTS = {"NOUN": 1, "VERB": 0.7, "PROPN": 0.6, "NUM": 0.2, "PUNCT": 0, "SYM": 0, "X": 0}
_OTHER_WEIGHT = 0.4
#: Past these, a word or a sentence is likelier to be noise than to be hard.
_MOST_FOR_WORD, _MOST_FOR_SENTENCE = 0.5, 1.5
#: Added to a sentence's length, or fragments would come first.
_OVERHEAD = 6
_BATCH_TOKENS = 1200


def by_doubt(project: Project) -> list[Words]:
    """The most doubt for the teacher's time comes first."""
    saved = project.work / "doubtful.pickle"
    if not saved.exists():
        weights = {
            words: weight
            for name, weight in project.config["second_round"].items()
            for words in sentences(name, project)
            if 2 < len(words) <= LONGEST
        }
        worth = {words: weights[words] * doubt / (len(words) + _OVERHEAD) for words, doubt in _doubts(project, weights)}
        saved.write_bytes(pickle.dumps(sorted(worth, key=lambda words: -worth[words])))
    ranked: list[Words] = pickle.loads(saved.read_bytes())
    return ranked


@torch.no_grad()
def _doubts(project: Project, text: Iterable[Words]) -> Iterator[tuple[Words, float]]:
    saved = torch.load(project.checkpoint)
    inventory = Inventory(**saved["inventory"])
    student = Student(inventory, Packed.load(project.work).table()).eval()
    student.load_state_dict(saved["weights"])
    batcher = Batcher(inventory, lexicon_of(project.language))
    tag_weights = torch.tensor([_TAG_WEIGHTS.get(tag, _OTHER_WEIGHT) for tag in inventory.tags])
    for group in groups_alike(text, _BATCH_TOKENS):
        batch = batcher.batch([Tree(Word(word, "X", None, "dep") for word in words) for words in group])
        x = student.encode(batch.clues, student.word_vectors(batch))
        roles = student.split_roles(x)
        chances, heads = student.arcs(*roles[:2]).softmax(2).max(2)
        chances *= student.labels(roles[2], roles[3], heads).softmax(2).amax(2)
        doubts = (1 - chances).clamp(max=_MOST_FOR_WORD) * tag_weights[student.tag(x).argmax(2)]
        yield from zip(group, doubts.sum(1).clamp(max=_MOST_FOR_SENTENCE).tolist(), strict=True)
