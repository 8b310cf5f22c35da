"""What is done with sentence levels once they are known. A cached run imports this, so it stays light."""

from collections.abc import Sequence

from checker.languages import language_data

#: What makes a sentence hard: an id from `reasons.yaml`, with a count or the words themselves.
Reason = tuple[str, float | str]
#: A sentence with fewer words is a fragment, and counts for less.
_FULL_SENTENCE = 10
#: Labels say little about the prose around them.
_LABEL_WEIGHTS = {"heading": 0.25, "cell": 0.25}


def describe(reason: Reason, message_language: str) -> str:
    name, value = reason
    wording: str = language_data(message_language, "reasons")[name]
    return wording.format(value)


def file_difficulty(sentences: Sequence[tuple[float, int, str]]) -> float | None:
    """The mean level. A sentence is given as its level, its word count and its block's kind."""
    if not sentences:
        return None
    weights = [min(max(words, 1), _FULL_SENTENCE) * _LABEL_WEIGHTS.get(kind, 1) for _, words, kind in sentences]
    return round(
        sum(weight * level for weight, (level, _, _) in zip(weights, sentences, strict=True)) / sum(weights), 2
    )
