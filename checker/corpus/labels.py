"""Chooses the field that labels texts, and checks that its classes can be learnt from."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from checker.corpus.texts import Text
from checker.errors import CxcheckError, require

#: With fewer, a class cannot both be learnt and be held out.
FEWEST = 3
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e-?\d+)?")


def labels_of(texts: Sequence[Text], named: str | None, usual: Sequence[str] = ()) -> list[str]:
    """Empty for a text without one. Unless a field is named: the first usual one, or else where the text lies."""
    present = {name for text in texts for name in text.fields}
    if named:
        require("field", named, present)
    several_paths = len({text.fields["path"] for text in texts}) > 1
    field = named or next((name for name in usual if name in present), "path" if several_paths else "folder")
    return [text.fields.get(field, "") for text in texts]


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def in_order(labels: Iterable[str]) -> list[str]:
    """Each label once, with numbers by value."""
    return sorted({*labels} - {""}, key=lambda label: (0, float(label), "") if is_number(label) else (1, 0, label))


def binned(labels: Sequence[str], count: int) -> list[str]:
    """Numbers as classes of equal size, from 1."""
    if word := next((label for label in labels if label and not is_number(label)), None):
        raise CxcheckError(f"--bins needs labels that are numbers, not '{word}'")
    edges = np.quantile([float(label) for label in labels if label] or [0], np.arange(1, count) / count)
    return [label and str(edges.searchsorted(float(label)) + 1) for label in labels]


def require_classes(labels: Sequence[str]) -> None:
    sizes = Counter(filter(None, labels))
    if len(sizes) < 2:
        found = f"every text has the label '{next(iter(sizes))}'" if sizes else "no text has a label"
        raise CxcheckError(f"{found}, and two classes are needed. Give a folder for each, or name a field with --label")
    if small := [label for label in in_order(sizes) if sizes[label] < FEWEST]:
        raise CxcheckError(
            f"each class needs {FEWEST} texts, but '{small[0]}' has {sizes[small[0]]} "
            f"(classes that are too small: {len(small)} of {len(sizes)})"
        )
