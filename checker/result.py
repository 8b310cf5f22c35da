"""What a check returns: plain objects, from which every report is written.

Lines and columns start at 1 and count code points of the source file. Ends are exclusive.
"""

from collections.abc import Iterator
from dataclasses import dataclass

SEVERITIES = ("suggestion", "warning", "error")
FAIL_LEVELS = (*SEVERITIES, "never")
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
class Finding(Passage):
    rule: str
    severity: str
    message: str
    details: dict[str, str | int | float]
    suggestions: list[str]
    #: Where `text` starts in the text of its sentence, from 0.
    offset: int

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

    @property
    def findings(self) -> Iterator[Finding]:
        return (finding for sentence in self.sentences for finding in sentence.findings)


@dataclass(slots=True)
class Result:
    files: list[FileResult]
    #: The reason for each rule that ran, by id.
    rules: dict[str, str]

    @property
    def findings(self) -> Iterator[Finding]:
        return (finding for file in self.files for finding in file.findings)

    @property
    def fails(self) -> bool:
        return any(file.fails for file in self.files)
