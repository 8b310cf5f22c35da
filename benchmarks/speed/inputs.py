"""The texts that are timed, in every format."""

import json
import lzma
import tarfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import product
from pathlib import Path

SITE_FILES, SITE_WORDS = 81, 71_000
_GENRES = ("documentation", "pedagogical", "technical", "news", "fiction")
_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_OFFICE = "urn:oasis:names:tc:opendocument:xmlns:"
#: Each suffix's opening, paragraph and ending.
_LAYOUTS = {
    "md": ("", "{}\n\n", ""),
    "txt": ("", "{}\n\n", ""),
    "mdx": ("", "{}\n\n", ""),
    "rst": ("", "{}\n\n", ""),
    "adoc": ("", "{}\n\n", ""),
    "tex": ("\\begin{document}\n", "{}\n\n", "\\end{document}\n"),
    "html": ("<html><body>\n", "<p>{}</p>\n", "</body></html>\n"),
    "dita": ("<topic><body>\n", "<p>{}</p>\n", "</body></topic>\n"),
    "po": ("", 'msgid "x"\nmsgstr "{}"\n\n', ""),
    "docx": (f"<w:document {_WORD}><w:body>", "<w:p><w:r><w:t>{}</w:t></w:r></w:p>", "</w:body></w:document>"),
    "odt": (
        f'<o:document-content xmlns:o="{_OFFICE}office:1.0" xmlns:t="{_OFFICE}text:1.0"><o:body><o:text>',
        "<t:p>{}</t:p>",
        "</o:text></o:body></o:document-content>",
    ),
}
SUFFIXES = tuple(_LAYOUTS)
_ZIPPED = {"docx": "word/document.xml", "odt": "content.xml"}
#: Without these, a paragraph is the same prose in every format.
_NO_MARKUP = str.maketrans(dict.fromkeys('\\{}%$#_*`<>&"|^~[]', " "))


def paragraphs(data: Path, language: str, words: int) -> list[str]:
    """Distinct paragraphs of the corpus, with about this many words in all."""
    taken = []
    for paragraph in _corpus(data, language):
        if words <= 0:
            break
        words -= len(paragraph.split())
        taken.append(" ".join(paragraph.translate(_NO_MARKUP).split()))
    return taken


def _corpus(data: Path, language: str) -> Iterator[str]:
    for genre in _GENRES:
        with lzma.open(data / "corpus" / language / f"{genre}.jsonl.xz", "rt", encoding="utf-8") as lines:
            yield from (paragraph for record in map(json.loads, lines) for paragraph in record["text"].split("\n\n"))


def write_document(path: Path, prose: Sequence[str]) -> Path:
    suffix = path.suffix[1:]
    opening, paragraph, ending = _LAYOUTS[suffix]
    spell: Callable[[str], str] = escape if opening.startswith("<") else str
    text = opening + "".join(paragraph.format(spell(one)) for one in prose) + ending
    if suffix in _ZIPPED:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(_ZIPPED[suffix], text)
    else:
        path.write_text(text, encoding="utf-8")
    return path


def write_site(data: Path, folder: Path) -> Path:
    """The English Markdown among the real documents, made up to size with pages of corpus documentation."""
    with tarfile.open(data / "documents.tar.xz") as archive:
        pages = [page for page in archive if page.name.startswith("documents/en/") and page.name.endswith(".md")]
        archive.extractall(folder, pages, filter="data")
    words = sum(len(path.read_text(encoding="utf-8").split()) for path in folder.rglob("*.md"))
    prose, missing = paragraphs(data, "en", SITE_WORDS - words), SITE_FILES - len(pages)
    for number in range(missing):
        write_document(folder / f"page-{number}.md", prose[number::missing])
    return folder


def write_dictionary(path: Path, prose: Sequence[str], entries: int) -> Path:
    """Two-word terms made of the text's own words, so that the matcher has work to do."""
    words = list(dict.fromkeys(word.lower() for one in prose for word in one.split() if word.isalpha() and word[4:]))
    terms = [f"{first} {second}" for second, first in product(words[: entries // len(words) + 1], words)][:entries]
    if path.suffix == ".tbx":
        sections = "".join(
            f"<conceptEntry><langSec><termSec><term>{t}</term></termSec></langSec></conceptEntry>" for t in terms
        )
        text = f"<tbx><text><body>{sections}</body></text></tbx>"
    else:
        header, row = {".csv": ("term,pos\n", "{},n\n"), ".yaml": ("terms:\n", "  - {}\n")}[path.suffix]
        text = header + "".join(map(row.format, terms))
    path.write_text(text, encoding="utf-8")
    return path
