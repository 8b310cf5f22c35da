"""The corpus commands that work on searches: `rank` and `queries`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from checker.cli.corpus.job import Job
from checker.corpus import ranking
from checker.corpus.documents import difficulty_of, document_measures, sentence_means, terms_of
from checker.corpus.retrieval import Run, by_name, name_of, read_judgements, read_run, renamed, search
from checker.corpus.texts import Text, typed_text
from checker.errors import require
from checker.project.settings import level_of
from checker.rules.yaml_tree import Node


def rank(job: Job) -> None:
    options = job.options
    judgements = read_judgements(options.qrels) if options.qrels else None
    run = read_run(options.run) if options.run else {}
    texts = job.reader.read(job.paths)
    language, named = texts[0].language, by_name(texts)
    if options.classifier:
        from checker.corpus.classifier import stored_levels

        grade = partial(stored_levels, options.classifier, language=language)
        classes, _ = grade([])
        require("class of the classifier", options.target, classes)
        target = classes.index(options.target) + 1.0
    else:
        target = level_of(Node(options.target, "--level", 0))
    if run:
        texts = ranking.texts_in(run, named, options.run)
    elif options.queries:
        # A query is too short to tell its language.
        asked = replace(job.reader, options=replace(job.reader.options, lang=language), only={}).read([options.queries])
    else:
        asked = [typed_text(query, str(number), language) for number, query in enumerate(options.query, 1)]
    terms, levels, documents = {}, {}, []
    for text, found in job.parsed(texts):
        terms[text], levels[text] = terms_of(found), difficulty_of(found)
        documents += [document_measures(found)] if options.classifier else []
    if options.classifier:
        levels = {text: place + 1.0 for text, place in zip(texts, grade(documents)[1], strict=True)}
    if not run:
        run = _search(job, terms, asked)
    # A run's own names are kept, so that what we write fits its judgements.
    judgements = judgements and renamed(judgements, run, named)
    by_any_name = {name: levels[text] for name, text in named.items() if text in levels}
    report = ranking.rank(run, by_any_name, target, options.weight, judgements, job.note)
    job.deliver(report, partial(ranking.write_run, report))


def _search(job: Job, terms: dict[Text, list[str]], asked: Sequence[Text]) -> Run:
    by_name(asked)  # each id must be its own
    wanted = {name_of(text): terms_of(found) for text, found in job.parsed(asked)}
    return search({name_of(text): its_terms for text, its_terms in terms.items()}, wanted, job.options.depth)


def queries(job: Job) -> None:
    from checker.corpus.queries import correlate

    options = job.options
    judgements, asked = read_judgements(options.qrels), job.reader.read(job.paths)
    if options.run:
        run = read_run(options.run)
    else:
        texts = replace(job.reader, only={}).read([options.documents], asked[0].language)
        named = by_name(texts)
        run = _search(job, {text: terms_of(found) for text, found in job.parsed(texts)}, asked)
        judgements = renamed(judgements, run, named)
    means = {name_of(text): sentence_means(found) for text, found in job.parsed(asked)}
    job.deliver(correlate(means, run, judgements, job.note))
