"""One state of an open document: its diagnostics, and what to say or offer at a place in it."""

from collections.abc import Iterator
from dataclasses import replace

from lsprotocol import types

from checker.editors.lsp.positions import Place, Positions, touches
from checker.editors.lsp.suppressing import suppression
from checker.engine import Extras
from checker.errors import CxcheckError
from checker.languages import language_data
from checker.project.fixing import Change, sound_edits
from checker.project.planning import Plan
from checker.reports.listing import verdict
from checker.reports.summary import scores
from checker.result import Edit, FileResult, Finding, SentenceResult
from checker.session import Session
from checker.terms.drafting import CandidateAnalyser

SOURCE = "cxcheck"
ADD_TERM = "cxcheck.addTerm"
_SEVERITIES = {
    "suggestion": types.DiagnosticSeverity.Information,
    "warning": types.DiagnosticSeverity.Warning,
    "error": types.DiagnosticSeverity.Error,
}
_MOST_TERMS = 4


class Buffer:
    def __init__(self, session: Session, plan: Plan, uri: str, text: str, encoding: str) -> None:
        self._session, self.plan, self._uri = session, plan, uri
        self.file = session.check([plan]).files[0]
        self._positions = Positions(text, plan.document.source, encoding)
        self._words = language_data(plan.message_language, "messages")

    def diagnostics(self) -> list[types.Diagnostic]:
        return list(map(self._diagnostic, self.file.findings))

    def hover(self, position: types.Position) -> types.Hover | None:
        place = self._positions.place(position)
        sentences = [sentence for sentence in self.file.sentences if touches(sentence, place, place)]
        if not sentences:
            return None
        reasons = {rule.id: rule.why(self.plan.message_language) for rule in self.plan.engine.rules}
        rules = [f.rule for sentence in sentences for f in sentence.findings if touches(f, place, place)]
        parts = [f"{rule}: {reasons[rule]}" for rule in dict.fromkeys(rules) if reasons[rule]]
        for sentence in (sentence for sentence in sentences if sentence.dimensions):
            dimensions = "".join(text for text, _ in scores(sentence.dimensions, self._words)).strip()
            parts.append(f"{verdict(sentence, self._words)}\n{dimensions}")
        # Plain text, because reasons quote the user's words.
        content = types.MarkupContent(types.MarkupKind.PlainText, "\n\n".join(parts))
        return types.Hover(content, self._positions.range(sentences[0]))

    def actions(self, selection: types.Range) -> Iterator[types.CodeAction]:
        start, end = self._positions.place(selection.start), self._positions.place(selection.end)
        # Editors ask at every move of the cursor, so a long selection is answered for its first sentence.
        sentence = next((s for s in self.file.sentences if touches(s, start, end) and s.dimensions), None)
        if not sentence:
            return
        document = self.plan.document
        findings = [finding for finding in sentence.findings if touches(finding, start, end)]
        for finding in findings:
            for suggestion, edit in zip(finding.suggestions, finding.edits, strict=False):
                if sound_edits(document, [Change(edit, sentence.block, finding.text, suggestion)]):
                    yield self._action(self._words["actions"]["replace"].format(suggestion), [edit], finding)
        rewrite = self._rewritten(sentence).rewrite
        if (
            rewrite
            and rewrite.edit
            and sound_edits(document, [Change(rewrite.edit, sentence.block, sentence.text, rewrite.text)])
        ):
            yield self._action(self._words["rewrite"] + rewrite.text, [rewrite.edit], *findings)
        for term in self._terms(sentence, findings, start, end):
            title = self._words["actions"]["add_term"].format(term)
            command = types.Command(title, ADD_TERM, arguments=[self._uri, term])
            yield types.CodeAction(title, types.CodeActionKind.QuickFix, command=command)
        for finding in findings:
            if edits := suppression(document, self.file, sentence, finding, self._check):
                yield self._action(self._words["actions"]["suppress"].format(finding.rule), edits, finding)

    def _diagnostic(self, finding: Finding) -> types.Diagnostic:
        place, severity = self._positions.range(finding), _SEVERITIES[finding.severity]
        return types.Diagnostic(
            range=place, message=finding.message, severity=severity, code=finding.rule, source=SOURCE
        )

    def _action(self, title: str, edits: list[Edit], *findings: Finding) -> types.CodeAction:
        change = types.WorkspaceEdit(changes={self._uri: list(map(self._positions.edit, edits))})
        return types.CodeAction(
            title, types.CodeActionKind.QuickFix, list(map(self._diagnostic, findings)), edit=change
        )

    def _rewritten(self, sentence: SentenceResult) -> SentenceResult:
        """Only the sentence's own paragraph pays for rewrites."""
        plan, one = self.plan, slice(sentence.block, sentence.block + 1)
        document = replace(plan.document, blocks=plan.document.blocks[one])
        narrowed = replace(plan, document=document, block_languages=plan.block_languages[one])
        again = self._session.check([narrowed], Extras(rewrites=True)).files[0].sentences
        return next(s for s in again if (s.line, s.column) == (sentence.line, sentence.column) and s.dimensions)

    def _terms(self, sentence: SentenceResult, findings: list[Finding], start: Place, end: Place) -> list[str]:
        """The possible terms at the cursor, where a rule that reads the glossary has flagged them."""
        heeding = {rule.id for rule in self.plan.engine.rules if rule.mentions("$glossary")}
        if not (flagged := [finding for finding in findings if finding.rule in heeding]):
            return []
        document = self.plan.document
        block = document.blocks[sentence.block]
        # One word is no use against a chain of nouns.
        fewest = 2 if all(" " in finding.text for finding in flagged) else 1
        found = []
        for candidate in CandidateAnalyser(self.plan.engine.model).analyse(block, sentence.language):
            first, last = map(document.lines.place, block.source_range(candidate.start, candidate.end))
            if candidate.size >= fewest and any(touches(finding, first, last) for finding in flagged):
                term = (
                    candidate.term
                    if candidate.shows_case or not candidate.term[1:].islower()
                    else candidate.term.lower()
                )
                found.append((not (first <= end and start <= last), -candidate.size, term))
        return list(dict.fromkeys(term for *_, term in sorted(found)))[:_MOST_TERMS]

    def _check(self, text: str) -> FileResult | None:
        try:
            return self._session.check(self._session.plans(text=text, name=self.plan.document.path)).files[0]
        except CxcheckError:
            return None
