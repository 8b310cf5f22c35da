"""Measures rewrites: a sample to label, the share of long sentences that are split, and SARI."""

import json
import lzma
import re
import tarfile
import tempfile
import zlib
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.treebanks import gold_blocks, raw
from checker.engine import Checked, Engine, Extras
from checker.project.planning import TEXT, Options, Planner
from checker.readers.blocks import Block
from checker.simplify.pieces import text_of

LONG = 28
#: One long text must not fill the sample.
BLOCKS_FROM_A_TEXT = 40
GENRES = ("news", "pedagogical", "technical", "fiction")
PAIRS = {"fr": ["fr_wivico"], "en": ["en_asset", "en_wikisplit"], "ru": ["ru_rsse", "ru_ruadapt"]}

_Grams = Counter[tuple[str, ...]]


def engine(prune: bool = False) -> Engine:
    return Planner(Options()).engine_for(TEXT).with_extras(Extras(rewrites=True, prune=prune))


def half_of(name: str) -> str:
    return ("dev", "test")[zlib.crc32(name.encode()) % 2]


def rows(path: Path) -> list[Any]:
    return list(map(json.loads, lzma.decompress(path.read_bytes()).splitlines()))


def document_texts(data: Path, language: str, half: str) -> Iterator[list[Block]]:
    with tempfile.TemporaryDirectory() as work, tarfile.open(data / "documents.tar.xz") as archive:
        files = [m for m in archive if m.isfile() and m.name.startswith(f"documents/{language}/")]
        archive.extractall(work, [file for file in files if half_of(file.name) == half], filter="data")
        for plan in Planner(Options()).plans([work], None, print):
            yield [task.block for task in plan.tasks if task.language == language]


def corpus_texts(data: Path, language: str, half: str) -> Iterator[list[Block]]:
    for genre in GENRES:
        for row in rows(data / "corpus" / language / f"{genre}.jsonl.xz"):
            if half_of(row["id"]) == half:
                yield [raw(line.strip()) for line in row["text"].splitlines() if line.strip()]


def rewritten(texts: Iterable[list[Block]], language: str, rng: Random) -> Iterator[tuple[str, Checked]]:
    """In random order, and lazily, so that a small sample parses little."""
    blocks = [block for text in texts for block in rng.sample(text, min(len(text), BLOCKS_FROM_A_TEXT))]
    rng.shuffle(blocks)
    rewriter = engine()
    for block in blocks:
        yield from ((block.text[s.start : s.end], s) for s in rewriter.analyse(block, language) if s.draft)


def print_sample(data: Path, language: str, half: str, size: int, seed: int, only: Sequence[str]) -> None:
    """Up to half comes from the documents, and the rest from the corpus."""
    seen: set[str] = set()
    for texts, limit in ((document_texts, size // 2), (corpus_texts, size)):
        for old, sentence in rewritten(texts(data, language, half), language, Random(seed)):
            if sentence.draft and old not in seen and (not only or {*only} & {*sentence.draft.changes}):
                seen.add(old)
                print(f"{len(seen)} {' '.join(sentence.draft.changes)}\n- {old}\n+ {text_of(sentence.draft.pieces)}")
            if len(seen) == limit:
                break


def print_share(data: Path, language: str, half: str) -> None:
    rewriter = engine()
    texts = [
        block.text for block in gold_blocks(data / "treebanks", language, half) if len(block.text.split()) > LONG // 2
    ]
    long = [s for text in texts for s in rewriter.analyse(raw(text), language) if s.words > LONG]
    changes = [s.draft.changes for s in long if s.draft]
    split = sum(any(change.startswith(("split", "lift")) for change in made) for made in changes)
    print(f"Of {len(long)} long sentences, {split / len(long):.1%} split, {len(changes) / len(long):.1%} rewritten")


def _grams(text: str, length: int) -> _Grams:
    words = re.findall(r"\w+|[^\w\s]", text.lower())
    return Counter(zip(*(words[start:] for start in range(length)), strict=False))


def sari(sources: Sequence[str], outputs: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """Of the whole set, as EASSE counts it: the mean F1 of the n-grams added, kept and deleted, for n up to 4."""
    scores = []
    for length in range(1, 5):
        totals = {operation: [0, 0, 0] for operation in ("add", "keep", "delete")}
        for source, output, wanted in zip(sources, outputs, references, strict=True):
            old, new = (Counter({g: n * len(wanted) for g, n in _grams(t, length).items()}) for t in (source, output))
            gold = sum((_grams(text, length) for text in wanted), Counter())
            added = [Counter(grams.keys() - old.keys()) for grams in (new, gold)]
            pairs = (added, (old & new, old & gold), (old - new, old - gold))
            for total, (ours, theirs) in zip(totals.values(), pairs, strict=True):
                for place, grams in enumerate((ours & theirs, ours, theirs)):
                    total[place] += grams.total()
        scores += [2 * right / (ours + theirs or 1) for right, ours, theirs in totals.values()]
    return 100 * fmean(scores)


def simplified(text: str, language: str, rewriter: Engine) -> str:
    return " ".join(
        text_of(s.draft.pieces) if s.draft else text[s.start : s.end] for s in rewriter.analyse(raw(text), language)
    )


def print_sari(data: Path, language: str, size: int) -> None:
    for name in PAIRS[language]:
        pairs = Random(0).sample(rows(data / "pairs" / f"{name}.jsonl.xz"), size)
        sources, references = [pair["complex"] for pair in pairs], [pair["simple"] for pair in pairs]
        outputs = {"unchanged": sources}
        for label, rewriter in (("rewritten", engine()), ("pruned", engine(prune=True))):
            outputs[label] = [simplified(source, language, rewriter) for source in sources]
        print(name, *(f"{label} {sari(sources, texts, references):.1f}" for label, texts in outputs.items()), sep="  ")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--half", choices=("dev", "test"), default="test", help="make choices on dev")
    parser.add_argument("--sample", type=int, default=0, help="print this many random rewrites, and no figures")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", default=(), metavar="ID", help="sample only these transformations")
    parser.add_argument("--pairs", type=int, default=500, help="how many pairs of each set to score")
    given = parser.parse_args()
    if given.sample:
        print_sample(given.data, given.language, given.half, given.sample, given.seed, given.only)
    else:
        print_share(given.data, given.language, given.half)
        print_sari(given.data, given.language, given.pairs)


if __name__ == "__main__":
    main()
