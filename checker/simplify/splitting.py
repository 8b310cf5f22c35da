"""Cuts a sentence in two between its clauses, or turns them round."""

from collections.abc import Sequence

from checker.rules.patterns import Match
from checker.rules.phrases import Found
from checker.simplify.reference import subject_again
from checker.simplify.typesetting import Item, New
from checker.syntax.sentence import Sentence

STOP = New(".")
#: In a list of links, the replacement that drops one.
_NOTHING = "-"


def before_tail(s: Sentence, match: Match) -> list[Item]:
    end = (match["mark"] or match["link"])[0]
    # A dash may follow a comma.
    return [*range(end - (s.lower[end - 1] in (",", ";", ":")))]


def split(s: Sentence, match: Match) -> list[list[Item]]:
    opening, start = _relinked(match["link"])
    if s.lower[start] == "," and start - 1 not in opening:
        start += 1
    return [[*before_tail(s, match), STOP], [*opening, *s.indices[start:]]]


def split_sharing_subject(s: Sentence, match: Match) -> list[list[Item]]:
    opening, start = _relinked(match["link"])
    subject = subject_again(s, match["subject"][0], match["left"], match["first"][0], match["second"][0])
    return [[*before_tail(s, match), STOP], [*opening, subject, *s.indices[start:]]]


def split_after_opening(s: Sentence, match: Match) -> list[list[Item]]:
    """The link that opens the sentence gives way to one that opens the second."""
    opening, start = _relinked(match["link"])
    comma = match["mark"][0]
    return [[*s.indices[start:comma], STOP], [*opening, *s.indices[comma + 1 + len(match["echo"]) :]]]


def put_first(s: Sentence, match: Match) -> list[list[Item]]:
    return [[*s.indices[match["link"][0] : -1], New(","), *before_tail(s, match), s.indices[-1]]]


def _relinked(link: Sequence[int]) -> tuple[list[Item], int]:
    """What a new sentence opens with in place of a link, and the token after that link."""
    if not isinstance(link, Found):
        return [], link[0]
    if not link.entry.replacements:
        return [*link], link[-1] + 1
    new = link.entry.replacements[0]
    return [] if new == _NOTHING else [New(new, link[-1])], link[-1] + 1
