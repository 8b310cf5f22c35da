"""Arranges a result for the templates: files, blocks and sentences in reading order, with their counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import count, groupby, pairwise
from typing import Any

from checker.difficulty.levels import file_difficulty
from checker.languages import language_data
from checker.result import (
    DIMENSIONS,
    SEVERITIES,
    FileResult,
    Result,
    SentenceResult,
    distinct_notes,
    level_name,
    main_language,
)

_HARDEST_SHOWN = 7


class Tally:
    def __init__(self, sentences: Sequence[SentenceResult]) -> None:
        rated = [(s.difficulty, s.words, s.kind) for s in sentences if s.difficulty]
        self.sentences = len(rated)
        self.words = sum(s.words for s in sentences)
        self.difficulty = file_difficulty(rated)
        self.levels = Counter(level_name(difficulty) for difficulty, _, _ in rated)
        self.hard = sum(s.needs_simplification for s in sentences)
        self.rewrites = sum(bool(s.rewrite) for s in sentences)
        self.severities = Counter(finding.severity for s in sentences for finding in s.findings)


class SentenceView:
    def __init__(self, number: int, result: SentenceResult, file: FileResult) -> None:
        self.number, self.result, self.file = number, result, file
        self.severity = _gravest(finding.severity for finding in result.findings)

    def runs(self) -> Iterator[tuple[str, list[int], str]]:
        """The text, cut wherever a finding starts or ends: each part with its findings, and their gravest severity.

        A finding on the whole sentence is left out: it gets a thinner line, under the others.
        """
        text, findings = self.result.text, self.result.findings
        starting, ending = defaultdict(set), defaultdict(set)
        for index, finding in enumerate(findings):
            if finding.text and finding.text != text:
                starting[finding.offset].add(index)
                ending[finding.offset + len(finding.text)].add(index)
        covering: set[int] = set()
        for start, end in pairwise(sorted({0, len(text), *starting, *ending})):
            covering = (covering | starting[start]) - ending[start]
            yield text[start:end], sorted(covering), _gravest(findings[index].severity for index in covering)

    def rewritten(self, text: str) -> Iterator[tuple[str, bool]]:
        """`text` in stretches, each with whether it is new or has moved."""
        new = text.split(" ")
        for change, _, _, start, end in SequenceMatcher(None, self.result.text.split(" "), new).get_opcodes():
            if start < end:
                yield " ".join(new[start:end]), change != "equal"


class FileView:
    def __init__(self, result: FileResult, numbers: Iterator[int]) -> None:
        self.result = result
        self.sentences = [SentenceView(next(numbers), sentence, result) for sentence in _in_order(result)]
        self.tally = Tally(result.sentences)
        self.blocks = [list(group) for _, group in groupby(self.sentences, _block)]


class View:
    def __init__(self, result: Result) -> None:
        numbers = count()
        self.language = main_language(result.files)
        self.files = [FileView(file, numbers) for file in result.files]
        self._sentences = [sentence for file in self.files for sentence in file.sentences]
        self._reasons = result.rules
        self.tally = Tally([sentence.result for sentence in self._sentences])
        self.target = "/".join(sorted({level_name(file.level) for file in result.files}))
        self.rules = Counter(finding.rule for finding in result.findings).most_common()
        self.notes = distinct_notes(result.files)
        distinct = {s.result.text: s for s in reversed(self._sentences) if s.result.difficulty}
        self.hardest = nlargest(_HARDEST_SHOWN, distinct.values(), lambda s: (s.result.difficulty, s.result.words))

    def details(self) -> dict[str, Any]:
        """What the script needs only when a sentence opens. Trees are most of a report, so they are flat numbers."""
        words = language_data(self.language, "messages")
        labels: dict[str, int] = defaultdict(count().__next__)
        sentences = [
            [
                s.line,
                s.difficulty,
                [round(s.dimensions[name], 1) for name in DIMENSIONS if s.dimensions],
                {name: _drivers(s, name, words) for name in s.drivers},
                list(_flat_tree(s, labels)),
            ]
            for s in (sentence.result for sentence in self._sentences)
        ]
        names = language_data(self.language, "pages")["grammar"]
        return {
            "sentences": sentences,
            "labels": [[label, names.get(label) or names.get(label.partition(":")[0], label)] for label in labels],
            "reasons": {rule: self._reasons.get(rule, "") for rule, _ in self.rules},
        }


def _in_order(file: FileResult) -> Iterator[SentenceResult]:
    """A notice about a sentence comes as a second copy of it. Here the two are one."""
    ordered = sorted(file.sentences, key=lambda s: (s.line, s.column, s.text, not s.dimensions))
    for _, group in groupby(ordered, lambda s: (s.line, s.column, s.text)):
        first, *copies = group
        yield replace(first, findings=[f for s in (first, *copies) for f in s.findings]) if copies else first


def _block(sentence: SentenceView) -> int:
    """Each notice stands alone."""
    return sentence.result.block if sentence.result.block >= 0 else -1 - sentence.number


def _gravest(severities: Iterable[str]) -> str:
    return max(severities, key=SEVERITIES.index, default="")


def _drivers(s: SentenceResult, dimension: str, words: Any) -> str:
    features = ", ".join(words["features"][name].format(value) for name, value in s.drivers[dimension].items())
    return f"{words['extremes'][dimension][s.dimensions[dimension] > 0]}{features}"


def _flat_tree(s: SentenceResult, labels: dict[str, int]) -> Iterator[int]:
    """For each word: the gap before it, its length, its tag, the way to its head (0 at the root) and its relation."""
    done = 0
    for index, (start, end, tag, head, relation) in enumerate(s.tree):
        yield from (start - done, end - start, labels[tag], head - index if head >= 0 else 0, labels[relation])
        done = end
