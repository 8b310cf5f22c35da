import pytest

from checker.errors import CxcheckError
from checker.readers import read_string
from tests.readers.scanned import blocks, comments


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "=====\nTitle\n=====\n\nText.\n\n----\n\n2. Next\n-------",
            ["heading: Title", "paragraph: Text.", "heading: Next"],
        ),
        ("A **bold ``x`` word**, 2 * 3 and \\*stars\\*.", ["paragraph: A bold · word, 2 * 3 and *stars*."]),
        (
            "See :ref:`the guide <g>`, :ref:`g`, :term:`heap` and :py:func:`run <a.run>`.",
            ["paragraph: See the guide, ·, heap and ·."],
        ),
        ("Press :guilabel:`Save` in |product| or `x` at https://a.org/b_.", ["paragraph: Press · in · or · at ·."]),
        ("Use Python_, `the docs`_, `printf(3)`_ and __init__.", ["paragraph: Use Python, the docs, · and ·."]),
        ("A :abbr:`LIFO (last in)` stack of H\\ :sub:`2`\\ O.", ["paragraph: A LIFO stack of H2O."]),
        ("Oil [#a]_ is thick.\n\n.. [#a] When cold.", ["paragraph: Oil is thick.", "paragraph: When cold."]),
        ("Run::\n\n  hidden\n\nThen\n\n::\n\n  hidden\n\n>>> hidden\nhidden", ["paragraph: Run:", "paragraph: Then"]),
        (
            "1. Stop.\n\n   Wait.\n\n   - One\n     more\n\nA. Smith wrote\nthis.",
            ["step: Stop.", "step: Wait.", "item: One more", "paragraph: A. Smith wrote this."],
        ),
        ("pump : noun\n   It moves oil.", ["item: pump", "paragraph: It moves oil."]),
        (
            ".. glossary::\n   :sorted:\n\n   heap\n   pile\n      Some memory.",
            ["item: heap", "item: pile", "paragraph: Some memory."],
        ),
        (
            ":Author: Hidden\n\n.. function:: run(a)\n\n   Runs.\n\n   :param a: The pump.\n   :type a: hidden",
            ["paragraph: Runs.", "item: The pump."],
        ),
        (
            ".. tip:: Keep it\n   dry.\n\n   And warm.\n\nDone.",
            ["note: Keep it dry.", "note: And warm.", "paragraph: Done."],
        ),
        (
            ".. admonition:: Title\n\n   Body.\n.. versionadded:: 2.1 Now faster.",
            ["heading: Title", "note: Body.", "paragraph: Now faster."],
        ),
        (
            ".. figure:: a.png\n   :alt: hidden\n\n   The pump\n\n.. toctree::\n   :caption: Parts\n\n   hidden",
            ["heading: The pump", "heading: Parts"],
        ),
        (
            "| First line\n| Second\n  line\n\n-a, --all  Show all.",
            ["paragraph: First line", "paragraph: Second line", "item: Show all."],
        ),
        (
            ".. list-table:: Parts\n   :widths: 1 1\n\n   * - Seal\n     - Kinds:\n\n       - Flat",
            ["heading: Parts", "cell: Seal", "cell: Kinds:", "item: Flat"],
        ),
        (
            '.. csv-table::\n   :widths: 1, 1\n\n   "Seal, flat", Rubber\n   Nut, Steel',
            ["cell: Seal, flat", "cell: Rubber", "cell: Nut", "cell: Steel"],
        ),
        (
            "+-----+-----+\n| Both of   |\n+=====+=====+\n| One | Top |\n| big +-----+\n| one | Low |\n+-----+-----+",
            ["cell: Both of", "cell: One big one", "cell: Top", "cell: Low"],
        ),
        ("+---+---+\n| Drawn | askew |\n+---+---+", ["cell: Drawn", "cell: askew"]),
        (
            "====  ====\nBoth of them\n====  ====\nNut   Made of\n      steel."
            "\n\n      Hard.\nSeal\tSoft\n====  ====\n\nAfter.",
            [
                "cell: Both of them",
                "cell: Nut",
                "cell: Made of steel.",
                "cell: Hard.",
                "cell: Seal",
                "cell: Soft",
                "paragraph: After.",
            ],
        ),
    ],
)
def test_blocks(source, expected):
    assert blocks(source, "rst") == expected


def test_comments_and_language():
    source = ":lang: fr\n\n.. one\n   two\n\n.. _target:\n\nText."
    assert comments(source, "rst") == [("one\ntwo", ".. one\n   two")]
    assert read_string(source, "a.rst").language == "fr"


def test_deep_nesting_is_refused():
    with pytest.raises(CxcheckError, match="line 2: nested more than"):
        blocks("\n" + "- " * 1000 + "a", "rst")
