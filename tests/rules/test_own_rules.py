"""The rule language, on a given tree so that the parser plays no part."""

import pytest

import checker
from tests.samples import conllu

TREE = conllu(
    """On//PRON/2/nsubj ouvre/ouvrir/VERB/0/root/Mood=Ind|Tense=Pres|VerbForm=Fin la/le/DET/4/det vanne//NOUN/2/obj
    du/de/ADP/6/case bac//NOUN/4/nmod afin//ADV/9/mark d'/de/ADP/7/fixed essayer//VERB/2/advcl/VerbForm=Inf
    .//PUNCT/2/punct"""
)


@pytest.fixture
def run(write):
    def run(body, **options):
        write("own/rule.yaml", "id: own\n" + body + ("" if "message:" in body else "\nmessage: m"))
        return list(
            checker.check(text=TREE, input_format="conllu", lang="fr", rules="own", select="own", **options).findings
        )

    return run


@pytest.mark.parametrize(
    ("body", "spans"),
    [
        ("match: {w: {text: on}}", ["On"]),
        ("match: {w: {text: de}}", ["du", "d'"]),
        ("match: {w: {lemma: ouvrir}}", ["ouvre"]),
        ("match: {w: {tag: VERB, features: {VerbForm: Inf}}}", ["essayer"]),
        ("match: {w: {tense: basic}}", ["ouvre"]),
        ("match: {w: {regex: 'v.+'}}", ["vanne"]),
        ("match: {w: {tag: NOUN, head: {tag: NOUN}}}", ["bac"]),
        ("match: {w: {tag: NOUN, not: {child: {dep: case}}}}", ["vanne"]),
        ("match: {w: {previous: {tag: DET}, next: {tag: ADP}}}", ["vanne"]),
        ("match: {w: {any: [{text: bac}, {dep: nsubj}]}}", ["On", "bac"]),
        ("match: {w: {phrase_words: 4}}\nreport: w.phrase", ["la vanne du bac"]),
        ("match: {w: {tag: VERB, head_distance: {above: 5}}}", ["essayer"]),
        ("match: {w: {depth: 0, words_before: 1, letters: 5}}", ["ouvre"]),
        ("match: {w: {tag: VERB, opens_with: {text: afin}}}", ["essayer"]),
        ("match: {w: {is_capitalised: true}}", ["On"]),
        ("match: {w: {phrase: [afin de, Afin d’essayer]}}", ["afin d' essayer"]),
        ("match: {a: {tag: DET}, b: {right_after: a}, c: {right_after: b, tag: ADP}}", ["la vanne du"]),
        ("match: {a: {text: bac}, b: {right_before: a}}", ["du bac"]),
        ("match: {v: {dep: root}, n: {child_of: v, after: v, tag: NOUN}}\nreport: n", ["vanne"]),
        ("match: {v: {dep: root}, n: {inside: v, tag: NOUN}}\nreport: n", ["vanne", "bac"]),
        ("match: {n: {text: bac}, h: {head_of: n, before: n}}\nreport: h", ["vanne"]),
        ("match: {v: {tag: VERB}, s: {child_of: v, dep: nsubj, count: 0}}", ["essayer"]),
        ("match: {nouns: {tag: NOUN, count: {at_least: 2}}}", ["vanne du bac"]),
        ("match: {v: {tag: VERB}}\nunless: {s: {child_of: v, dep: nsubj}}", ["essayer"]),
        ("match: {w: {text: bac}, sentence: {words: 9, block: paragraph, language: fr}}", ["bac"]),
        ("match: {w: {text: bac}, sentence: {block: step}}", []),
        ("match: {w: {text: bac}, sentence: {infinitive: {above: 0.1}, length: {below: 3}}}", ["bac"]),
        ("match: {w: {text: bac}, sentence: {synt_depth: {above: 3}}}", []),
        ("options: {banned: [bac, vanne]}\nmatch: {w: {text: [$banned, on]}}", ["On", "vanne", "bac"]),
        ("options: {a: $b, b: [bac]}\nmatch: {w: {text: $a}}", ["bac"]),
        ("match: {w: {regex: d’}}", ["d'"]),
        ("languages: [en]\nmatch: {w: {text: bac}}", []),
    ],
)
def test_patterns(run, body, spans):
    assert [finding.text for finding in run(body)] == spans


