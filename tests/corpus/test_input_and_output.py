import csv
import gzip
import io
import lzma
import subprocess
import sys
from pathlib import Path

import pytest

from checker.cli import progress
from checker.corpus import running
from checker.corpus.measuring import Measurer
from checker.corpus.texts import typed_text
from tests.corpus.texts import EASY, HARD, document, graded, lines
from tests.samples import ROOT

FRENCH = "La pompe est sous la table de la cuisine. Nous la nettoyons chaque été avec une brosse très douce. " * 2


@pytest.mark.parametrize(
    ("name", "encode"),
    [
        ("a.jsonl.xz", lambda text: lzma.compress(text.encode())),
        ("a.jsonl.gz", lambda text: gzip.compress(text.encode("utf-8-sig"))),
        ("a.JSONL", lambda text: ("\n" + text).replace("\n", "\r\n\r\n").encode("utf-16")),
        ("a.ndjson", lambda text: text.encode("cp1252")),
    ],
)
def test_records_as_people_save_them(tables, write, name, encode):
    text = lines([{"id": 1, "level": 2.0, "text": FRENCH}])
    clean = tables("features", write("clean/a.jsonl", text))
    assert tables("features", write(name, encode(text))) == clean
    assert (clean["sentences"][0]["id"], clean["sentences"][0]["label"]) == ("1", "2")


def test_a_wrong_line_is_named_and_the_others_are_read(corpus, write):
    path = write("a.jsonl", lines([{"text": "We see it."}]) + "{oops\n[1]\n" + lines([{"body": "We go."}]))
    status, out, err = corpus("features", path, "--columns", "id,text", "--format", "csv")
    assert (status, out) == (2, "id,text\na.jsonl:1,We see it.\n")
    assert [line.split(": ")[1] for line in err.splitlines()] == ["a.jsonl:2", "a.jsonl:3", "a.jsonl:4"]
    assert "--text (the fields are: body)" in err


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl.xz", b"not xz", "a.jsonl.xz: damaged"),
        ("a.jsonl.xz", lzma.compress(b'{"text": "caf\xe9"}'), "must be in UTF-8"),
        ("a.jsonl", "no\n" * 50, "too many wrong lines"),
        ("a.jsonl", "", "no text to measure"),
        ("a.csv", "id,text\n1,We go.\n", "give records as JSON Lines"),
    ],
)
def test_wrong_files(refusal, write, name, content, message):
    assert message in refusal("features", write(name, content))


def test_labels_come_from_folders_files_or_paths(tables, write):
    write("a/news/2020/x.md", document(EASY, 0))
    write("a/tales.jsonl", lines([{"text": document(EASY, 1)}]))
    write("a/loose.txt", document(EASY, 2))
    write("b/a/y.txt", document(HARD, 0))

    def labels(*paths):
        return [row["label"] for row in tables("profile", *paths)["documents"]]

    assert labels("a") == ["", "news", "tales"]
    assert labels("a/news", "b") == ["news", "b"]
    assert labels("a/news/2020/x.md", "b/a/y.txt") == ["2020", "a"]
    assert labels("a", "b/a") == ["a", "a", "a", "b/a"]


def test_choosing_texts_fields_and_blocks(tables, write, levels):
    rows = tables("features", levels, "--by", "document", "--only", "level=2", "--only", "group=0,3")["documents"]
    assert [row["id"] for row in rows] == ["report0", "report3"]
    path = write("a.jsonl", lines([{"title": "The pump", "body": "We see the pump."}]))
    assert len(tables("features", path, "--text", "title,body")["sentences"]) == 2
    (row,) = tables("features", path, "--text", "title,body", "--blocks", "paragraph")["sentences"]
    assert (row["line"], row["text"]) == (3, "We see the pump.")


@pytest.mark.parametrize("command", ["fit", "profile", "compare", "genres", "train", "select"])
def test_mixed_languages_are_refused(refusal, write, command):
    write("mix/a.txt", FRENCH)
    write("mix/b.txt", document(HARD, 0))
    assert "mix languages: 1 in en, such as 'mix/b.txt'; 1 in fr" in refusal(command, "mix")


