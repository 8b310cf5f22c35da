import pytest

import checker
from checker.readers import read_string
from tests.samples import conllu

TREE = conllu("vis//NOUN/0/root de//ADP/4/case le//DET/4/det capot//NOUN/1/nmod")


def test_a_contraction_is_one_token_as_it_was_written():
    (block,) = read_string(TREE.replace("2\tde", "2-3\tdu" + "\t_" * 8 + "\n2\tde"), "a.conllu").blocks
    assert (block.text, [(word.head, word.relation) for word in block.given]) == (
        "vis du capot",
        [(0, "root"), (2, "case"), (0, "nmod")],
    )


def test_trees_and_breaks_are_taken_as_given():
    tree = conllu("Stop//VERB/0/root .//PUNCT/1/punct Il//PRON/5/nsubj est/être/AUX/5/aux:pass rouge//ADJ/1/parataxis")
    (sentence,) = checker.check(text="# sent_id = 1\n" + tree, input_format="conllu", lang="fr").files[0].sentences
    assert [(f.rule, f.text, f.line, f.column, f.end_line) for f in sentence.findings] == [
        ("passive-voice", "est rouge", 5, 3, 6)
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\tADP\t", " ADP ", "line 2: a CoNLL-U line"),
        ("\t1\tnmod", "\t9\tnmod", "line 4: the head '9'"),
        ("\t1\tnmod", "\t2\tnmod", "form a cycle"),
        ("ADP", "P", "'P' is not a Universal Dependencies tag"),
        ("3\tle", "1\tle", "is a blank line missing"),
        ("2\tde", "2-9\tdu" + "\t_" * 8 + "\n2\tde", "the range 2-9"),
    ],
)
def test_a_fault_is_placed(old, new, cause):
    with pytest.raises(checker.CxcheckError, match=f"a.conllu: .*{cause}"):
        read_string(TREE.replace(old, new), "a.conllu")