def test_messages_details_and_suggestions(run):
    body = """
options: {limit: 3}
match: {n: {dep: obj}}
message: {fr: "{n} ({n.phrase}) : {n.phrase_words} > {limit}", en: "{sentence.words} words"}
details: {words: "{n.phrase_words}", kind: object}
suggestions: {fr: "petite {n.lemma}", en: valve}
"""
    (finding,) = run(body)
    assert finding.message == "vanne (la vanne du bac) : 4 > 3"
    assert (finding.details, finding.suggestions) == ({"words": 4, "kind": "object"}, ["petite vanne"])
    assert [finding.message for finding in run(body, messages="ru")] == ["9 words"]


def test_each_part_comes_from_the_first_case_that_states_it(run):
    findings = run("""
match: {n: {tag: NOUN}}
message: plain
cases:
  - {when: {n: {dep: obj}}, severity: error}
  - {when: {d: {child_of: n, dep: det}}, severity: suggestion, message: "after {d}"}
""")
    assert [(f.severity, f.message) for f in findings] == [("error", "after la"), ("warning", "plain")]


def test_word_lists_load_from_the_folder(run, write):
    write("own/fr/tanks.txt", "# Cuves\nbac\n")
    assert [finding.text for finding in run("languages: fr\nmatch: {w: {lemma: $tanks}}")] == ["bac"]


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("severity: warnign\nmatch: {w: {tag: NOUN}}", 2, "did you mean 'warning'"),
        ("match:\n  w:\n    tags: NOUN", 4, "unknown key 'tags'; did you mean 'tag'"),
        ("match:\n  w:\n    tag:\n      - NOUN\n      - verb", 6, "did you mean 'VERB'"),
        ("match:\n  w: {dep: nsbj}", 3, "did you mean 'nsubj'"),
        ("match:\n  w: {tense: passé simpel}", 3, "did you mean 'passé simple'"),
        ("match:\n  w: {regex: '('}", 3, "not a valid regular expression"),
        ("match:\n  w: {text: afin de}", 3, "use 'phrase'"),
        ("match:\n  w: {depth: {above: deep}}", 3, "expected a number"),
        ("match:\n  w: {depth: $limit}", 3, "unknown option or word list 'limit'"),
        ("match:\n  a: {tag: NOUN}\n  b: {tag: VERB}", 4, "say where 'b' stands"),
        ("match:\n  a: {child_of: b}", 3, "unknown name 'b'"),
        ("match: {w: {tag: NOUN}}\nmessage:\n  fr: bon\n  en: '{x}'", 5, "unknown name 'x'"),
        ("match: {w: {tag: NOUN}}\nmatch: {w: {tag: VERB}}", 3, "stands twice"),
        ("match: &a {w: {tag: NOUN}}\nunless: *a", 3, "aliases"),
        ("match: {w: {tag: NOUN}\nreport: w", 3, "not valid YAML"),
        ("match: " + "[" * 100 + "]" * 100, 2, "nested deeper"),
        ("version: 2\nmatch: {w: {tag: NOUN}}", 2, "upgrade cxcheck"),
        ("match:\n  w: {text: c'est}", 3, "use 'phrase'"),
        ("match:\n  w: {features: {Tense: past}}", 3, "write 'Past'"),
        ("match:\n  w: {letters: {}}", 3, "expected a number"),
        ("languages: []\nmatch: {w: {tag: NOUN}}", 2, "expected at least one"),
        ("options: {a: $a}\nmatch: {w: {text: $a}}", 2, "stands for itself"),
        ("why: because", 1, "'match' is missing"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gives_its_file_line_and_cause(run, body, line, cause):
    with pytest.raises(checker.CxcheckError) as error:
        run(body)
    assert str(error.value).startswith(f"own/rule.yaml:{line}: ")
    assert cause in str(error.value)


def test_a_users_rule_replaces_ours(write):
    write("own/mine.yaml", "id: long-sentence\nmatch: {sentence: {words: {above: 1}}}\nmessage: mine")
    assert [f.message for f in checker.check(text="Fermez la vanne.", rules="own").findings] == ["mine"]


def test_rules_test_names_the_failing_example(cxcheck, write):
    examples = "examples:\n  fr:\n    flags:\n      - '[[On]] ouvre.'\n      - On [[ouvre]].\n    passes: [Ouvrez.]"
    write("own/on.yaml", f"id: on\nmatch: {{w: {{text: on}}}}\nmessage: m\n{examples}")
    run = cxcheck("rules", "test", "own")
    assert run.status == 1
    assert (
        run.out
        == "own/on.yaml:8: on: expected [[ouvre]] at 4, found [[On]] at 1 in: On ouvre.\nExamples: 2 right, 1 wrong\n"
    )
