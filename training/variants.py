"""Rewrites training sentences into shapes that manuals have and corpora lack, in any language."""

from collections.abc import Callable
from random import Random

from checker.syntax.tokens import CODE
from training.trees import Tree, Word

#: An edit in place, and the share of sentences on which it is tried.
Rewrite = tuple[Callable[[Tree, Random], None], float]


def respell(word: Word, text: str) -> None:
    """Change a word, keeping its capital. The teacher's state no longer describes it."""
    word.text = text[:1].upper() + text[1:] if word.text[0].isupper() else text
    word.state = -1


def capitalise(tree: Tree) -> None:
    tree[0].text = tree[0].text[0].upper() + tree[0].text[1:]


def with_code(tree: Tree, rng: Random) -> None:
    """Put a code placeholder in place of a name or a short noun phrase, or after a noun."""
    nouns = [w for w in tree if w.tag in ("NOUN", "PROPN", "X") and w.dep != "fixed" and not w.dep.startswith("flat")]
    for noun in rng.sample(nouns, min(len(nouns), rng.randint(1, 2))):
        children = tree.children(noun)
        if noun.tag != "NOUN" and not tree.children(noun, "flat"):
            noun.text, noun.tag, noun.feats = CODE, "PROPN", {}
        elif not all(child.dep in ("det", "case") and not tree.children(child) for child in children):
            continue
        elif rng.random() < 0.5:
            tree.insert(tree.index(noun) + 1, Word(CODE, "PROPN", {}, "nmod", noun))
        elif not any(child.dep == "case" and child.feats for child in children):  # "du" needs a noun
            tree[:] = [word for word in tree if not (word.head is noun and word.dep == "det")]
            noun.text, noun.tag, noun.feats, noun.state = CODE, "PROPN", {}, -1


def as_heading(tree: Tree, rng: Random) -> None:
    """Keep one noun phrase alone, without its article."""
    nouns = [word for word in tree if word.tag == "NOUN" and tree.children(word, "nmod", "amod")]
    if not nouns:
        return
    noun = rng.choice(nouns)
    phrase = tree.phrase(noun)
    phrase = Tree(phrase[phrase.index(noun) :])
    if len(phrase) <= 12 and not tree.children(noun, "cop") and all(w is noun or w.head in phrase for w in phrase):
        tree[:] = phrase
        noun.attach(None, "root")
        capitalise(tree)


def without_final_mark(tree: Tree, rng: Random) -> None:
    if len(tree) > 2 and tree[-1].tag == "PUNCT" and tree[-1].head and not tree.children(tree[-1]):
        tree.pop()
        if rng.random() < 0.3 and tree[0].tag != "PROPN":
            tree[0].text = tree[0].lower


def in_capitals(tree: Tree, rng: Random) -> None:
    if len(tree) < 25:
        for word in tree:
            word.text = word.text.upper()


def with_straight_quotes(tree: Tree, rng: Random) -> None:
    for word in tree:
        if word.text in ("«", "»"):
            word.text = '"'


COMMON: list[Rewrite] = [
    (as_heading, 0.03),
    (with_code, 0.07),
    (without_final_mark, 0.07),
    (in_capitals, 0.015),
    (with_straight_quotes, 0.05),
]
