"""Who said it and where, when that is routine.

A source goes only if it is an impersonal one, the claim has a verb of plain events, and no word
in it hints at an opinion, forecast, accusation or denial. When in doubt the speaker stays.
"""

import re
from collections.abc import Iterator

from compend.text.english import QUALIFIERS, is_past, word_set, words_of
from compend.types import Span

_SOURCE = r"""(?:[\w.'’-]{1,25}\ ){0,5}?
    (?i:officials?|police|authorit(?:y|ies)|spokes(?:man|woman|person)|statement|reports?|agency
      |newspapers?|radio|television|media|ministry|department|office|service|rescuers|firefighters
      |xinhua|reuters|press|news|times|post|daily|guard|bureau)"""
_VERB = r"(?:said|says?|reported|reports|announced|confirmed|told\ (?:reporters|Reuters|AFP|CNN))"
_WHEN = r"(?:\ here)?(?:\ (?:on\ |late\ |early\ )?(?:[A-Z][a-z]{2,5}day|today|yesterday))?"
_CLOSING = re.compile(
    rf""",\ (?: (?P<source>{_SOURCE})\ {_VERB} | (?:according\ to|said)\ (?P<cited>{_SOURCE}) )
         {_WHEN} (?=\.$)""",
    re.VERBOSE,
)
_OPENING = re.compile(
    rf"""(?P<source>{_SOURCE})\ {_VERB}{_WHEN}
           (?: \ that\ (?!day|night|week|month|year)
             | (?<!reported)(?<!announced)(?<!confirmed)(?<!reports)
               \ (?=(?:the|an?|at\ least|more\ than|two|three|four|five|\d+)\ ) )
       | According\ to\ (?P<cited>{_SOURCE}),\ """,
    re.VERBOSE,
)
_SAYING = word_set("said say says reported reports announced confirmed told according")
_EVENTS = word_set("""
    died killed injured wounded hurt dead missing evacuated rescued hospitalized arrested detained
    released sentenced buried destroyed damaged closed reopened opened began started ended arrived
    left returned landed departed crashed collapsed derailed sank capsized erupted exploded struck
    hit swept flooded burned occurred happened rose fell reached totaled totalled increased dropped
    climbed signed met visited approved elected appointed resigned launched recovered found taken
    treated canceled cancelled suspended resumed restored held issued sent completed measured shot
    stabbed touched separated questioned freed stranded trapped contained extinguished flew
""")
_CONTESTABLE = QUALIFIERS | word_set("""
    will shall should must can ll going expect expects expected plan plans planned forecast
    predicted projected estimated estimate estimates believe believed believes think thought feared
    fear fears hope hoped seem seems seemed appear appears appeared suspected suspect suspects
    accused accuse accuses blamed blame claimed claim claims responsible guilty illegal illegally
    fraud corrupt corruption bribe bribes lied lies false stole stolen murder murdered raped abused
    tortured attacked assaulted beat fired violated failed refused deliberately plot intentionally
    negligence fault drunk speeding terrorist terrorists militants rebels guerrillas insurgents
    troops forces soldiers enemy hostage hostages gunman gunmen assailants threats drugs money funds
    cash scene because caused cause due linked involved good bad best worst better worse too great
    wrong unfair safe unsafe dangerous important necessary successful successfully success sexual
    evidence ties weapons extremism intent accidentally complained critics failure excellent poor i
    we our my us you
""")
_PRONOUNS = word_set("it its they their them he his she her")
_HARMS = word_set(
    "killed injured wounded hurt destroyed damaged struck hit burned shot stabbed left"
)
_BEFELL = word_set("was were been died crashed collapsed exploded police")
_BLAMELESS = re.compile(
    r"""\b(?:was|were|been|are|is)\ (?:\w+\ )?
          (?:killed|injured|wounded|hurt|destroyed|damaged|shot|stabbed)\b(?!.{0,200}\bby\b)
      | ^(?:\S+\ ){0,4}(?:storms?|hurricane|typhoon|cyclone|tornado(?:es)?|(?:earth)?quake|fires?
          |flood(?:s|ing)?|blaze|avalanches?|landslides?|tsunami|explosion|blast|crash|accident
          |lightning|winds?|rains?|cold|heat|blizzards?|snow|hail|mudslides?|wildfires?)\b""",
    re.VERBOSE,
)
# A party to a dispute, or a source that will not be named, is news in itself. The small words
# show that the pattern took in more than a source.
_NOT_ROUTINE = (
    _EVENTS
    | QUALIFIERS
    | word_set("""
    rebel opposition military army defense defence anonymous unnamed unidentified some state-run
    intelligence earlier initial when after while that who as
""")
)

_VENUE_WORDS = word_set("statement interview conference briefing release")
_VENUE = re.compile(
    r"""\b(?:said|says|announced|added|told\ (?:reporters|[A-Z]\w+))
        (\ (?:in|at|during)\ an?
           \ (?:(?:written|prepared|brief|joint|telephone|phone|recent|news|press)\ ){0,2}
           (?:statement|interview|conference|briefing|release))
        (?=[.,:]|\ (?:that|the|he|she|it|they)\ )(?!,\ which|\ that\ (?:was|is|[a-z]+ed)\ )""",
    re.VERBOSE,
)


def venues(text: str, words: set[str]) -> Iterator[Span]:
    """The end of "said in a statement"."""
    if not _VENUE_WORDS.isdisjoint(words) and (found := _VENUE.search(text)):
        yield found.span(1)


def routine_sources(text: str, words: set[str]) -> Iterator[Span]:
    if _SAYING.isdisjoint(words) or _EVENTS.isdisjoint(words):
        return
    found = _CLOSING.match(text, max(0, text.rfind(", "))) or _OPENING.match(text)
    if not found:
        return
    source = words_of(found["source"] or found["cited"])
    claim = text[: found.start()] + text[found.end() :]
    # "Police said they arrested him": a pronoun may stand for the source.
    pronouns = words_of(claim) if found.start() == 0 else words_of(claim)[:1]
    if (
        _NOT_ROUTINE.isdisjoint(source)
        and _PRONOUNS.isdisjoint(pronouns)
        and _is_plain_event(claim, source)
    ):
        yield found.span()


def _is_plain_event(claim: str, source: list[str]) -> bool:
    words = words_of(claim)
    present = set(words)
    first_past = next((word for word in words if is_past(word) or word in _EVENTS), None)
    if first_past not in _EVENTS or _CONTESTABLE & present or _SAYING & present:
        return False
    if any(sign in claim for sign in ('"', "“", "”", "``", "''", " and that ", "opened fire")):
        return False
    # "The driver hit a cyclist" accuses; "A storm hit the coast" does not.
    if _BLAMELESS.search(claim.lower()):
        return True
    # Whatever the police say that someone did is a charge, unless it is what befell them.
    is_charge = "police" in source and _BEFELL.isdisjoint(words[: words.index(first_past) + 1])
    return _HARMS.isdisjoint(present) and not is_charge
