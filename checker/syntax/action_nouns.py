"""The nouns that name a verb's action."""

import lzma
from collections.abc import Mapping
from functools import cache

from checker.languages import FOLDER

TABLE = "nominalisations.tsv.xz"


@cache
def action_nouns(language: str) -> Mapping[str, str]:
    """Each noun with its verb's lemma, or "" if that is not sure. A pair of aspects is "perfective imperfective"."""
    lines = lzma.decompress((FOLDER / language / TABLE).read_bytes()).decode("utf-8").splitlines()
    return dict(line.split("\t") for line in lines)
