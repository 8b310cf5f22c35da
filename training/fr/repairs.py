"""Mends the teacher's regular mistakes. It learnt from news and leaflets, not from manuals."""

from checker.syntax.tokens import CODE
from training.dictionary import Dictionary, Reading
from training.fr.adv_que import impose_readings
from training.fr.moods import correct_verb
from training.trees import Tree, Word

_OBJECT_CLITICS = {
    "-le": "obj",
    "-la": "obj",
    "-les": "obj",
    "-lui": "iobj",
    "-leur": "iobj",
    "-en": "iobj",
    "-y": "iobj",
}
#: Verbs that take être and can take an object, but whose passive is far rarer than their perfect.
_MOTION = {
    "aller",
    "arriver",
    "décéder",
    "demeurer",
    "entrer",
    "mourir",
    "naître",
    "partir",
    "rester",
    "tomber",
    "venir",
}
_IMPERSONAL = set("apparaître appartenir arriver convenir exister importer manquer produire rester résulter".split())
_CAN_OPEN = (":", "«", '"', "(", "—", "-", ";", ".", ")", "•", "*")


def conform(tree: Tree) -> None:
    """The treebanks' features are newer than the teacher's, and agree with them only on finite verbs."""
    for word in tree:
        if not word.is_finite:
            word.feats = None


def repair(tree: Tree, dictionary: Dictionary, source: str) -> bool:
    """Edit `tree` in place. False if it is beyond repair."""
    if not impose_readings(tree):
        return False
    for index, word in enumerate(tree):
        readings = dictionary.get(word.lower, [])
        verbs = [reading for reading in readings if reading.verb_form]
        capitalised = word.text.istitle() and index > 0 and tree[index - 1].text not in _CAN_OPEN
        if word.text == CODE or (capitalised and word.tag == "VERB" and _is_label(tree, index)):
            _make_name(tree, word)
        elif word.tag in ("VERB", "AUX") and verbs:
            correct_verb(tree, word, verbs)
            _correct_links(tree, word, verbs)
        elif word.lower in ("voici", "voilà"):
            word.feats = {}
        elif word.tag in ("VERB", "AUX") and readings:
            return False  # not a verb in any reading
        elif verbs and len(verbs) == len(readings) and word.lower.endswith("ez") and word.tag != "ADP":
            return False  # an imperative taken for something else
        elif word.lower in _OBJECT_CLITICS and word.dep in ("dep", "nsubj", "expl:subj"):
            word.dep = _OBJECT_CLITICS[word.lower]
    _find_real_subjects(tree)
    _find_inverted_subject(tree, has_one=source == "examples-subjects")
    return tree[0].lower != "quiconque" or bool(tree.children(tree[0], "acl"))


def _find_real_subjects(tree: Tree) -> None:
    """UD now calls the end of "il est utile de…" and "il existe…" a subject. The teacher's treebank was older."""
    for head in (word.head for word in tree if word.dep == "expl:subj" and word.lower.endswith("il") and word.head):
        if tree.children(head, "nsubj", "csubj") or not (tree.children(head, "cop") or head.lemma in _IMPERSONAL):
            continue
        for word in tree.children(head, "xcomp", "ccomp", "obj", "dep"):
            is_clause = bool(tree.children(word, "mark"))
            if is_clause or (word.dep in ("obj", "dep") and word.tag == "NOUN" and head.tag == "VERB"):
                word.dep, word.weight = "csubj" if is_clause else "nsubj", 2.0
                break


def _find_inverted_subject(tree: Tree, *, has_one: bool) -> None:
    """The teacher takes the subject of "Sont exclues les pièces d'usure" for an object."""
    root = next(word for word in tree if word.head is None)
    finite = next((word for word in [*tree.children(root, "aux"), root] if word.is_finite), None)
    if (
        finite is None
        or (finite.feats or {}).get("Person") != "3"
        or tree.children(root, "nsubj", "csubj", "expl:subj")
    ):
        return
    is_passive = bool(tree.children(root, "aux:pass"))
    nouns = [
        word for word in tree.children(root, "obj", "dep") if word.tag == "NOUN" and not tree.children(word, "case")
    ]
    # Help pages leave the subject out: "Affiche les options".
    if nouns and (has_one or is_passive):
        nouns[0].dep, nouns[0].weight = "nsubj:pass" if is_passive else "nsubj", 2.0


def _is_label(tree: Tree, index: int) -> bool:
    """A capitalised infinitive inside a sentence names a control: Cliquez sur Enregistrer."""
    return tree[index].verb_form == "Inf" and tree[index].head is not None and not tree[index - 1].text.isdigit()


def _make_name(tree: Tree, word: Word) -> None:
    word.tag, word.feats = "PROPN", {}
    for mark in tree.children(word, "mark"):
        if mark.tag == "ADP":
            mark.dep = "case"
    for child in tree.children(word, "obj", "obl", "xcomp"):
        child.dep = "nmod"
    if word.head and word.dep in ("xcomp", "advcl", "ccomp", "acl", "amod"):
        governed = "obl:arg" if tree.children(word, "case") else "obj"
        word.dep = governed if word.head.tag == "VERB" else "nmod"


def _is_clause(tree: Tree, verb: Word) -> bool:
    return not tree.children(verb, "det") if verb.verb_form == "Inf" else bool(tree.children(verb, "mark"))


def _correct_links(tree: Tree, verb: Word, readings: list[Reading]) -> None:
    # The teacher lacks the labels that were rare in its treebank.
    if verb.dep.startswith("nsubj") and _is_clause(tree, verb):
        verb.dep = verb.dep.replace("nsubj", "csubj")
    if verb.dep == "dep" and verb.lemma == "faire" and verb.head and verb.head.verb_form == "Inf":
        verb.dep = "aux:caus"
    if verb.verb_form == "Imp.Pres":
        for clitic in tree.children(verb, "nsubj", "expl:subj"):
            clitic.dep = "expl:comp"
    if verb.verb_form != "Part.Past":
        return
    frames = frozenset().union(*(reading.frames for reading in readings))
    auxiliaries = tree.children(verb, "aux")
    is_reflexive = any(child.lower in ("se", "s'") for child in tree.children(verb))
    never_passive = "être" in frames and ("transitive" not in frames or verb.lemma in _MOTION)
    is_state = verb.lemma == "situer" and not is_reflexive and not tree.children(verb, "obl:agent")
    if auxiliaries and (is_reflexive or never_passive or is_state):
        for word in tree.children(verb, "aux:pass", "nsubj:pass"):
            word.dep = "nsubj" if word.tag != "AUX" else "cop" if is_state else "aux:tense"
        verb.feats = {name: value for name, value in (verb.feats or {}).items() if name != "Voice"}
