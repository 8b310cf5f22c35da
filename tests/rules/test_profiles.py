"""The strict profiles pass compliant pages with no finding, and make each breach a warning."""

import pytest

import checker

COMPLIANT = {
    ("ste", "en"): """\
# Replace the fuel filter

The fuel filter element removes dirt from the fuel. It is installed below the tank. The valve is closed.

> **WARNING:** Do not smoke near the engine. Fuel can cause a fire.

1. Make sure that the engine is stopped.
2. Loosen the clamp on the inlet of the body of the filter.
3. Hold the bowl and turn the ring at the same time.
4. If the seal is damaged, replace it.
5. Apply grease to the mounting bolts.
6. Push the button. The lamp comes on.

NOTE: The bowl contains 0.5 l of fuel.
""",
    ("technical-fr", "fr"): """\
# Remplacer le filtre

La pompe envoie l'huile vers le moteur. La vanne est fermée.

**Attention :** ne pas toucher le tuyau. Le métal chaud peut brûler la peau.

1. Vérifier que la machine est éteinte.
2. Contrôler le niveau d'huile du moteur.
3. Si le joint est usé, remplacer le joint.
4. Appuyer sur le bouton. Le voyant s'allume.
""",
    ("technical-ru", "ru"): """\
# Замена фильтра

Насос подаёт масло в двигатель. Клапан закрыт.

ВНИМАНИЕ! Не трогайте трубу. Горячий металл может обжечь кожу.

1. Убедитесь, что клапан закрыт.
2. Если прокладка повреждена, замените прокладку.
3. Нажмите кнопку. Индикатор загорится.
""",
}
#: In the other languages, every profile takes the imperative.
ABROAD = {"en": "1. Close the valve.", "fr": "1. Fermez la vanne.", "ru": "1. Закройте клапан."}


@pytest.fixture
def findings(write):
    def findings(text, profile, lang, **options):
        return list(checker.check([write("page.md", text)], profile=profile, lang=lang, **options).findings)

    return findings


@pytest.mark.parametrize(("profile", "lang"), COMPLIANT)
def test_a_compliant_page_passes(findings, profile, lang):
    assert [(f.rule, f.text) for f in findings(COMPLIANT[profile, lang], profile, lang)] == []


@pytest.mark.parametrize(("profile", "own"), COMPLIANT)
def test_plain_steps_pass_in_the_other_languages(findings, profile, own):
    assert [f.rule for lang, text in ABROAD.items() if lang != own for f in findings(text, profile, lang)] == []


@pytest.mark.parametrize(
    ("profile", "lang", "text", "rules"),
    [
        ("ste", "en", "Replace the fuel pump pressure sensor.", "noun-chain"),
        ("ste", "en", "The pump has stopped.", "complex-tense"),
        ("ste", "en", "The pump is driven by the motor.", "passive-voice"),
        ("ste", "en", "1. The seal must be replaced.", "instruction-mood passive-voice"),
        ("ste", "en", "1. Perform an inspection of the valve.", "light-verb"),
        ("ste", "en", "1. Remove filter.", "missing-article"),
        ("ste", "en", "1. Before opening the cover, stop the pump.", "ing-form"),
        ("ste", "en", "1. Turn off the pump and open the cover.", "phrasal-verb several-instructions"),
        ("ste", "en", "1. Don't start the pump if it leaks.", "contraction late-condition"),
        ("ste", "en", "The lamp is green; the pump operates.", "semicolon"),
        ("ste", "en", "NOTE: You must keep the old seal.", "instruction-in-note"),
        ("ste", "en", "The pump stops. " * 7, "long-paragraph"),
        ("technical-fr", "fr", "1. Fermez la vanne.", "instruction-mood"),
        ("technical-fr", "fr", "1. Procéder à la vérification du niveau.", "light-verb"),
        ("technical-fr", "fr", "La pompe pourrait chauffer.", "complex-tense"),
        ("technical-fr", "fr", "Le joint a été remplacé.", "passive-voice"),
        ("technical-ru", "ru", "1. Открыть крышку.", "instruction-mood"),
        ("technical-ru", "ru", "1. Снимите фильтр и промойте корпус.", "several-instructions"),
        ("technical-ru", "ru", "Фильтр был заменён техником.", "passive-voice"),
    ],
)
def test_a_breach_is_a_warning(findings, profile, lang, text, rules):
    assert [(f.rule, f.severity) for f in findings(text, profile, lang)] == [(r, "warning") for r in rules.split()]


