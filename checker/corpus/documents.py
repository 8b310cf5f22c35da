"""The measures of a whole document: Karlgren's, Kane's, and the means of its sentences' features."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean, pstdev

import numpy as np

from checker.complexity.formulas import Counts, formulas
from checker.corpus.chains import chain_sizes
from checker.corpus.cues import RELATIONS
from checker.corpus.measuring import COLUMNS, Wording
from checker.corpus.running import Found
from checker.corpus.tiling import tiles
from checker.corpus.wordnet import DEEPEST, wordnet
from checker.difficulty.levels import file_difficulty
from checker.syntax.vocabulary import UNLISTED, rarities

#: None for a mean over nothing, such as the abstractness of a text without nouns.
Measures = dict[str, float | None]

KARLGREN = ("words", "type_token_ratio", "word_length", "sent_length", "digits", "synt_depth", "skips")
_TAGS = "ADJ ADP ADV AUX CCONJ DET NOUN NUM PART PRON PROPN SCONJ VERB".split()
POS_SHARES = tuple(f"pos_{tag.lower()}" for tag in _TAGS)
_VOCABULARY = ("NOUN", "VERB", "ADJ", "ADV")
_CONTENT = (*_VOCABULARY, "PROPN")
#: Words in the moving window that frees the type-token ratio from the text's length.
_WINDOW = 50
#: Nouns follow the topic, and the other classes the style.
_RARITIES = {"rarity": _VOCABULARY, "noun_rarity": ["NOUN"], "verb_rarity": ["VERB"], "modifier_rarity": ["ADJ", "ADV"]}
#: The rarity from which a word is in each band: powers of ten below the commonest words.
_BANDS = {"uncommon_words": 1.0, "rare_words": 1.7, "very_rare_words": 2.4}


def sentence_means(found: Sequence[Found]) -> dict[str, float]:
    """Each feature's mean. Word lengths and formulas are those of the text as a whole."""
    values = np.array([each.sentence.values for each in found])
    totals = dict(zip(COLUMNS, values.sum(axis=0).tolist(), strict=True))
    words = round(totals["sent_length"])
    counted = Counts(len(found), words, totals["sent_chars"], totals["sent_syllables"], totals["long_words"])
    weighted = values[:, COLUMNS.index("word_length")] @ values[:, COLUMNS.index("sent_length")]
    return (
        {"sentences": len(found), "words": words}
        | {name: total / len(found) for name, total in totals.items()}
        | {"word_length": float(weighted) / (words or 1), "word_syllables": counted.syllables / (words or 1)}
        | formulas(counted, found[0].text.language)
    )


def terms_of(found: Sequence[Found]) -> list[str]:
    return [lemma for each in found for lemma in _lemmas(each.sentence.wording, _CONTENT)]


def difficulty_of(found: Sequence[Found]) -> float:
    length = COLUMNS.index("sent_length")
    levels = [(each.sentence.wording.difficulty, each.sentence.values[length], each.block.kind) for each in found]
    return file_difficulty(levels) or 0.0


def document_measures(found: Sequence[Found]) -> Measures:
    text, means = found[0].text, sentence_means(found)
    wordings: list[Wording] = [each.sentence.wording for each in found]
    words, sentences = means["words"] or 1, len(found)
    forms = [form for wording in wordings for form in wording.forms]
    tags = Counter(tag for wording in wordings for tag in wording.tags)
    relations = Counter(relation for wording in wordings for relation in wording.relations)
    uses = Counter(lemma for wording in wordings for lemma in _lemmas(wording, _VOCABULARY))
    digits = sum(sum(map(str.isdigit, block.text)) for block in text.blocks)
    return {
        "sentences": sentences,
        "words": means["words"],
        "difficulty": difficulty_of(found),
        "type_token_ratio": len({*forms}) / len(forms) if forms else None,
        "moving_ttr": _moving_ttr(forms),
        "hapaxes": _mean(count == 1 for count in uses.values()),
        "digits": 1000 * digits / text.size,
        "asides": sum(block.text.count(mark) for block in text.blocks for mark in ";–—") / sentences,
        "length_deviation": pstdev(len(wording.forms) for wording in wordings),
        # Each sentence's root has no link either, and is no sign of trouble.
        "skips": max(0, means["sent_length"] - means["synt_links"] - 1),
        "tiles": tiles(terms_of(found)),
        **{name: tags[tag] / (len(forms) or 1) for name, tag in zip(POS_SHARES, _TAGS, strict=True)},
        **_rarity(wordings, text.language),
        **_meaning(wordings, text.language),
        **{f"cue_{relation}": 1000 * relations[relation] / words for relation in RELATIONS},
        **_cohesion(wordings, text.language, words),
        **means,
    }


def matrix(documents: Sequence[Measures], names: Sequence[str]) -> np.ndarray:
    """A row for each document. A missing value is NaN."""
    return np.array([[measures[name] for name in names] for measures in documents], float)


def _lemmas(wording: Wording, tags: Sequence[str]) -> list[str]:
    return [lemma for lemma, tag in zip(wording.lemmas, wording.tags, strict=True) if tag in tags]


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None


def _moving_ttr(forms: Sequence[str]) -> float | None:
    """Covington and McFall's: the mean ratio over every window."""
    window = Counter(forms[:_WINDOW])
    types = [len(window)]
    for leaving, entering in zip(forms, forms[_WINDOW:], strict=False):
        window[entering] += 1
        window[leaving] -= 1
        if not window[leaving]:
            del window[leaving]
        types.append(len(window))
    return fmean(types) / min(_WINDOW, len(forms)) if forms else None


def _rarity(wordings: Sequence[Wording], language: str) -> Measures:
    """Over distinct words: a topic's rare word is learnt once, however often it comes."""
    table = rarities(language)
    found = {
        (lemma, tag): min(table.get(lemma, UNLISTED), table.get(form, UNLISTED))
        for wording in wordings
        for form, lemma, tag in zip(wording.forms, wording.lemmas, wording.tags, strict=True)
        if tag in _VOCABULARY and form.isalpha()
    }
    by_class = {name: _mean(r for (_, tag), r in found.items() if tag in tags) for name, tags in _RARITIES.items()}
    return by_class | {name: _mean(r >= start for r in found.values()) for name, start in _BANDS.items()}


def _meaning(wordings: Sequence[Wording], language: str) -> Measures:
    known = wordnet(language)
    nouns, verbs = ([lemma for wording in wordings for lemma in _lemmas(wording, [tag])] for tag in ("NOUN", "VERB"))
    listed = [known.nouns[lemma] for lemma in nouns if lemma in known.nouns]
    senses = [noun.senses for noun in listed] + [known.verbs[lemma] for lemma in verbs if lemma in known.verbs]
    return {
        "abstractness": _mean(1 - noun.depth / DEEPEST for noun in listed),
        "abstract_nouns": _mean(noun.is_abstract for noun in listed),
        "familiarity": _mean(senses),
        "wordnet_coverage": len(senses) / len(nouns + verbs) if nouns or verbs else None,
    }


def _cohesion(wordings: Sequence[Wording], language: str, words: float) -> Measures:
    nouns = [_lemmas(wording, ("NOUN", "PROPN")) for wording in wordings]
    sizes = chain_sizes(nouns, language)
    return {
        "chains": len(sizes),
        "chain_density": sum(sizes) / words,
        "chain_length": _mean(sizes),
        "noun_overlap": _mean(not {*before}.isdisjoint(after) for before, after in pairwise(nouns)),
    }
