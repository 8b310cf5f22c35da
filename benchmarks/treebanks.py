"""Compares raw text, parsed, with gold trees: each rule's F1, and tags, lemmas, trees and sentence breaks."""

import lzma
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Set
from pathlib import Path

import spacy

from benchmarks.english_labels import as_universal
from checker.project.planning import TEXT, Options, Planner
from checker.readers import read_string
from checker.readers.blocks import Block, Slice
from checker.syntax.pipeline import pipeline
from checker.syntax.spacy_models import load_model

RULES = ("noun-chain", "complex-tense", "long-subject", "passive-voice")
#: Training makes its choices on the first half of this file, may then learn from it, and never sees the second.
HALVED = {"fr": "gsd-dev", "en": "ewt-dev", "ru": "taiga-dev"}
#: Files that training never sees.
HELD_OUT = {
    "fr": ["sequoia-dev", "evaluation-only/partut-train", "evaluation-only/partut-dev"],
    "en": ["gum-dev", "evaluation-only/gum_nc-dev", "evaluation-only/partut-dev"],
    "ru": ["gsd-dev"],
}
#: Sentences that are joined into a paragraph, to measure sentence breaks.
PARAGRAPH = 5


def gold_blocks(folder: Path, language: str, split: str) -> Iterator[Block]:
    def read(name: str) -> list[Block]:
        path = folder / language / f"{name}.conllu.xz"
        return read_string(lzma.decompress(path.read_bytes()).decode("utf-8"), path.stem).blocks

    halved = read(HALVED[language])
    yield from halved[: len(halved) // 2] if split == "dev" else halved[len(halved) // 2 :]
    for name in HELD_OUT[language] if split == "test" else ():
        yield from read(name)


def raw(text: str) -> Block:
    return Block("paragraph", text, [Slice(0, 0, len(text), is_literal=True)])


def analyses(block: Block, language: str, model: str | None) -> dict[str, set[tuple[object, ...]]]:
    """Each layer as a set of facts about spans, so that a wrong token counts against all of them."""
    facts: dict[str, set[tuple[object, ...]]] = {"tags": set(), "lemmas": set(), "LAS": set()}
    for s in pipeline(language, model).sentences(block):
        for word in s.indices:
            span = s.span([word])
            facts["tags"].add((span, s.tags[word]))
            facts["lemmas"].add((span, s.lemmas[word].lower().replace("ё", "е")))
            if any(map(str.isalnum, s.text([word]))):
                facts["LAS"].add((span, s.base_relations[word], *(s.span([head]) for head in s.head_of(word))))
    return facts


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--treebanks", type=Path, default=Path("../shared/data/treebanks"))
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="make choices on dev only")
    parser.add_argument("--model", help="a spaCy pipeline to measure instead of the shipped parser")
    parser.add_argument("--convert", metavar="MODEL", help="one of spaCy's English pipelines, whose labels are not UD")
    arguments = parser.parse_args()
    stock = spacy.load(arguments.convert) if arguments.convert else None
    language = arguments.language
    engine = Planner(Options(select=RULES, model=arguments.model)).engine_for(TEXT)
    blocks = list(gold_blocks(arguments.treebanks, language, arguments.split))
    counts: Counter[tuple[str, str]] = Counter()

    def count(name: str, expected: Set[object], found: Set[object]) -> None:
        counts.update(
            {(name, "gold"): len(expected), (name, "found"): len(found), (name, "right"): len(expected & found)}
        )

    for gold in blocks:
        pair = gold, raw(gold.text)
        if stock:
            pair[1].given = as_universal(stock(gold.text))
        fired = [
            {v.rule for sentence in engine.analyse(block, language) for v in sentence.violations} for block in pair
        ]
        layers = [analyses(block, language, arguments.model) for block in pair]
        for rule in RULES:
            count(rule, *(rules & {rule} for rules in fired))
        for layer in layers[0]:
            count(layer, layers[0][layer], layers[1][layer])
    # Only sentences that end in a mark can be told apart once they are joined.
    texts = [block.text for block in blocks if block.text.rstrip('»"”) ').endswith(tuple(".!?…"))]
    for start in range(0, len(texts), PARAGRAPH):
        group = texts[start : start + PARAGRAPH]
        if peer := stock or (arguments.model and load_model(arguments.model)):
            found = {sentence.start_char for sentence in peer(" ".join(group)).sents}
        else:
            found = {s.tokens[0].start for s in pipeline(language).sentences(raw(" ".join(group)))}
        count("sentence breaks", {len(" ".join(group[:n])) + 1 for n in range(1, len(group))}, found - {0})

    print(f"{len(blocks)} sentences")
    for name in dict.fromkeys(name for name, _ in counts):
        expected, predicted, right = (counts[name, key] for key in ("gold", "found", "right"))
        if expected:
            scores = 2 * right / (expected + predicted), right / max(predicted, 1), right / expected
            print("{:16} F1 {:.3f}  precision {:.3f}  recall {:.3f}  of {}".format(name, *scores, expected))


if __name__ == "__main__":
    main()
