"""A unit of work: one block, and what is to be done with it. It can be cached, or sent to another process."""

from typing import Any, NamedTuple, Protocol

from checker.readers.blocks import Block


class Analyser(Protocol):
    """Hashable by identity, and picklable."""

    @property
    def fingerprint(self) -> str:
        """Changes with anything of the user's that can change a result."""

    def prepare(self, language: str) -> object:
        """Load what `language` needs."""

    def analyse(self, block: Block, language: str) -> list[Any]:
        """A value for each sentence, that JSON can hold."""

    def restore(self, stored: Any) -> Any:
        """One of those values again, from its JSON."""


class Task(NamedTuple):
    analyser: Analyser
    block: Block
    language: str
