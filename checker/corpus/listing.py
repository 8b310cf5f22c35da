"""`features`: a row for each sentence or document, as a stream."""

from collections.abc import Iterable, Iterator

from checker.corpus.documents import sentence_means
from checker.corpus.measuring import COLUMNS
from checker.corpus.running import Found
from checker.corpus.tables import Note, Report, Row, Table
from checker.corpus.texts import Text
from checker.result import DIMENSIONS

_BRIEF = ("sent_length", "synt_depth", "flesch", *DIMENSIONS)
_MORE = f"some of the {len(COLUMNS)} measures; --format csv gives all, and --columns any"


def noting_languages(texts: Iterable[Text], note: Note) -> Iterator[Text]:
    seen: dict[str, str] = {}
    for text in texts:
        seen.setdefault(text.language, text.id)
        yield text
    if len(seen) > 1:
        found = "; ".join(f"{language}, such as '{first}'" for language, first in seen.items())
        note(f"the texts mix languages ({found}). Compare rows only within one, or set --lang")


def _about(text: Text, label: str | None) -> dict[str, str]:
    # A stream cannot tell whether other records have a label, so only a file takes its folder's name.
    names = [label] if label else ["label", "level", "genre", *["folder"] * bool(text.aliases)]
    found = next((text.fields[name] for name in names if name in text.fields), "")
    return {"id": text.id, "label": found, "folder": text.fields.get("folder", ""), "language": text.language}


def sentence_report(sentences: Iterable[Found], label: str | None) -> Report:
    def row(found: Found) -> Row:
        place = {"line": found.line, "block": found.block.kind}
        values = dict(zip(COLUMNS, found.sentence.values, strict=True))
        return {**_about(found.text, label), **place, **values, "text": found.quoted}

    brief = ("id", "line", *_BRIEF, "text")
    return Report([Table("sentences", f"Sentences, with {_MORE}", map(row, sentences), brief=brief)], "sentences")


def document_report(documents: Iterable[tuple[Text, list[Found]]], label: str | None) -> Report:
    rows = ({**_about(text, label), **sentence_means(found)} for text, found in documents)
    brief = ("id", "label", "words", *_BRIEF)
    return Report([Table("documents", f"Documents, with {_MORE}", rows, brief=brief)], "documents")
