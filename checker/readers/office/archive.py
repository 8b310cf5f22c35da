"""The XML parts of an office file, which is a zip archive."""

import zlib
from io import BytesIO
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from checker.errors import CxcheckError

Element = etree._Element

ENCRYPTED = "encrypted; save a copy without a password"
MAX_UNPACKED_BYTES = 200_000_000
#: A tag takes far more memory in a tree than in the file. This allows thousands of pages.
MAX_TAGS = 5_000_000
#: Millions of empty ones pack into a few kilobytes, and would take a minute to read.
MAX_PARAGRAPHS = 500_000
#: Word keeps both its old format and any document with a password in this container, not in a zip.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
#: What `zipfile` raises, depending on where the damage is.
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.startswith(_COMPOUND_FILE):
            raise CxcheckError("encrypted, or in the old .doc format; save a copy as .docx without a password")
        if not data.startswith(b"PK"):
            raise CxcheckError("not an office file: it is not a zip archive")
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE as error:
            raise CxcheckError("the archive is truncated or damaged") from error
        members = self._zip.infolist()
        if any(member.flag_bits & 1 for member in members):
            raise CxcheckError(ENCRYPTED)
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise CxcheckError(f"larger than the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB when unpacked")

    def optional(self, name: str) -> Element:
        """The root of a part, or an empty element if there is no such part."""
        return self.part(name) if name in self._zip.namelist() else etree.Element("missing")

    def part(self, name: str) -> Element:
        data = self._unpack(name)
        if data.count(b"<") > MAX_TAGS:
            raise CxcheckError(f"{name} has more than the limit of {MAX_TAGS:,} tags")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            raise CxcheckError(f"{name} is damaged: {error.msg}") from error
        if next(root.iter(etree.Entity), None) is not None:
            raise CxcheckError(f"{name} is damaged: it uses entities, which office files do not have")
        if next(islice(root.iter("{*}p"), MAX_PARAGRAPHS, None), None) is not None:
            raise CxcheckError(f"{name} has more than the limit of {MAX_PARAGRAPHS:,} paragraphs")
        return root

    def _unpack(self, name: str) -> bytes:
        if name not in self._zip.namelist():
            raise CxcheckError(f"not the document that its name says: {name} is missing")
        member = self._zip.getinfo(name)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise CxcheckError(f"{name} is compressed by a method that office files do not use")
        try:
            with self._zip.open(member) as file:
                # Asking for the declared size bounds the work even if that size is false.
                return file.read(member.file_size)
        except _DAMAGE as error:
            raise CxcheckError(f"the archive is truncated or damaged in {name}") from error
