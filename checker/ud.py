"""The names that Universal Dependencies (version 2) defines."""

TAGS = tuple("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())

RELATIONS = tuple(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl fixed
    flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root
    vocative xcomp""".split()
)

FEATURES = tuple(
    """Abbr Animacy Aspect Case Definite Degree ExtPos Foreign Gender Mood NumForm NumType Number Person Polarity Poss
    PronType Reflex Tense Typo Variant VerbForm Voice""".split()
)

#: The tags of grammatical words.
FUNCTION_TAGS = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ")
#: The relations that attach a subordinate clause.
CLAUSES = ("acl", "advcl", "ccomp", "csubj")
