"""What trails the main clause: relative clauses, participles, appositives and circumstances."""

import re
from collections.abc import Iterator

from compend.text.cuts.clauses import (
    APPOSITIVE,
    RELATIVE,
    has_main_verb,
    is_whole_clause,
    must_stay,
)
from compend.text.english import (
    AUXILIARIES,
    CONDITIONS,
    NEGATIONS,
    PREPOSITIONS,
    SUBORDINATORS,
    is_finite,
    word_set,
    words_of,
)
from compend.types import Span

_ATTRIBUTION = re.compile(
    r", (?:(?:[\w.'’-]+ ){1,8}(?:said|says|say|reported)(?: \w+){0,2}|according to [^,]+)\.$"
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
    r"""(?: after|amid|despite|as(?!\ (?:long|far|if|soon|well))|in\ (?:an?|the\ latest|what)
          | (?:just\ |nearly\ |almost\ )?(?:\w+\ )?(?:days?|weeks?|months?|hours|years?)\ after
          | and\ (?:he|she|they|it|the|a) )\ """,
    re.VERBOSE,
)
_NOUN_PHRASE = re.compile(r"(?:an?|one of the|the (?:first|latest|\w+est|\w+['’]s)) ")
_SUMS_UP = re.compile(r"an? (?:\w+ )?(?:move|decision|step|sign|figure|increase|drop|result) ")

_BARE_CIRCUMSTANCE = re.compile(
    r" (?:after|amid|despite|following|in an? (?:effort|attempt|bid|move)) (?=[^,;:]{12,}$)"
)
# These lean on the "after" that follows them: "two days after", "named after".
_LEADS_TO_AFTER = (
    PREPOSITIONS
    | AUXILIARIES
    | word_set("""
    day days week weeks month months year years hour hours minute minutes moments decade decades
    night morning time soon shortly just immediately right long even and or the a came comes come
    named look looks looked looking go goes went going gone sought modeled modelled began started
    occurred happened made place one second third largest
""")
)
_RANKS = word_set("first second third last most least largest biggest best worst more less")
# Under these, the circumstance is part of what is claimed: "did not sail after the storm".
_SCOPES = NEGATIONS | CONDITIONS | _RANKS | word_set("will would can could may might should must")


def closing_asides(text: str, words: set[str]) -> Iterator[Span]:
    """The asides after the last whole clause, up to the full stop or the attribution."""
    if ", " not in text or not text.endswith("."):
        return
    end = _end_of_claim(text)
    comma = end
    for _ in range(3):
        comma = text.rfind(", ", 0, comma)
        if comma < 0:
            return
        head, aside = text[:comma], text[comma + 2 : end]
        if must_stay(aside) or ";" in aside:
            return
        first, _, others = aside.partition(", ")
        if _trails(head, first) and is_whole_clause(head):
            yield comma, end + (head.endswith(".") and end == len(text) - 1)
            return
        if not others and not RELATIVE.match(first) and has_main_verb(first):
            return  # a further clause, which is no part of an aside before it
        if first.partition(" ")[0] in SUBORDINATORS or is_finite(first.partition(" ")[0]):
            return


def closing_circumstance(text: str, words: set[str]) -> Iterator[Span]:
    """A last "after…" or "amid…" that no comma sets off."""
    if words.isdisjoint(("after", "amid", "despite", "following", "effort", "attempt", "bid")):
        return
    end = _end_of_claim(text)
    found = _BARE_CIRCUMSTANCE.search(text, 0, end) if text.endswith(".") else None
    if not found:
        return
    head, tail = text[: found.start()], text[found.start() : end]
    before = words_of(head)
    if not head[-1:].isalnum() or not before or before[-1] in _LEADS_TO_AFTER:
        return
    # In "said that the men who fled after the fire were safe" the clause is still open.
    if not _SCOPES.isdisjoint(before) or not {"that", "who", "which", "when"}.isdisjoint(before):
        return
    if "said" in before and not has_main_verb(head.rpartition("said ")[2]):
        return
    if not must_stay(tail) and " and " not in tail and is_whole_clause(head):
        yield found.start(), end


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
    if has_main_verb(aside):
        return False
    if _SPEAKER.search(head[-80:]):
        return APPOSITIVE.match(aside) is not None
    after_name = head.rpartition(" ")[2].istitle() and " and " not in aside and " or " not in aside
    return bool(_SUMS_UP.match(aside) or (after_name and _NOUN_PHRASE.match(aside)))
