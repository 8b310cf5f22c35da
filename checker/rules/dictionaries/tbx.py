"""A term base in TBX, version 2 (`martif`) or 3, in either of its styles."""

from collections.abc import Iterator
from typing import cast

from lxml import etree

from checker.errors import CxcheckError
from checker.rules.dictionaries import Record
from checker.rules.entries import Entry, tags_named

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_STATUSES = ("administrativeStatus", "normativeAuthorization", "usageStatus")
_BANNED = ("deprecated", "superseded", "notrecommended", "obsolete", "forbidden")


def read(text: str, path: str) -> Iterator[Record]:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, encoding="utf-8")
    try:
        root = etree.fromstring(text.lstrip().encode("utf-8", "replace"), parser)
    except etree.XMLSyntaxError as error:
        raise CxcheckError(f"{path}:{error.lineno}: not well-formed XML: {error.msg}") from error
    if etree.QName(root).localname not in ("martif", "tbx"):
        raise CxcheckError(f"{path}: not a TBX file: its root is neither <tbx> nor <martif>")
    for section in root.iter("{*}langSet", "{*}langSec"):
        language = (section.get(_LANGUAGE) or section.get("lang") or "").lower().replace("_", "-").partition("-")[0]
        terms = [found for term in section.iter("{*}term") if (found := _term(term, path))]
        allowed = [(status, entry.value) for status, entry in terms if not status.startswith(_BANNED)]
        preferred = [word for status, word in allowed if status.startswith("preferred")]
        for status, entry in terms:
            if is_banned := status.startswith(_BANNED):
                entry.replacements = tuple(preferred or [word for _, word in allowed])
            yield Record("banned" if is_banned else "term", entry, language or None)


def _term(term: etree._Element, path: str) -> tuple[str, Entry] | None:
    """A term and its status, from the notes that follow it."""
    status, tags = "", None
    for sibling in term.itersiblings():
        for note in sibling.iter(etree.Element):
            category = note.get("type") or note.tag.rpartition("}")[2]
            if category in _STATUSES:
                status = (note.text or "").strip().lower().replace(" ", "")
            elif category == "partOfSpeech":
                tags = tags_named(note.text or "")
    text = " ".join("".join(map(str, term.itertext())).split())
    return (status, Entry(text, path, cast(int, term.sourceline), tags)) if text else None
