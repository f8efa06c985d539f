"""How ROUGE cuts a text to length and turns it into tokens."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from compend.evaluation.stemming import stem
from compend.text.languages import check_language
from compend.text.words import tokenize, word_ends

_ASCII_TOKEN = re.compile("[A-Za-z0-9]+")
_ASCII_WORD = re.compile(r"\S+", re.ASCII)
_NOT_ASCII_LETTER = re.compile(r"[^\W\dA-Za-z_]")


@dataclass(frozen=True, slots=True)
class Tokenizer:
    name: str
    tokens: Callable[[str], list[str]]
    word_ends: Callable[[str], Iterable[int]]
    """The offset after each word that a limit in words counts."""

    def first_words(self, lines: Iterable[str], limit: int) -> list[str]:
        kept: list[str] = []
        for line in lines:
            ends = list(islice(self.word_ends(line), min(limit, len(line))))
            if len(ends) == limit:
                return [*kept, line[: ends[-1]]]
            kept.append(line)
            limit -= len(ends)
        return kept


def first_bytes(lines: Iterable[str], limit: int, *, per_line: bool = False) -> list[str]:
    """The lines up to the limit, in which the breaks between them do not count."""
    kept: list[str] = []
    for line in lines:
        encoded = line.encode(errors="replace")
        if len(encoded) >= limit:
            return [*kept, encoded[:limit].decode(errors="ignore")]
        kept.append(line)
        if not per_line:
            limit -= len(encoded)
    return kept


def tokenizer_for(references: Sequence[str], language: str | None) -> Tokenizer:
    """ROUGE's own tokens for English. They keep only a-z and 0-9, so other text gets Unicode's."""
    text = " ".join(references)
    plain_letters = sum(map(len, _ASCII_TOKEN.findall(text)))
    english = not language or check_language(language) == "en"
    if english and 4 * len(_NOT_ASCII_LETTER.findall(text)) <= plain_letters:
        return Tokenizer("rouge-1.5.5", _stemmed_ascii_tokens, _ascii_word_ends)
    return Tokenizer("unicode", _unicode_tokens, word_ends)


def _stemmed_ascii_tokens(text: str) -> list[str]:
    return [stem(token.lower()) for token in _ASCII_TOKEN.findall(text)]


def _ascii_word_ends(text: str) -> Iterable[int]:
    return (word.end() for word in _ASCII_WORD.finditer(text))


def _unicode_tokens(text: str) -> list[str]:
    return tokenize(unicodedata.normalize("NFKC", text).casefold())
