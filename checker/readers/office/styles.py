"""What the styles of an office file say about its text, by their names and fonts.

A role is a kind of block, `code`, `monospace` (code, unless the whole document is typed so) or `contents`.
"""

import re
from typing import NamedTuple

from checker.readers.signals import signalled_kind

#: The words of a name such as "Heading 1", "CodeListingCaption" or "HTML Code".
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_CODE = set("code literal verbatim preformatted teletype listing keyboard macro préformaté код листинг".split())
_HEADINGS = {"heading", "head", "title", "subtitle", "titre", "заголовок", "подзаголовок"}
#: The first that fits wins: "CodeCaption" is a caption, but "CodeHead" and "NoteCode" are code.
_PARAGRAPH_ROLES = (("contents", {"toc"}), ("heading", {"caption", "légende"}), ("code", _CODE), ("heading", _HEADINGS))
_RUN_ROLES = (("code", _CODE | {"key", "keycap", "gui", "ui", "menu"}),)
#: Names that do not mean what their words do.
_EXCEPTIONS = {
    "note de bas de page": "paragraph",
    "note de fin": "paragraph",
    "table heading": "cell",
    "source text": "code",
    "user entry": "code",
}
_MONOSPACE = re.compile(r"courier|consolas|menlo|monaco|console|mono\b|\bcode\b", re.IGNORECASE)
_MAX_ANCESTORS = 20


class Style(NamedTuple):
    parent: str | None = None
    role: str | None = None
    font: str | None = None
    #: The list that a paragraph in this style belongs to, and its level there.
    numbering: str | None = None
    level: str | None = None


def named_role(name: str, *, is_paragraph: bool) -> str | None:
    words = [word.lower() for word in _WORD.findall(name)]
    if exception := _EXCEPTIONS.get(" ".join(words)):
        return exception
    for role, signs in _PARAGRAPH_ROLES if is_paragraph else _RUN_ROLES:
        if not signs.isdisjoint(words):
            return role
    kinds = set(map(signalled_kind, words))
    return "warning" if "warning" in kinds else "note" if "note" in kinds else None


def inherited(styles: dict[str, Style], own: Style) -> Style:
    """A style with what it leaves unsaid taken from its ancestors."""
    for _ in range(_MAX_ANCESTORS):
        if own.parent not in styles:
            break
        parent = styles[own.parent]
        own = Style(parent.parent, *(mine or theirs for mine, theirs in zip(own[1:], parent[1:], strict=True)))
    return own


def run_role(run: Style, paragraph: Style) -> str | None:
    return run.role or ("monospace" if _MONOSPACE.search(run.font or paragraph.font or "") else None)
