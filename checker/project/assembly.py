"""Puts a file's checked blocks together: places in the source, suppressions and notices."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from checker.engine import Checked
from checker.project.planning import Plan
from checker.project.suppressions import ALL, hidden
from checker.readers.blocks import Block
from checker.readers.document import Document
from checker.result import FileResult, Finding, SentenceResult
from checker.work import Task

UNSUPPORTED = "unsupported-language"
UNUSED = "unused-suppression"
#: How much of a text that was not checked is quoted.
_QUOTED = 200

_Passage = tuple[str, int, int, int, int]


def assemble(plan: Plan, checked: Iterable[tuple[Task, list[Checked]]], *, ran_every_rule: bool) -> FileResult:
    sentences = [_placed(sentence, plan.document, task) for task, results in checked for sentence in results]
    sentences += _unsupported(plan)
    _suppress(sentences, plan)
    unused = list(_unused(plan, ran_every_rule))
    _suppress(unused, plan, UNUSED)
    sentences = sorted(sentences + unused, key=lambda sentence: (sentence.line, sentence.column))
    return FileResult(plan.document.path, plan.language, plan.message_language, sentences)


def tidy_notices(file: FileResult) -> None:
    """Drop the notices that something hides, and all but the first about unchecked text.

    This comes after the baseline, so that accepting one paragraph does not accept the next.
    """
    unchecked = [s for s in file.sentences if s.findings and s.findings[0].rule == UNSUPPORTED]
    for sentence in unchecked[1:]:
        sentence.findings = []
    file.sentences = [sentence for sentence in file.sentences if sentence.dimensions or sentence.findings]


def _suppress(sentences: list[SentenceResult], plan: Plan, only: str | None = None) -> None:
    suppressions = [suppression for suppression in plan.suppressions if only in (None, suppression.rule)]
    gone = hidden([finding for sentence in sentences for finding in sentence.findings], suppressions)
    for sentence in sentences if gone else ():
        sentence.findings = [finding for finding in sentence.findings if id(finding) not in gone]


def _passage(document: Document, block: Block, start: int, end: int) -> _Passage:
    source_start, source_end = block.source_range(start, end)
    return block.text[start:end], *document.lines.place(source_start), *document.lines.place(source_end)


def _placed(sentence: Checked, document: Document, task: Task) -> SentenceResult:
    findings = [
        Finding(*_passage(document, task.block, v.start, v.end), *v[2:], v.start - sentence.start)
        for v in sentence.violations
    ]
    passage = _passage(document, task.block, sentence.start, sentence.end)
    return SentenceResult(
        *passage, task.language, task.block.kind, sentence.words, sentence.dimensions, sentence.drivers, findings
    )


def _unsupported(plan: Plan) -> Iterator[SentenceResult]:
    for block, language in zip(plan.document.blocks, plan.block_languages, strict=True):
        if language not in plan.checked_languages:
            passage = _passage(plan.document, block, 0, min(len(block.text), _QUOTED))
            details = {"language": language, "languages": ", ".join(plan.checked_languages)}
            yield from _notice(plan, UNSUPPORTED, passage, (language, block.kind), details)


def _unused(plan: Plan, ran_every_rule: bool) -> Iterator[SentenceResult]:
    """A comment for a rule that did not run may well be needed when it does."""
    ran = {rule.id for rule in plan.engine.rules} - {UNUSED} | ({ALL} if ran_every_rule else set())
    unused = [s for s in plan.suppressions if not s.is_used and s.rule in ran]
    place = plan.document.lines.place
    for comment, group in groupby(unused, key=lambda suppression: suppression.comment):
        passage = (" ".join(comment.text.split()), *place(comment.start), *place(comment.end))
        details = {"rules": ", ".join(suppression.rule for suppression in group)}
        yield from _notice(plan, UNUSED, passage, (plan.language, "comment"), details)


def _notice(
    plan: Plan, name: str, passage: _Passage, about: tuple[str, str], details: dict[str, str]
) -> Iterator[SentenceResult]:
    """Reports list findings by sentence, so a notice comes in a sentence of its own, with no dimensions."""
    for rule in plan.engine.rules:
        if rule.id == name:
            finding = Finding(
                *passage,
                name,
                rule.fixed_severity or rule.severity,
                rule.notice(plan.message_language, details),
                {**details},
                [],
                0,
            )
            yield SentenceResult(*passage, *about, 0, {}, {}, [finding])
