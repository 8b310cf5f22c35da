"""Markdown and its dialects."""

import pytest

from checker.errors import CxcheckError
from checker.readers import read_string
from tests.readers.test_contract import shown


def blocks(source, suffix="md"):
    """Each block as "kind: text", or as its text alone if it is a paragraph."""
    found = read_string(source, f"page.{suffix}").blocks
    return [f"{block.kind}: {shown(block)}".removeprefix("paragraph: ") for block in found]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Title\n=====\n\n> One **bold**\n> line.", ["heading: Title", "One bold line."]),
        (
            "1. Do it.\n   - [x] Part\n\n   Then rest.\n2. End.",
            ["step: Do it.", "item: Part", "step: Then rest.", "step: End."],
        ),
        ("| Name | Use |\n|-|-|\n| $|x|$ | a \\| b |", ["cell: Name", "cell: Use", "cell: a | b"]),
        ("Term\n: Its meaning.", ["item: Term", "Its meaning."]),
        ("One[^a] two.\n\n[^a]: The note.", ["One two.", "The note."]),
        ("One^[The *note*.] two.", ["One two.", "The note."]),
        ("Fish &amp; chips \\*here\\* by &company;.", ["Fish & chips *here* by ·."]),
        ("See <https://a.org>, www.a.org/b_c_d and [http://a/\\#b](x).", ["See ·, · and ·."]),
        ("Click ![the icon](a.png) or [this][elsewhere], not a[i][j].", ["Click · or this, not a[i][j]."]),
        ("Слово_за_словом и «_это_».", ["Слово_за_словом и «это»."]),
        ("Wrapped  \nhere.  \nNew line<br>\nAnother", ["Wrapped here.", "New line", "Another"]),
        ("---\nNot front matter.\n\n---\nText.", ["Not front matter.", "Text."]),
        ("Text.\n\n    <b>code</b>\n\n~~~\n:::note\n~~~\n\nMore `<i>` text.", ["Text.", "More · text."]),
        ("```\n    ```\n```\n<b>Text.</b>", ["Text."]),
        # Admonitions
        ("> [!CAUTION]\n> Hot.\n>\n> Very.\n\nCold.", ["warning: Hot. Very.", "Cold."]),
        ("> [!faq]- Why\n> So.", ["heading: Why", "note: So."]),
        ("> **Conseil**\n>\n> Lisez.\n\n> **Bold**\n> quote.", ["note: Lisez.", "Bold quote."]),
        (
            '!!! danger "Mind `x`"\n    Hot\n    oil.\n\n        code\n\n    Very.\n\nCold.',
            ["heading: Mind ·", "warning: Hot oil.", "warning: Very.", "Cold."],
        ),
        (
            '=== "Linux"\n\n    Run [it].\n\n    ??? example\n\n        Fast.\n\n[it]: x',
            ["heading: Linux", "Run it.", "note: Fast."],
        ),
        ("1. Do.\n\n    !!! tip\n\n        Easy.\n\n    Go on.", ["step: Do.", "note: Easy.", "step: Go on."]),
        ("> !!! note\n>     One\n>     Two.", ["note: One Two."]),
        ("!!! note\n\n\tOne\n\ttwo.", ["note: One two."]),
        ("//// tab | Old\n/// warning\nHot.\n///\nPlain.\n////", ["heading: Old", "warning: Hot.", "Plain."]),
        (
            "- Item\n:::tip[A *title*]\nOne.\n\nTwo.\n:::\nOut.",
            ["item: Item", "heading: A title", "note: One.", "note: Two.", "Out."],
        ),
        ("::: {.callout-warning}\nHot.\n:::", ["warning: Hot."]),
        ("```{warning}\nHot.\n```\nSee {ref}`x` <b>now</b>.", ["warning: Hot.", "See · now."]),
        ("Hot.\n{: .warning }\n\n{: .tip}\nEasy.\n\nPlain.", ["warning: Hot.", "note: Easy.", "Plain."]),
        # Templates
        ('{{% alert color="warning" %}}\nHot.\n{{% /alert %}}\nCold.', ["warning: Hot.", "Cold."]),
        ('Use {{< param "v" >}} or [this]({{< ref "a b" >}}) {{< endpoint >}}.', ["Use · or this ·."]),
        ("{{< highlight go >}}\nfunc main\n\n- x\n{{< /highlight >}}\nText.", ["Text."]),
        ('{% hint style="danger" %}\nHot.\n{% endhint %}', ["warning: Hot."]),
        ("Use {{ site.name | upcase }}{% if a %} now{% else %}later{% endif %}.", ["Use · now later."]),
        ('{{#include a.md}}\n\n{!b.md!}\n\n--8<-- "c.md"\n\n*[HTML]: Some words\n\n[TOC]', []),
        (
            "# One {#a}\n## Two {/*b*/}\n## Three \\{#c\\}\n##\xa0Four",
            [f"heading: {n}" for n in ("One", "Two", "Three", "Four")],
        ),
        ('A [link](x){: target="_blank"} and {name} in {two words}.', ["A link and · in {two words}."]),
        ("Press ++ctrl+c++ :smile: at 10:30:15 in C++ or C++.", ["Press · at 10:30:15 in C++ or C++."]),
        # Maths
        ("Let $a_1 * b$, $$c$$ and \\(d^2\\) cost $5 or $6 \\(each\\).", ["Let ·, · and · cost $5 or $6 (each)."]),
        ("So\n$$\nx\n\n- y\n$$\nholds.\n\n\\begin{align}\nab\n\\end{align}", ["So", "holds."]),
        # HTML and JSX
        ("Press <kbd>Ctrl</kbd>+<kbd>C</kbd> in <your-app> or <code>x</code>.", ["Press · in · or ·."]),
        ('<div class="note">\nOne *two*.\n\nThree.\n</div>\n\nOut.', ["note: One two.", "note: Three.", "Out."]),
        (
            "<table>\n  <tr>\n    <td>One</td>\n    <td>\n      Two\n    </td>\n  </tr>\n</table>",
            ["cell: One", "cell: Two"],
        ),
        ("<details>\n<summary>More</summary>\n\n    code\n\nText.\n</details>", ["heading: More", "Text."]),
        ("<pre>\ncode\n\nmore\n</pre>\nText.", ["Text."]),
        ("One\n<!-- remark -->\nsentence.", ["One sentence."]),
        ("import A from 'a';\n\n<Pitfall>\n\n    Hot {a + b}.\n\n</Pitfall>", ["warning: Hot ·."]),
        ("import the file, then\nexport default settings.", ["import the file, then export default settings."]),
    ],
)
def test_blocks(source, expected):
    assert blocks(source) == expected


