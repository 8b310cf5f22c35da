from zipfile import ZIP_BZIP2

import pytest

from checker.errors import CxcheckError
from checker.readers import docx, odt
from checker.readers.office import archive as office_archive
from tests.readers.office import office_samples, zipped

SAMPLE = office_samples()[".docx"]
MAIN = "word/document.xml"
#: Offsets in an entry of a zip's directory.
FLAGS, UNPACKED_SIZE = 8, 24


def patched(offset, value):
    start = SAMPLE.index(b"PK\x01\x02") + offset
    return SAMPLE[:start] + value + SAMPLE[start + len(value) :]


REFUSED = {
    "empty": (docx, b"", "not a zip archive"),
    "truncated": (docx, SAMPLE[:-40], "truncated or damaged"),
    "corrupt": (docx, SAMPLE[:60] + bytes(40) + SAMPLE[100:], "truncated or damaged"),
    "word-password": (docx, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "encrypted"),
    "zip-password": (docx, patched(FLAGS, b"\x01"), "encrypted"),
    "odt-password": (odt, zipped({"META-INF/manifest.xml": "<a><encryption-data/></a>"}), "encrypted"),
    "huge": (docx, patched(UNPACKED_SIZE, (201_000_000).to_bytes(4, "little")), "200 MB when unpacked"),
    "false-size": (docx, patched(UNPACKED_SIZE, (10).to_bytes(4, "little")), "truncated or damaged"),
    "bzip2": (docx, zipped({MAIN: "<a/>"}, ZIP_BZIP2), "compressed by a method"),
    "other-format": (odt, SAMPLE, "content.xml is missing"),
    "bad-xml": (docx, zipped({MAIN: "<a>"}), "document.xml is damaged"),
    "deep": (docx, zipped({MAIN: "<a>" * 5000 + "</a>" * 5000}), "document.xml is damaged"),
    "entity": (docx, zipped({MAIN: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "uses entities"),
}


@pytest.mark.parametrize(("reader", "data", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_archive_is_refused_with_its_cause(reader, data, cause):
    with pytest.raises(CxcheckError, match=cause):
        reader.unpack(data)


@pytest.mark.parametrize(("what", "limit"), [("tags", 10), ("paragraphs", 0)])
def test_too_many_tags_are_refused(monkeypatch, what, limit):
    monkeypatch.setattr(office_archive, f"MAX_{what.upper()}", limit)
    with pytest.raises(CxcheckError, match=f"limit of {limit} {what}"):
        docx.unpack(SAMPLE)


def test_the_archive_says_where_its_document_is():
    relations = '<a><b Type="relationships/officeDocument" Target="/word/document2.xml"/></a>'
    assert (
        docx.unpack(zipped({"_rels/.rels": relations, "word/document2.xml": "<a><p><t>Fan</t></p></a>"})).source
        == "Fan"
    )
