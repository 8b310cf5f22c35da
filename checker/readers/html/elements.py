"""What an HTML element, a JSX component or a shortcode means for the prose inside it."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from checker.readers.signals import signalled_kind

#: A `noun` stands in its sentence as one word. `hidden` is left out of it, and a `listing` also ends it.
Display = Literal["inline", "block", "noun", "hidden", "listing", "break", "footnote"]


class Element(NamedTuple):
    name: str
    display: Display = "block"
    kind: str | None = None
    language: str | None = None


def _table(*rows: tuple[Display, str | None, str]) -> dict[str, Element]:
    return {name: Element(name, display, kind) for display, kind, names in rows for name in names.split()}


VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
HTML = _table(
    ("block", None, "address article aside blockquote body center dd details dialog div dl fieldset figure footer"),
    ("block", None, "form head header hgroup hr html li main menu ol p section table tbody tfoot thead tr ul"),
    ("block", "heading", "caption figcaption h1 h2 h3 h4 h5 h6 legend summary title"),
    ("block", "item", "dt"),
    ("block", "cell", "td th"),
    ("noun", None, "button code img input kbd math samp select svg tt var"),
    ("hidden", None, "area base col embed link meta param rp rt script source style track wbr"),
    ("listing", None, "audio canvas iframe nav noscript object pre textarea video"),
    ("break", None, "br"),
)
#: The classes that DocBook, DITA, Sphinx, Asciidoctor, Pandoc and LibreOffice write.
_INLINE_CLASSES = _table(
    ("noun", None, "citerefentry command filename guibutton guiicon guilabel guimenu guimenuitem guisubmenu katex"),
    ("noun", None, "keycap keycode keycombo literal math menucascade menuchoice menuitem menuselection menuseq"),
    ("noun", None, "notranslate arithmatex replaceable uicontrol userinput wintitle"),
    ("hidden", None, "headerlink hash-link footnote-ref footnote-reference footnote-backref footnote-back"),
    ("hidden", None, "doc-noteref doc-backlink fn-bracket"),
    ("footnote", "paragraph", "footnote sidenote marginnote"),
)
_BLOCK_CLASSES = _table(
    ("block", "heading", "admonition-title caption markdown-alert-title rubric title"),
    ("listing", None, "arithmatex cmdsynopsis literallayout math mermaid programlisting sig stemblock"),
    ("listing", None, "docnav navfooter navheader navigation"),
)
_COMPONENTS = _table(
    ("block", None, "accordion card details tab tabitem"),
    ("block", "step", "step"),
    ("block", "heading", "caption"),
    ("noun", None, "code inlinecode katex kbd math mathi"),
    ("listing", None, "codeblock filetree highlight mermaid terminalblock"),
)
#: Names of admonitions that are not words with which a writer would announce one.
_ADMONITIONS = _table(
    ("block", "note", "admonition alert aside callout check seealso success"),
    ("block", "warning", "bug error failure pitfall warn"),
)
_ADMONITION_PREFIX = re.compile(r"^(?:admonition|(?:markdown-)?alert|(?:bd-)?callout|notice|prompt)[-_]+")


def admonition_kind(names: Iterable[str]) -> str | None:
    """The gravest kind among names such as `tip`, `callout` or `alert-danger`."""
    words = [_ADMONITION_PREFIX.sub("", name.lower()) for name in names]
    kinds = {_ADMONITIONS[word].kind if word in _ADMONITIONS else signalled_kind(word) for word in words}
    return next((kind for kind in ("warning", "note") if kind in kinds), None)


def html_element(name: str, attributes: Mapping[str, str]) -> Element:
    element = HTML.get(name) or Element(name, "inline")
    if not attributes:
        return element
    labels = [word for key in ("class", "classname", "role", "data-type") for word in attributes.get(key, "").split()]
    if name == "math" and attributes.get("display") == "block":
        return Element(name, "listing")
    if element.display == "block":
        if name not in ("html", "body"):
            element = _by_class(element, labels, _BLOCK_CLASSES)
            element = element._replace(kind=element.kind or admonition_kind(labels))
        return element._replace(language=attributes.get("lang") or attributes.get("xml:lang"))
    if attributes.get("aria-hidden") == "true" and element.display != "listing":
        return Element(name, "hidden")
    if element.display != "inline":
        return element
    # A hidden phrase is one of several that a script chooses from, such as a key for each system.
    if "hidden" in attributes or attributes.get("translate") == "no":
        return Element(name, "noun")
    if name == "a" and "footnote" in labels:
        return Element(name, "hidden")
    return _by_class(element, labels, _INLINE_CLASSES)


def component(name: str, variants: Iterable[str]) -> Element:
    """A JSX component or a shortcode. `variants` are the arguments that may say which admonition it is."""
    if kind := admonition_kind([name]):
        return Element(name, "block", admonition_kind(variants) or kind)
    return _COMPONENTS.get(name.lower(), Element(name, "inline"))._replace(name=name)


def _by_class(element: Element, labels: list[str], classes: Mapping[str, Element]) -> Element:
    return next((classes[label]._replace(name=element.name) for label in labels if label in classes), element)
