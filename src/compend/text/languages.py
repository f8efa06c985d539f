"""Which language a text is in, and that language's stop words and stems."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import Stemmer

from compend.errors import UsageError
from compend.text.light_stems import stem_hebrew, stem_korean
from compend.text.words import tokenize

LANGUAGES = {
    "ar": "arabic", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek",
    "en": "english", "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque",
    "fa": "persian", "fi": "finnish", "fr": "french", "ga": "irish", "he": "hebrew", "hi": "hindi",
    "hu": "hungarian", "hy": "armenian", "id": "indonesian", "it": "italian", "ja": "japanese",
    "ko": "korean", "lt": "lithuanian", "ne": "nepali", "nl": "dutch", "no": "norwegian",
    "pl": "polish", "pt": "portuguese", "ro": "romanian", "ru": "russian", "sr": "serbian",
    "st": "sesotho", "sv": "swedish", "ta": "tamil", "tr": "turkish", "yi": "yiddish",
    "zh": "chinese",
}  # fmt: skip
"""The languages that have stop words, and their names as Snowball spells them."""

# Names, and varieties that are served well by the standard language's lists.
_ALIASES = {name: code for code, name in LANGUAGES.items()} | {
    "nb": "no", "nn": "no", "iw": "he", "ary": "ar", "arz": "ar", "wuu": "zh", "yue": "zh",
    "pcm": "en",
}  # fmt: skip
_SNOWBALL = frozenset(Stemmer.algorithms())
_LIGHT_STEMMERS = {"he": stem_hebrew, "ko": stem_korean}

_SAMPLE_PIECES = 16
_SAMPLE_CHARACTERS = 4000
_ENOUGH_FOR_ANY_LANGUAGE = 150  # letters
# Frequent in English and rare elsewhere, unlike "a", "in", "to", "is" or "was".
_ENGLISH_MARKERS = frozenset({
    "the", "and", "of", "that", "with", "this", "it", "you", "they", "have", "from", "were",
    "which", "but", "not", "what", "would", "been", "very", "she", "his", "their", "there", "are",
})  # fmt: skip
_LETTERS = re.compile(r"[^\W\d_]+")


def detect_language(texts: Sequence[str]) -> str:
    """The ISO 639 code of the language that most of the texts are in; English if in doubt."""
    sample = _sample(texts).lower()
    words = _LETTERS.findall(sample)
    letters = "".join(words)
    ascii_letters = len(letters.encode("ascii", "ignore"))
    if not words or (ascii_letters > 0.95 * len(letters) and _is_plainly_english(words)):
        return "en"

    ranking = _rank_languages(sample)
    if len(letters) >= _ENOUGH_FOR_ANY_LANGUAGE and ranking[0] not in LANGUAGES:
        # Lists of names and codes fit some rare language best; real prose repeats short words.
        short = [word for word in words if len(word) <= 4]
        if ascii_letters < len(letters) or len(short) - len(set(short)) > 0.05 * len(words):
            return ranking[0]
    known = [code for code in ranking if code in LANGUAGES]
    if ascii_letters < 0.5 * len(letters):
        return known[0]
    # Letter statistics mislead on little text, so function words must bear the guess out.
    tokens = tokenize(sample)
    english = _count_stop_words(tokens, "en")
    accented = ascii_letters < 0.97 * len(letters)
    for code in known[:3]:
        if code == "en" or _count_stop_words(tokens, code) + accented > english:
            return code
    return "en"


def check_language(code: str) -> str:
    """The code for a language given as "de", "DE", "de-AT", "de_AT.UTF-8" or "German"."""
    name = re.split("[-_.]", code.strip().lower())[0]
    name = _ALIASES.get(name, name)
    # Whatever detection can report may be asked for too.
    if name in LANGUAGES or (len(name) in (2, 3) and name in _rank_languages("")):
        return name
    raise UsageError(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}")


@cache
def stop_words(language: str) -> frozenset[str]:
    """The language's function words, in lower case and as `tokenize` cuts them."""
    if language not in LANGUAGES:
        return frozenset()
    path = Path(__file__).with_name("stop_words") / f"{language}.txt"
    return frozenset(path.read_text(encoding="utf-8").split())


def stem_words(words: Sequence[str], language: str) -> list[str]:
    """The stem of each lower-case word, or the word itself in a language without a stemmer."""
    if language in _LIGHT_STEMMERS:
        return list(map(_LIGHT_STEMMERS[language], words))
    if LANGUAGES.get(language) not in _SNOWBALL:
        return list(words)
    # A stemmer holds state, so threads cannot share one. Its cache only slows distinct words.
    return Stemmer.Stemmer(LANGUAGES[language], 0).stemWords(words)


def _sample(texts: Sequence[str]) -> str:
    """A few thousand characters, spread evenly over the texts and over each text."""
    chosen = texts[:: len(texts) // (4 * _SAMPLE_PIECES) + 1]
    total = sum(map(len, chosen))
    if total <= _SAMPLE_CHARACTERS:
        return " ".join(chosen)
    size, stride = _SAMPLE_CHARACTERS // _SAMPLE_PIECES, total // _SAMPLE_PIECES
    pieces, position = [], 0
    for text in chosen:
        while position < len(text):
            pieces.append(text[position : position + size])
            position += stride
        position -= len(text)
    return " ".join(pieces)


def _is_plainly_english(words: list[str]) -> bool:
    markers = [word for word in words if word in _ENGLISH_MARKERS]
    # One marker alone proves little: "of" is Dutch too, and "are" Romanian.
    varied = "the" in markers or len(set(markers)) > 1
    return (
        varied
        and len(markers) >= 0.07 * len(words)
        and _count_stop_words(words, "en") >= 0.25 * len(words)
    )


def _count_stop_words(words: list[str], language: str) -> int:
    return sum(map(stop_words(language).__contains__, words))


def _rank_languages(text: str) -> list[str]:
    import py3langid  # takes about a second to load its model

    # "zxx" is the model's label for text in no language.
    return [_ALIASES.get(code, code) for code, _ in py3langid.rank(text) if code != "zxx"]
