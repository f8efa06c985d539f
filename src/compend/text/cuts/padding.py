"""Datelines, connectives and words that add nothing."""

import re
from collections.abc import Iterator

from compend.text.english import DATELINE, NEGATIONS, word_set
from compend.types import Span

_OPENING_CONNECTIVE = re.compile(
    r"""(?: (?: However|Meanwhile|Moreover|Furthermore|Further|Additionally|Also|Still|Yet|So|But
              |And|Nevertheless|Nonetheless|Indeed|Separately|Similarly|Likewise|Besides|Finally
              |Lastly|Thus|Therefore|Hence|Consequently|Accordingly|Specifically|Instead|Plus
              |Actually|First|Firstly|Second|Secondly|Third|Thirdly|Interestingly|Notably|Anyway
              |In\ (?:addition|fact|particular|contrast|short|other\ words|the\ meantime|turn)
              |For\ (?:example|instance)|As\ a\ result|At\ the\ same\ time|On\ the\ other\ hand
              |By\ contrast|Of\ course|Even\ so|After\ all|To\ (?:this|that)\ end|Here(?=,?\ we\ )
              |In\ (?:this|the\ present)\ (?:paper|work|article|study)(?=,?\ we\ )
            ) (?: \ ?,\  | \ (?=we\ ) )
          | (?:But|And)\ (?!for\ |so\ |yet\b|then\b|if\ (?:so|not)\b|not\ |neither\ |also\ )
          | (?:Yet|So|Thus|Meanwhile|However|Also)\ (?=(?:the|he|she|it|they|I|there)\ )
        ) (?=[\w$"“`])(?!(?:too|and|or|but|though|which)\b)""",
    re.VERBOSE,
)
_INNER_WORDS = word_set("""
    however meanwhile moreover though example instance course fact therefore nevertheless
""")
_INNER_CONNECTIVE = re.compile(
    r""",\ (?:however|meanwhile|moreover|though|for\ example|for\ instance|of\ course|in\ fact
            |therefore|nevertheless)
        (?: (?=\.$) | ,(?=\ (?:is|are|was|were|has|have|had|did|does|do|will|would|can|could|may
                              |said|says|that|[a-z]+ed)\b) )""",
    re.VERBOSE,
)

# The word that must be present for each pattern to be worth trying; group 1 is cut.
_EMPTY = {
    "also": r"(?<!\bbut)(?<!\band)(?<!,)( also)(?= [a-z])(?! (?:known|called|spelled|named)\b)",
    "order": r"\b([Ii]n order )(?=to )",
    "total": r"\b([Aa] total of )(?=\d)",
    "all": r"\b[Aa]ll( of)(?= (?:the|its|his|her|their) )",
    "that": (
        r" (?:said|says|believes?|thinks?|told reporters)( that)"
        r"(?= (?:the|he|she|it|they|there|his|her|its|their) )"
    ),
    "inc": r"(?<=[a-z])(, Inc\.,| Inc\.)(?= [a-z])",
    "corp": r"(?<=[a-z])( Corp\.)(?= (?:on|said|is|was|has|had|will|and|to|in|[a-z]+ed) )",
    "ltd": r"(?<=[a-z])( Ltd\.)(?= [a-z])",
}
# After a negation these carry meaning: "not really", "not currently".
_EMPTY_IF_AFFIRMED = {
    adverb: rf"\b(?:is|are|was|were|has|have|had|I|we|they|it)( {adverb})(?= [a-z])"
    for adverb in ("currently", "actually", "really", "already", "literally")
}
_EMPTY_PATTERNS = {word: re.compile(rule) for word, rule in (_EMPTY | _EMPTY_IF_AFFIRMED).items()}
_EMPTY_WORDS = frozenset(_EMPTY_PATTERNS)


def dateline(text: str, words: set[str]) -> Iterator[Span]:
    if found := DATELINE.match(text):
        yield found.span()


def connectives(text: str, words: set[str]) -> Iterator[Span]:
    position = 0
    while found := _OPENING_CONNECTIVE.match(text, position):
        position = found.end()
    if position:
        yield 0, position
    if not _INNER_WORDS.isdisjoint(words) and (found := _INNER_CONNECTIVE.search(text, position)):
        yield found.span()


def empty_words(text: str, words: set[str]) -> list[Span]:
    spans = []
    for word in words & _EMPTY_WORDS:
        if word in _EMPTY_IF_AFFIRMED and not NEGATIONS.isdisjoint(words):
            continue
        if word == "also" and "only" in words:  # "not only…, it also…"
            continue
        if found := _EMPTY_PATTERNS[word].search(text):
            spans.append(found.span(1))
    return sorted(spans)
