"""French rewrites of training sentences: rare tenses, instructions and clausal subjects."""

from collections.abc import Sequence
from random import Random

from training.dictionary import Dictionary, verb_features
from training.trees import Tree, Word
from training.variants import Rewrite, capitalise, respell

_ELIDED = {"n'": "ne", "s'": "se", "c'": "ce", "j'": "je", "l'": "le", "m'": "me", "qu'": "que"}
_CONJUNCTIONS = ("lorsque", "lorsqu'", "quand", "si")
_VOWELS = tuple("aeéêèiouyh")


def rewrites(dictionary: Dictionary, trees: Sequence[Tree]) -> list[Rewrite]:
    return _Variants(dictionary, trees).rewrites()


class _Variants:
    def __init__(self, dictionary: Dictionary, trees: Sequence[Tree]) -> None:
        self._dictionary = dictionary
        self._spellings: dict[tuple[str, str, str], tuple[str, dict[str, str]]] = {}
        for word, readings in dictionary.items():
            for reading in readings:
                if reading.verb_form:
                    key = (reading.lemma, reading.verb_form, reading.inflection)
                    self._spellings.setdefault(key, (word, verb_features(reading)))
        self._clauses = [clause for tree in trees for word in tree if (clause := _subject_clause(tree, word))]

    def rewrites(self) -> list[Rewrite]:
        return [
            (self._in_another_tense, 0.09),
            (self._as_another_instruction, 0.25),
            (self._with_clausal_subject, 0.03),
            (self._with_subjunctive, 0.15),
        ]

    def _inflect(self, tree: Tree, verb: Word, form: str, inflection: str) -> None:
        found = self._spellings.get((verb.lemma, form, inflection))
        if found is None:
            return
        spelling, features = found
        if form == "Ind.Past" and any(reading.verb_form == "Ind.Pres" for reading in self._dictionary[spelling]):
            return  # nothing in the sentence would tell "finit" from the present
        respell(verb, spelling)
        verb.feats = features
        before = tree[tree.index(verb) - 1]
        if before.lower in _ELIDED and not spelling.startswith(_VOWELS):
            respell(before, _ELIDED[before.lower])

    def _in_another_tense(self, tree: Tree, rng: Random) -> None:
        tense = rng.choice(["Ind.Past", "Ind.Past", "Ind.Imp", "Ind.Fut", "Cnd.Pres"])
        for verb in tree:
            if verb.verb_form == "Ind.Pres":
                self._inflect(tree, verb, tense, _person(verb))
            elif verb.verb_form == "Sub.Pres" and tense == "Ind.Past":
                self._inflect(tree, verb, "Sub.Imp", _person(verb))

    def _as_another_instruction(self, tree: Tree, rng: Random) -> None:
        """Ouvrez, Ouvrir, Ouvre and Ouvrons."""
        root = next(word for word in tree if word.head is None)
        if root.verb_form not in ("Imp.Pres", "Inf") or root.lower == "veuillez":
            return
        verbs = [root, *(w for w in tree.children(root, "conj", "parataxis") if w.verb_form == root.verb_form)]
        if any(child.tag in ("PRON", "AUX") or child.lower in ("ne", "n'") or child.dep == "mark"
               for verb in verbs for child in tree.children(verb)):  # fmt: skip
            return  # these move when the mood changes
        others = [("Imp.Pres", "2pl")] * 3 if root.verb_form == "Inf" else [("Inf", "")] * 6
        form, inflection = rng.choice([*others, ("Imp.Pres", "2sg"), ("Imp.Pres", "1pl")])
        for verb in verbs:
            self._inflect(tree, verb, form, inflection)

    def _with_subjunctive(self, tree: Tree, rng: Random) -> None:
        """Turns "lorsque la pompe démarre" into "avant que la pompe démarre"."""
        mark = next((word for word in tree if word.lower in _CONJUNCTIONS and word.dep == "mark"), None)
        if mark is None or mark.head is None or mark.head.dep != "advcl" or tree.children(mark.head, "conj"):
            return
        verb = next((word for word in [*tree.children(mark.head, "aux", "cop"), mark.head] if word.is_finite), None)
        if (
            verb is None
            or verb.verb_form != "Ind.Pres"
            or (verb.lemma, "Sub.Pres", _person(verb)) not in self._spellings
        ):
            return
        self._inflect(tree, verb, "Sub.Pres", _person(verb))
        opener, tag = rng.choice([("pour", "ADP"), ("avant", "ADP"), ("sans", "ADP"), ("afin", "ADV")])
        place = tree.index(mark) + 1
        que = Word("qu'" if tree[place].lower.startswith(_VOWELS) else "que", "SCONJ", {}, "mark", mark.head)
        if opener == "afin":
            que.attach(mark, "fixed")
        respell(mark, opener)
        mark.tag = tag
        tree.insert(place, que)

    def _with_clausal_subject(self, tree: Tree, rng: Random) -> None:
        root = next(word for word in tree if word.head is None)
        subject = next(iter(tree.children(root, "nsubj")), None)
        if subject is None or not (subject.lower in ("cela", "ceci", "ça") or _is_abstract(subject)):
            return
        old = tree.phrase(subject)
        if old[0] is not tree[0] or old[-1] is not tree[len(old) - 1]:
            return
        clause = rng.choice(self._clauses).clone()
        next(word for word in clause if word.head is None).attach(root, subject.dep.replace("nsubj", "csubj"))
        tree[: len(old)] = clause
        capitalise(tree)


def _person(verb: Word) -> str:
    features = verb.feats or {}
    return features.get("Person", "") + ("pl" if features.get("Number") == "Plur" else "sg")


def _is_abstract(noun: Word) -> bool:
    return noun.tag == "NOUN" and noun.lower.endswith(("ion", "ment", "age", "ure", "ode", "ande"))


def _subject_clause(tree: Tree, head: Word) -> Tree | None:
    """An infinitive phrase or a subjunctive que-clause that could serve as a subject."""
    if head.dep not in ("xcomp", "ccomp") or head.tag == "AUX":
        return None
    is_infinitive = head.verb_form == "Inf" and not tree.children(head, "mark", "aux")
    is_subjunctive = any(word.verb_form == "Sub.Pres" for word in [head, *tree.children(head, "aux", "cop")])
    if not (is_subjunctive or (is_infinitive and tree.index(head) % 6 == 0)):  # infinitives are far commoner
        return None
    phrase = tree.phrase(head)
    well_opened = is_infinitive or phrase[0].lower in ("que", "qu'")
    return phrase.clone() if well_opened and 3 <= len(phrase) <= 16 and phrase[-1].tag != "PUNCT" else None
