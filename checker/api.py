"""The one public function. The command line is a thin shell over it."""

import os
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from checker.errors import CxcheckError, require
from checker.languages import FALLBACK_LANGUAGE, LANGUAGES
from checker.project import baseline as baselines
from checker.project.assembly import UNUSED, assemble, tidy_notices
from checker.project.cache import Cache
from checker.project.planning import Options, Plan, Planner
from checker.project.running import Progress, results_of
from checker.result import FAIL_LEVELS, SEVERITIES, FileResult, Result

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
    factors: PathLike = "fitted",
    model: PathLike | None = None,
    baseline: PathLike | None = None,
    update_baseline: bool = False,
    cache: bool = False,
    jobs: int | None = 1,
    on_error: Callable[[CxcheckError], None] | None = None,
    on_progress: Progress | None = None,
) -> Result:
    """Check files, folders or `text`. The arguments match the command line's options.

    A wrong argument, setting or rule raises `CxcheckError`. So does a file that cannot be read,
    unless `on_error` is given: it then receives the error, and the other files are checked.
    `on_progress` receives the characters done and their total. `jobs=None` uses every core.
    """
    choices = [("language", lang, LANGUAGES), ("language", messages, LANGUAGES)]
    for what, value, known in (*choices, ("severity", min_severity, SEVERITIES), ("severity", fail_on, FAIL_LEVELS)):
        if value is not None:
            require(what, value, known)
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
        factors=os.fspath(factors),
        model=_string(model),
    )
    plans = list(Planner(options).plans(_strings(paths), text, on_error))
    stores = _baselines(plans, _string(baseline), update_baseline)
    tasks = [plan.tasks for plan in plans]
    # Nothing tells us when a user's pipeline changes, so its results are not kept.
    kept = Cache() if cache and not model else None
    results = iter(results_of([task for group in tasks for task in group], kept, jobs, on_progress))
    ran_every_rule = not (options.select or options.ignore)
    files = []
    for plan, group, store in zip(plans, tasks, stores, strict=True):
        checked = zip(group, islice(results, len(group)), strict=True)
        file = assemble(plan, checked, ran_every_rule=ran_every_rule)
        if update_baseline:
            store.record(file, [rule.id for rule in plan.engine.rules if ran_every_rule or rule.id != UNUSED])
        store.remove_known(file)
        files.append(_judged(file, plan, min_severity, fail_on))
    for store in dict.fromkeys(stores) if update_baseline else ():
        store.save()
    return Result(
        files, {rule.id: rule.why(messages or FALLBACK_LANGUAGE) for plan in plans for rule in plan.engine.rules}
    )


def _string(value: PathLike | None) -> str | None:
    return os.fspath(value) if value else None


def _strings(value: PathLike | Iterable[PathLike]) -> tuple[str, ...]:
    return tuple(os.fspath(item) for item in ([value] if isinstance(value, str | os.PathLike) else value))


def _baselines(plans: Sequence[Plan], given: str | None, may_create: bool) -> list[baselines.Baseline]:
    """Each file's baseline: the one named, or else the usual one."""
    opened: dict[str, baselines.Baseline] = {}
    stores = []
    for plan in plans:
        named = given or next(iter(plan.settings.paths("baseline")), None)
        path = named or baselines.usual_path(plan.document.path, plan.settings.root)
        if path not in opened:
            opened[path] = baselines.Baseline(path, must_exist=bool(named) and not may_create)
        stores.append(opened[path])
    return stores


def _judged(file: FileResult, plan: Plan, min_severity: str | None, fail_on: str | None) -> FileResult:
    """Hidden findings still count: `min_severity` must not let a failing text pass."""
    fail_on = fail_on or plan.settings.text("fail-on") or "warning"
    file.fails = fail_on != "never" and any(finding.is_at_least(fail_on) for finding in file.findings)
    floor = min_severity or plan.settings.text("min-severity") or SEVERITIES[0]
    for sentence in file.sentences:
        sentence.findings = [finding for finding in sentence.findings if finding.is_at_least(floor)]
    tidy_notices(file)
    return file
