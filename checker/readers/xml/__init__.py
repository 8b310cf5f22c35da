"""DITA, DocBook, Mallard and any other XML."""

import re
from typing import NamedTuple

from checker.readers.blocks import KINDS, BlockBuilder
from checker.readers.signals import signalled_kind
from checker.readers.xml.tree import Element, Node, Noun, Text, parse
from checker.readers.xml.vocabularies import OTHER, VOCABULARIES, Vocabulary

_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8}){0,4}")
#: Attributes that fetch an element's content from elsewhere, and those that only point there.
_REUSE = ("conref", "conkeyref")
_REFERENCES = (*_REUSE, "keyref", "linkend", "xref", "href", "xlink:href", "url", "targetptr")
_NUMBERED = re.compile(r"numbered|decimal.*|(?:lower|upper)-.*")
_IN_SENTENCE = ("inline", "link")


class _Place(NamedTuple):
    """What an element passes on to its content."""

    kind: str
    language: str | None
    parent: str = ""
    is_in_sentence: bool = False


def read(builder: BlockBuilder) -> None:
    tree = parse(builder.source)
    for comment in tree.comments:
        builder.comment(*comment)
    root = next(iter(_elements(tree.top)), tree.top)
    builder.language = _language(root)
    _Reader(builder, _vocabulary(root, tree.doctype)).read(tree.top)


class _Reader:
    def __init__(self, builder: BlockBuilder, vocabulary: Vocabulary) -> None:
        self._builder = builder
        self._roles = vocabulary.roles
        #: What is left to read, last first. None is the end of a block.
        self._pending: list[tuple[Node | None, _Place]] = []
        #: The document, then its footnotes, which wait so as not to cut their sentences.
        self._flows: list[tuple[Element, _Place]] = []

    def read(self, top: Element) -> None:
        self._flows.append((top, _Place("paragraph", None)))
        while self._flows:
            self._enter(*self._flows.pop(), is_block=True)
            while self._pending:
                node, place = self._pending.pop()
                if isinstance(node, Element):
                    self._read_element(node, place)
                elif isinstance(node, Text):
                    self._builder.replace(*node)
                elif isinstance(node, Noun):
                    self._builder.code(node.start, node.end)
                else:
                    self._builder.finish(place.kind, place.language)

    def _enter(self, element: Element, place: _Place, *, is_block: bool) -> None:
        place = _Place(place.kind, place.language, element.name, element.has_text or not is_block)
        is_metadata = self._roles.get(element.name) == "metadata"
        if is_block:
            self._pending.append((None, place))
        for child in reversed(element.children):
            if not is_metadata or (isinstance(child, Element) and self._roles.get(child.name) in ("heading", "block")):
                self._pending.append((child, place))

    def _read_element(self, element: Element, place: _Place) -> None:
        role = self._role(element, place)
        language = _language(element) or place.language
        language = None if language == self._builder.language else language
        if role == "code":
            self._builder.code(element.start, element.end, _shown(element).strip() or _reference(element))
        elif role == "space":
            self._builder.replace(" ", element.start, element.end)
        elif role == "footnote":
            self._flows.append((element, _Place("paragraph", language)))
        elif role in _IN_SENTENCE:
            self._enter(element, place, is_block=False)
        elif role != "hidden":
            self._builder.finish(place.kind, place.language)
            if role != "listing":
                self._enter(element, _Place(role if role in KINDS else place.kind, language), is_block=True)

    def _role(self, element: Element, place: _Place) -> str:
        attributes = element.attributes
        # A specialised DITA element names its ancestors in its class: "- topic/ph hi-d/b ".
        ancestors = [word.partition("/")[2] for word in reversed(attributes.get("class", "").split())]
        role = next(filter(None, map(self._roles.get, [element.name, *ancestors])), None) or _guess(element, place)
        is_reused = any(name in attributes for name in _REUSE)
        if role in _IN_SENTENCE:
            is_variable = role == "inline" and "keyref" in attributes
            is_bare = _reference(element) and not self._shows_something(element)
            return "code" if is_reused or is_variable or is_bare else role
        if is_reused and role not in ("code", "hidden", "footnote"):
            return "listing"
        if role == "admonition":
            words = [*attributes.get("type", "").split(), *attributes.get("style", "").split(), element.name]
            return next(filter(None, map(signalled_kind, words)), "note")
        if role == "item" and _NUMBERED.fullmatch(attributes.get("type", "")):
            return "step"
        # Mallard has no element for the term that a list defines, other than its item's title.
        return "item" if role == "heading" and place.parent == "item" else role

    def _shows_something(self, element: Element) -> bool:
        """Whether a link has a text of its own. Its description is only a tooltip."""
        return any(
            self._roles.get(child.name) not in ("hidden", "footnote")
            if isinstance(child, Element)
            else child.value.strip()
            for child in element.children
        )


def _guess(element: Element, place: _Place) -> str:
    """The role of an unknown element. One word alone in it, as in <id>pump-2</id>, is data."""
    if place.is_in_sentence:
        return "inline"
    return "block" if _elements(element) or len(_shown(element).split()) > 1 else "listing"


def _vocabulary(root: Element, doctype: str) -> Vocabulary:
    namespaces = [value for name, value in root.attributes.items() if name.startswith(("xmlns", "class"))]
    # In order of trust: a root may also declare namespaces that are not its own.
    for marks in (doctype, *sorted(namespaces, key=lambda value: value != root.attributes.get("xmlns"))):
        for vocabulary in VOCABULARIES:
            if any(mark in marks.lower() for mark in vocabulary.marks):
                return vocabulary
    return next((vocabulary for vocabulary in VOCABULARIES if root.name in vocabulary.roots), OTHER)


def _elements(element: Element) -> list[Element]:
    return [child for child in element.children if isinstance(child, Element)]


def _language(element: Element) -> str | None:
    language = element.attributes.get("xml:lang") or element.attributes.get("lang", "")
    return language.replace("_", "-") if _LANGUAGE.fullmatch(language) else None


def _reference(element: Element) -> str:
    return next(filter(None, map(element.attributes.get, _REFERENCES)), "")


def _shown(element: Element) -> str:
    """All the text in an element, with a space between parts that have none, such as the keys of a shortcut."""
    pieces: list[str] = []
    pending: list[tuple[Node, str]] = [(element, "")]
    while pending:
        node, gap = pending.pop()
        pieces.append(gap)
        if isinstance(node, Element):
            pending += ((child, "" if node.has_text else " ") for child in reversed(node.children))
        else:
            pieces.append(node.value)
    return "".join(pieces)
