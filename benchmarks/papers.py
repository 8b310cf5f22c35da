"""Runs each paper's method through `cxcheck corpus`, and writes the figures into docs/papers.md."""

import json
import lzma
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from checker.complexity.features import FEATURES
from checker.result import DIMENSIONS

DOCS = Path(__file__).parent.parent / "docs"
COLLECTIONS = {"fr_cnil": "CNIL (fr)", "fr_piaf": "PIAF (fr)", "en_cranfield": "Cranfield (en)", "en_cisi": "CISI (en)"}
#: One document in this many makes a sample of a language's corpus.
SAMPLED = 10
SEEDS = 10
#: Karlgren's Tables 1 to 3: relevant texts, then those judged not relevant.
KARLGREN = {
    "words": "755, 675",
    "type_token_ratio": "0.527, 0.551",
    "moving_ttr": "",
    "word_length": "5.08, 5.07 (not significant)",
    "sent_length": "19.8, 19.3",
    "tiles": "3.8, 3.6",
    "synt_depth": "10.0, 9.88",
    "skips": "0.499, 0.456",
}
KANE = {"pos": "12.2%", "flesch": "9.7%", "combined": "6.7%"}

#: The name of a place in the page, and what goes there.
Figures = Iterator[tuple[str, str]]


class Bench:
    def __init__(self, data: Path, work: Path, jobs: str | None) -> None:
        self.data, self.work, self._jobs = data, work, ["--jobs", jobs] if jobs else []

    def run(self, *arguments: object, output: Path) -> float:
        """The peak memory of its largest process, in MB."""
        command = [sys.executable, "-m", "checker", "corpus", *map(str, arguments), *self._jobs]
        with output.open("w") as stream:
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=stream).pid, 0)
        if status:
            raise SystemExit(f"failed: {' '.join(command)}")
        return usage.ru_maxrss / 1024

    def tables(self, *arguments: object) -> Any:
        self.run(*arguments, "--format", "json", output=self.work / "out.json")
        return json.loads((self.work / "out.json").read_bytes())

    def sample(self, language: str) -> list[dict[str, Any]]:
        return [
            json.loads(line) | {"genre": path.name.partition(".")[0]}
            for path in sorted((self.data / "corpus" / language).glob("*.jsonl.xz"))
            for line in lzma.decompress(path.read_bytes()).splitlines()[::SAMPLED]
        ]

    def saved(self, records: Iterable[object]) -> Path:
        with (self.work / "texts.jsonl").open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)
        return self.work / "texts.jsonl"

    def collection(self, name: str) -> list[Path]:
        return [self.data / "retrieval" / f"{name}.{part}.xz" for part in ("docs.jsonl", "queries.jsonl", "qrels.tsv")]


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def starred(text: str, test: Any) -> str:
    return f"**{text}**" if test["significant"] else text


def fit(bench: Bench) -> Figures:
    corpus, model = (bench.data / "corpus" / "fr", "--lang", "fr"), bench.work / "model.json"
    whole = bench.tables("fit", *corpus, "--output", model)
    reasons: dict[str, list[str]] = {}
    for row in whole["dropped"]:
        name = f"`{row['feature']}`"
        is_theirs = row["feature"] in FEATURES and row["value"] is not None
        reasons.setdefault(row["reason"], []).append(f"**{name}** ({row['value']:.2f})" if is_theirs else name)
    kept, items = len(whole["loadings"]), (f"- {why.capitalize()}: {', '.join(each)}" for why, each in reasons.items())
    yield "dropped", "\n".join([f"Of {kept + len(whole['dropped'])} features, {kept} are kept. Dropped:", "", *items])
    same = bench.tables("fit", *corpus, "--paper-features", "--plot", DOCS / "papers-loadings.png")
    rows = (
        (
            f"`{a['dimension']}`",
            f"{a['paper_variance']:.1%}",
            *(f"{row['component']}: {row['variance']:.1%}, {row['congruence']:.2f}" for row in (a, b)),
            f"{a['model_variance']:.1%}, {a['model_congruence']:.2f}",
        )
        for a, b in zip(same["congruence"], whole["congruence"], strict=True)
    )
    yield "factors", table(("Variance, congruence", "The paper", "Its 21 features", "Those we keep", "Rotated"), rows)


