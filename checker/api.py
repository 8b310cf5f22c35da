"""The one public function. The command line is a thin shell over it."""

import os
from collections.abc import Iterable
from typing import Literal

from checker.engine import Extras
from checker.project.cache import Memory, disk_cache
from checker.project.planning import OnError, Options
from checker.project.running import Progress
from checker.result import Result
from checker.session import Session

#: Bytes in the largest file that counts as a page.
PAGE = 30_000

PathLike = str | os.PathLike[str]


def check(
    paths: PathLike | Iterable[PathLike] = (),
    *,
    text: str | None = None,
    config: PathLike | None = None,
    profile: str | None = None,
    input_format: str | None = None,
    lang: str | None = None,
    select: str | Iterable[str] = (),
    ignore: str | Iterable[str] = (),
    rules: PathLike | Iterable[PathLike] = (),
    glossaries: PathLike | Iterable[PathLike] = (),
    messages: str | None = None,
    min_severity: str | None = None,
    fail_on: str | None = None,
    level: str | float | None = None,
    max_difficulty: str | float | None = None,
    hardest_first: bool = False,
    rewrites: bool | Literal["page"] = False,
    trees: bool = False,
    fix: bool = False,
    factors: PathLike = "fitted",
    model: PathLike | None = None,
    baseline: PathLike | None = None,
    update_baseline: bool = False,
    cache: bool = False,
    jobs: int | None = 1,
    on_error: OnError | None = None,
    on_progress: Progress | None = None,
) -> Result:
    """Check files, folders or `text`. The arguments match the command line's options.

    A wrong argument, setting or rule raises `CxcheckError`. So does a file that cannot be read,
    unless `on_error` is given: it then receives the error, and the other files are checked.
    `on_progress` receives the characters done and their total. `jobs=None` uses every core.
    `rewrites="page"` makes rewrites only for one short text. `trees` keeps each sentence's tree.
    """
    options = Options(
        config=_string(config),
        profile=profile,
        input_format=input_format,
        lang=lang,
        select=_strings(select),
        ignore=_strings(ignore),
        rules=_strings(rules),
        glossaries=_strings(glossaries),
        messages=messages,
        min_severity=min_severity,
        fail_on=fail_on,
        level=None if level is None else str(level),
        max_difficulty=None if max_difficulty is None else str(max_difficulty),
        factors=os.fspath(factors),
        model=_string(model),
        baseline=_string(baseline),
    )
    # A fix checks a file again, and need parse only what it changed.
    session = Session(options, disk_cache(cache, options.model) or (Memory() if fix else None), jobs)
    sources = list(session.planner.sources(_strings(paths), text, on_error))
    is_page = len(sources) == 1 and len(sources[0].content) <= PAGE
    extras = Extras(is_page if rewrites == "page" else bool(rewrites), trees)
    if fix:
        plans = session.fix(list(session.planner.plans_of(sources, on_error)), on_error, on_progress)
        result = session.check(plans, extras, update_baseline=update_baseline, on_progress=on_progress)
    else:
        result = session.check_sources(
            sources, extras, on_error, update_baseline=update_baseline, on_progress=on_progress
        )
    return result.hardest_first() if hardest_first else result


def _string(value: PathLike | None) -> str | None:
    return os.fspath(value) if value else None


def _strings(value: PathLike | Iterable[PathLike]) -> tuple[str, ...]:
    return tuple(os.fspath(item) for item in ([value] if isinstance(value, str | os.PathLike) else value))
