"""Words: the tokens that methods compare, and the words that budgets count."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

HAN_KANA = (
    "\u3005-\u3007\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff"
    "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9d\U00020000-\U000323af"
)
"""The body of a character class for the scripts in which each character is a word."""

# The exact patterns take milliseconds to import and compile; these rough tests spare most runs.
_BEYOND_LATIN = re.compile("[^\x00-\u02ff\u2010-\u205f\u20a0-\u20cf]")
_BEYOND_ALPHABETS = re.compile("[^\x00-\u2fff]")
_LATIN_TOKEN = re.compile(r"[^\W_]+")


def tokenize(text: str) -> list[str]:
    """Runs of letters, digits and combining marks; each Han or kana character stands alone."""
    if text.isascii():
        return [text] if text.isalnum() else _LATIN_TOKEN.findall(text)
    # Soft hyphens and word joiners are typesetting hints inside a word.
    text = text.replace("\xad", "").replace("\u2060", "")
    if not _BEYOND_LATIN.search(text):
        return _LATIN_TOKEN.findall(text)
    return _find_tokens()(unicodedata.normalize("NFC", text))


def count_words(text: str) -> int:
    """A word is what whitespace separates, and each Han or kana character is one.

    Whatever stands between two such characters is a word too, even a comma: of the two ways to
    read the definition this counts more, so a budget kept here is kept by both.
    """
    if text.isascii() or not _BEYOND_ALPHABETS.search(text):
        return len(text.split())
    return _budget_word().subn("", text)[1]


def word_ends(text: str) -> Iterator[int]:
    """The offset after each word that `count_words` counts."""
    return (word.end() for word in _budget_word().finditer(text))


@cache
def _find_tokens() -> Callable[[str], list[str]]:
    import regex  # `re` has no class for combining marks

    letter = rf"[[\p{{L}}\p{{N}}]--[{HAN_KANA}]]"
    # Persian and Indic scripts write zero-width joiners inside words.
    word = rf"{letter}(?:{letter}+|\p{{M}}+|[\u200c\u200d](?={letter}))*+"
    return regex.compile(rf"[{HAN_KANA}]|{word}", regex.V1).findall


@cache
def _budget_word() -> re.Pattern[str]:
    return re.compile(rf"[^\s{HAN_KANA}]+|\S")
