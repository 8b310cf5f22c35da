from itertools import count

import pytest

import checker
from checker.rules.dictionaries import read_dictionary, word_lists
from tests.samples import rules_in

TBX_2 = """<?xml version="1.0" encoding="{encoding}"?>
<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif type="TBX"><text><body>
<termEntry><langSet xml:lang="en-GB">
  <tig><term>start</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote></tig>
  <ntig><termGrp><term>commence</term><termNote type="partOfSpeech">verb</termNote>
    <termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></termGrp></ntig>
</langSet>
<langSet xml:lang="fr"><tig><term>cycle</term>
<termNote type="administrativeStatus">supersededTerm-admn-sts</termNote></tig></langSet></termEntry>
<termEntry><langSet xml:lang="en"><tig><term>fuel <hi>pump</hi></term></tig></langSet></termEntry>
</body></text></martif>"""
TBX_3 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:m="http://www.tbxinfo.net/ns/min" style="dct"><text><body>
<conceptEntry><langSec xml:lang="en"><termSec><term>start</term></termSec>
  <termSec><term>commence</term><m:administrativeStatus>deprecatedTerm-admn-sts</m:administrativeStatus></termSec>
</langSec></conceptEntry>
<conceptEntry><langSec xml:lang="en"><termSec><term>fuel pump</term></termSec></langSec></conceptEntry>
</body></text></tbx>"""
TABLE = "Term,POS,Status,Replacement\nfuel pump,,,\ncommence,verb,Not approved,start\n"

SAME_DICTIONARY = [
    ("a.txt", "# Ours\nFuel pump\ncommence (v) -> start\n"),
    ("a.yaml", "version: 1\nlanguage: en\nterms: [fuel pump]\nbanned:\n  commence (v): start\nvariants:\n"),
    ("a.yml", "terms:\n  - fuel pump\nbanned:\n  - commence: {use: [start], note: Too formal.}\n"),
    ("a.csv", TABLE),
    ("a.CSV", "\ufeff" + TABLE.replace(",", ";").replace("\n", "\r\n")),
    ("a.csv", "sep=;\nOur words;;;\n;;;\n" + TABLE.replace(",", ";").upper().replace("START", "start") + ";;;\n"),
    ("a.tsv", TABLE.replace(",", "\t").encode("utf-16")),
    (
        "a.csv",
        'Terme;Définition;À remplacer par\nfuel pump;"two\nlines; and more";\ncommence;;start\n'.encode("cp1252"),
    ),
    ("a.csv", "Термин;Недопустимо\nfuel pump;\nstart;commence\n"),
    ("a.csv", "Do not use,Use,Term\ncommence,start,\n,,fuel pump\n"),
    ("a.tbx", TBX_2.format(encoding="UTF-8")),
    ("a.tbx", TBX_2.format(encoding="UTF-16").encode("utf-16")),
    ("a.xml", TBX_3),
]


@pytest.mark.parametrize(("name", "content"), SAME_DICTIONARY)
def test_every_format_gives_the_same_findings(write, name, content):
    result = checker.check(text="The fuel pump motor commences its cycle.", glossaries=write(name, content))
    assert [(f.rule, f.text, f.suggestions) for f in result.findings] == [("banned-word", "commences", ["starts"])]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("fuel pump\nword\noil\n", {"glossary": ["fuel pump", "word", "oil"]}),
        ('word,pos\nclose,"v, adj"\n', {"approved": ["close"]}),
        ("Word;Approved\nclose;yes\nshut;no\n", {"approved": ["close"], "banned": ["shut"]}),
        ("term,status\nvalve,approved\n", {"glossary": ["valve"]}),
        ("EN,FR\nvalve,vanne\n", {"glossary": ["valve"]}),
        ("term,language\nvalve,en-US\nvanne,French\nVentil,de\n", {"glossary": ["valve"]}),
        ("", {}),
    ],
)
def test_what_a_table_means(content, expected):
    lists = word_lists(read_dictionary(content, "a.csv"), "en")
    assert {name: [entry.value for entry in entries] for name, entries in lists.items() if entries} == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "close,v\nopen,v\n", "a.csv:1: this table has several columns and no header"),
        ("a.csv", "Mot étranger;Français\nmail;courriel\n", "a.csv:1: what does the first column hold?"),
        ("a.csv", "word,pos\nclose,vreb\n", "a.csv:2: unknown part of speech 'vreb'; did you mean 'verb'"),
        ("a.csv", "word,status\nclose,perhaps\n", "a.csv:2: unknown status 'perhaps'"),
        ("a.csv", 'term\n"' + "x" * 200_000, "a.csv: not a table that can be read"),
        ("a.yaml", "term: [a]", "a.yaml:1: unknown key 'term'; did you mean 'terms'"),
        ("a.yaml", "version: 2", "reads version 1 of the dictionary format"),
        ("a.tbx", "<tbx>\n<text>", "a.tbx:2: not well-formed XML"),
        ("a.xml", "<book/>", "a.xml: not a TBX file"),
        ("a.txt", "valve\n→ start", "a.txt:2: write a word before the arrow"),
    ],
    ids=count(),
)
def test_a_wrong_dictionary_is_named(cxcheck, write, name, content, message):
    run = cxcheck("-", "--glossary", write(name, content), stdin="Close the valve.")
    assert run.status == 2
    assert message in run.err


@pytest.mark.parametrize(
    "header",
    [
        "Ne pas écrire;Écrire",
        "Anglicisme;Français",
        "À éviter;À privilégier",
        "Terme interdit;Terme recommandé",
        "Mots à éviter;Mots à utiliser",
        "Mot banni;Alternative",
        "Words to avoid;Preferred wording",
        "Не писать;Рекомендуемый термин",
    ],
)
def test_the_many_headers_of_a_list_of_banned_words(header):
    lists = word_lists(read_dictionary(f"{header}\néquipement;appareil\n", "a.csv"), "fr")
    assert [(entry.value, entry.replacements) for entry in lists["banned"]] == [("équipement", ("appareil",))]
    assert not lists["approved"]


def test_a_list_of_ones_own_need_not_exist_in_every_language(write):
    write("style/ru/a1.txt", "кот\nесть\nсуп\nдома")
    write("cxcheck.toml", 'rule-folders = ["style"]\n[rules.lexical-minimum]\nseverity = "error"\nvocabulary = "$a1"')
    assert rules_in(checker.check(text="Новая машина стоит дорого.")) == ["lexical-minimum"]
    with pytest.raises(checker.CxcheckError, match="for 'en': unknown option or word list 'a1'"):
        checker.check(text="The new car costs a lot.")


def test_a_term_base_cannot_read_other_files(write, tmp_path):
    secret = tmp_path / write("secret.txt", "valve")
    text = f'<!DOCTYPE tbx [<!ENTITY e SYSTEM "{secret.as_uri()}">]><tbx><langSec><term>&e;</term></langSec></tbx>'
    assert "valve" not in str(list(read_dictionary(text, "a.tbx")))


def test_terms_match_with_their_adjectives_in_any_case(write):
    text = "Проверьте датчик давления топливной системы."
    assert rules_in(checker.check(text=text, glossaries=write("a.txt", "топливная система"))) == ["noun-chain"]
    assert rules_in(checker.check(text=text, glossaries=write("a.txt", "датчик давления"))) == []
    banned = write("a.txt", "топливная система → топливопровод")
    assert "banned-word" in rules_in(checker.check(text=text, glossaries=banned))


def test_unchecked_vocabulary_is_said(cxcheck, write):
    note = "Vocabulary was not checked"
    arguments = (write("a.txt", "Close the valve."), "--select", "unapproved-word")
    assert note in cxcheck(*arguments).out
    assert note in cxcheck(*arguments, "--format", "concise").err
    run = cxcheck(*arguments, "--glossary", write("words.yaml", "approved: [close (v), the]"))
    assert note not in run.out
    assert "“valve” is neither an approved word" in run.out
