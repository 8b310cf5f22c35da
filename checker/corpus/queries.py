"""`queries`: which features of a query go with poor results, as in Tanguy and Tulechki (2009), section 5."""

from collections.abc import Mapping
from functools import partial

import numpy as np
from scipy.stats import pearsonr, spearmanr

from checker.complexity.features import FEATURES
from checker.corpus import plots, significance
from checker.corpus.measuring import COLUMNS
from checker.corpus.retrieval import Judgements, Run, average_precision, judged_queries
from checker.corpus.tables import Note, Report, Row, Table
from checker.errors import CxcheckError
from checker.result import DIMENSIONS

FEWEST = 10
_KINDS = dict.fromkeys(DIMENSIONS, "factor") | dict.fromkeys(FEATURES, "feature")


def correlate(queries: Mapping[str, Mapping[str, float]], run: Run, judgements: Judgements, note: Note) -> Report:
    """`queries` has each one's measures. One that the run lacks was not tried, and is left out."""
    if not (tried := {query: run[query] for query in queries if query in run}):
        raise CxcheckError(f"the run has none of the queries: it has '{next(iter(run))}', not '{min(queries)}'")
    if len(tried) < len(queries):
        note(f"queries that are not in the run: {len(queries) - len(tried)} of {len(queries)}")
    judged = judged_queries(tried, judgements, note)
    if len(judged) < FEWEST:
        raise CxcheckError(
            f"too few queries: a correlation needs {FEWEST} that are judged, and there are {len(judged)}"
        )
    precisions = [average_precision([*run[query]], judgements[query]) for query in judged]
    if np.ptp(precisions) < 1e-9:
        raise CxcheckError(f"every query has an average precision of {precisions[0]:.2f}: there is nothing to explain")
    rows: list[Row] = []
    for name in ("words", *COLUMNS):
        values = np.round([queries[query][name] for query in judged], 6)
        if np.ptp(values):
            r, p = map(float, pearsonr(values, precisions))
            rho = float(spearmanr(values, precisions)[0])
            rows.append({"measure": name, "kind": _KINDS.get(name, "other"), "r": r, "rho": rho, "p": p})
    if not rows:
        raise CxcheckError("every measure is constant: the queries are all alike")
    if constant := sorted({*COLUMNS} - {row["measure"] for row in rows}):
        note(f"not tested, as constant: {', '.join(constant)}")
    order = ("factor", "feature", "other")
    tests = significance.corrected(sorted(rows, key=lambda row: (order.index(row["kind"]), -abs(row["r"]))))
    by_query = [
        {"id": query, "average_precision": precision, **queries[query]}
        for query, precision in zip(judged, precisions, strict=True)
    ]
    title = f"Correlation with the average precision of {len(judged)} queries, whose mean is {np.mean(precisions):.3f}"
    tables = [
        Table("correlations", title, tests, significance.FORMATS | {"r": "+z.2f", "rho": "+z.2f"}),
        Table("queries", "Queries", by_query, brief=("id", "average_precision", "words", *DIMENSIONS), shown=10),
    ]
    shown = [test for test in tests if test["kind"] != "other"] or tests
    heights, marks = {test["measure"]: test["r"] for test in shown}, [test["significant"] for test in shown]
    plot = partial(
        plots.bars, "Queries and their average precision", heights, marks, "Pearson's r; grey is not significant"
    )
    return Report(tables, "correlations", plot)
