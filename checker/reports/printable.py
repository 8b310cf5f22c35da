"""Keeps users' text from acting on a terminal or breaking XML."""

import re

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Readers already drop these characters from prose. Paths and rule files can still hold them."""
    return text if text.isprintable() else _UNPRINTABLE.sub("\ufffd", text.replace("\n", " "))


def printable_source(text: str) -> str:
    """The same, for text whose line ends and tabs matter."""
    return _UNPRINTABLE.sub(lambda match: match[0] if match[0] in "\n\t" else "\ufffd", text)
