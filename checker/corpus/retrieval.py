"""Runs, relevance judgements, a BM25 search, and the usual measures of a ranking."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import isfinite, log2

import numpy as np

from checker.corpus.records import numbered_lines
from checker.corpus.tables import Note
from checker.corpus.texts import Text
from checker.errors import CxcheckError

#: For each query, its documents and their scores, best first.
Run = dict[str, dict[str, float]]
#: For each query, its relevant documents and their grades.
Judgements = dict[str, dict[str, float]]
#: The results that a reader looks at.
TOP = 10


def _rows(path: str, widths: Sequence[int], place: int, shape: str) -> Iterator[tuple[list[str], float]]:
    """Each line's columns, and the number at `place`. The first line may be a header."""
    rows = 0
    filled = ((number, line) for number, line in numbered_lines(path) if line.strip(",;\t\n "))
    for index, (number, line) in enumerate(filled):
        splits = (line.split("\t"), line.split(), re.split("[,;]", line))
        columns = [column.strip().strip('"') for column in next((s for s in splits if len(s) in widths), [])]
        try:
            value = float(columns[place])
        except (IndexError, ValueError):
            value = float("nan")
        if isfinite(value):
            rows += 1
            yield columns, value
        elif index or not columns:
            raise CxcheckError(f"{path}:{number}: a line must be: {shape}")
    if not rows:
        raise CxcheckError(f"{path}: no line of the form: {shape}")


def read_run(path: str) -> Run:
    run: Run = {}
    for (query, _, document, *_), score in _rows(path, [6], 4, "QUERY Q0 DOCUMENT RANK SCORE TAG"):
        run.setdefault(query, {}).setdefault(document, score)
    return {query: dict(sorted(scores.items(), key=lambda pair: -pair[1])) for query, scores in run.items()}


def read_judgements(path: str) -> Judgements:
    judgements: Judgements = {}
    for (query, *_, document, _), grade in _rows(path, [3, 4], -1, "QUERY [0] DOCUMENT RELEVANCE"):
        if grade > 0:
            judgements.setdefault(query, {})[document] = grade
    if not judgements:
        raise CxcheckError(f"{path}: no document is judged relevant")
    return judgements


def name_of(text: Text) -> str:
    """A run's columns are parted by spaces."""
    return re.sub(r"\s", "%20", text.id)


def by_name(texts: Sequence[Text]) -> dict[str, Text]:
    """Each text by its id, and a file also by its shorter names where no other has them."""
    named: dict[str, Text] = {}
    for text in texts:
        if named.setdefault(name_of(text), text) is not text:
            raise CxcheckError(f"two texts have the id '{text.id}'")
    claims: dict[str, set[Text]] = {}
    for text in texts:
        for alias in (text.id, *text.aliases):
            claims.setdefault(alias, set()).add(text)
    return {alias: owners.pop() for alias, owners in claims.items() if len(owners) == 1} | named


def renamed(judgements: Judgements, run: Run, texts: Mapping[str, Text]) -> Judgements:
    """With each document under the name that the run gives it."""
    in_run = {texts[name]: name for scores in run.values() for name in scores if name in texts}
    names = {name: in_run[text] for name, text in texts.items() if text in in_run}
    return {query: {names.get(name, name): grade for name, grade in each.items()} for query, each in judgements.items()}


def judged_queries(run: Run, judgements: Judgements, note: Note) -> list[str]:
    judged = [query for query in run if query in judgements]
    if not judged:
        raise CxcheckError(f"no query is judged: one is '{min(run)}', and one in --qrels is '{min(judgements)}'")
    if len(judged) < len(run):
        note(f"queries with no relevant document, which are not scored: {len(run) - len(judged)} of {len(run)}")
    if not any(name in judgements[query] for query in judged for name in run[query]):
        raise CxcheckError("no relevant document was retrieved: do --qrels and the documents use the same ids?")
    return judged


def search(documents: Mapping[str, list[str]], queries: Mapping[str, list[str]], depth: int) -> Run:
    """BM25, over each text's terms."""
    import bm25s

    if not any(documents.values()):
        raise CxcheckError("the documents hold no word to search for")
    index, names = bm25s.BM25(), list(documents)
    index.index(list(documents.values()), show_progress=False)
    run = {}
    for query, terms in queries.items():
        known = [term for term in terms if term in index.vocab_dict]
        scores = index.get_scores(known) if known else np.zeros(len(names))
        best = np.argsort(-scores, kind="stable")[:depth]
        run[query] = {names[place]: float(scores[place]) for place in best if scores[place] > 0}
    return run


def average_precision(ranking: Sequence[str], relevant: Mapping[str, float]) -> float:
    ranks = (rank for rank, name in enumerate(ranking, 1) if name in relevant)
    return sum(hits / rank for hits, rank in enumerate(ranks, 1)) / len(relevant)


def ndcg(ranking: Sequence[str], relevant: Mapping[str, float]) -> float:
    found, best = (
        sum(grade / log2(rank + 2) for rank, grade in enumerate(grades[:TOP]))
        for grades in ([relevant.get(name, 0) for name in ranking[:TOP]], sorted(relevant.values(), reverse=True))
    )
    return found / best
