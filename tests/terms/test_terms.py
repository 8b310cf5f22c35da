import checker
from tests.samples import rules_in

FRENCH = """Ouvrez la vis de purge du circuit. Serrez les vis de purge. Nettoyez la vis de purge.
Les pompes à eau chauffent. Changez la pompe à eau. Lavez les pompes à eau à l'aide de savon.
Lisez l'en-tête. Copiez l'en-tête. Modifiez l'entête. Fermez le grand capot. Ouvrez le grand capot.
"""


def entries(text):
    return [line.partition("#")[0].strip(" -") for line in text.splitlines() if line.startswith(" ")]


def test_a_draft_lists_base_forms_and_groups_spellings(cxcheck, write):
    assert entries(cxcheck("terms", write("a.txt", FRENCH)).out) == ["pompe à eau", "vis de purge", "en-tête: [entête]"]


def test_the_draft_works_as_a_glossary(cxcheck, write):
    assert rules_in(checker.check(write("a.txt", FRENCH))) == ["noun-chain"]
    assert cxcheck("terms", "a.txt", "--output", "terms.yaml").status == 0
    assert [(f.rule, f.suggestions) for f in checker.check("a.txt", glossaries="terms.yaml").findings] == [
        ("term-variant", ["en-tête"])
    ]
    write("cxcheck.toml", 'glossaries = ["terms.yaml"]')
    assert entries(cxcheck("terms", "a.txt").out) == []


def test_a_draft_never_replaces_a_file(cxcheck, write, tmp_path):
    run = cxcheck("terms", write("a.txt", FRENCH), "--output", write("terms.yaml", "mine"))
    assert (run.status, (tmp_path / "terms.yaml").read_text()) == (2, "mine")


def test_russian_terms_come_in_the_nominative(cxcheck):
    text = "Замените топливные фильтры. Проверьте корпус топливного фильтра. Снимите топливный фильтр."
    assert "топливный фильтр" in entries(cxcheck("terms", "-", "--min-count", "1", stdin=text).out)


def test_part_of_one_longer_term_is_no_term(cxcheck):
    text = "Replace the fuel pump gasket. Clean the fuel pump gasket. Discard both fuel pump gaskets."
    assert entries(cxcheck("terms", "-", stdin=text).out) == ["fuel pump gasket"]
