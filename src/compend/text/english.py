"""What trimming and the readability rules know of English. There is no tagger, only word lists."""

import re


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


AUXILIARIES = word_set("""
    am is are was were has have had do does did will would can could may might must shall should
    cannot isn aren wasn weren hasn haven hadn doesn didn don won wouldn couldn shouldn
""")
IRREGULAR_PASTS = word_set("""
    said told became began bought broke brought built came caught chose dealt drew drove fell felt
    fled flew fought found gave got grew heard held hid hit kept knew laid led left lost made meant
    met paid ran rose sang sank sat saw sent shook shot slid sold sought spent spoke stole stood
    struck swept taught thought threw took tore understood underwent went withdrew woke wore wrote
""")
PRESENT_VERBS = word_set("""
    says tells adds agrees allows appears argues asks becomes begins believes brings carries comes
    contains continues depends describes expects explains feels finds gets gives goes grows includes
    insists involves keeps knows makes meets offers operates owns provides receives remains
    represents requires seeks seems sees sells serves suggests takes thinks wants writes say agree
    allow appear argue become believe bring come contain continue depend expect get give go include
    involve keep know make provide remain require seem suggest take think want
""")
FINITE_VERBS = AUXILIARIES | IRREGULAR_PASTS | PRESENT_VERBS
_NOT_PAST = word_set("hundred indeed speed need feed seed breed creed greed sacred naked wicked")

PREPOSITIONS = word_set("""
    about above across after against along amid among around as at before behind below between
    beyond by despite during for from in inside into like near of off on onto outside over per since
    than through throughout to toward towards under unlike until upon with within without
""")
SUBORDINATORS = word_set("""
    after although as because before if once since though unless until when whenever whereas whether
    while
""")
DETERMINERS = word_set("a an the his her its their our my your this these those each every")
WEEKDAYS = word_set("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = word_set("""
    january february march april may june july august september october november december jan feb
    mar apr jun jul aug sep sept oct nov dec
""")

# "t" is what `words_of` leaves of "n't".
NEGATIONS = word_set("""
    no not t never neither nor none nobody nothing nowhere cannot without hardly scarcely barely
    rarely seldom
""")
CONDITIONS = word_set("""
    if unless whether provided providing assuming depending pending barring except excluding until
    only subject conditional contingent
""")
HEDGES = word_set("""
    may might could would perhaps maybe possibly possible probably likely unlikely apparently
    potentially allegedly alleged reputed reportedly supposedly purportedly presumably seemingly
    unconfirmed unverified unproven disputed preliminary provisional although though but however
    albeit
""")
DENIALS = word_set("deny denies denied denying refused refuses failed fails")
QUALIFIERS = NEGATIONS | CONDITIONS | HEDGES | DENIALS

_DATELINE = re.compile(
    r"""(?: (?: [A-Z][A-Z.'’-]{1,20} (?:[ ][A-Z][A-Za-z.'’-]{0,20}){0,3}   # PORT ALDEN
              (?: ,[ ][A-Z][\w.'’-]{0,20} (?:[ ][\w.'’-]{1,20}){0,3} ){0,3}  # , Maine, May 3
              (?: [ ]?\([\w .&/-]{2,30}\) )?
              (?: [ ]?(?:--+|[—–―_]) | [ ]- | (?<=[A-Z]\))[ ](?=The[ ]|An?[ ]) ) [ ]? (?=[^a-z ])
          | [A-Z][a-z]+ (?:[ ][A-Z][a-z]+)? ,[ ][A-Z][\w.]+ [ ](?:--|—)[ ] (?=[A-Z"“])
          | (?: [A-Z][\w.,'’ -]{1,40} )?
              \( (?: AP|AFP|UPI|CNN|CBS|ABC|NBC|BBC|PTI|ANI|IANS|dpa|Reuters|REUTERS|Xinhua
                   | Bloomberg | [A-Z][\w /]{0,15}(?:News|Wire|WIRE|Press) ) \)
              (?: [ ]?(?:--+|[—–―_:-])[ ]? | [ ]? (?=[A-Z"“]) )
          | (?: [A-Z][\w.,'’ -]{1,40} )? \([A-Z][\w /]{1,20}\) [ ]?(?:--+|[—–―_])[ ]? (?=[A-Z"“`])
        ) )""",
    re.VERBOSE,
)
_HINTS_DATELINE = re.compile("[(—–―_-]")
SPEAKER_LABEL = re.compile(r"[A-Z][\w.'-]{0,20}(?: [A-Z\d(][\w.'()-]{0,20}){0,5} ?: ")

_PUNCTUATION_TO_SPACE = bytes(
    ord(char.lower()) if char.isascii() and (char.isalnum() or char == "-") else 32
    for char in map(chr, range(256))
)


def words_of(text: str) -> list[str]:
    """The lower-case ASCII words, to look up in the lists. Bytes translate fastest."""
    return text.encode("ascii", "replace").translate(_PUNCTUATION_TO_SPACE).decode().split()


def dateline_length(text: str) -> int:
    """The length of the place, date and wire tag that the text opens with, or 0."""
    found = _DATELINE.match(text) if _HINTS_DATELINE.search(text, 0, 90) else None
    return found.end() if found else 0


def is_past(word: str) -> bool:
    """Whether a word, as written, looks like a past tense. Participles do too."""
    if word in IRREGULAR_PASTS:
        return True
    return word.endswith("ed") and len(word) > 3 and word[0].islower() and word not in _NOT_PAST


def is_finite(word: str) -> bool:
    return word in FINITE_VERBS or is_past(word)
