"""docs/corpus.md says what the commands do."""

import re
import shlex

from checker.corpus.features import ALL_FEATURES
from tests.corpus.texts import EASY, HARD, VARIED, document, graded, lines
from tests.samples import ROOT

MANUAL = (ROOT / "docs/corpus.md").read_text(encoding="utf-8")


def test_every_command_runs(cxcheck, corpus, write):
    for seed in range(4):
        for genre in ("news", "steps"):
            write(f"manuals/{genre}/{seed}.md", document(VARIED, f"{genre}{seed}", sentences=30))
            write(f"old/{genre}/{seed}.txt", document(HARD, seed))
            write(f"new/{genre}/{seed}.txt", document(EASY, seed))
    write("graded.jsonl", lines(graded()))
    write("queries.jsonl", lines({"id": n, "text": document(VARIED, n, sentences=1)} for n in range(10)))
    write("qrels.txt", "".join(f"{n} 0 story{n} 1\n" for n in range(10)))
    write("run.txt", "".join(f"{n} Q0 story{m} {m + 1} {10 - m} x\n" for n in range(10) for m in range(10)))
    write("unit3.txt", "committee\n")
    commands = "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)).splitlines()
    assert len(commands) > 15
    for command in commands:
        _, first, *rest = shlex.split(command)
        status, _, err = corpus(*rest) if first == "corpus" else cxcheck(first, *rest, "--jobs", "1")
        assert status == 0, f"{command}: {err}"


def test_every_measure_is_defined(tables, levels):
    defined = MANUAL + (ROOT / "docs/dimensions.md").read_text(encoding="utf-8")
    names = tables("profile", levels)["documents"][0].keys() - {"language"}
    assert [name for name in names if f"`{name}`" not in defined and not name.startswith(("pos_", "cue_"))] == []
    assert f"{len(ALL_FEATURES)} features" in MANUAL
