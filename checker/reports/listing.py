"""What the reports that only list findings say of a file."""

from collections.abc import Iterator
from typing import Any

from checker.languages import language_data
from checker.result import FileResult, Finding, Result, SentenceResult, level_name


def listed(file: FileResult, result: Result) -> Iterator[Finding]:
    """Its findings and, where they were asked for, its hard sentences and rewrites as suggestions."""
    for s in file.sentences:
        if result.is_hardest_first and s.needs_simplification:
            yield _about(s, "needs-simplification", verdict(s, language_data(file.message_language, "messages")))
        yield from s.findings
        if s.rewrite:
            yield _about(s, "rewrite", language_data(file.message_language, "messages")["rewrite"] + s.rewrite.text)


def rated(difficulty: float, words: Any) -> str:
    return f"{words['difficulty']} {difficulty:.1f} ({level_name(difficulty)})"


def verdict(sentence: SentenceResult, words: Any) -> str:
    """A sentence's difficulty, with its reasons if it is too hard."""
    return " — ".join(filter(None, (rated(sentence.difficulty or 1, words), "; ".join(sentence.reasons))))


def _about(s: SentenceResult, name: str, message: str) -> Finding:
    return Finding(s.text, s.line, s.column, s.end_line, s.end_column, name, "suggestion", message, {}, [], 0)
