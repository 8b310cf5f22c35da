"""Each corpus command: read, check, measure, report. Each imports the libraries that it needs, and no others."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from checker.cli.corpus.job import Job
from checker.cli.corpus.searches import queries, rank
from checker.corpus import listing, profiling, selection
from checker.corpus.labels import binned, labels_of
from checker.corpus.records import numbered_lines
from checker.corpus.retrieval import by_name, read_judgements
from checker.corpus.texts import Text
from checker.errors import CxcheckError
from checker.project.planning import Planner

if TYPE_CHECKING:
    from checker.corpus.learning import Fold


def features(job: Job) -> None:
    texts = listing.noting_languages(job.reader.stream(job.paths), job.note)
    arguments = (texts, job.reader.count(job.paths) if job.runner.on_progress else 0, job.measurer())
    if job.options.by == "sentence":
        job.deliver(listing.sentence_report(job.runner.sentences(*arguments), job.options.label))
    else:
        job.deliver(listing.document_report(job.runner.documents(*arguments), job.options.label))


def fit(job: Job) -> None:
    from checker.corpus import factoring

    texts = job.reader.read(job.paths)
    sample = factoring.sample_of(job.runner.sentences(texts, len(texts), job.measurer()))
    report, model = factoring.fit(sample, job.note, paper_features=job.options.paper_features)
    job.save(model)
    job.deliver(report)


def profile(job: Job) -> None:
    texts = job.reader.read(job.paths)
    labels = labels_of(texts, job.options.label, ("label", "genre", "level"))
    job.deliver(profiling.profile(texts, job.measured(texts), labels))


def compare(job: Job) -> None:
    from checker.corpus import comparison

    options, texts = job.options, job.reader.read(job.paths)
    if options.qrels:
        named = by_name(texts)
        relevant = {named.get(name) for names in read_judgements(options.qrels).values() for name in names}
        if relevant.isdisjoint(texts):
            raise CxcheckError(f"{options.qrels}: no relevant document is among the texts, such as '{texts[0].id}'")
        texts.sort(key=lambda text: text not in relevant)
        labels = ["relevant" if text in relevant else "the rest" for text in texts]
    elif len(job.paths) == 2 and not options.label:
        labels = [text.fields["path"] for text in texts]
    else:
        labels = labels_of(texts, options.label, ("label", "level", "genre"))
    design = comparison.design_of(labels, labels_of(texts, options.within) if options.within else [], job.note)
    job.deliver(comparison.compare(job.measured(texts), design, job.note))


def _examples(job: Job, usual: Sequence[str], bins: int | None = None) -> tuple[list[Text], list[str], list["Fold"]]:
    """The texts, their labels, and the folds of those that have one."""
    from checker.corpus.learning import folds_of

    texts = job.reader.read(job.paths)
    labels = labels_of(texts, job.options.label, usual)
    labels = binned(labels, bins) if bins else labels
    field = job.options.group
    groups = labels_of(texts, field) if field != "group" else [text.fields.get(field, "") for text in texts]
    kept = [group or f"\0{index}" for index, group in enumerate(groups) if labels[index]]
    folds = folds_of(list(filter(None, labels)), kept, job.note)
    if job.options.apply:
        texts += replace(job.reader, only={}).read(job.options.apply, texts[0].language)
    return texts, labels + [""] * (len(texts) - len(labels)), folds


def genres(job: Job) -> None:
    from checker.corpus.genres import genres

    texts, labels, folds = _examples(job, ("genre", "label"))
    job.deliver(genres(texts, job.measured(texts), labels, folds))


def train(job: Job) -> None:
    from checker.corpus.grading import train

    texts, labels, folds = _examples(job, ("level", "label"), job.options.bins)
    report, classifier = train(texts, job.measured(texts), labels, folds, job.options.method)
    job.save(classifier.stored())
    job.deliver(report)


def select(job: Job) -> None:
    options = job.options
    engine = Planner(replace(job.reader.options, select=(selection.RULE,))).engine_for(job.paths[0] + "/any")
    selector = selection.Selector(
        selection.lexical_test(engine, options.vocabulary, options.pass_percent), options.max_words
    )
    texts = job.reader.read(job.paths)
    if options.like or options.examples:
        examples = [
            *options.like,
            *(line for _, line in (numbered_lines(options.examples) if options.examples else ())),
        ]
        selector.tags_only = options.tags_only
        selector.patterns = selection.patterns_of(
            examples, texts[0].language, options.model, tags_only=options.tags_only
        )
    report, words = selection.select(job.runner.sentences(texts, len(texts), selector))
    job.deliver(report, partial(selection.write_xml, report, words))


COMMANDS: dict[str, Callable[[Job], None]] = {
    command.__name__: command for command in (features, fit, profile, compare, genres, train, rank, queries, select)
}
