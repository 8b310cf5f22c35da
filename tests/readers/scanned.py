"""What the tests of the readers with scanners of their own share."""

from checker.readers import read_string
from tests.readers.test_contract import shown


def blocks(source, suffix):
    """Each block as "kind: text", with "·" for a piece of code."""
    return [f"{block.kind}: {shown(block)}" for block in read_string(source, f"a.{suffix}").blocks]


def source_of(word, source, suffix):
    document = read_string(source, f"a.{suffix}")
    block = next(block for block in document.blocks if word in block.text)
    start = block.text.index(word)
    return source[slice(*block.source_range(start, start + len(word)))]


def comments(source, suffix):
    return [
        (comment.text, source[comment.start : comment.end]) for comment in read_string(source, f"a.{suffix}").comments
    ]
