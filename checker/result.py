"""What a check returns: plain objects, from which every report is written.

Lines and columns start at 1 and count code points of the source file. Ends are exclusive.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from checker.languages import FALLBACK_LANGUAGE

SEVERITIES = ("suggestion", "warning", "error")
FAIL_LEVELS = (*SEVERITIES, "never")
#: The names of the difficulties from 1 to 6.
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
#: A level is the middle of its band, so B2 reaches up to 4.5.
HALF_A_LEVEL = 0.5
DIMENSIONS = ("length", "verbal", "connexity", "lexical", "subject")


@dataclass(slots=True)
class Passage:
    """Prose as a reader sees it, without markup or line wraps, and its place in the source."""

    text: str
    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(slots=True)
class Edit(Passage):
    """Here `text` is source, markup included, to put in place of the range."""


@dataclass(slots=True)
class Rewrite:
    text: str
    #: The ids of the transformations that made it.
    changes: list[str]
    #: That of its hardest sentence.
    difficulty: float
    #: None where the markup cannot follow the words.
    edit: Edit | None


class TreeWord(NamedTuple):
    """A token, placed in the text of its sentence."""

    start: int
    end: int
    tag: str
    #: -1 for the root.
    head: int
    relation: str


@dataclass(slots=True)
class Finding(Passage):
    rule: str
    severity: str
    message: str
    details: dict[str, str | int | float]
    suggestions: list[str]
    #: Where `text` starts in the text of its sentence, from 0.
    offset: int
    #: One for each suggestion, or none where markup is in the way.
    edits: list[Edit] = field(default_factory=list)
    #: Whether `fix` makes the first edit, because it cannot change the meaning.
    fixable: bool = False

    def is_at_least(self, severity: str) -> bool:
        return SEVERITIES.index(self.severity) >= SEVERITIES.index(severity)


@dataclass(slots=True)
class SentenceResult(Passage):
    language: str
    #: The kind of block that holds the sentence.
    kind: str
    words: int
    #: Standard scores against the language's reference corpus. Empty for text that was not checked.
    dimensions: dict[str, float]
    #: For each extreme dimension, the features that push it furthest, with their values.
    drivers: dict[str, dict[str, float]]
    findings: list[Finding]
    #: The place of its block in the file, from 0. Sentences of one paragraph share it.
    block: int = -1
    #: From 1 (A1) to 6 (C2). None for text that was not checked.
    difficulty: float | None = None
    #: Whether it is above the file's `level`, and if so what raises it most.
    needs_simplification: bool = False
    reasons: list[str] = field(default_factory=list)
    #: These two are made on demand.
    rewrite: Rewrite | None = None
    tree: list[TreeWord] = field(default_factory=list)


@dataclass(slots=True)
class FileResult:
    path: str
    language: str
    #: The language of the report's own words.
    message_language: str
    sentences: list[SentenceResult]
    #: Whether a finding is at or above the level at which the check fails.
    fails: bool = False
    #: How many findings the baseline hides.
    baselined: int = 0
    #: None if no sentence was checked.
    difficulty: float | None = None
    #: The difficulty that its readers can manage.
    level: float = 4
    #: How many fixes were saved.
    fixed: int = 0
    #: What was not done, and why.
    notes: list[str] = field(default_factory=list)

    @property
    def findings(self) -> Iterator[Finding]:
        return (finding for sentence in self.sentences for finding in sentence.findings)


@dataclass(slots=True)
class Result:
    files: list[FileResult]
    #: The reason for each rule that ran, by id.
    rules: dict[str, str]
    is_hardest_first: bool = False

    @property
    def findings(self) -> Iterator[Finding]:
        return (finding for file in self.files for finding in file.findings)

    @property
    def fails(self) -> bool:
        return any(file.fails for file in self.files)

    def hardest_first(self) -> "Result":
        """With the hardest file first, and in each file the hardest sentence."""
        files = [replace(file, sentences=sorted(file.sentences, key=_ease)) for file in sorted(self.files, key=_ease)]
        return Result(files, self.rules, is_hardest_first=True)


def main_language(files: Iterable[FileResult]) -> str:
    """That in which to speak of all of them."""
    counts = Counter(file.message_language for file in files)
    return max(counts, key=counts.__getitem__, default=FALLBACK_LANGUAGE)


def distinct_notes(files: Iterable[FileResult]) -> list[str]:
    return list(dict.fromkeys(note for file in files for note in file.notes))


def _ease(rated: SentenceResult | FileResult) -> float:
    return -(rated.difficulty or 0)


def level_name(difficulty: float) -> str:
    """The nearest level. A half rounds down, as it does for `needs_simplification`."""
    return LEVELS[ceil(difficulty - HALF_A_LEVEL) - 1]
