"""The one exception that users should ever see."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

_MOST_LISTED = 25


class CxcheckError(Exception):
    """A file, option or rule is wrong. The message names it and the cause."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that does not exist, with the nearest that does."""
    choices = sorted(known)
    by_lower = {choice.lower(): choice for choice in choices}
    if near := get_close_matches(name.lower(), by_lower, 1):
        return f"unknown {what} '{name}'; did you mean '{by_lower[near[0]]}'?"
    return f"unknown {what} '{name}'" + (
        f"; use one of: {', '.join(choices)}" if 0 < len(choices) <= _MOST_LISTED else ""
    )


def require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise CxcheckError(unknown(what, name, known))
