"""Has the teacher parse the written examples and the corpus, shard by shard.

Start one process a core: each takes the next shard that nobody has claimed. After a crash,
delete the `.claim` files; every finished shard is kept.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from training.batches import feature_string
from training.corpus import Words, teaching_order, written_examples
from training.project import command_line, open_project
from training.reviews import Reviews
from training.teachers import Teacher
from training.teachers.head import EncoderTeacher
from training.teachers.pipeline import TransformerPipeline

SHARD = 1500


def write_shard(teacher: Teacher, sentences: Sequence[Words], path: Path) -> None:
    records, states = [], []
    for tree, state in teacher(sentences):
        records.append(
            {
                "words": [word.text for word in tree],
                "tags": [word.tag for word in tree],
                "feats": list(map(feature_string, tree)),
                "heads": [head if word.head else -1 for word, head in zip(tree, tree.heads(), strict=True)],
                "deps": [word.dep for word in tree],
            }
        )
        states.append(state.astype(np.float16))
    np.save(path.with_suffix(".npy"), np.concatenate(states))
    path.write_text(json.dumps(records, ensure_ascii=False), encoding="utf-8")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--shards", type=int, default=50, help=f"of {SHARD} corpus sentences each")
    arguments = parser.parse_args()
    project = open_project(arguments)
    torch.set_num_threads(1)
    teacher = TransformerPipeline(project) if "pipeline" in project.config["teacher"] else EncoderTeacher(project)
    folder = project.work / "taught"
    folder.mkdir(exist_ok=True)
    shards = {f"examples-{path.stem}": written_examples(path, project) for path in project.examples}
    sentences = teaching_order(project)
    reviewed = set(Reviews(project).among(sentences))
    sentences = sorted(sentences, key=lambda words: words not in reviewed)[: arguments.shards * SHARD]
    for start in range(0, len(sentences), SHARD):
        shards[f"corpus-{start // SHARD:04}"] = sentences[start : start + SHARD]
    for name, shard in shards.items():
        path = folder / f"{name}.json"
        claim = path.with_suffix(".claim")
        if not path.exists() and not claim.exists():
            claim.touch()
            write_shard(teacher, shard, path)
            claim.unlink()


if __name__ == "__main__":
    main()
