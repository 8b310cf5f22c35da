"""A check from paths to a result. Editors keep a session, so that rules and paragraphs are not worked out again."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from checker.engine import Extras
from checker.errors import CxcheckError
from checker.languages import FALLBACK_LANGUAGE, language_data
from checker.project import baseline as baselines
from checker.project.assembly import UNUSED, assemble, tidy_notices
from checker.project.cache import Store
from checker.project.fixing import Change, edited, save_edited, sound_edits
from checker.project.planning import TEXT, Options, Plan, Planner
from checker.project.running import Progress, results_of
from checker.readers.files import STANDARD_INPUT
from checker.result import SEVERITIES, Edit, FileResult, Result

#: Characters of prose in the longest text that counts as a page.
PAGE = 20_000
#: One fix can bring another to light. More rounds than this go in circles.
_FIX_ROUNDS = 8

OnError = Callable[[CxcheckError], None]


class Session:
    def __init__(self, options: Options, store: Store | None = None, jobs: int | None = 1) -> None:
        self._options, self._jobs = options, jobs
        # Nothing tells us when a user's pipeline changes, so its results are not kept.
        self._store = None if options.model else store
        self.planner = Planner(options)

    def plans(
        self, paths: Iterable[str] = (), text: str | None = None, name: str = TEXT, on_error: OnError | None = None
    ) -> list[Plan]:
        """`name` gives `text` its format and settings. Settings, rules and dictionaries that changed are read again."""
        if self.planner.is_stale():
            self.planner = Planner(self._options)
        return list(self.planner.plans(paths, text, on_error, name))

    def check(
        self,
        plans: Sequence[Plan],
        extras: Extras = Extras(),  # noqa: B008
        *,
        update_baseline: bool = False,
        on_progress: Progress | None = None,
    ) -> Result:
        options = self._options
        stores = _baselines(plans, options.baseline, update_baseline)
        plans = [replace(plan, engine=plan.engine.with_extras(extras)) for plan in plans]
        tasks = [plan.tasks for plan in plans]
        results = iter(results_of([task for group in tasks for task in group], self._store, self._jobs, on_progress))
        ran_every_rule = not (options.select or options.ignore)
        files = []
        for plan, group, store in zip(plans, tasks, stores, strict=True):
            file = assemble(plan, zip(group, islice(results, len(group)), strict=True), ran_every_rule=ran_every_rule)
            if update_baseline:
                store.record(file, [rule.id for rule in plan.engine.rules if ran_every_rule or rule.id != UNUSED])
            store.remove_known(file)
            files.append(self._judged(file, plan))
        for store in dict.fromkeys(stores) if update_baseline else ():
            store.save()
        engines = dict.fromkeys(plan.engine for plan in plans)
        reasons = {rule.id: rule.why(options.messages or FALLBACK_LANGUAGE) for e in engines for rule in e.rules}
        return Result(files, reasons)

    def fix(self, plans: Sequence[Plan], on_error: OnError, on_progress: Progress | None = None) -> list[Plan]:
        """Saves each file with its safe fixes made, and gives the plans of the files as they now are."""
        fixed = []
        for plan, file in zip(plans, self.check(plans, on_progress=on_progress).files, strict=True):
            try:
                fixed.append(self._fixed(plan, file))
            except CxcheckError as error:
                on_error(error)
                fixed.append(plan)
        return fixed

    def simplified(self, plans: Sequence[Plan], extras: Extras) -> list[str]:
        """Each document's source, with its rewrites and safe fixes made."""
        pairs = zip((plan.document for plan in plans), self.check(plans, extras).files, strict=True)
        return [edited(document.source, sound_edits(document, _changes(file))) for document, file in pairs]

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
            (file,) = self.check([plan]).files
        if rounds:
            save_edited(path, source, rounds)
        return replace(plan, fixed=sum(map(len, rounds)))

    def _judged(self, file: FileResult, plan: Plan) -> FileResult:
        """Hidden findings still count: `min_severity` must not let a failing text pass."""
        fail_on = self._options.fail_on or plan.settings.text("fail-on") or "warning"
        file.fails = fail_on != "never" and any(finding.is_at_least(fail_on) for finding in file.findings)
        floor = self._options.min_severity or plan.settings.text("min-severity") or SEVERITIES[0]
        for sentence in file.sentences if floor != SEVERITIES[0] else ():
            sentence.findings = [finding for finding in sentence.findings if finding.is_at_least(floor)]
        tidy_notices(file)
        return file


def is_one_page(plans: Sequence[Plan]) -> bool:
    return len(plans) == 1 and sum(len(block.text) for block in plans[0].document.blocks) <= PAGE


def _changes(file: FileResult) -> Iterable[Change]:
    for s in file.sentences:
        if s.rewrite and s.rewrite.edit:
            yield Change(s.rewrite.edit, s.block, s.text, s.rewrite.text)
        else:
            yield from (Change(f.edits[0], s.block, f.text, f.suggestions[0]) for f in s.findings if f.fixable)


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
