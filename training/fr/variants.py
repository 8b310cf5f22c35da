"""French rewrites of training sentences: rare tenses, instructions and clausal subjects."""

from collections.abc import Sequence
from random import Random

from training.dictionary import Dictionary, verb_features
from training.fr.moods import MOOD_WEIGHT, WANT_SUBJUNCTIVE
from training.trees import Tree, Word
from training.variants import ClausalSubjects, Rewrite, capitalise, respell

_ELIDED = {"n'": "ne", "s'": "se", "c'": "ce", "j'": "je", "l'": "le", "m'": "me", "qu'": "que"}
_CONJUNCTIONS = ("lorsque", "lorsqu'", "quand", "si")
_GOVERNORS = """vérifier vérifier contrôler noter indiquer signaler penser croire constater confirmer signifier
    attendre éviter exiger empêcher souhaiter""".split()
_VOWELS = tuple("aeéêèiouyh")


def rewrites(dictionary: Dictionary, trees: Sequence[Tree]) -> list[Rewrite]:
    return [*_Inflections(dictionary).rewrites(), (ClausalSubjects(trees, _can_be_subject, _can_give_way), 0.03)]


class _Inflections:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._spellings: dict[tuple[str, str, str], tuple[str, dict[str, str]]] = {}
        for word, readings in dictionary.items():
            for reading in readings:
                if reading.verb_form:
                    key = (reading.lemma, reading.verb_form, reading.inflection)
                    self._spellings.setdefault(key, (word, verb_features(reading)))

    def rewrites(self) -> list[Rewrite]:
        return [
            (self._in_another_tense, 0.09),
            (self._as_another_instruction, 0.25),
            (self._with_subjunctive, 0.1),
            (self._as_complement, 0.025),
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

    def _as_complement(self, tree: Tree, rng: Random) -> None:
        """Puts a short statement after "Vérifiez que" or "Attendez que", in the mood that each takes."""
        root = next(word for word in tree if word.head is None)
        verb = next((word for word in [*tree.children(root, "aux", "cop"), root] if word.is_finite), None)
        is_simple = len(tree) < 18 and tree[0].tag == "DET" and not tree.children(root, "conj", "parataxis")
        if verb is None or verb.verb_form != "Ind.Pres" or not is_simple or not tree.children(root, "nsubj"):
            return
        lemma = rng.choice(_GOVERNORS)
        mood = "Sub.Pres" if lemma in WANT_SUBJUNCTIVE else "Ind.Pres"
        if (verb.lemma, mood, _person(verb)) not in self._spellings:
            return
        self._inflect(tree, verb, mood, _person(verb))
        verb.weight = MOOD_WEIGHT
        form, inflection = rng.choice([("Imp.Pres", "2pl"), ("Inf", ""), ("Ind.Pres", "3sg")])
        spelling, features = self._spellings[lemma, form, inflection]
        governor = Word(spelling, "VERB", features, "root", lemma=lemma)
        subject = [Word(rng.choice(["on", "elle"]), "PRON", None, "nsubj", governor)] if form == "Ind.Pres" else []
        tree[0].text = tree[0].lower
        root.attach(governor, "ccomp")
        tree[:0] = [*subject, governor, _que(tree[0], root)]
        capitalise(tree)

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
        verb.weight = MOOD_WEIGHT
        opener, tag = rng.choice([("pour", "ADP"), ("avant", "ADP"), ("sans", "ADP"), ("afin", "ADV")])
        place = tree.index(mark) + 1
        que = _que(tree[place], mark.head)
        if opener == "afin":
            que.attach(mark, "fixed")
        respell(mark, opener)
        mark.tag = tag
        tree.insert(place, que)


def _que(following: Word, clause: Word) -> Word:
    return Word("qu'" if following.lower.startswith(_VOWELS) else "que", "SCONJ", {}, "mark", clause)


def _person(verb: Word) -> str:
    features = verb.feats or {}
    return features.get("Person", "") + ("pl" if features.get("Number") == "Plur" else "sg")


def _can_give_way(subject: Word) -> bool:
    is_abstract = subject.tag == "NOUN" and subject.lower.endswith(("ion", "ment", "age", "ure", "ode", "ande"))
    return is_abstract or subject.lower in ("cela", "ceci", "ça")


def _can_be_subject(clause: Tree, head: Word) -> bool:
    """An infinitive phrase, or a que-clause in the subjunctive."""
    if head.verb_form == "Inf":
        return not clause.children(head, "mark", "aux") and len(clause) > 8  # short ones abound
    is_subjunctive = any(word.verb_form == "Sub.Pres" for word in [head, *clause.children(head, "aux", "cop")])
    return is_subjunctive and clause[0].lower in ("que", "qu'")
