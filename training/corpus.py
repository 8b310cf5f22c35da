"""Reads raw text, as the tokens and sentences that the product will see."""

import json
import lzma
import random
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from checker.syntax.splitting import sentence_starts
from training.project import Project

Words = tuple[str, ...]

#: Longer sentences are mostly lists, and cost the teacher much for what they teach.
LONGEST = 70


def sentence_key(words: Iterable[str]) -> str:
    """Names a sentence by a hash, so that labels need no copy of the corpus."""
    return f"{zlib.crc32(' '.join(words).encode()):08x}"


def paragraphs(path: Path, *, open_only: bool = True) -> Iterator[str]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            if record.get("open", True) or not open_only:
                for paragraph in record["text"].split("\n\n"):
                    yield unicodedata.normalize("NFC", paragraph)


def sentences(path: Path, project: Project) -> list[Words]:
    """The distinct sentences of a corpus file, in order."""
    found: dict[Words, None] = {}
    for paragraph in paragraphs(path):
        tokens = project.tokenizer(paragraph)
        for start, end in pairwise([*sentence_starts(tokens), len(tokens)]):
            found[tuple(token.norm for token in tokens[start:end])] = None
    return list(found)


def written_examples(path: Path, project: Project) -> list[Words]:
    """One sentence a line, after its label and a tab if it has one."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [tuple(token.norm for token in project.tokenizer(line.split("\t")[-1])) for line in lines if line]


def teaching_order(project: Project) -> list[Words]:
    """All sentences, ordered so that the teacher can stop anywhere and have the configured mix."""
    rng = random.Random(0)
    mined = re.compile(project.config["mine"], re.IGNORECASE)
    ranked: list[tuple[float, Words]] = []
    for name, share in project.config["text"].items():
        pool = [s for s in sentences(project.data / name, project) if 2 < len(s) <= LONGEST]
        rng.shuffle(pool)
        tokens = 0
        for words in pool:
            tokens += len(words)
            ranked.append((0 if mined.search(" ".join(words)) else tokens / share, words))
    return [words for _, words in sorted(ranked, key=lambda pair: pair[0])]
