"""Groups tokens into sentences.

This happens before parsing, so a sentence's tree never depends on its neighbours.
Abbreviations keep their full stop when they are tokenised, so they need no care here.
"""

from collections.abc import Sequence
from itertools import pairwise

from checker.syntax.tokens import CODE, Token

_CLOSERS = frozenset("»)]")
_QUOTES = frozenset("\"'")
_CONTINUATIONS = frozenset(",;:.!?")
#: A shorter word before a full stop and a small letter is taken for an unlisted abbreviation.
_WHOLE_WORD = 5
#: Text with no full stop is cut after this many tokens, so that time stays linear.
LONGEST_SENTENCE = 500


def sentence_starts(tokens: Sequence[Token]) -> list[int]:
    """The index of each sentence's first token."""
    starts = [0] if tokens else []
    for stop, token in enumerate(tokens):
        if token.norm[0] not in ".!?" or token.norm.strip(".!?") or stop <= starts[-1]:
            continue
        following = stop + 1
        while following < len(tokens) and _closes(tokens[following - 1], tokens[following]):
            following += 1
        is_list_number = stop == starts[-1] + 1 and tokens[stop - 1].norm[0].isdigit()
        if following < len(tokens) and not is_list_number and _opens(tokens, stop, following):
            starts.append(following)
    return [cut for start, end in pairwise([*starts, len(tokens)]) for cut in range(start, end, LONGEST_SENTENCE)]


def _closes(previous: Token, token: Token) -> bool:
    return token.norm in _CLOSERS or (token.norm in _QUOTES and token.start == previous.end)


def _opens(tokens: Sequence[Token], stop: int, following: int) -> bool:
    """Whether a new sentence opens at `following`, after the mark at `stop`."""
    word, mark, before = tokens[following].norm, tokens[stop], tokens[stop - 1]
    if word[0] in _CONTINUATIONS or tokens[following].start == tokens[following - 1].end:
        return False
    if mark.norm != "." and before.norm in ("(", "[", "«", '"'):
        return False  # the mark is itself quoted: "le signe « ? »", "[…]"
    is_bare_stop = mark.norm == "." and following == stop + 1
    if word[0].islower():
        # Manuals start sentences with the names of commands.
        return is_bare_stop and (len(before.norm) >= _WHOLE_WORD or before.norm in (CODE, ")", "»"))
    return is_bare_stop or word != "("
