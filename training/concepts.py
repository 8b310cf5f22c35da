"""Builds `wordnet.json.xz`: the commonest nouns and verbs, their number of senses, and the nouns' place in WordNet.

French and Russian words reach WordNet's synsets through the linked lexicons.
"""

import json
import lzma
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordfreq import word_frequency

from checker.corpus.wordnet import FORMAT_VERSION
from checker.syntax.tokens import plain_spelling
from training.project import Project, command_line, open_project

#: Synsets, by their offset in WordNet 3.0.
ENTITY, ABSTRACTION = "00001740-n", "00002137-n"
#: How many fit in 150 KB.
NOUNS, VERBS = 17_000, 4_500
#: In the data folder's `lexicons/`. A language without any is WordNet's own.
LINKED = {"fr": ("fr_wiktionary_wordnet", "fr_wolf"), "ru": ("ru_wiktionary_wordnet",)}
_KINDS = {"noun": "n", "verb": "v"}

#: For a lemma and its kind, its synsets, with the main one first.
Senses = dict[tuple[str, str], list[str]]


def rows(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text(encoding="latin-1").splitlines() if line[0] != " "]


def english_senses(folder: Path) -> Senses:
    return {
        (lemma, kind): [f"{offset}-{kind}" for offset in rest[-int(count) :]]
        for name, kind in _KINDS.items()
        for lemma, _, count, *rest in rows(folder / f"index.{name}")
    }


def linked_senses(lexicons: list[Path], folder: Path) -> Senses:
    """The links are automatic and unordered. The main sense is the one that most lexicons give, then the most used."""
    uses: Counter[str] = Counter()
    for key, offset, _, count in rows(folder / "index.sense"):
        uses[f"{offset}-n"] += int(count) * ("%1" in key)
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in lexicons:
        for line in lzma.decompress(path.read_bytes()).decode().splitlines()[1:]:
            synset, lemma = line.split("\t")
            if synset[-1] in _KINDS.values():
                votes[plain_spelling(lemma.replace("\u0301", "")), synset[-1]][synset] += 1
    return {word: sorted(found, key=lambda s: (-found[s], -uses[s], s)) for word, found in votes.items()}


def commonest(senses: Senses, kind: str, wanted: int, project: Project) -> dict[str, list[str]]:
    lemmas = [lemma for lemma, its_kind in senses if its_kind == kind and lemma.isalpha() and lemma.islower()]
    lemmas.sort(key=lambda lemma: (-word_frequency(lemma, project.language), lemma))
    return {lemma: senses[lemma, kind] for lemma in sorted(lemmas[:wanted])}


def hyponyms(folder: Path) -> dict[str, list[str]]:
    """Each class of nouns hangs from its first hypernym. Instances, which are names, are left out."""
    below = defaultdict(list)
    for offset, *rest in rows(folder / "data.noun"):
        if "@" in (pointers := rest[: rest.index("|")]):
            below[f"{pointers[pointers.index('@') + 1]}-n"].append(f"{offset}-n")
    return below


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments = parser.parse_args()
    project, folder = open_project(arguments), arguments.wordnet
    lexicons = [project.data / "lexicons" / f"{name}.tsv.xz" for name in LINKED.get(project.language, ())]
    senses = linked_senses(lexicons, folder) if lexicons else english_senses(folder)
    below = hyponyms(folder)
    classes = {synset for synsets in below.values() for synset in synsets} | {ENTITY}
    words: dict[str, dict[str, int]] = defaultdict(dict)
    for lemma, synsets in commonest(senses, "n", NOUNS, project).items():
        if main_sense := next((synset for synset in synsets if synset in classes), None):
            words[main_sense][lemma] = len(synsets)

    def outline(synset: str, depth: int) -> Iterator[tuple[int, dict[str, int]]]:
        under = [line for child in below[synset] for line in outline(child, depth + 1)]
        if under or words[synset]:
            yield depth, words[synset]
            yield from under

    table = {
        "version": FORMAT_VERSION,
        "abstract": list(outline(ABSTRACTION, 1)),
        "concrete": [line for top in below[ENTITY] if top != ABSTRACTION for line in outline(top, 1)],
        "verbs": {lemma: len(synsets) for lemma, synsets in commonest(senses, "v", VERBS, project).items()},
    }
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    size = (project.shipped / "wordnet.json.xz").write_bytes(lzma.compress(text.encode()))
    print(f"{sum(map(len, words.values()))} nouns, {size // 1000} KB")


if __name__ == "__main__":
    main()
