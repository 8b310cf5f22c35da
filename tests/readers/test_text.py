import pytest

from checker import CxcheckError
from checker.readers import read_file, read_string


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Le rapport est envoyé à\nMarie Dupont demain.",
            [("paragraph", "Le rapport est envoyé à Marie Dupont demain.")],
        ),
        (
            "Vidange\nLe réservoir se vide par le robinet qui est sous la pompe.",
            [("heading", "Vidange"), ("paragraph", "Le réservoir se vide par le robinet qui est sous la pompe.")],
        ),
        (
            "Il faut :\n- une clé\n  plate\n- un joint",
            [("paragraph", "Il faut :"), ("item", "une clé plate"), ("item", "un joint")],
        ),
        (
            "Serrez la vis du capot au couple de\n25. Ne forcez pas sur la clé.",
            [("paragraph", "Serrez la vis du capot au couple de 25. Ne forcez pas sur la clé.")],
        ),
        (
            "Ouvrir le capot\nRetirer le filtre\nFermer le capot",
            [("heading", "Ouvrir le capot"), ("heading", "Retirer le filtre"), ("heading", "Fermer le capot")],
        ),
        ("| Un joint en | Neuf |\n| caoutchouc  |      |", [("cell", "Un joint en caoutchouc"), ("cell", "Neuf")]),
        (
            "Couple      Faible\nDébit\tFort",
            [("cell", "Couple"), ("cell", "Faible"), ("cell", "Débit"), ("cell", "Fort")],
        ),
        ("Tapez :\n$ ls\nun fichier\n\nFini.^[2]", [("paragraph", "Tapez :"), ("paragraph", "Fini.")]),
        ("a = f(1);\nb = g(2) {\nx_y: /z }", []),
        ("2.1. Pose du joint", [("heading", "Pose du joint")]),
        ("> Il pleut\n> beaucoup.", [("paragraph", "Il pleut beaucoup.")]),
        ("ATTENTION : le moteur chauffe.", [("warning", "ATTENTION : le moteur chauffe.")]),
        ("Un \ufb01ltre in\u00adtact\u200b.", [("paragraph", "Un filtre intact.")]),
    ],
)
def test_blocks(text, expected):
    assert [(block.kind, block.text) for block in read_string(text, "a.txt").blocks] == expected


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (text, encoding)
        for text, encodings in {
            "Le filtre a été remplacé.": ["utf-8", "cp1252", "utf-16"],
            "# ⚠️ Note ✅ 🚀🚀🚀 ├── é": ["utf-8", "utf-8-sig"],
            "À vérifier.": ["cp1252"],
            "датчик давления масла": ["koi8-r", "cp1251"],
            "Où est l’œil ? À côté.": ["utf-8", "cp1252"],
            "Фильтр был заменён техником.": ["utf-8", "koi8-r", "cp1251", "utf-16"],
            "The valve’s “open” mark — 20 °C.": ["utf-8", "cp1252"],
        }.items()
        for encoding in encodings
    ],
)
def test_encodings(write, text, encoding):
    assert read_file(write("a.txt", text.encode(encoding))).source == text


@pytest.mark.parametrize("text", ["Un été.\nLe filtre a été remplacé.", "Да.\r\nФильтр был заменён.", "\ufeffÉté\nà"])
def test_damaged_utf8_is_not_taken_for_a_code_page(write, text):
    with pytest.raises(CxcheckError, match=r"a\.txt: line 2: a damaged character"):
        read_file(write("a.txt", text.encode()[:-2] + b"\xe9."))


def test_a_space_that_ends_a_paragraph_leaves_no_slice():
    (block,) = read_string('<div class="warning">Il chauffe.\n<p>Attendez.', "a.html").blocks
    assert [part.start for part in block.slices] == [0, 11, 12]


def test_a_file_over_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr("checker.readers.files.MAX_BYTES", 1_000_000)
    with pytest.raises(CxcheckError, match="limit of 1 MB"):
        read_file(write("a.txt", "a" * 1_000_001))
