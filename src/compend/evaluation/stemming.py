"""The stemmer of ROUGE-1.5.5: WordNet's irregular forms, then a variant of Porter (1980)."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import resources

_STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "bli": "ble", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize",
    "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive", "fulness": "ful",
    "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble", "logi": "log",
}  # fmt: skip
_STEP_3 = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
}  # fmt: skip
_STEP_4 = (
    "al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ou", "ism", "ate", "iti",
    "ous", "ive", "ize",
)  # fmt: skip


@lru_cache(maxsize=1 << 17)
def stem(token: str) -> str:
    """The form under which ROUGE counts a lower-case token."""
    if len(token) <= 3:
        return token
    return _irregular_forms().get(token) or porter(token)


def porter(word: str) -> str:
    """Porter's stem, but for step 4, whose three groups of suffixes all apply in turn."""
    word = _strip_verb_ending(_strip_plural(word))
    if word.endswith("y") and "v" in _shape(word[:-1]):
        word = word[:-1] + "i"
    for replacements in (_STEP_2, _STEP_3):
        suffix = _longest_suffix(word, replacements)
        if suffix and _measure(word.removesuffix(suffix)) > 0:
            word = word.removesuffix(suffix) + replacements[suffix]
    word = _strip_from_long_stem(word, _longest_suffix(word, _STEP_4))
    word = _strip_from_long_stem(word, "ment")
    word = _strip_from_long_stem(word, "ion" if word.endswith(("sion", "tion")) else "ent")
    return _tidy_ending(word)


@cache
def _irregular_forms() -> dict[str, str]:
    table = resources.files(__package__).joinpath("irregular_forms.txt").read_text("ascii")
    return dict(line.split() for line in table.splitlines() if not line.startswith("#"))


def _strip_plural(word: str) -> str:
    if word.endswith(("sses", "ies")):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")


def _strip_verb_ending(word: str) -> str:
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) > 0 else word
    root = word.removesuffix(_longest_suffix(word, ("ed", "ing")))
    if root == word or "v" not in _shape(root):
        return word
    if root.endswith(("at", "bl", "iz")):
        return root + "e"
    if root[-2:] == root[-1] * 2 and root[-1] not in "aeiouylsz":
        return root[:-1]
    return root + "e" if _is_one_short_syllable(root) else root


def _tidy_ending(word: str) -> str:
    root = word[:-1]
    if word.endswith("e") and _measure(root) > 0 and not _is_one_short_syllable(root):
        word = root
    return word[:-1] if word.endswith("ll") and _measure(word) > 1 else word


def _strip_from_long_stem(word: str, suffix: str) -> str:
    root = word.removesuffix(suffix)
    return root if root != word and _measure(root) > 1 else word


def _longest_suffix(word: str, suffixes: Iterable[str]) -> str:
    return max(filter(word.endswith, suffixes), key=len, default="")


def _is_one_short_syllable(word: str) -> bool:
    shape = _shape(word)
    return shape.startswith("c") and shape.lstrip("c") == "vc" and word[-1] not in "wxy"


def _measure(word: str) -> int:
    return _shape(word).count("vc")


def _shape(word: str) -> str:
    """The word with "v" for each vowel and "c" for the rest; y is a vowel after a consonant."""
    kinds = ["v"]
    for letter in word:
        kinds.append("v" if letter in "aeiou" or (letter == "y" and kinds[-1] == "c") else "c")
    return "".join(kinds[1:])
