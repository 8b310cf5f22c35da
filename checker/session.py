"""A check from paths to a result. Editors keep a session, so that rules and paragraphs are not worked out again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from checker.engine import Extras
from checker.errors import CxcheckError
from checker.languages import language_data
from checker.project import baseline as baselines
from checker.project.assembly import UNUSED, assemble, tidy_notices
from checker.project.cache import Cache, Store
from checker.project.file_cache import FileCache
from checker.project.fixing import Change, edited, save_edited, sound_edits
from checker.project.planning import TEXT, OnError, Options, Plan, Planner, Source, reported
from checker.project.running import Progress, results_of
from checker.readers.files import STANDARD_INPUT, shown_path
from checker.readers.rereading import reread
from checker.result import Edit, FileResult, Result, main_language

#: One fix can bring another to light. More rounds than this go in circles.
_FIX_ROUNDS = 8


class Session:
    def __init__(self, options: Options, store: Store | None = None, jobs: int | None = 1) -> None:
        self._options, self._store, self._jobs = options, store, jobs
        self.planner = Planner(options)
        self._runs_every_rule = not (options.select or options.ignore)

    def plans(self, text: str, name: str = TEXT) -> list[Plan]:
        """`name` gives `text` its format and settings. Settings, rules and dictionaries that changed are read again."""
        if self.planner.is_stale():
            self.planner = Planner(self._options)
        return list(self.planner.plans((), text, None, name))

    def plans_after(self, earlier: Plan, text: str) -> list[Plan]:
        """For the new text of a document that is being edited."""
        path = earlier.document.path
        is_current = not self.planner.is_stale() and earlier.settings is self.planner.settings_for(path)
        if is_current and (document := reread(earlier.document, text)):
            return [self.planner.plan_of(document)]
        return self.plans(text=text, name=path)

    def check(
        self,
        plans: Sequence[Plan],
        extras: Extras = Extras(),  # noqa: B008
        *,
        update_baseline: bool = False,
        on_progress: Progress | None = None,
    ) -> Result:
        return self._judged(self._assembled(plans, extras, on_progress), update_baseline)

    def check_sources(
        self,
        sources: Sequence[Source],
        extras: Extras,
        on_error: OnError | None,
        *,
        update_baseline: bool = False,
        on_progress: Progress | None = None,
    ) -> Result:
        """The same, but with the cache on disk an unchanged file is not read again."""
        kept = FileCache(self._store if isinstance(self._store, Cache) else None, self.planner, sources, extras)
        files = kept.get()
        plans = list(self.planner.plans_of((source for source in sources if source.path not in files), on_error))
        fresh = {file.path: file for file in self._assembled(plans, extras, on_progress)}
        kept.put(fresh)
        files |= fresh
        return self._judged([files[path] for path, _ in sources if path in files], update_baseline)

    def fix(self, plans: Sequence[Plan], on_error: OnError | None, on_progress: Progress | None = None) -> list[Plan]:
        """Saves each file with its safe fixes made, and gives the plans of the files as they now are."""
        fixed = list(plans)
        for index, file in enumerate(self._assembled(plans, Extras(), on_progress)):
            with reported(on_error):
                fixed[index] = self._fixed(plans[index], file)
        return fixed

    def simplifications(self, plans: Sequence[Plan], extras: Extras) -> list[list[Edit]]:
        """For each document, the edits that make its rewrites and safe fixes."""
        pairs = zip(plans, self._assembled(plans, extras, None), strict=True)
        return [sound_edits(plan.document, _changes(file)) for plan, file in pairs]

    def _fixed(self, plan: Plan, file: FileResult) -> Plan:
        path, source = plan.document.path, plan.document.source
        if plan.document.is_office:
            return replace(plan, notes=[language_data(plan.message_language, "messages")["not_fixed"].format(path)])
        if path == STANDARD_INPUT or plan.is_from_string:
            raise CxcheckError(f"{path}: only a file can be fixed; 'cxcheck simplify' prints the new text")
        rounds: list[list[Edit]] = []
        while edits := sound_edits(plan.document, _changes(file)):
            if len(rounds) == _FIX_ROUNDS:
                raise CxcheckError(f"{path}: not fixed, because the replacements at line {edits[0].line} never end")
            rounds.append(edits)
            plan = self.planner.plan(path, edited(plan.document.source, edits))
            (file,) = self._assembled([plan], Extras(), None)
        if rounds:
            save_edited(path, source, rounds)
        return replace(plan, fixed=sum(map(len, rounds)))

    def _assembled(self, plans: Sequence[Plan], extras: Extras, on_progress: Progress | None) -> list[FileResult]:
        tasks = [replace(plan, engine=plan.engine.with_extras(extras)).tasks for plan in plans]
        results = iter(results_of([task for group in tasks for task in group], self._store, self._jobs, on_progress))
        return [
            assemble(plan, zip(group, islice(results, len(group)), strict=True), ran_every_rule=self._runs_every_rule)
            for plan, group in zip(plans, tasks, strict=True)
        ]

    def _judged(self, files: list[FileResult], update_baseline: bool) -> Result:
        """Hides what the baseline knows or the severity floor leaves out, and says which files fail."""
        options = self._options
        opened: dict[str, baselines.Baseline] = {}
        engines = {}
        for file in files:
            settings = self.planner.settings_for(file.path)
            engine = engines[settings] = self.planner.engine_for(file.path)
            named = options.baseline or next(iter(settings.paths("baseline")), None)
            path = named or baselines.usual_path(file.path, settings.root)
            if path not in opened:
                opened[path] = baselines.Baseline(path, must_exist=bool(named) and not update_baseline)
            if update_baseline:
                opened[path].record(file, [r.id for r in engine.rules if self._runs_every_rule or r.id != UNUSED])
                file.notes.append(language_data(file.message_language, "messages")["accepted"].format(shown_path(path)))
            opened[path].remove_known(file)
            fail_on = options.fail_on or settings.text("fail-on") or "warning"
            _judge(file, fail_on, options.min_severity or settings.text("min-severity"))
        for baseline in opened.values() if update_baseline else ():
            baseline.save()
        language = main_language(files)
        return Result(files, {rule.id: rule.why(language) for engine in engines.values() for rule in engine.rules})


def _judge(file: FileResult, fail_on: str, floor: str | None) -> None:
    """Hidden findings still count: `floor` must not let a failing text pass."""
    file.fails = fail_on != "never" and any(finding.is_at_least(fail_on) for finding in file.findings)
    if floor:
        for sentence in file.sentences:
            sentence.findings = [finding for finding in sentence.findings if finding.is_at_least(floor)]
    tidy_notices(file)


def _changes(file: FileResult) -> Iterable[Change]:
    for s in file.sentences:
        if s.rewrite and s.rewrite.edit:
            yield Change(s.rewrite.edit, s.block, s.text, s.rewrite.text)
        else:
            yield from (Change(f.edits[0], s.block, f.text, f.suggestions[0]) for f in s.findings if f.fixable)
