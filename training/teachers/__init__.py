"""Slow, accurate parsers that annotate text for the student."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from checker.syntax.tokens import CODE
from training.corpus import Words
from training.project import Project
from training.trees import Tree

#: Gives each sentence's tree with the teacher's last layer, a row for each word, in any order.
Teacher = Callable[[Sequence[Words]], Iterator[tuple[Tree, np.ndarray]]]
#: Gives, for each sentence, a row for each word.
Encoder = Callable[[Sequence[Sequence[str]]], list[np.ndarray]]


def as_names(words: Sequence[str], project: Project) -> list[str]:
    """No teacher has seen a code placeholder, so it reads a name in its place."""
    names = project.config["code_names"]
    return [names[index % len(names)] if word == CODE else word for index, word in enumerate(words)]
