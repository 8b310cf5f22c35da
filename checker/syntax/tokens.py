"""Cuts prose into tokens. One pass of one regular expression, so time is linear."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from checker.languages import language_data

#: What the parser sees in place of code, a path or an address.
CODE = "\ufffc"

_APOSTROPHES = "'’ʼ‘´`′"
_PLAIN = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'")
    | {"ё": "е", "Ё": "Е"}
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys("•⋅∙・‧", "·")
    | dict.fromkeys("\u00a0\u202f\u2009", " ")
)
_MARKS = {"“": "«", "”": "»", "„": "«", "‹": "«", "›": "»", "…": "...", "–": "—", "--": "—", "---": "—"}
_NUMBER = re.compile(r"[vV]?\d[\d .,:/-]*")
_RATE = re.compile(r"[\d,]*(?:[^\W\d_]{1,4}[23]?)?(?:/(?:[^\W\d_][23]?|min|kg|[md][lL]|[cmk]m[23]?|jour|an))+")
_TECHNICAL = re.compile(r"[_/\\@=#&~$]|\w[.:]+\w|\(\)|^--?\w|^\.\w")
_TYPED_DASH = re.compile(r"(?<=[^\W\d_])(---?)(?=[^\W\d_])")
_ALTERNATIVES = re.compile(r"[^\W\d_]{2,}(?:-[^\W\d_]+)*(?:/[^\W\d_]{2,}(?:-[^\W\d_]+)*){1,2}")


def plain_spelling(text: str) -> str:
    """One kind of apostrophe, hyphen and space. The length does not change."""
    return text.translate(_PLAIN)


def letters_alike(one: str, other: str) -> int:
    """The number of first letters that two words share."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def written_like(model: str, form: str) -> str:
    """`form`, with the capitals, apostrophes and ё of `model` as far as the two are alike."""
    alike = letters_alike(plain_spelling(model).lower(), form.lower())
    return model[:alike] + form[alike:]


class Token(NamedTuple):
    """A stretch of text, and its spelling with typographic variants levelled."""

    start: int
    end: int
    norm: str


