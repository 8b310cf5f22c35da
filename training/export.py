"""Writes a checkpoint as the int8 `parser.onnx` that ships, and the names of its inputs and outputs."""

import gzip
import json
import warnings

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from checker.syntax.clues import CLUES
from training.batches import Inventory
from training.project import command_line, open_project
from training.student import VECTOR_SCALE, Student
from training.vectors import Packed


class OneSentence(nn.Module):
    """The student as `checker.syntax.network` calls it."""

    def __init__(self, student: Student, inventory: Inventory, vectors: Packed) -> None:
        super().__init__()
        self.student = student
        parts, centroids, _ = vectors.centroids.shape
        self.codes = torch.from_numpy(vectors.codes)
        self.centroids = torch.from_numpy(vectors.centroids).flatten(0, 1) * VECTOR_SCALE
        self.part_starts = torch.arange(parts) * centroids
        # One score for each pair, so that a tag and its features always go together.
        tags, feats = inventory.pair_columns()
        self.pairs = nn.Linear(student.tag.in_features, len(tags))
        self.pairs.weight.data = student.tag.weight.data[tags] + student.feats.weight.data[feats]
        self.pairs.bias.data = student.tag.bias.data[tags] + student.feats.bias.data[feats]

    def forward(self, words: Tensor, tag_penalties: Tensor, forced_heads: Tensor) -> tuple[Tensor, ...]:
        vectors = self.centroids[self.codes[words[:, 0]].long() + self.part_starts].flatten(1)
        x = self.student.encode(words[None, :, 1:], vectors[None])
        roles = self.student.split_roles(x)
        arcs = self.student.arcs(*roles[:2])[0]
        heads = torch.where(forced_heads < 0, arcs.argmax(1), forced_heads)
        labels = self.student.labels(roles[2], roles[3], heads[None])[0].argmax(1)
        return (self.pairs(x)[0] + tag_penalties).argmax(1), heads, labels, arcs


def drop_weakest_clues(weights: dict[str, Tensor], inventory: Inventory, most: int) -> None:
    """To fit the size limit, the words and lemmas whose rows add least become unknown."""
    table = weights["clues.weight"]
    is_word = torch.tensor([clue.startswith(("w ", "l ")) for clue in inventory.clues])
    kept = torch.where(is_word, table.norm(dim=1), torch.inf).topk(min(most, len(table))).indices.sort().values
    weights["clues.weight"] = table[kept]
    inventory.clues[:] = [inventory.clues[row] for row in kept.tolist()]


def main() -> None:
    project = open_project(command_line(__doc__).parse_args())
    saved = torch.load(project.checkpoint)
    inventory = Inventory(**saved["inventory"])
    if most := project.config.get("most_clues"):
        drop_weakest_clues(saved["weights"], inventory, most)
    vectors = Packed.load(project.work)
    student = Student(inventory, vectors.table())
    student.load_state_dict(saved["weights"])

    full, shipped = project.work / "parser-float.onnx", project.shipped / "parser.onnx"
    example = (torch.ones(5, 1 + CLUES).long(), torch.zeros(5, len(inventory.pairs)), torch.full((5,), -1))
    inputs = ["words", "tag_penalties", "forced_heads"]
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            OneSentence(student, inventory, vectors).eval(),
            example,
            full,
            input_names=inputs,
            output_names=["tags", "heads", "labels", "arcs"],
            dynamic_axes={name: {0: "words"} for name in inputs},
            opset_version=17,
            dynamo=False,
        )
    # Seven-bit weights cannot overflow on AVX2, so every CPU computes the same sums.
    quantize_dynamic(full, shipped, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    names = json.dumps({"clues": inventory.clues, "pairs": inventory.pairs, "deps": inventory.deps}, ensure_ascii=False)
    (project.shipped / "parser.json.gz").write_bytes(gzip.compress(names.encode(), mtime=0))
    print(f"{shipped.name}: {shipped.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
