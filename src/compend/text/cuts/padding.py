"""Datelines, connectives and words that add nothing."""

import re
from collections.abc import Iterator

from compend.text.english import (
    dateline_length,
    is_finite,
    word_set,
)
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
        (?: (?=\.$) | ,(?=\ (?P<next>\w+)) )""",
    re.VERBOSE,
)

# A name with no article, which it would need the rest for: "the Acme Corp.".
_NAME = r"(?:^|[a-z,] )(?<![Tt]he )(?!The )[A-Z][\w-]++(?: [A-Z][a-z]++)?"
# The word that must be present for each pattern to be worth trying; group 1 is cut.
_EMPTY = {
    "also": r"(?<!\bbut)(?<!\band)(?<!,)( also)(?= [a-z])(?! (?:known|called|spelled|named)\b)",
    "order": r"\b([Ii]n order )(?=to )",
    "total": r"\b([Aa] total of )(?=\d)",
    "all": r"\b[Aa]ll( of)(?= (?:the|its|his|her|their) )",
    "that": (
        r" (?:said|says?|believes?|thinks?|told reporters|announced|warned|shows?|showed)( that)"
        r"(?= (?:the|an?|he|she|it|they|we|there|his|her|its|their|our|[A-Z][a-z]++(?<!day)) )"
    ),
    "who": r"(?<=[a-z])( who (?:was|were|is|are))(?= (?:[a-z]{3,}ed|held) (?:in|by|at|on|with) )",
    "inc": rf"{_NAME}(, Inc\.,| Inc\.)(?= [a-z])",
    "corp": rf"{_NAME}( Corp\.)(?= (?:on|said|is|was|has|had|will|and|to|in|[a-z]+ed) )",
    "ltd": rf"{_NAME}( Ltd\.)(?= [a-z])",
}
_EMPTY_PATTERNS = {word: re.compile(rule) for word, rule in _EMPTY.items()}
_EMPTY_WORDS = frozenset(_EMPTY)


def dateline(text: str, words: set[str]) -> Iterator[Span]:
    if length := dateline_length(text):
        yield 0, length


def connectives(text: str, words: set[str]) -> Iterator[Span]:
    position = 0
    while found := _OPENING_CONNECTIVE.match(text, position):
        position = found.end()
    if position:
        yield 0, position
    found = None if _INNER_WORDS.isdisjoint(words) else _INNER_CONNECTIVE.search(text, position)
    if found and (found["next"] in (None, "that") or is_finite(found["next"])):
        yield found.span()


def empty_words(text: str, words: set[str]) -> list[Span]:
    spans = []
    for word in words & _EMPTY_WORDS:
        if word == "also" and "only" in words:  # "not only…, it also…"
            continue
        if found := _EMPTY_PATTERNS[word].search(text):
            spans.append(found.span(1))
    return sorted(spans)
