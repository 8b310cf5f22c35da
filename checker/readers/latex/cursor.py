"""Moves through the tokens of LaTeX, and over the arguments of its commands."""

from checker.readers.blocks import BlockBuilder
from checker.readers.latex.tokens import Token, pair, tokenize


class Tokens(list[Token]):
    """The tokens of a source, and a place among them."""

    def __init__(self, builder: BlockBuilder) -> None:
        super().__init__(tokenize(builder))
        self._source, self._closers = builder.source, pair(self)
        #: The index of the next token to read.
        self.place = 0

    @property
    def last(self) -> Token:
        return self[self.place - 1]

    def next(self) -> Token:
        self.place += 1
        return self.last

    def peek(self, *, over_space: bool = False) -> Token:
        index = self._after_space() if over_space else self.place
        return self[index] if index < len(self) else Token("par", "", 0, 0)

    def closer(self) -> int | None:
        """The index of the token that closes the last one read."""
        return self._closers.get(self.place - 1)

    def preview(self, opener: int) -> str:
        """The start of what a pair of braces or brackets holds: enough to tell what it is."""
        start = self[opener].end
        return self._source[start : min(self[self._closers[opener]].start, start + 200)]

    def enter(self, mark: str) -> int | None:
        """If `mark` opens an argument here, step inside and return the index of its closer."""
        index = self._after_space()
        if index in self._closers and self[index].text == mark:
            self.place = index + 1
            return self._closers[index]
        return None

    def arguments(self, count: int) -> list[str]:
        """Pass over `count` arguments and the optional ones among them, and return their previews."""
        found = []
        while count or self.peek().text == "[":
            if closer := self.enter("[") or self.enter("{"):
                found.append(self.preview(self.place - 1))
                count -= self.last.text == "{"
                self.place = closer + 1
            elif count and self.peek(over_space=True).kind in ("command", "text"):
                self.place, count = self._after_space() + 1, count - 1
            else:
                break
        return found

    def adjacent_arguments(self) -> list[int]:
        """Pass over the arguments of something unknown, and return the indices of their openers."""
        openers = []
        while self.place in self._closers and self.peek().text in ("{", "["):
            openers.append(self.place)
            self.place = self._closers[self.place] + 1
        return openers

    def skip_definition(self) -> None:
        while self.peek().kind != "par" and self.next().text != "{":
            pass
        self.skip_pair()

    def skip_pair(self) -> None:
        """Pass over what the last token opens."""
        self.place = self._closers.get(self.place - 1, self.place - 1) + 1

    def _after_space(self) -> int:
        index = self.place
        while index < len(self) and self[index].kind == "space":
            index += 1
        return index
