"""The content of the JSON report, as XML that `cxcheck.xsd` describes."""

from typing import TextIO

from lxml import etree

from checker.reports.elements import add, write_document
from checker.reports.json import FORMAT_VERSION
from checker.reports.printable import printable_source
from checker.result import Finding, Passage, Result, SentenceResult


def write(result: Result, stream: TextIO) -> None:
    root = etree.Element("cxcheck", version=str(FORMAT_VERSION))
    for file in result.files:
        element = add(
            root,
            "file",
            path=file.path,
            language=file.language,
            fails=file.fails,
            baselined=file.baselined,
            difficulty=file.difficulty,
            level=file.level,
            fixed=file.fixed,
        )
        for note in file.notes:
            add(element, "note", note)
        for sentence in file.sentences:
            _add_sentence(element, sentence)
    write_document(root, stream)


def _add_passage(parent: etree._Element, tag: str, p: Passage, **attributes: object) -> etree._Element:
    element = add(parent, tag, **attributes, line=p.line, column=p.column, end_line=p.end_line, end_column=p.end_column)
    add(element, "text").text = printable_source(p.text)  # an edit can hold a line end
    return element


def _add_sentence(parent: etree._Element, sentence: SentenceResult) -> None:
    element = _add_passage(
        parent,
        "sentence",
        sentence,
        language=sentence.language,
        kind=sentence.kind,
        words=sentence.words,
        block=sentence.block,
        difficulty=sentence.difficulty,
        needs_simplification=sentence.needs_simplification,
    )
    if sentence.dimensions:
        dimensions = add(element, "dimensions", **sentence.dimensions)
        for dimension, features in sentence.drivers.items():
            for feature, value in features.items():
                add(dimensions, "driver", dimension=dimension, feature=feature, value=value)
    for finding in sentence.findings:
        _add_finding(element, finding)
    for reason in sentence.reasons:
        add(element, "reason", reason)
    if sentence.rewrite:
        rewrite = add(
            element, "rewrite", changes=" ".join(sentence.rewrite.changes), difficulty=sentence.rewrite.difficulty
        )
        add(rewrite, "text", sentence.rewrite.text)
        if sentence.rewrite.edit:
            _add_passage(rewrite, "edit", sentence.rewrite.edit)


def _add_finding(parent: etree._Element, finding: Finding) -> None:
    element = _add_passage(
        parent,
        "finding",
        finding,
        rule=finding.rule,
        severity=finding.severity,
        offset=finding.offset,
        fixable=finding.fixable,
    )
    add(element, "message", finding.message)
    for name, value in finding.details.items():
        add(element, "detail", value, name=name)
    for suggestion in finding.suggestions:
        add(element, "suggestion", suggestion)
    for edit in finding.edits:
        _add_passage(element, "edit", edit)
