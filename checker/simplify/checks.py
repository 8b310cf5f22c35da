"""What a candidate must show when it is parsed again."""

from collections import Counter
from collections.abc import Sequence

from checker.complexity.features import sentence_features
from checker.difficulty.model import difficulty_model
from checker.simplify.notions import is_a, those
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE

_PAIRS = (("(", ")"), ("[", "]"), ("«", "»"))


def is_balanced(s: Sentence) -> bool:
    """Every bracket and quotation that it opens, it closes."""
    marks = Counter(s.lower)
    return all(marks[opener] == marks[closer] for opener, closer in _PAIRS) and marks['"'] % 2 == 0


def is_well_formed(s: Sentence) -> bool:
    root = s.top_down[0]
    return s.heads.count(-1) == 1 and is_balanced(s) and is_a(s, "clause", root) and not is_a(s, "dependent", root)


def keeps_facts(old: Sentence, new: Sequence[Sentence]) -> bool:
    """Every number, name and span of code is still there, and as many negations and conditions."""

    def count(notion: str, sentences: Sequence[Sentence]) -> int:
        return sum(len(those(s, notion, s.indices)) for s in sentences)

    def spelling(s: Sentence, word: int) -> str:
        return s.text([word]) if s.lower[word] == CODE else s.lower[word]

    written = {form for s in new for word in s.indices for form in (spelling(s, word), s.lemmas[word].lower())}
    facts = those(old, "fact", old.indices)
    return all(spelling(old, word) in written or old.lemmas[word].lower() in written for word in facts) and all(
        count(notion, [old]) == count(notion, new) for notion in ("negation", "condition")
    )


def difficulty(s: Sentence) -> float:
    if not s.measures:
        s.measures = sentence_features(s)
    return difficulty_model(s.grammar.language).rate(s).level
