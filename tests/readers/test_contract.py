"""What every reader must do. Each `samples/contract.*` file says the same things in its own markup."""

import re
import unicodedata
from pathlib import Path

import pytest

from checker.readers import FORMATS, SUFFIXES, read_file
from checker.readers.blocks import prose
from tests.readers.office import office_samples

SAMPLES = sorted((Path(__file__).parent / "samples").glob("contract.*"))

#: The kind and text of each block that a sample holds. "·" is one piece of inline code.
EXPECTED = [
    ("heading", "Entretien de la pompe"),
    # With emphasis on "niveau d’huile", and a line wrap before "du moteur" where the format has them.
    ("paragraph", "Vérifiez le niveau d’huile du moteur chaque matin."),
    ("paragraph", "La commande · arrête la pompe."),
    ("step", "Coupez le courant."),
    ("step", "Ouvrez le capot."),
    ("item", "Un joint neuf"),
    ("cell", "Le couple est faible."),
    ("note", "Le filtre est lavable."),
    ("warning", "Le moteur est brûlant."),
]
#: What a format has no markup for.
LACKS = {"text": {"note", "warning"}, "po": {"heading", "step", "item", "cell", "note", "warning"}}
#: Samples put this word in code blocks, maths, addresses, attributes and other markup.
NEVER = "jamaisvu"
HAS_NO_COMMENTS = ("text", "docx", "odt")


@pytest.fixture(scope="module", params=[*SAMPLES, "contract.docx", "contract.odt"], ids=lambda path: Path(path).name)
def document(request, tmp_path_factory):
    path = request.param
    if isinstance(path, str):
        path = tmp_path_factory.mktemp("office") / path
        path.write_bytes(office_samples()[path.suffix])
    return read_file(str(path))


def format_of(document):
    return SUFFIXES[Path(document.path).suffix]


def shown(block):
    text = block.text
    for start, end in reversed(block.code):
        text = text[:start] + "·" + text[end:]
    return text


def test_every_format_has_a_sample():
    assert {SUFFIXES[path.suffix] for path in SAMPLES} | {"docx", "odt", "conllu"} == set(FORMATS)


def test_blocks_and_their_kinds(document):
    found = {shown(block): block.kind for block in document.blocks}
    for kind, text in EXPECTED:
        if kind not in LACKS.get(format_of(document), ()):
            assert found.get(text) == kind, text


def test_each_word_maps_back_to_its_place(document):
    for block in document.blocks:
        for word in re.finditer(r"\w+", block.text):
            if not any(start <= word.start() < end for start, end in block.code):
                start, end = block.source_range(*word.span())
                assert unicodedata.normalize("NFC", document.source[start:end]) == word[0]


def test_code_and_markup_are_never_prose(document):
    assert NEVER not in " ".join(map(prose, document.blocks))


def test_comments_are_found(document):
    expected = [] if format_of(document) in HAS_NO_COMMENTS else ["cxcheck: disable long-sentence"]
    assert [comment.text for comment in document.comments if "cxcheck" in comment.text] == expected


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
    ids=["crlf", "bom", "utf-16", "windows-1252", "decomposed"],
)
def test_the_way_a_file_is_saved_changes_nothing(path, save, tmp_path):
    variant = tmp_path / path.name
    variant.write_bytes(save(path.read_text(encoding="utf-8")))
    clean, other = ([(block.kind, block.text) for block in read_file(str(p)).blocks] for p in (path, variant))
    assert other == clean
