"""What a candidate must show when it is parsed again."""

from collections import Counter
from collections.abc import Sequence

from checker.rules.patterns import Match
from checker.simplify.forms import agreement_of, agrees, finite_of
from checker.simplify.notions import is_a, those
from checker.simplify.parsed import Parsed
from checker.simplify.sites import children
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE

_PAIRS = (("(", ")"), ("[", "]"), ("«", "»"))
#: Two parses of nearly the same words give levels that differ by this much.
_NOISE = 0.15


def is_sound(old: Sentence, match: Match, parts: Sequence[Parsed]) -> bool:
    """Each transformation removes one trouble, so its result is easier unless the level has risen."""
    new = [part.sentence for part in parts]
    # Where the two parses disagree on the main verbs, one of them is wrong.
    heads = [old.top_down[0], *match.get("second", ()), *match.get("verb", ()), *match.get("link", ())]
    if not match.get("second") and not match.get("verb"):
        heads = [-1, *old.indices]  # a mark or a listed phrase showed the place, so the first tree was not relied on
    return (
        all(part.origins[part.sentence.top_down[0]] in heads for part in parts)
        and (all(map(_is_well_formed, new)) or (len(new) == 1 and not _is_well_formed(old)))
        and _keeps_facts(old, new)
        and max(s.measures["difficulty"] for s in new) <= old.measures["difficulty"] + _NOISE
    )


def is_one_sentence(s: Sentence) -> bool:
    """It closes what it opens, and hides no full stop that lacks its space."""
    glued = (word for word in s.indices if s.lower[word] == CODE and s.tokens[word][:2] not in s.block.code)
    return is_balanced(s) and not any(_is_glued(s.text([word])) for word in glued)


def _is_glued(text: str) -> bool:
    before, _, after = text.partition(".")
    return before.isalpha() and before[-1].islower() and after[:1].isupper() and after[1:].replace("'", "").islower()


def is_balanced(s: Sentence) -> bool:
    """Every bracket and quotation that it opens, it closes."""
    marks = Counter(s.lower)
    return all(marks[opener] == marks[closer] for opener, closer in _PAIRS) and marks['"'] % 2 == 0


def _is_well_formed(s: Sentence) -> bool:
    root = s.top_down[0]
    nouns = [word for word in children(s, root, "nsubj") if s.tags[word] == "NOUN"]
    return (
        s.heads.count(-1) == 1
        and is_balanced(s)
        and is_a(s, "clause", root)
        and not is_a(s, "dependent", root)
        # A noun after its verb that does not agree with it is an object, and the subject is lost.
        and all(agrees(s, finite_of(s, root), agreement_of(s, noun)) for noun in nouns if noun > root)
    )


def _keeps_facts(old: Sentence, new: Sequence[Sentence]) -> bool:
    """Every number, name, span of code, negation and condition is still there."""
    written = {form for s in new for word in s.indices for form in _spellings(s, word)}
    return (
        not any(written.isdisjoint(_spellings(old, word)) for word in those(old, "fact", old.indices))
        and sum(_count(s, "negation") for s in new) == _count(old, "negation")
        and sum(_count(s, "condition") for s in new) >= _count(old, "condition")
    )


def _spellings(s: Sentence, word: int) -> set[str]:
    return {s.text([word])} if s.lower[word] == CODE else {s.lower[word], s.lemmas[word].lower()}


def _count(s: Sentence, notion: str) -> int:
    """A run of words counts once."""
    words = those(s, notion, s.indices)
    return sum(word - 1 not in words for word in words)
