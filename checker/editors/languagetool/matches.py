"""Findings and rewrites as LanguageTool's matches."""

from collections.abc import Iterator, Sequence
from typing import Any

from checker.editors.languagetool.text import AnnotatedText
from checker.languages import language_data
from checker.project.planning import Plan
from checker.result import Edit, FileResult, Passage

#: Clients colour their underlines by the categories that they know.
CATEGORY = "STYLE"
#: The rule id of a rewrite.
REWRITE = "rewrite"


def matches(file: FileResult, plan: Plan, text: AnnotatedText) -> Iterator[dict[str, Any]]:
    language = file.message_language
    words = language_data(language, "pages")
    reasons = {rule.id: rule.why(language) for rule in plan.engine.rules} | {REWRITE: words["rewrite_title"]}

    def match(rule: str, message: str, passage: Passage, edits: Sequence[Edit], sentence: str) -> dict[str, Any]:
        start, end = text.span(passage)
        return {
            "message": message,
            "shortMessage": "",
            "offset": start,
            "length": end - start,
            # A client replaces the whole range, so any markup in it would be lost.
            "replacements": [{"value": edit.text} for edit in edits if not text.has_markup(passage)],
            "context": text.context(start, end),
            "sentence": sentence,
            "type": {"typeName": "Hint"},
            "rule": {
                "id": rule,
                "description": reasons[rule] or rule,
                "issueType": "style",
                "category": {"id": CATEGORY, "name": words["category"]},
            },
            "ignoreForIncompleteSentence": False,
            "contextForSureMatch": 0,
        }

    for s in file.sentences:
        yield from (match(finding.rule, finding.message, finding, finding.edits, s.text) for finding in s.findings)
        if s.rewrite:
            message = language_data(language, "messages")["rewrite"] + s.rewrite.text
            yield match(REWRITE, message, s, [s.rewrite.edit] if s.rewrite.edit else [], s.text)