def test_a_stray_is_left_out_and_features_only_warns(corpus, write):
    path = write("a.jsonl", lines([*graded(), {"id": "stray", "text": FRENCH}]))
    status, out, err = corpus("profile", path, "--format", "csv")
    assert (status, out.count("\n")) == (0, 21)
    assert "not in en: 1, such as 'stray'" in err
    status, out, err = corpus("features", path, "--by", "document", "--format", "csv")
    assert (status, out.count("\n"), "mix languages" in err) == (0, 22, True)


def test_texts_are_read_only_as_rows_are_needed(monkeypatch):
    monkeypatch.setattr(running, "BATCH", 1000)
    texts = (typed_text("We see the door.", str(number), "en") for number in range(1000))
    next(running.Runner().sentences(texts, 1000, Measurer()))
    assert int(next(texts).id) < 20


def test_batches_change_nothing(tables, levels, monkeypatch):
    whole = tables("profile", levels)
    monkeypatch.setattr(running, "BATCH", 500)
    assert tables("profile", levels) == whole


def test_progress_reaches_its_total():
    seen = []
    texts = [typed_text(f"We see {number} doors.\n\nThey are red.", "a", "en") for number in range(3)]
    list(running.Runner(on_progress=lambda *step: seen.append(step)).sentences(texts, 3, Measurer()))
    assert seen == sorted(seen)
    assert seen[-1][0] == pytest.approx(seen[-1][1], abs=1)


def test_rows_reach_a_pipe_while_the_bar_is_drawn(corpus, levels, monkeypatch):
    monkeypatch.setattr(progress, "_SHOW_AFTER", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = corpus("features", levels, "--format", "csv", "--by", "document")
    assert (out.count("\n"), "story0" in err, "cxcheck" in err) == (21, False, True)


def test_users_text_stays_text(corpus, write):
    path = write("a.jsonl", lines([{"id": "=cmd()\x1b[2J", "level": -1, "text": "@home we see the door."}]))
    (row,) = csv.DictReader(io.StringIO(corpus("features", path, "--format", "csv").out))
    assert (row["id"][:6], row["label"], row["text"][:3]) == ("'=cmd(", "-1", "'@h")
    assert "\x1b" not in corpus("features", path).out + row["id"]


def test_the_suffix_of_the_output_sets_the_format(corpus, levels):
    assert corpus("profile", levels, "--output", "out.csv", "--table", "groups").out == ""
    assert Path("out.csv").read_text().startswith("label,documents,")


@pytest.mark.skipif(sys.platform == "win32", reason="needs file modes")
def test_a_private_output_stays_private(corpus, levels, write):
    Path(write("out.csv", "old")).chmod(0o600)
    corpus("profile", levels, "--output", "out.csv", "--table", "groups")
    assert Path("out.csv").read_text().startswith("label,")
    assert Path("out.csv").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--output", "levels.jsonl"], "would overwrite a file that is being read"),
        (["--output", "no/out.csv"], "its folder does not exist"),
        (["--plot", "a.gif"], "must end in .png"),
        (["--table", "grups"], "did you mean 'groups'"),
        (["--columns", "wrds", "--format", "csv"], "did you mean 'words'"),
        (["--label", "genr"], "did you mean 'genre'"),
        (["--only", "level=9"], "no text to measure matches --only"),
    ],
)
def test_wrong_options(refusal, levels, options, message):
    assert message in refusal("profile", levels, *options)


def test_a_failed_run_keeps_the_old_output(refusal, write, levels):
    refusal("features", levels, "--columns", "nothing", "--output", write("out.csv", "old"))
    assert Path("out.csv").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["levels.jsonl", "out.csv"]


def test_features_loads_no_heavy_library(write):
    script = f"""import sys; sys.path.insert(0, {str(ROOT)!r}); from checker.cli import main
status = main(["corpus", "features", "a.txt"])
sys.exit(status or sorted({{"scipy", "sklearn", "matplotlib", "bm25s"}} & {{*sys.modules}}) or 0)"""
    write("a.txt", "We see the door.")
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0