@pytest.mark.parametrize(("start", "limit"), [("", 25), ("NOTE: ", 25), ("1. ", 20), ("WARNING: ", 20)])
def test_ste_counts_a_parenthesis_as_one_word_and_a_label_as_none(findings, start, limit):
    def counts(words):
        text = f"{start}The lamp (on the left side) is {'very ' * (words - 5)}hot."
        return [f.details["words"] for f in findings(text, "ste", "en", select="long-sentence")]

    assert (counts(limit), counts(limit + 1)) == ([], [limit + 1])


@pytest.mark.parametrize(
    "label",
    [
        "WARNING: ",
        "**Caution:** ",
        "WARNING! ",
        "WARNING ",
        "DANGER - ",
        "⚠ Warning: ",
        "**Warning**\n\n",
        "- WARNING: ",
    ],
)
def test_a_warning_needs_its_command_first_and_its_risk(findings, label):
    def count(text):
        return len(findings(label + text, "ste", "en", select="safety-instruction"))

    assert count("Do not touch the pipe. It can burn you.") == 0
    assert count("Do not touch the pipe. Wear gloves.") == 1
    assert count("The pipe is hot. It can burn you. Wear gloves.") == 1


def test_one_warning_does_not_give_the_risk_of_another(findings):
    text = "WARNING: Wear gloves. The pipe is hot.\n\nWARNING: Wear goggles."
    assert [f.line for f in findings(text, "ste", "en")] == [3]


def test_a_warning_can_give_its_risk_in_a_second_paragraph(findings):
    text = "> [!WARNING]\n> Wear gloves.\n>\n> The `A1` pipe isn't cold.\n\n> [!CAUTION]\n> Wear goggles."
    found = [(f.rule, f.line, f.column) for f in findings(text, "ste", "en")]
    assert found == [("contraction", 4, 17), ("safety-instruction", 7, 3)]


def test_technical_french_can_be_imperative(findings, write):
    write("cxcheck.toml", '[rules.instruction-mood]\nmood = "imperative"\n')
    assert [f.text for f in findings("1. Fermez la vanne.\n2. Ouvrir le capot.", "technical-fr", "fr")] == ["Ouvrir"]


def test_an_unknown_mood_is_an_error(findings, write):
    write("cxcheck.toml", '[rules.instruction-mood]\nmood = "imperatif"\n')
    with pytest.raises(checker.CxcheckError, match=r"cxcheck\.toml.*imperatif"):
        findings("1. Fermez la vanne.", "technical-fr", "fr")


def test_only_sure_contractions_are_fixed(cxcheck, write, tmp_path):
    kept = "It's stopped. Isn't the lamp red? You'd better wait. Read the operator's manual."
    write("page.md", f"Don't wait. DON'T SMOKE. It's hot, and it won't start. It's been cold. {kept}\n")
    cxcheck("page.md", "--profile", "ste", "--select", "contraction", "--fix")
    fixed = "Do not wait. DO NOT SMOKE. It is hot, and it will not start. It has been cold."
    assert (tmp_path / "page.md").read_text() == f"{fixed} {kept}\n"


def test_a_dita_hazard_statement_is_one_warning(write):
    parts = (
        "<typeofhazard>Do not touch the fluid.</typeofhazard>\n<consequence>Hot fluid can cause burns.</consequence>"
    )
    path = write("a.dita", f"<task><hazardstatement><messagepanel>{parts}</messagepanel></hazardstatement></task>")
    assert not checker.check(path, profile="ste").fails