class Tokenizer:
    """Splits text by a language's `spelling.yaml`."""

    def __init__(self, spelling: Mapping[str, str]) -> None:
        # A pattern that the language leaves out matches nothing.
        part = defaultdict(lambda: "(?!)", {name: f"(?:{pattern})" for name, pattern in spelling.items()})
        capital = r"[«\"“(]?\s?[A-ZÀ-ÖØ-ÞŒА-ЯЁ]"
        opener = rf"[«\"“(]?\s?{part['openers']}(?:(?<=')|\b(?!\.))"
        initials = r"[A-ZÀ-ÖØ-ÞА-ЯЁ](?:\.-?[A-ZÀ-ÖØ-ÞА-ЯЁ]){0,8}"
        self._pattern = re.compile(
            rf"""
            (?P<word> [^\W\d_]++(?=[ ,]) )  # most tokens end here, which saves trying the rest
            | (?P<plain> (?i:{part["elisions"]})'
              | {part["whole"]}\b
              | {part["leading_abbreviations"]}\.(?![\w.])
              | (?:{part["abbreviations"]}|{initials})\.(?![\w.]|\s*$|\s+{opener})
              | {part["final_abbreviations"]}\.(?![\w.]|\s*$|\s+{capital})
              | (?:{part["final_abbreviations"]}|{part["abbreviations"]}|{initials})(?=\.(?!\w))
              | (?<=[\w)]){part["clitics"]}\b
              | \d{{1,3}}(?:[ ]\d{{3}})+(?:,\d+)?(?!\w)
              | [nN]°|°[CFС]\b
            )
            | (?P<run>
                (?:(?<![\w.)\]>/])(?:--?(?=[a-zA-Z][\w-]*\b(?<![A-Z][a-z])(?!'))|[~.]{{0,2}}/|[.$@\#\\]))?
                \w++
                (?: (?:[-'·./\\@=&\#+~%]{{1,3}}|://+|::?(?=\d)|::|:\\|\?(?=\w+=)|(?<=\d),(?=\d))\w++
                  | \({part["endings"]}\){part["endings"]}? | \(\) )*+
                (?:\+\+|\#(?!\w)|/(?=[\s.,)]|$))?
            )
            | \.{{2,}} | [!?]+ | -{{2,}}>? | [-=]> | [<>=!]= | \S
            """,
            re.VERBOSE,
        )
        self._clitic = re.compile(rf"(?<=\w){part['clitics']}$", re.VERBOSE | re.IGNORECASE)
        self._inclusive = re.compile(
            rf"([^\W\d_]{{2,}}(?:-[^\W\d_]{{3,}})?)"
            rf"(?:·{part['endings']}|\({part['endings']}\){part['endings']}?|[.-]{part['endings']})+",
            re.VERBOSE,
        )
        hyphen_prefix = spelling.get("hyphen_prefixes")
        self._hyphen_part = hyphen_prefix and re.compile(
            rf"(?:(?:{hyphen_prefix})-)?[^-]+|-", re.VERBOSE | re.IGNORECASE
        )
        self._plural = spelling["plural"]
        self._pieces = lru_cache(maxsize=1 << 16)(self._split_run)

    def __call__(self, text: str, code: Sequence[tuple[int, int]] = ()) -> list[Token]:
        """Tokenise `text`. Each range in `code` becomes a single token."""
        text = plain_spelling(text)
        tokens: list[Token] = []
        position = 0
        for start, end in code:
            tokens += self._scan(text, position, start)
            tokens.append(Token(start, end, CODE))
            position = end
        tokens += self._scan(text, position, len(text))
        return tokens

    def norm(self, word: str) -> str:
        """The levelled spelling of a word that something else has cut out."""
        tokens = self(word)
        return tokens[0].norm if len(tokens) == 1 and word[0] != "-" else plain_spelling(word)

    def _scan(self, text: str, start: int, end: int) -> Iterator[Token]:
        for match in self._pattern.finditer(text, start, end):
            word = match[0]
            if match.lastgroup not in ("word", "run"):
                yield Token(match.start(), match.end(), _MARKS.get(word, word))
                continue
            position = match.start()
            if "--" in word and not _TECHNICAL.search(word) and len(parts := _TYPED_DASH.split(word)) > 1:
                for part in parts:
                    yield from self._scan(text, position, position := position + len(part))
                continue
            for length, norm in self._pieces(word):
                yield Token(position, position + length, norm)
                position += length

    def _split_run(self, run: str) -> tuple[tuple[int, str], ...]:
        """The (length, norm) of each token in a run of letters and joining marks."""
        if (
            (run.isalpha() and not self._clitic.search(run[-8:]))
            or _NUMBER.fullmatch(run)
            or (run[0] != "/" and _RATE.fullmatch(run))
        ):
            return ((len(run), run),)
        if len(run) > 60:
            return ((len(run), CODE),)
        clitic = self._clitic.search(run)
        if clitic and not _TECHNICAL.search(run):
            return (*self._split_run(run[: clitic.start()]), (len(clitic[0]), clitic[0]))
        if inclusive := self._inclusive.fullmatch(run):
            stem = inclusive[1]
            plural = run.endswith(self._plural) and not stem.endswith((self._plural, "x"))
            return ((len(run), stem + self._plural * plural),)
        if _ALTERNATIVES.fullmatch(run):
            return tuple((len(piece), piece) for piece in re.split("(/)", run))
        if _TECHNICAL.search(run):
            return ((len(run), CODE),)
        return tuple((len(piece), piece) for piece in (self._hyphen_part.findall(run) if self._hyphen_part else [run]))


@cache
def tokenizer(language: str) -> Tokenizer:
    return Tokenizer(language_data(language, "spelling"))
