"""`nlp.add_pipe("cxcheck")`: findings and scores on the sentences of a user's own pipeline."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from checker.errors import CxcheckError
from checker.project.planning import TEXT, Options
from checker.readers.blocks import BlockBuilder, GivenWord
from checker.readers.document import Document, Lines
from checker.result import Finding, SentenceResult
from checker.session import Session
from checker.syntax.component import set_sentences
from checker.syntax.spacy_models import NOT_UD, parse_of

#: What each sentence gains, under `._`.
FIELDS = ("findings", "dimensions", "difficulty", "needs_simplification", "reasons")
_FINDING_FIELDS = ("rule", "severity", "message", "text", "details", "suggestions")


class Checker:
    def __init__(self, options: Options, *, use_trees: bool) -> None:
        self._session = Session(options)
        self._session.planner.engine_for(TEXT)  # a wrong option shows now, not at the first text
        self._language, self._use_trees = options.lang or "", use_trees
        for name in FIELDS:
            if not Span.has_extension(name):
                Span.set_extension(name, default=[] if name in ("findings", "reasons") else None)

    def __call__(self, doc: Doc) -> Doc:
        if self._use_trees and len(doc) and (not doc.has_annotation("DEP") or NOT_UD & {t.dep_ for t in doc}):
            raise CxcheckError("use_trees needs a parser with Universal Dependencies labels earlier in the pipeline")
        set_sentences(doc, self._language)
        builder, spans = BlockBuilder(doc.text), []
        for span in doc.sents if len(doc) else ():
            if self._add(builder, span):
                spans.append(span)
        document = Document(TEXT, "text", doc.text, builder.blocks, Lines(doc.text), [], None)
        (file,) = self._session.check([self._session.planner.plan_of(document)]).files
        for block, group in groupby((s for s in file.sentences if s.dimensions), key=lambda sentence: sentence.block):
            _annotate(spans[block], list(group), document.lines)
        return doc

    def _add(self, builder: BlockBuilder, span: Span) -> bool:
        """Adds a sentence as a block, unless it has no words."""
        if not self._use_trees:
            builder.copy(span.start_char, span.end_char)
            return builder.finish("paragraph") is not None
        tokens, ranges = [], []
        for token in span:
            start = builder.length
            builder.copy(token.idx, token.idx + len(token))
            if builder.length > start and not token.is_space:
                tokens.append(token)
                ranges.append((start, builder.length))
            builder.copy(token.idx + len(token), token.idx + len(token.text_with_ws))
        if block := builder.finish("paragraph"):
            p = parse_of(tokens)
            rows = zip(ranges, p.lemmas, p.tags, p.features, p.heads, p.relations, strict=True)
            block.given = [GivenWord(*row[0], *row[1:]) for row in rows]
        return block is not None


def _annotate(span: Span, parts: Sequence[SentenceResult], lines: Lines) -> None:
    """Where we see several sentences in one of the pipeline's, it has all their findings and the hardest's scores."""
    hardest = max(parts, key=lambda part: part.difficulty or 0)
    for name in FIELDS[1:]:
        span._.set(name, getattr(hardest, name))
    span._.findings = [_plain(finding, lines) for part in parts for finding in part.findings]


def _plain(finding: Finding, lines: Lines) -> dict[str, Any]:
    """A dictionary, so that the `Doc` can still be saved."""
    kept = {name: getattr(finding, name) for name in _FINDING_FIELDS}
    return kept | {
        "start_char": lines.offset(finding.line, finding.column),
        "end_char": lines.offset(finding.end_line, finding.end_column),
    }


@Language.factory("cxcheck", assigns=[f"span._.{name}" for name in FIELDS])
def make_checker(
    nlp: Language,
    name: str,
    profile: str | None = None,
    select: Sequence[str] = (),
    ignore: Sequence[str] = (),
    rules: Sequence[str] = (),
    glossaries: Sequence[str] = (),
    messages: str | None = None,
    level: str | None = None,
    use_trees: bool = False,
) -> Checker:
    options = Options(
        profile=profile,
        lang=nlp.lang,
        select=tuple(select),
        ignore=tuple(ignore),
        rules=tuple(rules),
        glossaries=tuple(glossaries),
        messages=messages,
        level=level,
    )
    return Checker(options, use_trees=use_trees)
