"""`profile`: documents and their genres, in the five dimensions and every other measure."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from checker.corpus import plots
from checker.corpus.documents import Measures, matrix
from checker.corpus.labels import in_order
from checker.corpus.measuring import COLUMNS
from checker.corpus.tables import Report, Table
from checker.corpus.texts import Text
from checker.result import DIMENSIONS

_PLACE = ("words", "difficulty", *DIMENSIONS)
#: Of the sentence features, those that the table of means shows. `features` is the command for the others.
_FROM_SENTENCES = ("word_length", "sent_length", "synt_depth", "flesch")


def profile(texts: Sequence[Text], documents: Sequence[Measures], labels: Sequence[str]) -> Report:
    groups: dict[str, list[Measures]] = {label: [] for label in in_order(labels)}
    rest = "(no label)" if groups else "all"
    for measures, label in zip(documents, labels, strict=True):
        groups.setdefault(label or rest, []).append(measures)
    means = {label: _means(members) for label, members in groups.items()}
    by_document = [
        {"id": text.id, "label": label, "language": text.language, **measures}
        for text, label, measures in zip(texts, labels, documents, strict=True)
    ]
    by_group = [{"label": label, "documents": len(groups[label]), **means[label]} for label in groups]
    by_measure = [
        {"measure": name} | {label + "_" * (label == "measure"): means[label][name] for label in groups}
        for name in documents[0]
        if name in _FROM_SENTENCES or name not in COLUMNS
    ]
    tables = [
        Table("documents", "Documents", by_document, brief=("id", "label", *_PLACE), shown=20),
        Table("groups", "Means of each group", by_group, {"words": ".0f"}, brief=("label", "documents", *_PLACE)),
        Table("measures", "Means of the other measures", by_measure),
    ]
    points = {label: matrix(members, DIMENSIONS) for label, members in groups.items()}
    return Report(tables, "documents", partial(plots.maps, "Documents in the five dimensions", points, DIMENSIONS))


def _means(documents: Sequence[Measures]) -> Measures:
    known = {name: [value for each in documents if (value := each[name]) is not None] for name in documents[0]}
    return {name: fmean(values) if values else None for name, values in known.items()}
