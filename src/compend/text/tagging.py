"""Part-of-speech tags and lemmas of English words."""

from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from compend.errors import UnavailableError

_INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"})
_TAG_BY_ENDING = {
    "VBP": ("ate", "ify", "ise", "ize"),
    "VBN": ("ed",),
    "JJ": ("able", "al", "ful", "ible", "ient", "ish", "ive", "less", "tic", "ous"),
    "NN": ("is", "ss"),
    "NNS": ("s",),
    "RB": ("ly",),
    "VBG": ("ing",),
}


def tag_words(words: Sequence[str]) -> list[str]:
    """Each word's Penn Treebank tag, as textblob's PatternTagger gives it at a sentence's start.

    That tagger takes no context: it gives the commonest tag in Brill's lexicon, and guesses
    from spelling for the rest. So each distinct word need be tagged only once.
    """
    known = _lexicon().get
    return [known(word) or known(word.lower()) or _guess(word) for word in words]


def lemmatize(words: Sequence[str]) -> list[str]:
    """Each word's dictionary form in lower case. The tag keeps the noun "meeting" from "meet"."""
    import simplemma

    return [
        simplemma.lemmatize(word.lower(), "en").lower() if tag in _INFLECTED else word.lower()
        for word, tag in zip(words, tag_words(words), strict=True)
    ]


def _guess(word: str) -> str:
    if word.istitle():
        return "NNP"
    if word.isdigit():
        return "CD"
    return next((tag for tag, endings in _TAG_BY_ENDING.items() if word.endswith(endings)), "NN")


@cache
def _lexicon() -> dict[str, str]:
    # Read as data, because importing textblob imports all of NLTK, which takes seconds.
    package = find_spec("textblob")
    if package is None or package.origin is None:
        raise UnavailableError("part-of-speech tags need textblob: run pip install textblob")
    lines = (Path(package.origin).parent / "en" / "en-lexicon.txt").read_text("utf-8").splitlines()
    return dict(line.split(" ")[:2] for line in lines if " " in line and line[:3] != ";;;")
