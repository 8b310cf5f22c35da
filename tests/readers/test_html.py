"""HTML as people and generators write it."""

import pytest

from checker.errors import CxcheckError
from checker.readers import read_string
from tests.readers.test_markdown import blocks


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<div>One <B>two</B><P>Three.<P>Four.</div>Five.", ["One two", "Three.", "Four.", "Five."]),
        ("<ol><li>One<ul><li>Two</ul><li>Three</ol>", ["step: One", "item: Two", "step: Three"]),
        ("<dl><dt>Term<dd>Meaning.</dl>", ["item: Term", "Meaning."]),
        ("<table><caption>Sizes</caption><tr><th>One<tr><td>Two</table>", ["heading: Sizes", "cell: One", "cell: Two"]),
        ("<p>Caf&eacute; &#233;t&#xE9; a < b & c &product;.", ["Café été a < b & c ·."]),
        ("<p>See https://a.org/?b=1&amp;c=2, or me@a.org.", ["See ·, or ·."]),
        ('<p title="a > b">Text <a href=/a/b/>link</a> <a "broken>here</a>.', ["Text link here."]),
        ("<p>One,<br>Two<br>\n<br>three<br>- four", ["One, Two", "three", "- four"]),
        ("<p>Before<pre><b>code</b></pre>after", ["Before", "after"]),
        ("<nav><ul><li>Home</ul></nav><svg><title>Logo</title></svg><p>Text.", ["Text."]),
        ('<h2>Title<a class="headerlink">¶</a></h2>', ["heading: Title"]),
        ('<p>Use <span class="guimenu">File</span> → <span class="guimenuitem">Open</span>.', ["Use ·."]),
        ('<p>Use <span translate="no">Acme Pro</span><i aria-hidden="true">icon</i>.', ["Use ·."]),
        ('<p>Ten m<sup>2</sup><sup><a href="#n">1</a></sup> of H<sub>2</sub>O.', ["Ten m² of H2O."]),
        ('<p>One<span class="sidenote">A note.</span> two.', ["One two.", "A note."]),
        ('<div class="alert alert-danger"><p class="title">Stop<p>Hot.</div>', ["heading: Stop", "warning: Hot."]),
        ('<div class="tip"><table><tr><td>Easy.</table></div>', ["note: Easy."]),
        ('<div class="release-notes user-info">Plain.</div>', ["Plain."]),
        ("<p>{% if a %}Hello {{ user }}{% endif %} and <?php echo $b->c ?>.", ["Hello · and ·."]),
        ("<p>Let \\(x < y\\) hold: \\[ab\\]<p>Pay $$<p>or $$", ["Let · hold:", "Pay $$", "or $$"]),
        ("<p><code>never closed</p><p>Text.</i></p>", ["Text."]),
    ],
)
def test_blocks(source, expected):
    assert blocks(source, "html") == expected


def test_languages():
    document = read_string('<html lang="fr"><p>Un<div lang="en"><p>Two</div><p>Trois', "page.html")
    assert (document.language, [block.language for block in document.blocks]) == ("fr", [None, "en", None])


def test_a_comment_that_would_hide_the_rest_is_refused():
    with pytest.raises(CxcheckError, match="line 2: this comment is never closed"):
        blocks("<p>One.\n<!-- <p>Two.", "html")


@pytest.mark.parametrize("opener", ["<div>", "<span>", "<a ", '<a b="', "<script>", "</b>", "{{", "\\("])
def test_thousands_of_unclosed_openers(opener):
    assert blocks(f"<main>{opener * 5000}</main><p>End.", "html")[-1] == "End."
