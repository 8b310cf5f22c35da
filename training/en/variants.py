"""English rewrites of training sentences: the telegraphic style of procedures, and clausal subjects."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from training.dictionary import Dictionary
from training.trees import Tree, Word
from training.variants import ClausalSubjects, Rewrite, capitalise, respell


def rewrites(dictionary: Dictionary, trees: Sequence[Tree]) -> list[Rewrite]:
    return [*_Variants(dictionary, trees).rewrites(), (ClausalSubjects(trees, _can_be_subject, _can_give_way), 0.1)]


class _Variants:
    def __init__(self, dictionary: Dictionary, trees: Sequence[Tree]) -> None:
        tags = {word: {reading.tag for reading in readings} for word, readings in dictionary.items()}
        transitive = {word.head.lemma.lower() for tree in trees for word in tree if word.dep == "obj" and word.head}
        # Each once, so that a verb which is usually a noun is drawn as often as "make".
        self._noun_like_verbs = sorted(verb for verb in transitive if {"NOUN", "VERB"} <= tags.get(verb, set()))
        nouns = {word.lower for tree in trees for word in tree if word.tag == "NOUN" and word.lower == word.lemma}
        self._mere_nouns = sorted(noun for noun in nouns if tags.get(noun) == {"NOUN"} and 3 < len(noun) < 9)
        self._short_verbs = sorted(word for word, known in tags.items() if "VERB" in known and len(word) == 3)

    def rewrites(self) -> list[Rewrite]:
        return [
            (_order_without_articles, 0.45),
            (_without_articles, 0.02),
            (self._with_another_verb, 0.2),
            (self._with_a_noun_as_verb, 0.12),
            (self._with_an_acronym, 0.02),
        ]

    def _with_another_verb(self, tree: Tree, rng: Random) -> None:
        verb = _order(tree)
        if verb and tree.children(verb, "obj") and not tree.children(verb, "compound:prt", "xcomp", "iobj", "ccomp"):
            verb.lemma = rng.choice(self._noun_like_verbs)
            respell(verb, verb.lemma)

    def _with_a_noun_as_verb(self, tree: Tree, rng: Random) -> None:
        """Trades make verbs that no dictionary has. The article shows them: "Torque the bolts"."""
        pairs = [
            pair for pair in pairwise(tree) if pair[0].verb_form == "Imp" and pair[1].lower in ("the", "all", "each")
        ]
        if pairs:
            verb = rng.choice(pairs)[0]
            verb.lemma = rng.choice(self._mere_nouns)
            respell(verb, verb.lemma)

    def _with_an_acronym(self, tree: Tree, rng: Random) -> None:
        """One that is spelt like a verb: "Each port has one LED"."""
        nouns = [word for word in tree if word.tag == "NOUN" and tree.children(word, "det", "nummod")]
        if nouns := [noun for noun in nouns if noun.feats == {"Number": "Sing"}]:
            respell(rng.choice(nouns), rng.choice(self._short_verbs).upper())


def _can_give_way(subject: Word) -> bool:
    return subject.lower in ("this", "that") or (
        subject.tag == "NOUN" and subject.lower.endswith(("ion", "ment", "ce"))
    )


def _can_be_subject(clause: Tree, head: Word) -> bool:
    opener = clause[0].lower
    # That-clauses are far commoner than the others.
    return opener in ("whether", "what", "how", "why", "where", "which") or (opener == "that" and len(clause) % 5 == 0)


def _order(tree: Tree) -> Word | None:
    return next((word for word in tree if word.head is None and word.verb_form == "Imp"), None)


def _order_without_articles(tree: Tree, rng: Random) -> None:
    if _order(tree):
        _without_articles(tree, rng)


def _without_articles(tree: Tree, rng: Random) -> None:
    was_capitalised = tree[0].text[0].isupper()
    tree[:] = [w for w in tree if not (w.dep == "det" and w.lower in ("the", "a", "an") and not tree.children(w))]
    if was_capitalised:
        capitalise(tree)
