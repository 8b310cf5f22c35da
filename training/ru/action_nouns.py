"""Russian action nouns, each with its perfective and imperfective verb."""

from collections import defaultdict

from training.paradigms import commonest, frequencies
from training.project import Project

_ACTION_ENDINGS = tuple("ание ение яние тие ация кция овка ировка ботка верка стройка грузка чистка".split())
#: Nouns of this shape that name a thing.
_THINGS = """здание помещение растение учреждение предприятие приложение сообщение значение расстояние станция
    функция акция секция нация авиация информация документация ситуация федерация"""
#: A noun's ending, and the endings that its verbs can have, likeliest first.
_SUFFIXES = {
    "ание": "ать", "ение": "ять ать", "ытие": "ывать", "ятие": "имать", "атие": "имать", "итие": "ивать",
    "ация": "ировать овать", "икация": "ицировать", "кция": "ктировать",
    "овка": "овать овить авливать овывать", "ботка": "ботать батывать", "верка": "верить верять",
    "стройка": "строить страивать", "грузка": "грузить гружать", "чистка": "чистить чищать",
}  # fmt: skip
#: The endings of a perfective and of its imperfective. Other pairs are told by the noun.
_PAIRS = [("дать", "давать"), ("знать", "знавать"), ("ать", "ывать"), ("овить", "авливать"), ("оить", "аивать")]


def action_nouns(project: Project) -> dict[str, str]:
    """Nouns with an action suffix whose stem also starts a verb."""
    lemmas = {(reading.lemma, reading.tag) for readings in project.dictionary.values() for reading in readings}
    stems = {lemma[:length] for lemma, tag in lemmas if tag == "VERB" for length in range(3, len(lemma))}
    aspects: dict[str, set[str]] = defaultdict(set)
    # The noun is built on the passive participle: удален, удаление; открыт, открытие.
    sources = defaultdict(list)
    for word, readings in project.dictionary.items():
        for reading in (reading for reading in readings if reading.tag == "VERB"):
            aspects[reading.lemma] |= reading.frames
            if reading.verb_form == "Part.Past" and reading.inflection.startswith("short"):
                sources[word.rstrip("аоы") + "ие"].append(reading.lemma)

    def verbs_of(noun: str) -> str:
        verbs = sources[noun] + [
            noun.removesuffix(suffix) + ending
            for suffix, endings in _SUFFIXES.items()
            if noun.endswith(suffix)
            for ending in endings.split()
        ]
        if noun.endswith("ение") and not sources[noun]:
            return ""  # spelling alone would pair деление with делать
        verbs = [verb for verb in verbs if verb in aspects]
        verbs += [v.removesuffix(a) + b for v in verbs if "perf" in aspects[v] for a, b in _PAIRS if v.endswith(a)]
        in_use = [verb for verb in verbs if verb in aspects and verb in frequencies("ru")]
        pair = ([verb for verb in in_use if aspect in aspects[verb]] for aspect in ("perf", "impf"))
        return " ".join(dict.fromkeys(commonest("ru", options) for options in pair if options))

    # The stem's last consonant often changes: проводить, проведение; заявить, заявление.
    return {
        lemma: verbs_of(lemma)
        for lemma, tag in lemmas
        if tag == "NOUN" and lemma.endswith(_ACTION_ENDINGS) and lemma[: max(3, len(lemma) - 6)] in stems
        if lemma not in _THINGS.split()
    }
