"""Brackets, ages, and what commas or dashes set apart in the middle of a sentence."""

import re
from collections.abc import Iterator

from compend.text.cuts.clauses import (
    APPOSITIVE,
    DASH,
    NOT_SUBJECT,
    RELATIVE,
    SOURCES,
    has_main_verb,
    is_bare_subject,
    must_stay,
    starts_with_verb,
)
from compend.text.english import (
    AUXILIARIES,
    DETERMINERS,
    FINITE_VERBS,
    MONTHS,
    PREPOSITIONS,
    PRESENT_VERBS,
    QUALIFIERS,
    WEEKDAYS,
    is_finite,
    word_set,
    words_of,
)
from compend.types import Span

_BRACKET = re.compile(r" (?:\(([^()]{1,200})\)|\[(\d[\d, –-]{0,30})\])(?=[ ,.;:]|$)")
# "(2)" numbers a list, and "(NATO)" defines a name that another sentence may use.
_LABEL = re.compile(r"\d{1,2}|[a-z]|[ivx]+|[a-z]?[A-Z][A-Za-z\d-]*[A-Z\d]s?|[!?]|sic")
# After these a bracket is part of the clause: "as shown in [4]".
_TAKES_BRACKET = PREPOSITIONS | DETERMINERS | AUXILIARIES | {"and", "or", "see"}

_TAG = re.compile(
    r"(?P<tag>, (?:(?:aged? |now )?[1-9]\d|[RDI]-[A-Z][A-Za-z.]{1,14}))(?:(?=\.$)|, (?=\w))"
)
_CALENDAR = MONTHS | WEEKDAYS
_GOES_ON_ABOUT_NAME = ("who ", "whose ", "a ", "an ", "the ", "of ")
_OPENS_CLAUSE = DETERMINERS | word_set("he she it they we which who")

_OPENING_PHRASE = re.compile(
    r"""(?: (?:In|At|During)\ (?:an?|its|the)\ (?:[\w-]+\ ){0,3}
            (?: (?P<setting>statement|interview|speech|conference|briefing|ceremony|address|meeting)
              | move|development|sign|effort|attempt|bid|blow|setback|victory )
          | After|Amid|Despite|Following|Faced\ with|Earlier|Later
          | (?:\w+\ ){1,3}(?:days?|weeks?|months?|years?|hours)\ after
          | (?!(?:Dur|Accord|Assum|Suppos|Consider|Regard|Judg|Us|Count|Start|Beginn)ing)
            [A-Z][a-z]+ing(?=\ (?:an?|the|to|in|at|on|with|for|from|its|his|her|their|that)\ )
        ) \b[^,]{0,140},\ (?=[A-Z]|(?:the|an?|we)\ )""",
    re.VERBOSE,
)
# With these in the main clause, it points back at the opening or holds only under it.
_NEEDS_OPENING = QUALIFIERS | word_set("""
    he she it they his her its their them that this these who which will can should must is are same
    other
""")


def brackets(text: str, words: set[str]) -> Iterator[Span]:
    if "(" not in text and "[" not in text:
        return
    for found in _BRACKET.finditer(text):
        start, end = found.span()
        previous = text[:start].rpartition(" ")[2].lower()
        if previous in _TAKES_BRACKET or previous.endswith(","):
            continue
        if found[2] or not (_LABEL.fullmatch(found[1]) or must_stay(found[1])):
            # "Acme Inc. (Leeds)." would be left with two full stops.
            yield start, end + (previous.endswith(".") and text[end:] == ".")


def tags(text: str, words: set[str]) -> Iterator[Span]:
    """An age or a party after a name."""
    for found in _TAG.finditer(text):
        head, rest = text[: found.start()], text[found.end() :]
        name = head.rpartition(" ")[2]
        if not name[:1].isupper() or not name[-1].islower() or name.lower() in _CALENDAR:
            continue
        if ";" in text or any(map(str.isdigit, name)):
            continue
        if rest == "." or rest.startswith(_GOES_ON_ABOUT_NAME):
            yield found.span("tag")
        elif is_bare_subject(_TAG.sub(" ", head)) and (
            starts_with_verb(rest) or rest.startswith("and ")
        ):
            yield found.start(), found.end() - 1


def dashes(text: str, words: set[str]) -> Iterator[Span]:
    """An aside between two dashes."""
    if "—" not in text and "--" not in text and " _ " not in text and " – " not in text:
        return
    found = list(DASH.finditer(text))
    if len(found) != 2:
        return
    first, second = found
    aside, rest = text[first.end() : second.start()], text[second.end() :]
    if must_stay(aside) or aside.startswith(("and ", "or ")) or not rest[:1].islower():
        return
    following = rest.partition(" ")[0]
    if following in _OPENS_CLAUSE or following.endswith("ing"):
        return  # the second dash stands for a comma too
    if second[0].endswith(" "):
        yield first.start(), second.end() - 1
    elif first[0].startswith(" "):
        yield first.start() + 1, second.end()


def inner_asides(text: str, words: set[str]) -> Iterator[Span]:
    """A relative clause or appositive between a subject and its verb."""
    parts = text.split(", ")
    if len(parts) < 3:
        return
    if len(parts) > 3 and parts[-1].startswith(("said ", "says ")):
        del parts[-1]
    verbs = [index for index in range(2, len(parts)) if starts_with_verb(parts[index])]
    # In "Ruiz, who sang, danced and drank, died" the aside goes on past its first comma.
    if len(verbs) != 1:
        return
    last = verbs[0]
    first = next((i for i in range(1, last) if _opens_aside(parts[i - 1], parts[i])), None)
    if first is None or last - first > 3:
        return
    if first > 1 and parts[first - 2].partition(" ")[0].lower() not in NOT_SUBJECT:
        return  # the subject is the last of a list
    head, aside = ", ".join(parts[:first]), ", ".join(parts[first:last])
    # Further commas may set off a place or a second description, but no other clause.
    if any(
        part.startswith(("and ", "but ")) or has_main_verb(part) for part in parts[first + 1 : last]
    ):
        return
    if is_bare_subject(head) and not must_stay(aside):
        yield len(head), len(head) + len(aside) + 3


def opening_phrase(text: str, words: set[str]) -> Iterator[Span]:
    """The setting in which something was said, or the circumstances in which it was done."""
    found = _OPENING_PHRASE.match(text)
    if not found or must_stay(found[0]):
        return
    # The phrase has ended only if a whole clause comes next: not "Speaking in Leeds, England, …".
    clause = text[found.end() :].partition(", ")[0]
    main = words_of(clause)
    verb = next((index for index, word in enumerate(main) if is_finite(word)), 0)
    if not verb or not has_main_verb(clause) or not _NEEDS_OPENING.isdisjoint(main[: verb + 3]):
        return
    if main[verb] in SOURCES if found["setting"] else main[verb] not in PRESENT_VERBS:
        yield found.span()


def _opens_aside(before: str, part: str) -> bool:
    if before.partition(" ")[0].lower() in NOT_SUBJECT and " said " not in before:
        return False
    if RELATIVE.match(part):
        return True
    # A lone name needs its description: "Ruiz, the harbour master, said".
    if " " not in before or not APPOSITIVE.match(part):
        return False
    # With the verb still to come, "the first woman elected to the board" can be no clause.
    return not has_main_verb(part) or FINITE_VERBS.isdisjoint(part.split())
