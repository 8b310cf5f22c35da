"""`rank` and `queries`."""

import pytest

from checker.corpus.retrieval import average_precision, ndcg, read_judgements
from tests.corpus.texts import EASY, HARD, document, lines

RUN = "q Q0 report0 1 10 x\nq Q0 story0 2 9.5 x\nq Q0 report1 3 5 x\n"


def test_measures_of_a_ranking():
    assert average_precision([*"axbyz"], dict.fromkeys("abc", 1)) == pytest.approx((1 + 2 / 3) / 3)
    assert ndcg([*"xa"], {"a": 1}) == pytest.approx(0.6309, abs=1e-4)


@pytest.mark.parametrize(
    "text", ["q 0 a 2\nq 0 b 0\n", "query\tdoc\trelevance\r\nq\ta\t2\r\n", 'query;doc;grade\n"q";"a";2\n;;\n']
)
def test_judgements_as_people_save_them(write, text):
    assert read_judgements(write("qrels", text)) == {"q": {"a": 2}}


def test_a_run_moves_towards_the_reader_at_a_cost(corpus, tables, write, levels):
    options = ("rank", levels, "--run", write("run", RUN), "--qrels", write("qrels", "q 0 report0 1\n"))
    easy = tables(*options, "--level", "A1")
    assert [(row["id"], row["was"]) for row in easy["results"]] == [("story0", 2), ("report0", 1), ("report1", 3)]
    assert [row["map"] for row in easy["costs"] if not row["weight"] or row["chosen"]] == [1, 0.5]
    assert tables(*options, "--level", "C2")["results"][0]["id"] == "report0"
    assert corpus(*options, "--level", "1", "--format", "trec").out.startswith("q Q0 story0 1 ")


def test_a_folder_is_searched_by_lemma(tables, write):
    write("docs/a b.txt", "The pumps are leaking in the garden.")
    write("docs/c.txt", "The door of the house is red.")
    found = tables("rank", "docs", "--query", "a pump leaks", "--level", "B1", "--qrels", write("qrels", "1\ta b\t1"))
    assert [row["id"] for row in found["results"]] == ["docs/a%20b.txt"]
    assert found["costs"][0]["map"] == 1


def test_a_run_may_name_files_without_folder_or_suffix(tables, write):
    write("docs/report0.txt", document(HARD, 0))
    write("docs/story0.txt", document(EASY, 0))
    results = tables("rank", "docs", "--run", write("run", RUN), "--level", "A1")["results"]
    assert [(row["id"], row["level"] is None) for row in results] == [
        ("story0", False),
        ("report0", False),
        ("report1", True),
    ]


def test_a_saved_classifier_grades_the_results(corpus, tables, refusal, write, levels):
    assert corpus("train", levels, "--label", "genre", "--save", "model.json").status == 0
    options = ("rank", levels, "--run", write("run", RUN), "--classifier")
    assert [row["level"] for row in tables(*options, "model.json", "--level", "story")["results"]] == [1, 2, 2]
    assert "did you mean 'story'" in refusal(*options, "model.json", "--level", "stori")
    assert "not a classifier" in refusal(*options, write("bad.json", '{"version": 1}'), "--level", "story")
    assert "learnt from texts in en" in refusal(*options, "model.json", "--level", "story", "--lang", "fr")


@pytest.mark.parametrize(
    ("run", "qrels", "message"),
    [
        ("q Q0 story0 1 2 x\nq story1\n", "q 0 story0 1", "run:2: a line must be: QUERY Q0"),
        ("q Q0 story0 1 nan x\n", "q 0 story0 1", "run: no line of the form"),
        ("q Q0 other 1 2 x\n", "q 0 story0 1", "none of its documents"),
        (RUN, "z 0 story0 1", "no query is judged"),
        (RUN, "q 0 story0 0", "no document is judged relevant"),
        (RUN, "q 0 Story-0 1", "the same ids?"),
    ],
)
def test_wrong_runs_and_judgements(refusal, write, levels, run, qrels, message):
    assert message in refusal(
        "rank", levels, "--run", write("run", run), "--qrels", write("qrels", qrels), "--level", "2"
    )


def test_longer_queries_are_found_to_do_worse(tables, refusal, write):
    asked = write("q.jsonl", lines({"id": n, "text": f"Where is the {'old ' * (n % 2 * 3)}door?"} for n in range(12)))
    qrels = write("qrels", "".join(f"{n} 0 {'ab'[n % 2]} 1\n" for n in range(12)))
    run = write("run", "".join(f"{n} Q0 a 1 2 x\n{n} Q0 b 2 1 x\n" for n in range(12)))
    found = tables("queries", asked, "--run", run, "--qrels", qrels, "--plot", "a.png")
    assert [row["average_precision"] for row in found["queries"]] == [1, 0.5] * 6
    assert next(row["r"] for row in found["correlations"] if row["measure"] == "sent_length") == -1
    assert "too few queries" in refusal("queries", asked, "--run", run, "--qrels", qrels, "--only", "id=1,2")
    documents = write(
        "d.jsonl", lines([{"id": "a", "text": "The door is red."}, {"id": "b", "text": "The old door is old."}])
    )
    assert "nothing to explain" in refusal("queries", asked, "--documents", documents, "--qrels", qrels)
