"""`rank`: moves the documents at a reader's level up a ranking, as Kane proposes, and counts the cost."""

from collections.abc import Mapping
from functools import partial
from statistics import fmean
from typing import Any, TextIO

from checker.corpus import plots
from checker.corpus.retrieval import TOP, Judgements, Run, average_precision, judged_queries, ndcg
from checker.corpus.tables import Note, Report, Table
from checker.corpus.texts import Text
from checker.errors import CxcheckError
from checker.reports.printable import printable

#: Tried beside the user's, to show the trade.
_WEIGHTS = (0, 0.1, 0.2, 0.4, 0.8, 1.6)


def _relevance(scores: Mapping[str, float]) -> dict[str, float]:
    """From 1 for a query's best result to 0 for its worst, whatever the engine's scale."""
    low, high = min(scores.values()), max(scores.values())
    return {name: (score - low) / (high - low) if high > low else 1.0 for name, score in scores.items()}


def texts_in(run: Run, texts: Mapping[str, Text], path: str) -> list[Text]:
    """Only these need parsing."""
    names = [name for scores in run.values() for name in scores]
    if found := list(dict.fromkeys(texts[name] for name in names if name in texts)):
        return found
    raise CxcheckError(
        f"{path}: none of its documents, such as '{names[0]}', is among the texts, such as '{min(texts)}'"
    )


def reranked(run: Run, distances: Mapping[str, float], weight: float) -> Run:
    """Each level between a document and the reader takes `weight` off its relevance."""
    return {
        query: dict(
            sorted(
                ((name, value - weight * distances[name]) for name, value in _relevance(scores).items()),
                key=lambda pair: -pair[1],
            )
        )
        if scores
        else {}
        for query, scores in run.items()
    }


def rank(
    run: Run, levels: Mapping[str, float], target: float, weight: float, judgements: Judgements | None, note: Note
) -> Report:
    retrieved = {name for scores in run.values() for name in scores}
    if not retrieved:
        raise CxcheckError("no document holds a word of any query")
    distances = {name: abs(levels[name] - target) for name in sorted(retrieved) if name in levels}
    if unknown := sorted(retrieved - {*levels}):
        note(f"results without a text, taken to be of middling level: {len(unknown)}, such as '{unknown[0]}'")
        distances |= dict.fromkeys(unknown, fmean(distances.values()))
    judged = judged_queries(run, judgements, note) if judgements else []
    costs = []
    for each in sorted({*_WEIGHTS, weight}):
        rankings = {query: [*scores] for query, scores in reranked(run, distances, each).items()}
        tops = {query: ranking[:TOP] for query, ranking in rankings.items() if ranking}
        row: dict[str, Any] = {
            "weight": float(each),
            "chosen": each == weight,
            "distance": fmean(fmean(map(distances.__getitem__, top)) for top in tops.values()),
            "kept": fmean(len({*top} & {*[*run[query]][:TOP]}) / len(top) for query, top in tops.items()),
        }
        for name, measure in (("map", average_precision), ("ndcg", ndcg)) if judgements else ():
            row[name] = fmean(measure(rankings[query], (judgements or {})[query]) for query in judged)
        costs.append(row)
    before = {query: {name: place for place, name in enumerate(scores, 1)} for query, scores in run.items()}
    results = [
        {
            "query": query,
            "rank": place,
            "was": before[query][name],
            "level": levels.get(name),
            "score": score,
            "id": name,
        }
        for query, scores in reranked(run, distances, weight).items()
        for place, (name, score) in enumerate(scores.items(), 1)
    ]
    title = f"The top {TOP}: its mean distance from the reader's level, the share of it that is kept, and relevance"
    tables = [
        Table("costs", title, costs, {"kept": ".0%", "map": ".3f", "ndcg": ".3f"}),
        Table("results", "Results", results, shown=TOP),
    ]
    cost, axis = ("map", "Mean average precision") if judgements else ("kept", f"Share of the top {TOP} that is kept")
    points = {f"{row['weight']:g}": (row["distance"], row[cost]) for row in costs}
    axes = (f"Mean distance of the top {TOP} from the reader's level", axis)
    return Report(tables, "results", partial(plots.curve, "What each weight costs", points, axes))


def write_run(report: Report, stream: TextIO) -> None:
    for row in report.rows("results"):
        stream.write(printable(f"{row['query']} Q0 {row['id']} {row['rank']} {row['score']:.6f} cxcheck") + "\n")
