"""Rewrites training sentences into shapes that manuals have and corpora lack, in any language."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

from checker.syntax.tokens import CODE
from training.trees import Tree, Word, ancestry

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


def without_complements(tree: Tree, rng: Random) -> None:
    """End a sentence with a long subject on its verb. A verb so placed is easily taken for a noun or a participle."""
    subject = _leading_subject(tree)
    if subject is None or subject.head is None or subject.head.tag != "VERB" or len(tree.phrase(subject)) < 7:
        return
    verb = subject.head
    kept = tree[: tree.index(verb) + 1]
    if (
        tree[-1].text == "."
        and not tree.children(verb, "xcomp", "ccomp")
        and all(w is verb or w.head in kept for w in kept)
    ):
        tree[-1].attach(verb, "punct")
        tree[:] = [*kept, tree[-1]]


def _leading_subject(tree: Tree) -> Word | None:
    """The main verb's subject, if it opens the sentence."""
    above = ancestry(tree[0])
    return above[-2] if len(above) > 1 and above[-2].dep.startswith("nsubj") else None


def _swap_subject(tree: Tree, subject: Word, phrase: Tree, dep: str) -> None:
    old, new = tree.phrase(subject), phrase.clone()
    if old[-1] is tree[len(old) - 1]:
        next(word for word in new if word.head is None).attach(subject.head, dep)
        tree[: len(old)] = new
        capitalise(tree)


def _agreement(tree: Tree, noun: Word) -> tuple[object, ...]:
    features = noun.feats or {}
    return features.get("Number"), features.get("Gender"), features.get("Case"), bool(tree.children(noun, "conj"))


class _LongSubjects:
    """Swaps a subject for a long noun phrase from another sentence."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self._phrases = defaultdict(list)
        for tree in trees:
            for noun in tree:
                is_bare = noun.tag == "NOUN" and noun.feats and noun.dep in ("nsubj", "nsubj:pass", "obj")
                if is_bare and tree.children(noun, "acl", "conj", "nmod") and not tree.children(noun, "case"):
                    phrase = tree.phrase(noun)
                    if 9 <= len(phrase) <= 22 and len(phrase) == tree.index(phrase[-1]) - tree.index(phrase[0]) + 1:
                        self._phrases[_agreement(tree, noun)].append(phrase)

    def __call__(self, tree: Tree, rng: Random) -> None:
        subject = _leading_subject(tree)
        if subject is None or subject.tag != "NOUN" or len(tree) - len(tree.phrase(subject)) > 14:
            return
        if phrases := self._phrases.get(_agreement(tree, subject)):
            _swap_subject(tree, subject, rng.choice(phrases), subject.dep)
            if rng.random() < 0.4:
                without_complements(tree, rng)


class ClausalSubjects:
    """Swaps a subject for a complement clause from another sentence. The language says which of each will do."""

    def __init__(
        self, trees: Sequence[Tree], can_be_subject: Callable[[Tree, Word], bool], can_give_way: Callable[[Word], bool]
    ) -> None:
        self._can_give_way = can_give_way
        found = ((tree.phrase(word), word) for tree in trees for word in tree if word.dep in ("xcomp", "ccomp"))
        self._clauses = [
            clause
            for clause, head in found
            if 3 <= len(clause) <= 18
            and clause[-1].tag != "PUNCT"
            and head.tag != "AUX"
            and can_be_subject(clause, head)
        ]

    def __call__(self, tree: Tree, rng: Random) -> None:
        subject = _leading_subject(tree)
        if subject and self._can_give_way(subject):
            _swap_subject(tree, subject, rng.choice(self._clauses), subject.dep.replace("nsubj", "csubj"))


def common_rewrites(trees: Sequence[Tree]) -> list[Rewrite]:
    return [
        (_LongSubjects(trees), 0.2),
        (without_complements, 0.1),
        (as_heading, 0.03),
        (with_code, 0.07),
        (without_final_mark, 0.07),
        (in_capitals, 0.015),
        (with_straight_quotes, 0.05),
    ]
