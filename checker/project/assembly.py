"""Puts a file's checked blocks together: places in the source, suppressions and notices."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from checker.difficulty.levels import describe, file_difficulty
from checker.engine import Checked
from checker.project.edits import pieces_edit, replacement_edit
from checker.project.planning import Plan
from checker.project.suppressions import ALL, hidden
from checker.readers.blocks import Block
from checker.readers.document import Document
from checker.result import HALF_A_LEVEL, FileResult, Finding, Rewrite, SentenceResult, level_name
from checker.rules.rule import Violation, first_only
from checker.simplify.pieces import text_of
from checker.work import Task

UNSUPPORTED = "unsupported-language"
TOO_DIFFICULT = "too-difficult"
UNUSED = "unused-suppression"
#: How much of a text that was not checked is quoted.
_QUOTED = 200

_Passage = tuple[str, int, int, int, int]


def assemble(plan: Plan, checked: Iterable[tuple[Task, list[Checked]]], *, ran_every_rule: bool) -> FileResult:
    pairs = [(task, sentence) for task, results in checked for sentence in results]
    is_reported = iter(first_only([violation for _, sentence in pairs for violation in sentence.violations]))
    places = {id(block): place for place, block in enumerate(plan.document.blocks)}
    sentences = [
        _placed(sentence, [v for v in sentence.violations if next(is_reported)], plan, task, places[id(task.block)])
        for task, sentence in pairs
    ]
    difficulty = file_difficulty([(s.difficulty, s.words, task.block.kind) for task, s in pairs])
    sentences += [*_unsupported(plan), *_too_difficult(plan, difficulty, sentences)]
    _suppress(sentences, plan)
    unused = list(_unused(plan, ran_every_rule))
    _suppress(unused, plan, UNUSED)
    return FileResult(
        plan.document.path,
        plan.language,
        plan.message_language,
        sorted(sentences + unused, key=lambda sentence: (sentence.line, sentence.column)),
        difficulty=difficulty,
        level=plan.level,
        fixed=plan.fixed,
        notes=[*plan.notes, *_skipped(plan, {task.language for task, _ in pairs})],
    )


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
    # Text on which every rule is off is to be left as it is.
    for sentence in (sentence for sentence in sentences if sentence.rewrite) if suppressions else ():
        if any(suppression.rule == ALL and suppression.touches(sentence) for suppression in suppressions):
            sentence.rewrite = None


def _passage(document: Document, block: Block, start: int, end: int) -> _Passage:
    source_start, source_end = block.source_range(start, end)
    return block.text[start:end], *document.lines.place(source_start), *document.lines.place(source_end)


def _placed(sentence: Checked, violations: list[Violation], plan: Plan, task: Task, block: int) -> SentenceResult:
    document, draft = plan.document, sentence.draft
    is_hard = sentence.difficulty > plan.level + HALF_A_LEVEL
    edit = draft and pieces_edit(document, task.block, sentence.start, sentence.end, draft.pieces)
    return SentenceResult(
        *_passage(document, task.block, sentence.start, sentence.end),
        task.language,
        task.block.kind,
        sentence.words,
        sentence.dimensions,
        sentence.drivers,
        [_finding(violation, document, task.block, sentence.start) for violation in violations],
        block,
        sentence.difficulty,
        is_hard,
        [describe(reason, plan.engine.messages or task.language) for reason in sentence.reasons] if is_hard else [],
        Rewrite(text_of(draft.pieces), draft.changes, draft.difficulty, edit or None) if draft else None,
        sentence.tree,
    )


def _finding(v: Violation, document: Document, block: Block, sentence_start: int) -> Finding:
    edits = [edit for text in v.suggestions if (edit := replacement_edit(document, block, v.start, v.end, text))]
    if len(edits) < len(v.suggestions):
        edits = []
    passage = _passage(document, block, v.start, v.end)
    said = v.rule, v.severity, v.message, v.details, v.suggestions
    # Links, from other files too, can lead to an anchor that is made of a heading's words.
    is_anchor = block.kind == "heading" and not document.is_plain
    return Finding(*passage, *said, v.start - sentence_start, edits, v.is_fix and bool(edits) and not is_anchor)


def _skipped(plan: Plan, languages: set[str]) -> list[str]:
    """What the rules that lack a word list have to say."""
    idle = (rule for language in sorted(languages) for rule, runs in plan.engine.rules_for(language) if not runs)
    return list(dict.fromkeys(filter(None, (rule.skipped(plan.message_language) for rule in idle))))


def _too_difficult(plan: Plan, difficulty: float | None, sentences: list[SentenceResult]) -> Iterator[SentenceResult]:
    """It points at the hardest sentence, which is the place to start."""
    if difficulty and plan.max_difficulty and difficulty > plan.max_difficulty:
        s = max(sentences, key=lambda sentence: sentence.difficulty or 0)
        details = {"difficulty": f"{difficulty:g} ({level_name(difficulty)})", "limit": f"{plan.max_difficulty:g}"}
        passage = s.text, s.line, s.column, s.end_line, s.end_column
        yield from _notice(plan, TOO_DIFFICULT, passage, (s.language, s.kind), details)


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
