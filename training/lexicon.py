"""Builds `lexicon.npz` from a dictionary, treebank lemmas and word vectors."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from checker.syntax.lexicon import LONGEST_ENDING, UNKNOWN, Entry, word_key
from checker.syntax.tokens import letters_alike, plain_spelling
from training.corpus import sentences
from training.dictionary import Dictionary, Reading, vectors_of
from training.project import Project, command_line, open_project
from training.trees import read_treebank
from training.vectors import commonest_first, source_rows, word_vectors

_CLOSED = ("DET", "PRON", "ADP", "SCONJ", "CCONJ", "AUX", "ADV")


def edit(word: str, lemma: str) -> tuple[int, str]:
    shared = letters_alike(word, lemma)
    return len(word) - shared, lemma[shared:]


def corpus_counts(project: Project) -> Counter[str]:
    files = (sentences(project.data / name, project) for name in project.config["text"])
    return Counter(word.lower() for file in files for words in file for word in words)


def lemma_popularity(counts: Counter[str], dictionary: Dictionary) -> Counter[tuple[str, str]]:
    """How common each (lemma, tag) is, judged by those of its forms that belong to no other lemma."""
    popularity: Counter[tuple[str, str]] = Counter()
    for word, count in counts.items():
        lemmas = {(reading.lemma, reading.tag) for reading in dictionary.get(word, ())}
        for lemma in lemmas:
            popularity[lemma] += count * 100 if len(lemmas) == 1 else 1
    return popularity


def treebank_lemmas(project: Project) -> dict[str, dict[str, str]]:
    """word → tag → its usual lemma."""
    counts = Counter(
        (word.lower, word.tag, plain_spelling(word.lemma).lower())
        for name in project.config["lemma_treebanks"]
        for tree in read_treebank(project.data / name, project.tokenizer)
        for word in tree
        if word.tag in (*_CLOSED, "NOUN", "ADJ", "VERB")
    )
    lemmas: dict[str, dict[str, str]] = defaultdict(dict)
    for (word, tag, lemma), _ in counts.most_common():
        lemmas[word].setdefault(tag, lemma)
    return lemmas


def make_entry(word: str, readings: list[Reading], usual: dict[str, str], noun_forms: list[str]) -> Entry:
    """`readings` come likeliest first. Any noun may be read as a verb in `noun_forms`."""

    def joined(name: str, values: Iterable[str]) -> list[str]:
        found = sorted(set(values) - {""})
        return [" ".join([name, *found])] if found else []

    verbs = [reading for reading in readings if reading.verb_form]
    frames = (verbs or readings)[0].frames if readings else frozenset()
    clues = [
        *joined("tags", (reading.tag for reading in readings)),
        *joined("forms", (reading.verb_form for reading in verbs)),
        *joined("persons", (reading.inflection for reading in verbs)),
        *joined("agreement", (reading.inflection for reading in readings if not reading.verb_form)),
        *joined("frames", frames - {"que"}),
        *(["takes que"] if any("que" in reading.frames for reading in readings) else []),
    ]
    lemmas: dict[tuple[str, str], str] = {}
    for reading in sorted(readings, key=lambda reading: reading.lemma != usual.get(reading.tag)):
        # A verb form is listed only where its lemma differs from the tag's first.
        if lemmas.setdefault((reading.tag, ""), reading.lemma) == reading.lemma:
            continue
        if reading.verb_form and (lemmas[reading.tag, ""], reading.verb_form) not in {
            (v.lemma, v.verb_form) for v in verbs
        }:
            lemmas.setdefault((reading.tag, reading.verb_form), reading.lemma)
    for tag, lemma in usual.items():
        if tag in _CLOSED or not readings:
            lemmas[tag, ""] = lemma
    forms = {reading.verb_form for reading in verbs}
    forms.update(noun_forms if any(reading.tag == "NOUN" for reading in readings) and not verbs else ())
    return Entry(
        clues,
        sorted(forms) if readings else None,
        [(tag, form, *edit(word, lemma)) for (tag, form), lemma in lemmas.items()],
    )


def ending_entries(dictionary: Dictionary) -> dict[str, Entry]:
    """For guessing: the usual way to the lemma from each ending."""
    counts: Counter[tuple[str, str, tuple[int, str]]] = Counter()
    for word, readings in dictionary.items():
        for lemma, tag in {(r.lemma, r.tag) for r in readings if r.tag in ("NOUN", "ADJ", "VERB")}:
            change = edit(word, lemma)
            for length in range(max(change[0], 1), min(LONGEST_ENDING, len(word) - 2) + 1):
                counts["*" + word[-length:], tag, change] += 1
    usual: dict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
    for (ending, tag, change), count in counts.most_common():
        if count >= 8:
            usual[ending].setdefault(tag, change)
    return {ending: Entry([], None, [(t, "", *c) for t, c in sorted(tags.items())]) for ending, tags in usual.items()}


def main() -> None:
    project = open_project(command_line(__doc__).parse_args())
    dictionary = project.dictionary
    counts = corpus_counts(project)
    popularity = lemma_popularity(counts, dictionary)
    usual = treebank_lemmas(project)
    entries = ending_entries(dictionary)
    for word in sorted({*dictionary, *usual}):
        readings = sorted(dictionary.get(word, []), key=lambda reading: -popularity[reading.lemma, reading.tag])
        entries[word] = make_entry(word, readings, usual.get(word, {}), project.config.get("nouns_as_verbs", []))
    vocab = vectors_of(project.config["vectors"])
    sources = source_rows(vocab)
    ranked = commonest_first(sources, project.language, counts)
    vectors, vector_rows = word_vectors(np.asarray(vocab.vectors.data), sources, ranked, entries)

    # Where two words share a hash, the one with a vector is the commoner, and wins.
    words = {word_key(word): word for word in [*entries, *reversed(vector_rows)]}
    keys = sorted(words)
    distinct = {json.dumps(UNKNOWN): 0}
    rows = [distinct.setdefault(json.dumps(entries.get(words[key], UNKNOWN)), len(distinct)) for key in keys]
    np.savez_compressed(
        project.shipped / "lexicon.npz",
        key_steps=np.diff(keys, prepend=0).astype(np.uint32),
        entry_rows=np.array(rows, np.min_scalar_type(len(distinct))),
        vector_rows=np.array([vector_rows.get(words[key], 0) for key in keys], np.uint16),
        entries=np.frombuffer("\n".join(distinct).encode(), np.uint8),
    )
    vectors.save(project.work)
    print(f"{len(keys)} words, {len(distinct)} distinct entries")


if __name__ == "__main__":
    main()
