"""Turns the shipped parser back into a checkpoint and its word vectors, so that training can go on from it."""

import gzip
import json
from dataclasses import asdict

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array

from training.batches import Inventory
from training.project import command_line, open_project
from training.student import VECTOR_SCALE, Student
from training.vectors import CENTROIDS, PART_WIDTH, PARTS, Packed

Arrays = dict[str, np.ndarray]
#: Where PyTorch's four gates stand among ONNX's.
_GATES = (0, 2, 3, 1)


def word_vectors(graph: onnx.GraphProto) -> Packed:
    constants = [to_array(node.attribute[0].t) for node in graph.node if node.op_type == "Constant"]
    by_width = {table.shape[1]: table for table in constants if table.ndim == 2}
    if not by_width.keys() >= {PARTS, PART_WIDTH}:
        raise SystemExit("this parser's word vectors are not packed as training.vectors packs them")
    return Packed(by_width[PARTS], by_width[PART_WIDTH].reshape(PARTS, CENTROIDS, PART_WIDTH) / VECTOR_SCALE)


def weights_of(graph: onnx.GraphProto) -> Arrays:
    """Under the names that the student gives them."""
    stored = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    for name in [name.removesuffix("_quantized") for name in stored if name.endswith("_quantized")]:
        steps, zero, scale = (stored.pop(f"{name}_{part}").astype("f") for part in ("quantized", "zero_point", "scale"))
        stored[name] = (steps - zero[:, None]) * scale[:, None] if steps.ndim == 3 else (steps - zero) * scale
    weights = {name.removeprefix("student."): array for name, array in stored.items() if "::" not in name}
    for node in graph.node:
        inputs = [name.removesuffix("_quantized") for name in node.input]
        if node.op_type == "MatMulInteger":
            weights[f"{node.name.split('/')[1]}.weight"] = stored[inputs[1]].T
        elif node.op_type == "DynamicQuantizeLSTM":
            for direction, suffix in enumerate(("l0", "l0_reverse")):
                given, recurrent, biases = (stored[name][direction] for name in inputs[1:4])
                arrays = given.T, recurrent.T, *np.split(biases, 2)
                for kind, array in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), arrays, strict=True):
                    gates = np.split(array, 4)
                    weights[f"{node.name.split('/')[1]}.{kind}_{suffix}"] = np.concatenate([gates[g] for g in _GATES])
    return weights


def split_pairs(weights: Arrays, inventory: Inventory) -> None:
    """The export added a tag's row to its features' row. Any two tables with those sums will do."""
    tags, feats = inventory.pair_columns()
    sums = np.hstack([np.eye(len(inventory.tags))[tags], np.eye(len(inventory.feats))[feats]])
    for kind in ("weight", "bias"):
        rows = np.linalg.lstsq(sums, weights.pop(f"pairs.{kind}"))[0]
        weights[f"tag.{kind}"], weights[f"feats.{kind}"] = np.split(rows, [len(inventory.tags)])


def main() -> None:
    project = open_project(command_line(__doc__).parse_args())
    if project.checkpoint.exists():
        raise SystemExit(f"{project.checkpoint} exists, and is more exact than the shipped parser")
    graph = onnx.load(project.shipped / "parser.onnx").graph
    names = json.loads(gzip.decompress((project.shipped / "parser.json.gz").read_bytes()))
    tags, feats = (sorted(set(column)) for column in zip(*names["pairs"], strict=True))
    inventory = Inventory(names["clues"], tags, feats, names["deps"], list(map(tuple, names["pairs"])))
    vectors, weights = word_vectors(graph), weights_of(graph)
    split_pairs(weights, inventory)
    student = Student(inventory, vectors.table())
    # The layer that imitates the teacher is not shipped.
    weights |= {f"state.{kind}": np.zeros(array.shape) for kind, array in student.state.named_parameters()}
    student.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    vectors.save(project.work)
    torch.save({"weights": student.state_dict(), "inventory": asdict(inventory), "tokens": 0}, project.checkpoint)


if __name__ == "__main__":
    main()
