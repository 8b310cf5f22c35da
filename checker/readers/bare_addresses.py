"""Finds the web and mail addresses that are written out in prose."""

import re
from collections.abc import Iterator

#: An address goes on through an ampersand, escaped or not, but ends at any other entity.
_ADDRESS = re.compile(
    r"(?<![\w.+-])(?:(?:[a-z]{2,10}://|www\.|mailto:)(?:[^\s<>\"«»“”&]|&amp;|&(?!#?\w{1,30};))++"
    r"|[\w.+-]++@[\w-]++(?:\.[\w-]++)++)"
)


def split_addresses(source: str, start: int, end: int) -> Iterator[tuple[int, int, bool]]:
    """The consecutive ranges of source[start:end], and whether each is an address."""
    for match in _ADDRESS.finditer(source, start, end):
        address = match[0].rstrip(".,;:!?…'’]" if "(" in match[0] else ".,;:!?…'’])")
        yield start, match.start(), False
        start = match.start() + len(address)
        yield match.start(), start, True
    yield start, end, False
