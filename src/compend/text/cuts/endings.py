"""What trails the main clause: relative clauses, participles, appositives and circumstances."""

import re
from collections.abc import Iterator

from compend.text.cuts.clauses import (
    APPOSITIVE,
    RELATIVE,
    has_main_verb,
    is_whole_clause,
    must_stay,
    starts_with_verb,
)
from compend.text.english import (
    AUXILIARIES,
    CONDITIONS,
    DENIALS,
    NEGATIONS,
    PREPOSITIONS,
    SUBORDINATORS,
    is_finite,
    is_past,
    word_set,
    words_of,
)
from compend.types import Span

_ATTRIBUTION = re.compile(
    r", (?:(?:[\w.'’-]++ ){1,8}(?:said|says|say|told|reported)(?: \w+){0,2}|according to [^,]+)\.$"
)
_SPEAKER = re.compile(r"\b(?:said|says) (?:[A-Z][\w.'’-]*+ ?){2,5}$")
_PARTICIPLE = re.compile(
    r"""(?!(?:dur|accord|follow|someth|anyth|everyth|morn|even|suppos|consider|be|hav)ing\b)
        [a-z]{2,}ing\ (?:an?|the|that|his|her|its|their|it|them|him|he|she|they|to|up|out|off|down
          |at\ least|more\ than|about|one|two|three|dozens|hundreds|thousands|\d[\d,]*)\ """,
    re.VERBOSE,
)
_EXAMPLES = re.compile(r"(?:including|such as|among them) ")
_CIRCUMSTANCE = re.compile(
    r"""(?: after|amid|despite|while|with|as(?!\ (?:long|far|if|soon|well))
          | in\ (?:an?|the\ latest|what)
          | (?:just\ |nearly\ |almost\ )?(?:\w+\ )?(?:days?|weeks?|months?|hours|years?)\ after
          | and\ (?:he|she|they|it|the|a) )\ """,
    re.VERBOSE,
)
_NOUN_PHRASE = re.compile(r"(?:an?|one of the|the (?:first|latest|\w+est|\w+['’]s)) ")
_SUMS_UP = re.compile(r"an? (?:\w+ )?(?:move|decision|step|sign|figure|increase|drop|result) ")

_JOINING_WORDS = word_set(
    "after amid despite following when while as and before because effort bid"
)
_JOINT = re.compile(
    r" (after|amid|despite|following|when|while|as|and|before|because|in an? (?:effort|bid)) "
)
_AFTER_VERB = re.compile(
    r"(?:an?|the|his|her|its|their|to|that|it|them|him|at|more|in|for|on|with) "
)
_SUBJECTS = word_set("the a he she they it")
_SETS_SCENE = re.compile(r"\b(?:had|(?:was|were|is|are) (?:\w+ing|in|on|at|about|[a-z]+ed$))\b")
_OPENS_CLAUSE = SUBORDINATORS | word_set("that who which where how why what both between such so")
# These lean on what follows them: "two days after", "named after", "asked when".
_LEADS_ON = (
    PREPOSITIONS
    | AUXILIARIES
    | word_set("""
    day days week weeks month months year years hour hours minute minutes moments decade decades
    night morning time soon shortly just immediately right long even and or the a came comes come
    named look looks looked looking go goes went going gone sought modeled modelled began started
    occurred happened made place one second third largest asked know knew say recalled remember old
    home there here partly largely mainly part simply
""")
)
_RANKS = word_set("first second third last most least largest biggest best worst more less")
# Under these, the circumstance is part of what is claimed: "did not sail after the storm".
_MODALS = word_set("""
    will would can could may might should must told ordered asked urged advised agreed promised plan
    plans planned wants wanted allowed required banned
""")
_SCOPES = NEGATIONS | CONDITIONS | DENIALS | _RANKS | _MODALS


