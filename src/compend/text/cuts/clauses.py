"""Tests of clause structure that the rules for asides and endings share."""

import re

from compend.text.english import (
    AUXILIARIES,
    DETERMINERS,
    MONTHS,
    PREPOSITIONS,
    QUALIFIERS,
    SUBORDINATORS,
    WEEKDAYS,
    is_finite,
    word_set,
    words_of,
)
from compend.text.languages import stop_words

SOURCES = word_set("said says say according told claims claimed argued reported citing quoting")
_MUST_STAY = QUALIFIERS | SOURCES | {"anonymity"}
_OPENING_ADVERBS = word_set("""
    yesterday today now last next earlier later once then here there however meanwhile instead still
    and or so yet even only just what how why according
""")
NOT_SUBJECT = PREPOSITIONS | SUBORDINATORS | WEEKDAYS | MONTHS | _OPENING_ADVERBS
_VERB_ADVERBS = word_set("also now still later then never recently already often once first")

_BEFORE_ADJECTIVE = DETERMINERS | PREPOSITIONS

DASH = re.compile(r" (?:--|[—–_-]) |--|—")
RELATIVE = re.compile(r"(?:(?:\w+ of |in |at |during |under )?(?:which|whom)|who|whose|where) ")
APPOSITIVE = re.compile(
    r"""(?: an?|the|one\ of|his|her|its|their|[A-Z]\w+['’]s|now|formerly|once|former|chief|head
          |director|president|chairman|chairwoman|leader|professor|founder|author|spokes\w+
          |executive|senior|vice|assistant|deputy|including|such\ as
          |especially|particularly|(?:also\ |better\ )?known\ as|led\ by|built\ in|born\ in
          |[a-z]+ed\ (?:by|in|on|at|to|for|with|as|from)|of(?=\ [A-Z]) )\ """,
    re.VERBOSE,
)
_UP_TO_LAST_CLAUSE = re.compile(r".*(?:\b(?:said|says|that|when|after|because|while|but)|[,;:]) ")


def must_stay(aside: str) -> bool:
    """Whether a stretch holds a negation, condition, hedge or source, or half a bracket."""
    return not _MUST_STAY.isdisjoint(words_of(aside)) or aside.count("(") != aside.count(")")


def starts_with_verb(part: str) -> bool:
    first, _, rest = part.partition(" ")
    if first in _VERB_ADVERBS or first.endswith("ly"):
        first, _, rest = rest.partition(" ")
    first = first.rstrip(".")
    if first.endswith("s") and first.islower() and first not in stop_words("en"):
        # A plural is seldom followed by an article.
        is_present = part.partition(" ")[0] in ("also", "still", "now") or rest.startswith(
            ("the ", "a ", "an ")
        )
        if (
            is_present
            and first not in NOT_SUBJECT
            and first not in ("plus", "perhaps", "sometimes")
        ):
            return True
    # "founded by" opens another aside.
    return is_finite(first) and not rest.startswith("by ")


def is_bare_subject(head: str) -> bool:
    """Whether the text ends in a noun phrase that opens a clause and still waits for its verb."""
    earlier = _UP_TO_LAST_CLAUSE.match(head)
    subject = head[earlier.end() if earlier else 0 :].split()
    if not subject or subject[0].lower() in NOT_SUBJECT or any(map(is_finite, subject)):
        return False
    is_name = len(subject) > 1 and subject[1].istitle()
    return is_name or not subject[0].endswith(("ly", "ing", "ed"))


def has_main_verb(phrase: str) -> bool:
    """Whether a phrase has a finite verb outside a relative clause."""
    words = phrase.rstrip(".").split()
    for index, word in enumerate(words):
        if word in ("that", "who", "which", "where", "whose"):
            return False
        if word in AUXILIARIES:
            return True
        if is_finite(word) and index and words[index - 1] not in _BEFORE_ADJECTIVE:
            is_participle = words[index + 1 : index + 2] in (["by"], ["as"]) or "-" in word
            if not is_participle and words[index - 1] not in ("also", "better"):
                return True
    return False


def is_whole_clause(head: str) -> bool:
    """Whether a sentence can end here: its last stretch has a verb and is no opening phrase."""
    if head.count(" ") < 5 or head.count("(") != head.count(")") or DASH.search(head):
        return False
    earlier, _, stretch = head.rpartition(", ")
    words = stretch.split()
    first = words[0].lower() if words else ""
    if first in NOT_SUBJECT or first.endswith("ing") or RELATIVE.match(stretch):
        return False
    if (not earlier and first.endswith("ed")) or not SUBORDINATORS.isdisjoint(words[:4]):
        return False  # "Founded in May", "Two years after the mill closed"
    return has_main_verb(stretch) or starts_with_verb(stretch)
