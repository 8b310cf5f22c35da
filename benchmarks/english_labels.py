"""Turns the trees of spaCy's English pipelines into Universal Dependencies, closely enough to run our rules."""

from typing import Any

from checker.readers.blocks import GivenWord

_RENAMED = {
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "dobj": "obj",
    "dative": "iobj",
    "poss": "nmod:poss",
    "relcl": "acl:relcl",
    "prt": "compound:prt",
    "neg": "advmod",
    "npadvmod": "obl",
    "oprd": "xcomp",
    "predet": "det",
    "preconj": "cc",
    "quantmod": "advmod",
    "intj": "discourse",
    "nmod": "compound",
    "ROOT": "root",
}


def as_universal(doc: Any) -> list[GivenWord]:
    heads = [token.head.i for token in doc]
    labels = [_RENAMED.get(token.dep_, token.dep_) for token in doc]

    def promote(content: int, function: int, label: str, function_label: str) -> None:
        """UD hangs a function word from the content word that it introduces."""
        above = content if heads[function] == function else heads[function]
        heads[:] = [content if head == function else head for head in heads]
        heads[content], heads[function] = above, content
        labels[content], labels[function] = label, function_label

    for token in doc:
        own, head = token.i, heads[token.i]
        is_nominal = doc[heads[head]].pos_ in ("NOUN", "PROPN", "PRON", "NUM")
        if token.dep_ in ("pobj", "pcomp") and head == token.head.i and labels[head] in ("prep", "agent", "iobj"):
            names = (("advcl", "acl"), "mark") if token.dep_ == "pcomp" else (("obl", "nmod"), "case")
            promote(own, head, names[0][is_nominal], names[1])
    for token in doc:
        own, head = token.i, heads[token.i]
        has_filler = any(child.dep_ == "expl" for child in token.head.children)
        if token.dep_ in ("attr", "acomp") and head == token.head.i:
            if has_filler:
                labels[own] = "nsubj"
            elif token.head.lemma_ == "be":
                promote(own, head, labels[head], "cop")
            else:
                labels[own] = "xcomp"
        elif token.dep_ == "cc":
            heads[own] = next((other.i for other in doc[own:] if other.dep_ == "conj" and heads[other.i] == head), head)
    return [
        GivenWord(token.idx, token.idx + len(token), token.lemma_, token.pos_, _features(token), head, label)
        for token, head, label in zip(doc, heads, labels, strict=True)
    ]


def _features(token: Any) -> str:
    """Its finite verbs often lack a mood."""
    features = token.morph.to_dict()
    if features.get("VerbForm") == "Fin" and "Tense" in features:
        features["Mood"] = "Ind"
    return "|".join(f"{name}={value}" for name, value in features.items())