def closing_asides(text: str, words: set[str]) -> Iterator[Span]:
    """The asides after the last whole clause, up to the full stop or the attribution."""
    if ", " not in text or not text.endswith(".") or text.endswith(".."):
        return
    end = _end_of_claim(text)
    comma = end
    for _ in range(3):
        comma = text.rfind(", ", 0, comma)
        if comma < 0:
            return
        head, aside = text[:comma], text[comma + 2 : end]
        first, _, others = aside.partition(", ")
        if _trails(head, first) and is_whole_clause(head):
            if ";" not in aside and not must_stay(aside):
                yield comma, end + (head.endswith(".") and end == len(text) - 1)
            return
        if ", " not in head:
            return
        if not others and not RELATIVE.match(first) and has_main_verb(first):
            return  # a further clause, which is no part of an aside before it
        if first.partition(" ")[0] in SUBORDINATORS or is_finite(first.partition(" ")[0]):
            return


def closing_clause(text: str, words: set[str]) -> Iterator[Span]:
    """A last circumstance or a second verb, which no comma sets off, of a plain past event."""
    if _JOINING_WORDS.isdisjoint(words) or not text.endswith(".") or text.endswith(".."):
        return
    end = _end_of_claim(text)
    for found in _JOINT.finditer(text, text.rfind(", ", 0, end) + 1, end):
        head, tail = text[: found.start()], text[found.end() : end]
        if not head[-1:].isalnum() or not _is_droppable(head, found[1], tail):
            continue
        before = words_of(head.replace("-", " "))
        if not before or before[-1] in _LEADS_ON or (found[1] == "and" and is_past(before[-1])):
            continue  # in "picked and packed the fruit" both verbs need the object
        # In "said that the men who fled after the fire were safe" the clause is still open.
        if not _SCOPES.isdisjoint(before) or not _OPENS_CLAUSE.isdisjoint(before):
            return
        if "said" in before and not has_main_verb(head.rpartition("said ")[2]):
            return
        if not must_stay(tail) and ";" not in tail and is_whole_clause(head):
            yield found.start(), end
        return


def _is_droppable(head: str, joint: str, tail: str) -> bool:
    first, _, rest = tail.partition(" ")
    if " " not in rest or first[:1].isdigit() or first in ("another", "all", "hours", "dark"):
        return False
    if joint == "and":
        # The last of three verbs holds the list's only "and".
        if not is_past(first) or starts_with_verb(head.rpartition(", ")[2]):
            return False
        return not rest[0].islower() or _AFTER_VERB.match(rest) is not None
    if joint == "as" and not (first in _SUBJECTS and has_main_verb(tail)):
        return False  # "known as the man"
    # In "was driving home when a tree fell" the news is in the second half.
    if joint == "when" and _SETS_SCENE.search(head):
        return False
    # In the present tense, "when" and "after" state a condition.
    if joint == "before" and not first.endswith("ing"):
        return False  # "appeared before a judge"
    return joint not in SUBORDINATORS or any(map(is_past, head.split()))


def _end_of_claim(text: str) -> int:
    attribution = _ATTRIBUTION.match(text, max(0, text.rfind(", ")))
    return attribution.start() if attribution else len(text) - 1


def _trails(head: str, aside: str) -> bool:
    """Whether the stretch after a comma only adds to the clause before it."""
    if RELATIVE.match(aside):
        return True
    if _EXAMPLES.match(aside):
        return not has_main_verb(aside)
    if _PARTICIPLE.match(aside):
        return aside.startswith(("saying", "adding")) or AUXILIARIES.isdisjoint(aside.split()[:8])
    if _CIRCUMSTANCE.match(aside):
        is_list = aside.startswith("and ") and (", " in head or not has_main_verb(aside[4:]))
        return not is_list and _SCOPES.isdisjoint(words_of(head))
    if not APPOSITIVE.match(aside) or has_main_verb(aside):
        return False
    if " sa" in head and _SPEAKER.search(head[-80:]):
        return True
    after_name = head.rpartition(" ")[2].istitle() and " and " not in aside and " or " not in aside
    return bool(_SUMS_UP.match(aside) or (after_name and _NOUN_PHRASE.match(aside)))
