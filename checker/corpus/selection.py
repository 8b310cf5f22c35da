"""`select`: teaching examples, after Baranova and Elipasheva."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TextIO

from lxml import etree

from checker.complexity.factors import FactorModel
from checker.corpus.running import Found
from checker.corpus.simplicity import complications, morphology, pattern
from checker.corpus.tables import Report, Row, Table
from checker.engine import Engine, scored_sentences
from checker.errors import CxcheckError
from checker.readers import read_string
from checker.readers.blocks import Block
from checker.readers.files import read_text
from checker.reports.elements import add, write_document
from checker.rules.dictionaries import read_dictionary
from checker.rules.rule import Rule
from checker.rules.yaml_tree import Node
from checker.syntax.pipeline import Pipeline, pipeline

RULE = "lexical-minimum"
LEVELS = ("level_1", "level_2")
FORMAT_VERSION = 1


class Judged(NamedTuple):
    """A sentence, placed by offsets into its block's text."""

    start: int
    end: int
    complications: list[str]
    passes: bool
    is_selected: bool
    #: The rest is filled in only if it is selected.
    annotations: dict[str, Any]
    words: list[dict[str, Any]]


def lexical_test(engine: Engine, vocabularies: Sequence[str], pass_percent: float | None) -> Engine:
    """The rule as the settings have it, with the options given. A second copy reports on the sentences that pass."""
    rule = next(rule for rule in engine.rules if rule.id == RULE)
    options = {**rule.options, "min_words": Node("1", RULE, 0)}  # a short example must pass too
    if vocabularies:
        options["vocabulary"] = Node([entry for name in vocabularies for entry in _entries(name)], "--vocabulary", 0)
    if pass_percent is not None:
        options["pass_percent"] = Node(f"{pass_percent:g}", "--pass-percent", 0)
    strict = options | {"pass_percent": Node("100", RULE, 0)}
    return Engine(engine.library, [replace(rule, options=each) for each in (options, strict)], model=engine.model)


def _entries(name: str) -> Sequence[Node]:
    if name in LEVELS:
        return [Node(f"${name}", "--vocabulary", 0)]
    records = read_dictionary(read_text(name), name)
    if entries := [record.entry for record in records if record.status in ("term", "approved")]:
        return entries
    raise CxcheckError(f"{name}: no word in this vocabulary")


def patterns_of(examples: Iterable[str], language: str, model: str | None, *, tags_only: bool) -> frozenset[str]:
    blocks = (block for example in examples for block in read_string(example, "--like", "text").blocks)
    found = {pattern(s, tags_only=tags_only) for block in blocks for s in pipeline(language, model).sentences(block)}
    if not found:
        raise CxcheckError("the examples hold no sentence")
    return frozenset(found)


@dataclass(eq=False)
class Selector:
    engine: Engine
    max_words: int
    #: If there are any, a sentence is selected for having one of them.
    patterns: frozenset[str] = frozenset()
    tags_only: bool = False

    @cached_property
    def fingerprint(self) -> str:
        parts = ("select", self.engine.fingerprint, self.max_words, sorted(self.patterns), self.tags_only)
        return hashlib.sha256(ascii(parts).encode()).hexdigest()

    def prepare(self, language: str) -> tuple[list[Rule], FactorModel, Pipeline]:
        prepared = self.engine.prepare(language)
        if not prepared[0]:
            raise CxcheckError(f"{RULE} has no vocabulary for '{language}'; give one with --vocabulary")
        return prepared

    def restore(self, stored: Any) -> Judged:
        return Judged._make(stored)

    def analyse(self, block: Block, language: str) -> list[Judged]:
        (test, strict), factors, syntax = self.prepare(language)
        judged = []
        for s, _ in scored_sentences(block, syntax, factors):
            found, passes = complications(s) + ["long"] * (s.words > self.max_words), not any(test.check(s))
            is_selected = (
                pattern(s, tags_only=self.tags_only) in self.patterns if self.patterns else passes and not found
            )
            annotations, words = {}, []
            if is_selected:
                details = next((violation.details for violation in strict.check(s)), {})
                annotations = {
                    "words": s.words,
                    "difficulty": s.measures["difficulty"],
                    "known_percent": details.get("percent", 100),
                    "unknown": details.get("outside", ""),
                }
                words = [
                    {"text": s.text([word]), "lemma": s.lemmas[word], "pos": s.tags[word]}
                    | {"features": morphology(s, word), "head": s.heads[word] + 1, "relation": s.relations[word]}
                    for word in s.indices
                ]
            judged.append(Judged(*s.span(s.indices), found, passes, is_selected, annotations, words))
        return judged


def select(sentences: Iterable[Found]) -> tuple[Report, list[list[Row]]]:
    """The report, and the words of each selected sentence. A sentence that is repeated is listed once."""
    steps = dict.fromkeys(("read", "simple", "pass the lexical minimum", "both", "selected"), 0)
    chosen: dict[str, Found] = {}
    for found in sentences:
        is_simple, passes = not found.sentence.complications, found.sentence.passes
        for step, holds in zip(
            steps, (1, is_simple, passes, is_simple and passes, found.sentence.is_selected), strict=True
        ):
            steps[step] += holds
        if found.sentence.is_selected:
            chosen.setdefault(found.quoted, found)
    rows = [
        {"id": found.text.id, "line": found.line, "language": found.text.language}
        | {"structure": "complex" if found.sentence.complications else "simple"}
        | {"complications": ", ".join(found.sentence.complications), "lexical_minimum": found.sentence.passes}
        | found.sentence.annotations
        | {"text": text}
        for text, found in chosen.items()
    ]
    counts = [{"sentences": step, "count": count, "share": count / steps["read"]} for step, count in steps.items()]
    tables = [
        Table("sentences", "Selected sentences", rows, brief=("id", "line", "difficulty", "known_percent", "text")),
        Table("counts", "Counts", counts, {"share": ".1%"}),
    ]
    return Report(tables, "sentences"), [found.sentence.words for found in chosen.values()]


def write_xml(report: Report, words: Sequence[Sequence[Row]], stream: TextIO) -> None:
    root = etree.Element("corpus", version=str(FORMAT_VERSION))
    for row, its_words in zip(report.rows("sentences"), words, strict=True):
        sentence = add(root, "sentence", **_attributes(row))
        add(sentence, "text", row["text"])
        for number, word in enumerate(its_words, 1):
            add(sentence, "word", word["text"], n=number, **_attributes(word))
    write_document(root, stream)


def _attributes(row: Row) -> dict[str, object]:
    return {"source" if name == "id" else name: value for name, value in row.items() if name != "text" and value != ""}
