"""Whether a sentence is structurally simple, and its morphological pattern, after Baranova and Elipasheva."""

from checker.corpus.features import has_subject, is_clause
from checker.syntax.sentence import Sentence

_ENDS = (".", "!", "?")
_FEWEST_WORDS = 3
#: What each link adds to a sentence of one plain clause.
_COMPLICATIONS = {
    "parataxis": "parenthesis",
    "appos": "apposition",
    "vocative": "address",
    "discourse": "interjection",
    "orphan": "ellipsis",
    "dislocated": "dislocation",
}
#: These show a complication even where the tree has missed it.
_MARKS = {":", ";", "(", ")", "[", "]", "«", "»", '"', "..."}


def complications(s: Sentence) -> list[str]:
    """Nothing for a whole sentence of one clause. A list of nouns or adjectives is no complication."""
    root = s.top_down[0]
    found = [_COMPLICATIONS[relation] for relation in s.base_relations if relation in _COMPLICATIONS]
    if any(is_clause(s, word) for word in s.indices):
        found.append("subordinate clause")
    conjuncts = (word for word in s.indices if s.base_relations[word] == "conj")
    if len(s.verb_groups) > 1 or any(s.tags[word] == "VERB" or has_subject(s, word) for word in conjuncts):
        found.append("several predicates")
    if not _MARKS.isdisjoint(s.lower):
        found.append("punctuation")
    # It need not be a finite verb: Russian has no copula in the present, and French instructs in the infinitive.
    has_predicate = s.verb_groups or has_subject(s, root) or s.tags[root] == "VERB"
    is_whole = s.lower[-1] in _ENDS and s.text([0])[0].isupper() and s.words >= _FEWEST_WORDS
    if not (has_predicate and is_whole):
        found.append("fragment")
    return list(dict.fromkeys(found))


def morphology(s: Sentence, word: int) -> str:
    return "|".join(f"{name}={value}" for name, value in sorted(s.features[word].items()))


def pattern(s: Sentence, *, tags_only: bool) -> str:
    """Equal for two sentences whose words have the same tags and features, with the same marks between them."""
    last = len(s.tokens) - (s.lower[-1] == ".")  # an example is often typed without its full stop
    return " ".join(
        s.lower[word] if s.tags[word] == "PUNCT" else s.tags[word] + ("" if tags_only else f"({morphology(s, word)})")
        for word in range(last)
    )
