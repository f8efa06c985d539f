"""Which language a text is in, and that language's stop words and stems."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import Stemmer

from compend.errors import UsageError
from compend.text.light_stems import stem_hebrew, stem_korean
from compend.text.words import count_words, tokenize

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
_CLEAR_LEAD = 5.0  # in log-likelihood
_ASCII_WORD = re.compile("[a-z]+")
_LETTERS = re.compile(r"[^\W\d_]+")


def detect_language(texts: Sequence[str]) -> str:
    """The ISO 639 code of the language that most of the texts are in; English if in doubt."""
    sample = _sample(texts).lower()
    if count_words(sample) > 2 * len(sample.split()):
        sample = _ASCII_WORD.sub("", sample)  # English terms in Chinese or Japanese
    words = _LETTERS.findall(sample)
    letters = "".join(words)
    ascii_share = len(letters.encode("ascii", "ignore")) / len(letters) if letters else 1.0
    if not words or (ascii_share > 0.95 and _is_plainly_english(words)):
        return "en"

    scores = _score_languages(sample)
    best = next(iter(scores))
    known = [code for code in scores if code in LANGUAGES]
    # Lists of names or codes fit some rare language best, so that takes more than a good score.
    if scores[best] - scores[known[0]] > _CLEAR_LEAD and (ascii_share < 0.9 or _is_prose(words)):
        return best
    if ascii_share < 0.5:
        return known[0]
    # Letter statistics mislead on little text, so function words must bear the guess out.
    tokens = [token for token in tokenize(sample) if len(token) > 1]
    english = _count_stop_words(tokens, "en")
    for code in known[:3]:
        signs = _count_stop_words(tokens, code) + (ascii_share < 0.97) + (len(tokens) > 3)
        if code == "en" or (signs > english + 1 and scores[code] - scores["en"] > _CLEAR_LEAD):
            return code
    return "en"


def check_language(code: str) -> str:
    """The code for a language given as "de", "DE", "de-AT", "de_AT.UTF-8" or "German"."""
    name = re.split("[-_.]", code.strip().lower())[0]
    name = _ALIASES.get(name, name)
    # Whatever detection can report may be asked for too.
    if name in LANGUAGES or (len(name) in (2, 3) and name in _score_languages("")):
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
    english = _count_stop_words(words, "en")
    if english < 0.2 * len(words) and len(words) >= 20:
        return False
    if words.count("the") + words.count("and") >= 0.03 * len(words) and len(words) > 50:
        return True
    # "a", "in", "is" and "of" are function words in other languages too.
    rivals = (_count_stop_words(words, code) for code in LANGUAGES if code != "en")
    return english >= 1.3 * max(rivals)


def _is_prose(words: list[str]) -> bool:
    """Whether the words vary, yet some recur as a language's function words do."""
    return 20 <= len(set(words)) < len(words)


def _count_stop_words(words: list[str], language: str) -> int:
    return sum(map(stop_words(language).__contains__, words))


def _score_languages(text: str) -> dict[str, float]:
    """Each language's log-likelihood, best first."""
    import py3langid  # takes about a second to load its model

    scores: dict[str, float] = {}
    for code, score in py3langid.rank(text):
        if code != "zxx":  # the model's label for text in no language
            scores.setdefault(_ALIASES.get(code, code), score)
    return scores
