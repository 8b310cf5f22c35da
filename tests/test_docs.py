"""The manual's examples work as printed."""

import re

import checker
import checker.editors.component
from docs.make_rules import reference
from tests.samples import PASSIVE, ROOT, rules_in


def listings(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_rule_reference_is_current():
    assert (ROOT / "docs/rules.md").read_text(encoding="utf-8") == reference()


def test_the_readme_shows_real_output(cxcheck, monkeypatch):
    monkeypatch.chdir(ROOT)
    sessions = listings("README.md", "console")
    assert sessions
    for session in sessions:
        command, shown = session.split("\n", 1)
        assert cxcheck(*command.split()[2:]).out == shown


def test_the_sample_rule_passes_its_examples(cxcheck, write):
    write("style/rule.yaml", listings("docs/writing-rules.md", "yaml")[0])
    assert cxcheck("rules", "test", "style").out == "Examples: 2 right, 0 wrong\n"


def test_the_sample_settings_and_profile_load(write):
    write("cxcheck.toml", listings("docs/settings.md", "toml")[0])
    write("style/profiles/house.yaml", listings("docs/profiles.md", "yaml")[0])
    write("terms.txt", "")
    result = checker.check([write("a.txt", PASSIVE), write("reference/b.txt", PASSIVE)], profile="house")
    assert (rules_in(result), result.fails) == (["passive-voice"], True)


def test_the_python_examples_run(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    for listing in [*listings("docs/usage.md", "python"), *listings("docs/editors.md", "python")]:
        exec(listing, {})
    out = capsys.readouterr().out
    assert out.startswith("3 1 This subject has 11 words.")
    assert "('tank', 'obj')" in out
    assert "['passive-voice']" in out


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_sample_dictionaries_load(write):
    for suffix in ("yaml", "csv"):
        path = write(f"words.{suffix}", listings("docs/dictionaries.md", suffix)[0])
        assert rules_in(checker.check(text="The test commences now.", glossaries=path)) == ["banned-word"]


def test_the_readme_commands_run(cxcheck, write):
    page = (ROOT / "examples/pump.md").read_text(encoding="utf-8")
    for name in ("docs/a.md", "texts/a.md", "page.md"):
        write(name, page)
    opening = (ROOT / "README.md").read_text(encoding="utf-8").partition("\n## ")[0]
    commands = re.findall(r"`cxcheck ([^`]+)`", opening)
    assert len(commands) > 8
    for command in (command for command in commands if command not in ("lsp", "serve")):
        assert cxcheck(*command.split()).status in (0, 1), command