def genres(bench: Bench) -> Figures:
    records = bench.sample("fr")
    found = bench.tables("profile", bench.saved(records), "--lang", "fr", "--plot", DOCS / "papers-genres.png")
    rows = ((row["label"], row["documents"], *(f"{row[name]:+z.2f}" for name in DIMENSIONS)) for row in found["groups"])
    yield "profile", table(("", "Documents", *(f"`{name}`" for name in DIMENSIONS)), rows)
    truth = {record["id"]: record["genre"] for record in records}
    by_genre = {genre: [name for name in truth if truth[name] == genre] for genre in {*truth.values()}}
    seeds = {name for names in by_genre.values() for name in names[:: len(names) // SEEDS][:SEEDS]}
    path = bench.saved(record if record["id"] in seeds else record | {"genre": None} for record in records)
    found = bench.tables("genres", path, "--lang", "fr")
    rest = [row["genre"] == truth[row["id"]] for row in found["documents"] if not row["given"]]
    scores = [
        (f"Ten folds of the {len(seeds)} seeds, measures: {r['measures']}", r["accuracy"]) for r in found["accuracy"]
    ]
    scores.append((f"The other {len(rest):,} documents, measures: all", sum(rest) / len(rest)))
    yield "genres", table(("", "Accuracy"), ((name, f"{score:.0%}") for name, score in scores))


def compare(bench: Bench) -> Figures:
    columns, titles = [], []
    for name, title in COLLECTIONS.items():
        if name.startswith("en"):  # in the others, nearly every document answers some query
            documents, _, qrels = bench.collection(name)
            tests = {
                t["measure"]: t for t in bench.tables("compare", documents, "--qrels", qrels, "--lang", "en")["tests"]
            }
            titles.append(f"{title}: {tests['words']['n_a']} and {tests['words']['n_b']} texts")
            columns.append(
                [
                    starred(f"{t['mean_a']:.3g}, {t['mean_b']:.3g} ({t['effect']:+z.2f})", t)
                    for t in map(tests.__getitem__, KARLGREN)
                ]
            )
    rows = zip((f"`{name}`" for name in KARLGREN), KARLGREN.values(), *columns, strict=True)
    yield "compare", table(("", "Karlgren", *titles), rows)


def train(bench: Bench) -> Figures:
    path = bench.data / "graded" / "en_onestop_docs.jsonl.xz"
    two, three = bench.tables("train", path, "--only", "level=1,3"), bench.tables("train", path)
    rows = (
        (
            f"{a['method']}, {a['features']}",
            KANE[a["features"]] * (a["method"] == "tree"),
            *(f"{row['error']:.1%} ± {100 * row['standard_error']:.1f}" for row in (a, b)),
        )
        for a, b in zip(two["errors"], three["errors"], strict=True)
    )
    yield "train", table(("Error, ± its standard error", "Kane", "Elementary or advanced", "Three levels"), rows)
    yield "rules", "\n".join(f"    {row['rule']}" for row in two["rules"] if row["method"] == "tree")
    yield "weights", ", ".join(f"`{row['measure']}` ({row['weight']:+.2f})" for row in three["weights"][:6]) + "."


def searches(bench: Bench) -> Figures:
    costs, correlations, titles = [], [], []
    for name, title in COLLECTIONS.items():
        documents, queries, qrels = bench.collection(name)
        shared = ("--qrels", qrels, "--lang", name[:2])
        found = bench.tables("rank", documents, "--queries", queries, "--level", "A2", "--table", "costs", *shared)
        shown = [row for row in found["costs"] if row["weight"] in (0, 0.2, 0.8)]
        costs.append((title, *(f"{row['map']:.3f}, {row['distance']:.2f}" for row in shown)))
        found = bench.tables("queries", queries, "--documents", documents, *shared)
        titles.append(f"{title}: {len(found['queries']):,}")
        correlations.append({test["measure"]: test for test in found["correlations"]})
    yield "rank", table(("MAP, distance", "BM25 alone", "Weight 0.2", "Weight 0.8"), costs)
    expected = {"sent_length": "+", "synt_depth": "−", "synt_span": "−", "verbal": "+", "subject": "−"}
    rows = [
        (f"`{name}`", sign, *(starred(f"{tests[name]['r']:+z.2f}", tests[name]) for tests in correlations))
        for name, sign in expected.items()
    ]
    for title, names, paper in (
        ("factor", DIMENSIONS, "Above any feature"),
        ("of the 21 features", FEATURES, "Under 0.2"),
    ):
        best = [max((tests[n] for n in names if n in tests), key=lambda test: abs(test["r"])) for tests in correlations]
        rows.append(
            (f"Strongest {title}", paper, *(f"`{t['measure']}` {starred(format(t['r'], '+.2f'), t)}" for t in best))
        )
    yield "queries", table(("Pearson's r", "The paper", *titles), rows)


def select(bench: Bench) -> Figures:
    treebank = bench.work / "gold.conllu"
    parts = (bench.data / "treebanks" / "ru" / f"{name}-dev.conllu.xz" for name in ("gsd", "taiga"))
    treebank.write_bytes(b"".join(lzma.decompress(path.read_bytes()) for path in parts))
    texts = bench.saved(
        record for record in bench.sample("ru") if record["genre"] in ("fiction", "news", "pedagogical")
    )
    rows = []
    for title, path in (("Treebanks, with their own trees", treebank), ("Fiction, news and teaching texts", texts)):
        found = bench.tables("select", path, "--lang", "ru", "--vocabulary", "level_1")
        read, simple, known, both, _ = found["counts"]
        rows.append((title, f"{read['count']:,}", *(f"{row['share']:.1%}" for row in (simple, known, both))))
    yield "select", table(("", "Sentences", "Simple", "In the lexical minimum", "Both"), rows)
    known_texts = {row["text"] for row in found["sentences"]}
    examples = bench.work / "examples.txt"
    examples.write_text("\n".join(known_texts), encoding="utf-8")
    rows = []
    for title, options in (("Tags and features", ()), ("Tags only", ("--tags-only",))):
        found = bench.tables("select", texts, "--lang", "ru", "--examples", examples, *options)
        new = Counter(row["structure"] for row in found["sentences"] if row["text"] not in known_texts)
        rows.append((title, f"{len(known_texts):,}", str(new.total()), str(new["simple"])))
    yield "patterns", table(("Pattern", "Examples", "New sentences", "Of which simple"), rows)


def memory(bench: Bench) -> Figures:
    """The same few pages over and over, so that little is parsed and all else is done in full."""
    pages = [record for record in bench.sample("fr") if record["genre"] == "news"][:20]
    words, rows = sum(len(page["text"].split()) for page in pages), []
    for wanted in (400_000, 4_000_000):
        path = bench.saved(page for _ in range(wanted // words + 1) for page in pages)
        megabytes = bench.run("features", path, "--format", "csv", "--no-cache", output=Path(os.devnull))
        rows.append((f"{wanted:,}", f"{megabytes:.0f} MB"))
    yield "memory", table(("Words", "Peak memory"), rows)


PARTS: dict[str, Callable[[Bench], Figures]] = {
    part.__name__: part for part in (fit, genres, compare, train, searches, select, memory)
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: every part")
    parser.add_argument("--jobs")
    arguments = parser.parse_args()
    page = DOCS / "papers.md"
    with tempfile.TemporaryDirectory() as work:
        os.environ["CXCHECK_CACHE_DIR"] = work  # so that `fit` starts from nothing
        bench = Bench(arguments.data, Path(work), arguments.jobs)
        for part in arguments.only:
            for name, figures in PARTS[part](bench):
                print(f"{name}\n{figures}\n", flush=True)
                before, opening, rest = page.read_text(encoding="utf-8").partition(f"<!-- {name} -->\n")
                page.write_text(f"{before}{opening}{figures}\n\n{rest[rest.index('<!-- end -->') :]}", encoding="utf-8")


if __name__ == "__main__":
    main()
