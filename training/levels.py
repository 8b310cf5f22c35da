"""Builds `rules/LANG/level_1.txt` and `level_2.txt`: the commonest lemmas that are in use in every kind of text."""

import pickle
import random
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from checker.readers.blocks import Block, Slice
from checker.syntax.pipeline import pipeline
from checker.syntax.tokens import CODE, plain_spelling
from training.corpus import paragraphs
from training.paradigms import frequencies
from training.project import Project, command_line, open_project

#: Baranova and Elipasheva's two levels.
SIZES = (945, 840)
_WORDS_A_GENRE = 60_000
_NOT_WORDS = ("PROPN", "X", "SYM", "PUNCT", "INTJ")
_HEADER = "# Level {}: from wordfreq (CC BY-SA 4.0) and the open corpus, by training/levels.py.\n"

#: How often each (form, lemma, tag) was met.
Sample = Counter[tuple[str, str, str]]


def _sample(language: str, path: Path) -> Sample:
    texts = list(paragraphs(path))
    random.Random(0).shuffle(texts)
    sample: Sample = Counter()
    size = 0
    while texts and size < _WORDS_A_GENRE:
        text = texts.pop()
        for s in pipeline(language).sentences(Block("paragraph", text, [Slice(0, 0, len(text), is_literal=True)])):
            sample.update((s.lower[word], s.lemmas[word].lower(), s.tags[word]) for word in s.indices)
            size += sum(s.is_word)
    return sample


def _samples(project: Project) -> list[Sample]:
    saved = project.work / "genre-samples.pickle"
    if not saved.exists():
        paths = sorted((project.data / "corpus" / project.language).glob("*.jsonl.xz"))
        saved.write_bytes(pickle.dumps([sample for path in paths if (sample := _sample(project.language, path))]))
    samples: list[Sample] = pickle.loads(saved.read_bytes())
    return samples


def _scores(language: str, samples: list[Sample]) -> Counter[str]:
    """wordfreq counts forms, so each form is shared out between its lemmas as the parser read it."""
    shares: dict[str, float] = defaultdict(float)
    for form, share in frequencies(language).items():
        shares[plain_spelling(form)] += share
    pooled: Sample = sum(samples, Counter())
    forms: Counter[str] = Counter()
    for (form, _, _), count in pooled.items():
        forms[form] += count
    general: dict[str, float] = defaultdict(float)
    genres: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(samples))
    sizes = [sample.total() for sample in samples]
    for key, count in pooled.items():
        form, lemma, tag = key
        if tag not in _NOT_WORDS and form != CODE and lemma.replace("-", "").replace("'", "").isalpha():
            general[lemma] += shares[form.strip("'")] * count / forms[form]
            for genre, sample in enumerate(samples):
                genres[lemma][genre] += sample[key] / sizes[genre]
    # The median is nought for a word of one genre. The floor lets everyday words in, which our genres lack.
    floor = 1 / _WORDS_A_GENRE
    return Counter({lemma: general[lemma] ** 2 * (median(genres[lemma]) + floor) for lemma in general})


def main() -> None:
    project = open_project(command_line(__doc__).parse_args())
    # Model-written: abbreviations, names, rude words and the lemmatiser's slips.
    unwanted = (project.sources / "not-in-levels.txt").read_text(encoding="utf-8").split()
    scores = _scores(project.language, _samples(project))
    ranked = [lemma for lemma, _ in scores.most_common() if lemma not in unwanted]
    for level, size in enumerate(SIZES, 1):
        lemmas, ranked = ranked[:size], ranked[size:]
        path = Path(__file__).parent.parent / "rules" / project.language / f"level_{level}.txt"
        path.write_text(_HEADER.format(level) + "\n".join(sorted(lemmas)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
