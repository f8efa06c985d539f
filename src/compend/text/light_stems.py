"""Affix stripping for Hebrew and Korean, which Snowball lacks.

Neither uses a dictionary, so a stem may be cut too short. It only has to be the same for the
forms of one word, and mostly different for different words.
"""

import re

_HEBREW_POINTS = re.compile("[\u0591-\u05c7]")
_HEBREW_FINAL_LETTERS = str.maketrans("ךםןףץ", "כמנפצ")
# Both leave at least three letters, the length of a root.
_HEBREW_ENDING = re.compile(
    "(?<=...)(?:יימ|יות|ימ|ות)$|(?:(?<=....)|(?<=[^ושהבלמכ]..))(?:ית|[התי])$"
)
_HEBREW_PREFIXES = re.compile("^[ושהבלמכ]{1,4}(?=...)")  # "and", "that", "the" and prepositions

_KOREAN_VERB = "(?:하|했|되|됐|되었|하였|합|됩)(?:다|고|며|는|여|어|기|지|면|던|다고|니다|습니다)"
_KOREAN_PARTICLE = "들?(?:에서|에게|으로|부터|까지|보다|처럼|[에로와과])?[은는이가을를의도만]?"
_KOREAN = re.compile(
    f"(.{{2,}}?)(?:{_KOREAN_VERB}|한다|된다|이다|입니다|[한할된될해]|{_KOREAN_PARTICLE})"
)


def stem_hebrew(word: str) -> str:
    word = _HEBREW_POINTS.sub("", word).translate(_HEBREW_FINAL_LETTERS)
    return _HEBREW_PREFIXES.sub("", _HEBREW_ENDING.sub("", word))


def stem_korean(word: str) -> str:
    parts = _KOREAN.fullmatch(word)
    return parts[1] if parts else word