@pytest.mark.parametrize(
    "comment",
    ["<!-- off -->", "{/* off */}", "{# off #}", "{{/* off */}}", "[//]: # (off)", "{% comment %}off{% endcomment %}"],
)
def test_comments_count_outside_code(comment):
    document = read_string(f"É.\n\n{comment}\n\n`{comment}`\n\n    {comment}\n\n```\n{comment}\n```", "page.md")
    assert document.comments == [("off", 4, 4 + len(comment))]


@pytest.mark.parametrize(
    ("front_matter", "language"),
    [("---\nlang: fr-CA\n---", "fr-CA"), ('+++\nlanguage = "ru"\n+++', "ru"), ("---\nlanguage: python\n---", None)],
)
def test_front_matter_declares_the_language(front_matter, language):
    document = read_string(f"{front_matter}\nText.", "page.md")
    assert (document.language, [block.text for block in document.blocks]) == (language, ["Text."])


def test_words_of_an_indented_body_keep_their_place():
    source = "🙂 é\n\n!!! note\n\n    Слово `x`\n    и слово."
    block = read_string(source, "page.md").blocks[-1]
    start = block.text.index("слово")
    assert block.source_range(start, start + 5) == (len(source) - 6, len(source) - 1)


def test_endless_nesting_is_refused():
    with pytest.raises(CxcheckError, match=r"line \d+: nested"):
        blocks("".join(f"{'    ' * depth}!!! note\n" for depth in range(210)))


@pytest.mark.parametrize("opener", ["<a ", '<a b="', "<b>", "<!--", "{{", "{% x ", "$a ", "\\(", "[", "> ", ":::a\n"])
def test_thousands_of_unclosed_openers(opener):
    assert blocks(opener * 5000 + "\n\nEnd.")[-1].endswith("End.")
