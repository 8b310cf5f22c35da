from pathlib import Path

import pytest

from checker.ud import RELATIONS, TAGS
from training.corpus import sentence_key, written_examples
from training.project import Project
from training.reviews import Reviews
from training.trees import Tree, Word


def unparsed(words):
    return Tree(Word(text, "NOUN", {"Case": "Nom"}, "dep") for text in words)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_reviews_still_fit_our_tokens_and_are_trees(language):
    project = Project(language, Path(), Path())
    reviews = Reviews(project)
    sentences = written_examples(project.sources / "examples" / "subjects.txt", project)
    trees = list(map(unparsed, reviews.among(sentences)))
    assert len(trees) > len(sentences) / 3
    for tree in trees:
        assert reviews.impose(tree)
        assert tree.is_sound()
        assert all(word.tag in TAGS and word.dep.partition(":")[0] in RELATIONS for word in tree)


def test_a_review_drops_the_features_that_it_puts_in_doubt(tmp_path, monkeypatch):
    words = ("бак", "воды", "течь")
    (tmp_path / "reviewed.tsv").write_text(f"{sentence_key(words)}\tNOUN,obj,3 NOUN,nmod,1 VERB,root,0\n")
    monkeypatch.setattr(Project, "sources", tmp_path)
    reviews, tree = Reviews(Project("ru", Path(), Path())), unparsed(words)
    assert reviews.impose(tree)
    assert tree.heads() == [2, 0, 2]
    assert [word.feats for word in tree] == [None, {"Case": "Nom"}, None]
    assert not reviews.impose(unparsed(("другой", "бак", "воды")))
