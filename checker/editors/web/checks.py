"""Checks the texts that requests bring, one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from threading import RLock
from typing import Any

from werkzeug.exceptions import RequestEntityTooLarge

from checker.project.cache import Memory
from checker.project.planning import Options, Plan
from checker.session import Session

#: About 160,000 words. Other requests wait while a text is checked.
MAX_CHARACTERS = 1_000_000
_KEPT_SESSIONS = 12


class Checks:
    def __init__(self, options: Options) -> None:
        self.options = options
        memory = Memory()
        self._session = lru_cache(_KEPT_SESSIONS)(lambda chosen: Session(chosen, memory))
        self._lock = RLock()

    @contextmanager
    def planned(self, text: str, **choices: Any) -> Iterator[tuple[Session, Plan]]:
        """`choices` override the server's options. Sessions are not thread-safe, so use this one only inside the block.

        The text has no name: with one, settings would be looked for along a path that a request chose.
        """
        require_short(text)
        options = replace(self.options, **{name: value for name, value in choices.items() if value})
        with self._lock:
            session = self._session(options)
            yield session, session.plans(text=text)[0]

    def usual_plan(self) -> Plan:
        """What applies when a request chooses nothing."""
        with self.planned("") as (_, plan):
            return plan


def require_short(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise RequestEntityTooLarge(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")
