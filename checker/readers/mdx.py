"""MDX: Markdown in which braces hold expressions and indentation never makes code."""

from checker.readers import markdown
from checker.readers.blocks import BlockBuilder


def read(builder: BlockBuilder) -> None:
    markdown.read(builder, is_mdx=True)
