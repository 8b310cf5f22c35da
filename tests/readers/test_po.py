import pytest

from checker.errors import CxcheckError
from checker.readers import read_string
from tests.readers.scanned import blocks, comments, source_of


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            'msgid "a"\nmsgstr "Dites \\"oui\\"\\net non.\\n\\nFin."\n',
            ['paragraph: Dites "oui" et non.', "paragraph: Fin."],
        ),
        (
            'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "Un fichier"\nmsgstr[1] "%d fichiers"',
            ["paragraph: Un fichier", "paragraph: · fichiers"],
        ),
        (
            'msgid "a"\nmsgstr "De %1$s à %(n).2f, {0}, {a.b!r}, ${c} et %1 : 5 %% ou 6 % de plus"\n',
            ["paragraph: De · à ·, ·, ·, · et · : 5 % ou 6 % de plus"],
        ),
        ('msgid "a"\nmsgstr "&Ouvrir <b>le</b> <code>x y</code> &amp; <nom>"\n', ["paragraph: Ouvrir le · & ·"]),
        ('msgid "a"\nmsgstr "Voir :func:`f` et :ref:`le guide <g>` ::"\n', ["paragraph: Voir · et le guide :"]),
        ('msgid "a"\nmsgstr ""\nmsgid "Same"\nmsgstr "Same"\n#~ msgid "a"\n#~ msgstr "Ancien"', []),
        ('#, fuzzy\nmsgid "a"\nmsgstr "Douteux"\n', ["paragraph: Douteux"]),
        (
            '#: a.rst:1\nmsgid "if a\\n  b"\nmsgstr "si a\\n  b"\nmsgid ">>> one"'
            '\nmsgstr ">>> un"\nmsgid "f(one)\\ng()"\nmsgstr "f(un)\\ng()"\n',
            [],
        ),
    ],
)
def test_blocks(source, expected):
    assert blocks(source, "po") == expected


def test_a_word_over_two_strings_maps_to_both():
    assert source_of("pompe", 'msgid "a"\nmsgstr "La pom"\n"pe"', "po") == 'pom"\n"pe'


def test_comments_and_language():
    source = '# one\n#. two\n#, fuzzy\nmsgid ""\nmsgstr "Language-Team: a\\nLanguage: fr_CA\\n"'
    assert comments(source, "po") == [("one", "# one"), ("two", "#. two")]
    assert read_string(source, "a.po").language == "fr-CA"


@pytest.mark.parametrize("line", ['msgstr "open', "words", '"no keyword"'])
def test_bad_syntax_is_refused(line):
    with pytest.raises(CxcheckError, match="line 2: expected msgid or msgstr"):
        blocks(f"\n{line}", "po")
