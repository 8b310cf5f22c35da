"""What a check returns: plain objects, from which every report is written.

Lines and columns start at 1 and count code points of the source file. Ends are exclusive.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

SEVERITIES = ("suggestion", "warning", "error")
DIMENSIONS = ("length", "verbal", "connexity", "lexical", "subject")


def at_least(severity: str, floor: str) -> bool:
    return SEVERITIES.index(severity) >= SEVERITIES.index(floor)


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


@dataclass(slots=True)
class SentenceResult(Passage):
    language: str
    #: The kind of block that holds the sentence.
    kind: str
    words: int
    #: Standard scores against the language's reference corpus.
    dimensions: dict[str, float]
    #: For each extreme dimension, the features that push it furthest, with their values.
    drivers: dict[str, dict[str, float]]
    findings: list[Finding]


@dataclass(slots=True)
class FileResult:
    path: str
    language: str
    sentences: list[SentenceResult]

    @property
    def findings(self) -> Iterator[Finding]:
        return (finding for sentence in self.sentences for finding in sentence.findings)


@dataclass(slots=True)
class Result:
    files: list[FileResult]

    @property
    def findings(self) -> Iterator[Finding]:
        return (finding for file in self.files for finding in file.findings)

    def only(self, severity: str) -> "Result":
        """The same result without the findings below `severity`."""

        def filtered(sentence: SentenceResult) -> SentenceResult:
            kept = [finding for finding in sentence.findings if at_least(finding.severity, severity)]
            return sentence if len(kept) == len(sentence.findings) else replace(sentence, findings=kept)

        return Result([replace(file, sentences=list(map(filtered, file.sentences))) for file in self.files])

    def fails(self, severity: str = "warning") -> bool:
        """Whether any finding is at or above `severity`."""
        return any(at_least(finding.severity, severity) for finding in self.findings)
