"""Corrects the teacher's verb forms, where spelling or syntax settles them."""

from training.dictionary import Reading, verb_features
from training.fr.adv_que import QUE
from training.trees import Tree, Word

#: After que, only the words before it tell most subjunctives from the indicative.
MOOD_WEIGHT = 3.0
_BEFORE_SUBJUNCTIVE = set("pour afin avant sans moins condition pourvu peur crainte attendant supposer".split())
_BEFORE_INDICATIVE = set(
    "parce alors tandis dès pendant après depuis puisque fois tant maintenant ainsi mesure".split()
)
WANT_SUBJUNCTIVE = set(
    """accepter aimer attendre craindre demander désirer douter empêcher éviter exiger falloir importer imposer
    interdire nécessiter ordonner permettre pouvoir préconiser préférer recommander redouter refuser regretter
    requérir souhaiter suffire tolérer valoir veiller vouloir essentiel fréquent impératif important impossible
    indispensable inutile nécessaire normal obligatoire possible préférable rare souhaitable utile""".split()
)
_WANT_INDICATIVE = set(
    """affirmer annoncer assurer confirmer constater contrôler croire déclarer expliquer indiquer montrer noter observer
    oublier penser préciser rappeler remarquer savoir signaler signifier vérifier voir""".split()
)


def correct_verb(tree: Tree, verb: Word, readings: list[Reading]) -> None:
    """`readings` are the dictionary's for this word, as a verb."""
    readings = [reading for reading in readings if reading.lemma == verb.lemma] or readings
    forms = {reading.verb_form for reading in readings}
    wanted = verb.verb_form
    if verb.is_finite or wanted not in forms:
        wanted = _by_syntax(tree, verb, readings) or wanted
    if wanted not in forms:
        wanted = min(forms, key=lambda form: (not form.startswith("Ind"), form))
    options = [reading for reading in readings if reading.verb_form == wanted]
    feats = verb.feats or {}
    if wanted != verb.verb_form or verb.is_finite:
        same = [
            r for r in options if verb_features(r).items() >= {k: feats.get(k) for k in ("Person", "Number")}.items()
        ]
        verb.feats = verb_features((same or options)[-1])
    clause = verb.head if verb.tag == "AUX" and verb.head else verb
    if "Sub.Pres" in forms and verb.is_finite and any(mark.lower in QUE for mark in tree.children(clause, "mark")):
        verb.weight = MOOD_WEIGHT


def _by_syntax(tree: Tree, verb: Word, readings: list[Reading]) -> str | None:
    forms = {reading.verb_form for reading in readings}
    clause = verb.head if verb.tag == "AUX" and verb.head else verb
    while clause.dep == "conj" and clause.head and not tree.children(clause, "mark", "nsubj", "expl:subj"):
        clause = clause.head
    has_subject = bool(tree.children(clause, "nsubj", "csubj", "expl:subj"))
    if "Imp.Pres" in forms:
        # "Renvoie la valeur" may describe a function; "Ouvrez" and "Ouvrons" cannot.
        only_order = all(reading.inflection in ("1pl", "2pl") for reading in readings)
        if not has_subject and only_order and clause.dep not in ("acl:relcl",) and not tree.children(clause, "mark"):
            return "Imp.Pres"
        if not has_subject and verb.verb_form == "Imp.Pres":
            return None
    indicative = next((form for form in ("Ind.Pres", "Ind.Imp") if form in forms), None)
    if "Sub.Pres" in forms and indicative and verb.verb_form != "Part.Past":
        subjunctive = _wants_subjunctive(tree, clause)
        return None if subjunctive is None else "Sub.Pres" if subjunctive else indicative
    return indicative if has_subject and verb.verb_form == "Imp.Pres" else None


def _wants_subjunctive(tree: Tree, clause: Word) -> bool | None:
    """None where either mood can stand."""
    marks = tree.children(clause, "mark")
    marks += [word for mark in marks for word in tree.children(mark, "fixed")]
    if any(mark.lower in ("quoique", "quoiqu'") for mark in marks):
        return True
    # The teacher sometimes takes the que of "veillez à ce que" for a pronoun.
    pronouns = [word for word in tree.children(clause, "obj") if tree.children(clause, "obj")[1:]]
    que = next((word for word in marks + pronouns if word.lower in QUE), None)
    if que is None:
        return None if clause.dep == "acl:relcl" else False
    before = [word.lower for word in tree[: tree.index(que)]][-2:]
    previous = before[-1] if before else ""
    if before == ["si", "bien"]:
        return False
    if previous in _BEFORE_SUBJUNCTIVE or before == ["à", "ce"]:
        return True
    if que.dep == "fixed" and previous in ("bien", "encore"):
        return True
    if clause.dep == "conj" and clause.head:
        return _wants_subjunctive(tree, clause.head) or None
    if que.dep != "fixed" and clause.head and clause.head.lemma in WANT_SUBJUNCTIVE:
        return True
    if previous in _BEFORE_INDICATIVE or (clause.head and clause.head.lemma in _WANT_INDICATIVE):
        return False
    return None
