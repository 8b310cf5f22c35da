import pytest

import checker
from tests.samples import CLEAN, GERMAN, LONG_SUBJECT, PASSIVE, rules_in


def paths(result):
    return [file.path for file in result.files]


def test_init_writes_settings_that_load_and_never_overwrites(cxcheck, write, tmp_path):
    assert cxcheck("init").status == 0
    assert cxcheck(write("a.txt", LONG_SUBJECT)).status == 1
    uncommented = (
        (tmp_path / "cxcheck.toml")
        .read_text()
        .replace("# [", "[")
        .replace("# files", "files")
        .replace("# ignore", "ignore")
    )
    write("cxcheck.toml", uncommented)
    assert rules_in(checker.check(write("reference/b.txt", PASSIVE))) == []
    assert cxcheck("init").status == 2
    assert (tmp_path / "cxcheck.toml").read_text() == uncommented


def test_the_nearest_settings_above_each_file_hold(write):
    write("pyproject.toml", "[tool.cxcheck]\nignore = ['passive-voice']")
    write("strict/cxcheck.toml", "rules.passive-voice = 'error'")
    write("plain/pyproject.toml", "[project]\nname = 'other'")
    result = checker.check([write("plain/a.txt", PASSIVE), write("strict/deep/b.txt", PASSIVE)])
    assert [[f.severity for f in file.findings] for file in result.files] == [[], ["error"]]


def test_options_and_overrides_by_glob(write):
    write(
        "cxcheck.toml",
        "[rules.long-subject]\nmax_words = 1\n[[overrides]]\nfiles = ['old/**']\nrules.long-subject = 'off'",
    )
    result = checker.check([write("new/a.txt", "La vanne fuit."), write("old/b.txt", "La vanne fuit.")])
    assert [len(list(file.findings)) for file in result.files] == [1, 0]


def test_the_command_line_wins(write, cxcheck):
    write("other.toml", "ignore = ['passive-voice']\nfail-on = 'suggestion'\nmessages = 'ru'")
    write("a.txt", PASSIVE)
    assert cxcheck("a.txt", "--config", "other.toml").status == 0
    run = cxcheck("a.txt", "--config", "other.toml", "--select", "passive-voice")
    assert (run.status, "страдательный" in run.out) == (1, True)


def test_a_profile_extends_another(write):
    write("cxcheck.toml", "profile = 'house'\nrule-folders = ['style']")
    write("style/profiles/house.yaml", "extends: default\nrules:\n  long-subject: off\n  passive-voice: error")
    findings = checker.check(write("a.txt", f"{LONG_SUBJECT} {PASSIVE}")).findings
    assert [(f.rule, f.severity) for f in findings] == [("passive-voice", "error")]


def test_text_outside_the_listed_languages_is_not_checked(write):
    write("cxcheck.toml", "languages = ['en']")
    assert rules_in(checker.check(write("a.txt", PASSIVE))) == ["unsupported-language"]


def test_excludes_and_gitignore(write):
    write("cxcheck.toml", "exclude = ['drafts/']")
    write(".gitignore", "build/\n*.gen.md\n")
    write("docs/.gitignore", "!kept.gen.md\n")
    for name in (
        "docs/a.md",
        "docs/kept.gen.md",
        "docs/b.gen.md",
        "build/c.md",
        "drafts/d.md",
        ".hidden/e.md",
        "requirements.txt",
    ):
        write(name, CLEAN)
    assert paths(checker.check(".")) == ["docs/a.md", "docs/kept.gen.md"]
    assert paths(checker.check(["drafts/d.md", "docs/b.gen.md", "build"])) == ["docs/b.gen.md", "build/c.md"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("exclued = []", "exclued: unknown key 'exclued'; did you mean 'exclude'?"),
        ("[rules.long-sentense]", "unknown rule 'long-sentense'; did you mean 'long-sentence'?"),
        ("[rules.long-subject]\nmax_word = 3", "did you mean 'max_words'?"),
        ("[rules.long-subject]\nmax_words = 'many'", "rules.long-subject.max_words: expected a number"),
        ("ignore = ['passive']", "did you mean 'passive-voice'?"),
        ("profile = 'defaut'", "did you mean 'default'?"),
        ("languages = ['de']", "unknown language 'de'"),
        ("[[overrides]]\nignore = []", "'files' is missing"),
        ("[[overrides]]\nfiles = ['other/**']\nignore = ['pasive-voice']", "did you mean 'passive-voice'?"),
        ("version = 2", "upgrade cxcheck"),
        ("profile = ", "not valid TOML"),
    ],
)
def test_a_wrong_setting_is_named(cxcheck, write, settings, message):
    write("cxcheck.toml", settings)
    run = cxcheck(write("a.txt", CLEAN))
    assert (run.status, run.err.startswith("cxcheck: cxcheck.toml")) == (2, True)
    assert message in run.err


def test_a_gitignore_that_lists_what_is_allowed(write):
    write(".gitignore", "*\n!*/\n!*.md\n")
    write("docs/a.md", CLEAN)
    write("docs/b.txt", CLEAN)
    assert paths(checker.check(".")) == ["docs/a.md"]


def test_an_option_alone_does_not_switch_a_rule_on(write):
    write("cxcheck.toml", "select = ['adv-que']\n[[overrides]]\nfiles = ['*']\nrules.long-subject.max_words = 5")
    assert rules_in(checker.check(write("a.txt", LONG_SUBJECT))) == []


def test_no_profile_lets_unchecked_text_pass_in_silence(write):
    write("style/profiles/bare.yaml", "select: [long-subject]")
    assert checker.check(text=GERMAN, rules="style", profile="bare").fails


def test_init_does_not_hide_settings_in_pyproject(cxcheck, write, tmp_path):
    write("pyproject.toml", "[tool.cxcheck]")
    assert (cxcheck("init").status, (tmp_path / "cxcheck.toml").exists()) == (2, False)
