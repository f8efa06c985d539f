"""What a reader would trip on in a sentence that is lifted out of its document."""

import re
from enum import IntFlag
from functools import cache

from compend.text.english import (
    AUXILIARIES,
    DETERMINERS,
    FINITE_VERBS,
    MONTHS,
    PREPOSITIONS,
    SPEAKER_LABEL,
    WEEKDAYS,
    dateline_length,
    word_set,
    words_of,
)
from compend.text.languages import stop_words
from compend.text.words import count_words


class Fault(IntFlag):
    """No fault, 0, is a sentence that stands alone. The last four are mild."""

    DANGLING = 1
    """Its opening pronoun or connective, or its "he said", points at something left out."""
    FRAGMENT = 2
    """Not a whole clause: a heading, caption, byline, table row or piece of a sentence."""
    QUESTION = 4
    UNBALANCED = 8
    """A quotation or bracket is not closed, or not opened."""
    BOILERPLATE = 16
    """About the page and not its subject: newsletters, cookies, sharing, copyright."""
    QUOTED = 32
    """A quotation with no speaker."""
    DATELINE = 64
    BACKWARD = 128
    """Fine inside a summary but a poor opener: "also", "the incident", a bare surname."""
    UNCLOSED = 256
    """A clause with no final mark: normal in a list or raw speech, a stray line among prose."""


# Operators on flags cost a microsecond each, so the rules add up plain integers.
_DANGLING, _FRAGMENT, _QUESTION, _UNBALANCED, _BOILERPLATE, *_MILD = map(int, Fault)
_QUOTED, _DATELINE, _BACKWARD, _UNCLOSED = _MILD
_as_fault = cache(Fault)

_OPENING_QUOTES = "\"“‘`'«„»「『"
_CLOSERS = "\"”’'»«“)]」』）*_ "
_FINAL_MARKS = ".!?…。！？｡؟۔।॥։።\u037e|"
_BRACKETS = dict(zip("([«（「『", ")]»）」』", strict=True))
_ANY_PAIRED = re.compile(r'[()\[\]«»（）「」『』"“”„`]')
_LIST_LETTER = re.compile(r"(?<![^\s])(?:\d{1,2}|[a-z]|[ivx]{2,4})\)|[:;]-?[()](?!\w)")
_HEBREW_ACRONYM = re.compile(r'(?<=[א-ת])"(?=[א-ת]{1,2}\b)')
_INCHES = re.compile(r'(?<=\d)"')
_NUMBER = re.compile(r"(?<!\S)[^\w\s]{0,2}\d[\d.,:/-]*+[^\w\s]{0,2}(?!\S)")
_ADDRESS = re.compile(r"https?://|www\.|\w@\w+\.\w|©|pic\.twitter")

_POINTERS = word_set("""
    he she they him his her hers them their theirs its these those such both neither either
""")
_CONNECTIVES = word_set("""
    and but or nor yet so also however moreover furthermore additionally meanwhile nevertheless
    nonetheless instead therefore thus hence consequently accordingly otherwise likewise similarly
    conversely besides still then indeed plus specifically finally lastly second secondly third
    thirdly afterward afterwards thereafter subsequently rather alternatively further again anyway
    separately elsewhere
""")
# Openings that only look like a pointer or a connective.
_SELF_CONTAINED = re.compile(
    r"""it\ (?:\w+\ ){0,3}?
          (?: (?:likely|unlikely|possible|impossible|clear|unclear|known|true|important|necessary
                |essential|hard|difficult|easy|time|estimated|believed|expected|thought|shown|common
                |crucial|critical|illegal|rare|desirable|challenging|reported|announced|early)
              \ (?:for\ (?:\w+\ ){1,3})?(?:that|to|whether|if|how|why|what|when|who)
            | (?:seems|appears|turns\ out|turned\ out)\ that
            | (?:takes|took|take)\ (?:\w+\ ){1,5}to | rain(?:ed|ing|s) | snow(?:ed|ing|s) )\b
      | this\ (?:paper|study|work|article|report|review|survey|thesis|document|book|chapter|guide
          |year|month|week|weekend|morning|evening|spring|summer|autumn|fall|winter|quarter|season
          |hotel|product|car|phone|device|place|restaurant|app|meeting)\b
      | those\ (?:who|with|whose)\b | both\ (?:\S+\ ){1,4}and\b | neither\ (?:\S+\ ){1,5}nor\b
      | either\ (?:\S+\ ){1,6}or\b | so\ (?:far|many|much|few)\b | rather\ than\b | instead\ of\b
      | (?:second|third)\ (?:quarter|world|party|parties|place)\b""",
    re.VERBOSE,
)
_POINTING_PHRASE = re.compile(
    r"""(?: in\ (?:fact|particular|turn|other\ words|short|the\ meantime|doing\ so|any\ case)
          | (?:in\ (?:addition|contrast|response|return|comparison)|as\ a\ (?:result|consequence))
            (?!\ (?:to|with|for|of)\b)
          | as\ such | for\ (?:example|instance|one\ thing)
          | on\ the\ (?:other\ hand|contrary) | by\ (?:contrast|comparison|then) | even\ so
          | at\ the\ same\ time(?!\ as|\ that) | after\ all | of\ course | (?:since|until)\ then
          | the\ (?:latter|former\ (?:is|was|has)|same\ (?:is|was|goes)|rest(?!\ of)|others)
          | what\ s\ more | not\ so | if\ (?:so|not) | here\ (?:s|is|are)
          | (?:to|for|in|at|by|with|from|after|despite|because\ of|under|on|among|of|towards?
              |during|using|based\ on|given|besides|beyond)\ (?:this|that|these|those|them|such)
            (?!\ (?:paper|work|study|article|report|year|month|week|day|who)\b)
          | (?:all|some|many|most|none|one|each|several|two|much)\ of\ (?:them|these|this|that)
          | (?:when|if|as|after|before|while|once|although|though|because|since|asked\ \w+|now
              |later|earlier|today|yesterday|(?:in|by|on|last|at)\ \w+)\ (?:he|she|they)
          | according\ to\ (?:his|her|their|him|them) | at\ (?:the\ )?age\ (?:of\ )?\w+\ s?he
          | (?:in|at|on|during|after|before|for)\ (?:his|her|their)\ (?:\w+\ ){1,7}(?:he|she|they)
        )\b""",
    re.VERBOSE,
)
_SPEECH_VERBS = word_set("""
    said says say added adds told wrote writes asked noted explained recalled continued replied
    argued warned
""")
_PRONOUN_SPEAKER = re.compile(
    rf"""[,"”'’]\ (?: (?:he|she|they|it)\ (?:{"|".join(sorted(_SPEECH_VERBS))})
                    | (?:said|says)\ s?he(?=[.,]) )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_BACKWARD_WORDS = word_set("also another latter aforementioned likewise similarly however remarks")
_BACKWARD_OPENERS = word_set("other others later earlier similar next now here some each")
_VAGUE_NOUNS = word_set("""
    incident accident attack attacks blast explosion crash move decision announcement statement
    report reports study case deal agreement plan proposal measure bill law ruling suit lawsuit
    charges man woman men women boy girl couple pair two three suspect suspects victim victims
    company firm group agency official officials spokesman spokeswoman source sources judge team
    problem issue result results findings change changes comments remarks letter meeting talks event
    project program programme method approach model system idea reason answer question figure
    figures number move action effort vote trial investigation area town latest same cause other
""")
_RESTRICTS_NOUN = word_set("of that who which to in on at by for from between against over with")
_BARE_SURNAME = re.compile(
    r"""(?:Mr|Mrs|Ms|Dr)\.?\ [A-Z][\w'’-]+(?!\ [A-Z]|[\w.])
      | [A-Z][a-z][\w-]+ (?: ,\ (?:\d\d|who)\b
                           | \ (?:said|says|told|added|noted|wrote|testified|pleaded|spoke|died
                                 |was\ (?:born|arrested|charged|convicted|sentenced))\b
                           | (?:['’]s)?\ [a-z][^A-Z]{0,200}\b(?:he|she|his|her|him)\b )""",
    re.VERBOSE,
)
_COMMON_SUBJECTS = word_set("""
    police officials authorities scientists researchers experts doctors engineers prosecutors
    investigators witnesses analysts residents critics rescuers firefighters lawmakers people china
    russia japan india france germany britain israel iran iraq turkey pakistan congress
""")

_CANNOT_START = word_set("which whom whose of than including nor has is was were are")
_OPENS_SUBCLAUSE = word_set("because although though whether unless whereas")
_CANNOT_END = word_set("the an and or but of because um uh")
_SUBJECT_PRONOUNS = word_set("i we you he she it they there that s re ve ll")
_FILLERS = word_set("""
    um uh mm hmm mm-hmm uh-huh oh ah yeah yes yep okay ok right well vocalsound disfmarker gap pause
    comment nonvocalsound
""")
# A mark of breaking off, a word said twice, or the stump of a word.
_BROKEN_SPEECH = re.compile(
    r"""\{(?:disfmarker|gap) | (?<!\S)(?i:(?!that|had|very)([a-z']++)(?:\ ,)?\ \1)\b
      | \ (?:[b-hj-w]|th|wh)\ (?=[a-zI]) | \ i\ (?:I|we|it|if|in|is)\b | ^A\ and\b
      | (?:you\ know|I\ mean|were\ like)\ ?\.$""",
    re.VERBOSE,
)
_CAPTION_WORDS = word_set("""
    photo photos photograph image images picture pictured caption credit left right center centre
    figure fig table source updated published posted contributed reporting editing
""")
_CAPTION = re.compile(
    r"""^(?:photo|photograph|image|picture|caption|credit|source)s?\ ?[:|]
      | ^(?:figure|fig\.|table)\ \d+\ ?[:.|]
      | ^(?:updated|published|posted|last\ updated)(?:\ on|\ at|\ by|:|\ \w+\.?\ \d)
      | ^in\ this\ .{0,50}\b(?:photo|image|picture)\b | \b(?:ap|file|afp|staff)\ photo\b
      | getty\ images | \b(?:photo|image)\ (?:by|credit|courtesy|copyright|caption)\b
      | (?:,\ |\()(?:(?:far|second\ from|from)\ )?(?:left|right|center|centre|pictured)[,)]
      | contributed\ (?:to\ this|report) | \b(?:reporting|editing)\ by\b
      | ^by\ [^\s\d]+\ [^\s\d]+(?:$|,\ (?:staff|special|associated)|\ \||\ and\ \S+\ \S+$)""",
    re.VERBOSE,
)
_BOILERPLATE_WORDS = word_set("""
    newsletter newsletters cookies cookie subscribe subscription subscriber sign copyright rights
    click tap share follow advertisement javascript browser privacy terms read inbox reached contact
    email e-mail unsubscribe download log login comments related watch republished redistributed
    disclaimer confidential sent visit playback
""")
_BOILERPLATE_PHRASE = re.compile(
    r"""\b(?: our\ (?:\w+\ ){0,3}(?:newsletters?|(?:privacy|cookie)\ policy|terms\ of)
        | your\ (?:inbox|browser|privacy|subscription|e-?mail\ address|ad\ ?blocker)
        | (?:we|(?:this|our)\ (?:web)?site)\ uses?\ cookies
        | (?:accept|use\ of|manage)\ (?:all\ )?cookies
        | all\ rights\ reserved | copyright\ (?:c\ )?\d{4}
        | (?:click|tap)\ (?:here|on\ the\ link) | share\ this\ (?:article|story|page|post)
        | (?:share|follow\ (?:us|me|him|her|\w+\ \w+))\ on\ (?:twitter|facebook|instagram|x)
        | follow\ us\ on | enable\ javascript | may\ not\ be\ (?:published|reproduced)
        | can\ be\ reached\ at | you\ agree\ to | to\ unsubscribe | continues?\ (?:reading\ )?below
        | intended\ (?:only|solely)\ for\ the
        | (?:media|video)\ playback | for\ more\ information\ (?:\w+\ )?(?:visit|contact) )\b
      | ^(?:please\ )?(?:sign\ (?:up|in)|subscribe|log\ in|read\ (?:more|also|next|the|our)
          |advertisement|download\ (?:our|the)\ (?:\w+\ )?app|contact\ us|sent\ from\ my
          |related\ (?:articles?|stories|coverage)|already\ a\ subscriber)\b""",
    re.VERBOSE,
)


def faults(text: str, language: str) -> Fault:
    """The faults of one sentence whose whitespace is normalized."""
    found = 0
    if 0 < (dateline := dateline_length(text)) < len(text):
        found, text = _DATELINE, text[dateline:]
    if ("''" in text or _ANY_PAIRED.search(text)) and _is_unbalanced(text):
        found |= _UNBALANCED
    if ("/" in text or "@" in text or "www." in text or "©" in text) and _ADDRESS.search(text):
        found |= _BOILERPLATE
    last = text.rstrip(_CLOSERS)[-1:]
    if not last:
        return _as_fault(found | _FRAGMENT)
    if last in "?？؟\u037e" or (last == ";" and language == "el"):
        found |= _QUESTION
    elif last in ",:;，：、،-–—…" or text[0] in ",;:)]&.…" or text.endswith("..."):
        found |= _FRAGMENT
    if text[0] in _OPENING_QUOTES and _is_one_quotation(text):
        found |= _QUOTED
    is_closed = last in _FINAL_MARKS or bool(found & _QUESTION)
    if language == "en":
        found |= _english_faults(text, is_closed)
    else:
        length = count_words(text) // (2 if language in ("zh", "ja") else 1)
        if length < (3 if is_closed else 10) or _is_table_row(text, length) or _starts_midway(text):
            found |= _FRAGMENT
    return _as_fault(found if is_closed or found & _FRAGMENT else found | _UNCLOSED)


def _is_unbalanced(text: str) -> bool:
    for opener, closer in _BRACKETS.items():
        if (opener in text or closer in text) and text.count(opener) != text.count(closer):
            plain = _LIST_LETTER.sub("", text)
            if plain.count(opener) != plain.count(closer):
                return True
    # Styles get mixed, and languages disagree on which mark opens, so only the number counts.
    straight = text.count('"')
    others = sum(map(text.count, ("“", "”", "„", "``", "''")))
    if (straight + others) % 2 and not _HEBREW_ACRONYM.search(text):
        return not (straight and len(_INCHES.findall(text)) == straight and others % 2 == 0)
    return text.count("``") > text.count("''") + straight


def _is_one_quotation(text: str) -> bool:
    inside = text.lstrip(_OPENING_QUOTES).rstrip(_CLOSERS + _FINAL_MARKS)
    if text[0] in "'‘" and not text.startswith("''"):
        return text.rstrip(_FINAL_MARKS)[-1] in "'’"
    return not any(mark in inside for mark in ('"', "”", "“", "''", "»", "«", "」", "』"))


def _is_table_row(text: str, length: int) -> bool:
    return " | " in text or len(_NUMBER.findall(text)) > max(2, 0.4 * length)


def _starts_midway(text: str) -> bool:
    """A small first letter, from a writer who does use capitals. "iPhone" is no such start."""
    first = text.partition(" ")[0] if text[:1].islower() else ""
    return first.islower() and first.isalpha() and not text.replace(" I", " i").islower()


def _english_faults(text: str, is_closed: bool) -> int:
    label = SPEAKER_LABEL.match(text) if ": " in text else None
    speech = text[label.end() :] if label else text
    words = words_of(speech)
    present = set(words)
    found = 0
    if not _BOILERPLATE_WORDS.isdisjoint(present) and _BOILERPLATE_PHRASE.search(" ".join(words)):
        found |= _BOILERPLATE
    if label or speech[:1].islower() or speech.endswith(" .") or "{" in speech:
        if (label and not is_closed) or _BROKEN_SPEECH.search(speech):
            found |= _FRAGMENT
        # Speech without punctuation is cut in front of "so", which then points at nothing.
        words = [word for word in words if word not in _FILLERS and (is_closed or word != "so")]
    if not words:
        return found | _FRAGMENT
    may_be_caption = label or words[0] == "by" or not _CAPTION_WORDS.isdisjoint(present)
    if _is_fragment(speech, words, is_closed) or (may_be_caption and _CAPTION.search(text.lower())):
        found |= _FRAGMENT
    if _dangles(speech, words, present):
        found |= _DANGLING
    elif _looks_back(speech, words, present):
        found |= _BACKWARD
    return found


def _is_fragment(text: str, words: list[str], is_closed: bool) -> bool:
    if len(words) < 3 or words[-1] in _CANNOT_END:
        return True
    if words[0] in _OPENS_SUBCLAUSE and "," not in text and len(words) < 20:
        return True
    if words[0] in _CANNOT_START and "?" not in text and (words[0] != "of" or text[0].islower()):
        return True
    if _starts_midway(text) and words[0] not in DETERMINERS and words[0] not in _SUBJECT_PRONOUNS:
        return True
    has_verb = not FINITE_VERBS.isdisjoint(words)
    if words[0].endswith("ed") and words[1] in PREPOSITIONS and not has_verb and "," not in text:
        return True  # "Charged with two counts of theft."
    if is_closed and has_verb:
        return False
    if _is_table_row(text, len(words)):
        return True
    if not is_closed:
        content = [word for word in text.split() if len(word) > 3]
        if len(words) < 5 or sum(map(str.istitle, content)) > 0.7 * len(content):
            return True
        # Headlines drop articles and auxiliaries; the items of a list mostly keep them.
        if len(words) < 15 and DETERMINERS.isdisjoint(words) and AUXILIARIES.isdisjoint(words):
            return _SUBJECT_PRONOUNS.isdisjoint(words) and text[0].isupper() and len(words) < 7
    if has_verb or not _SUBJECT_PRONOUNS.isdisjoint(words):
        return False
    # Any word may be a verb after a plural, so only a short sentence can be judged verbless.
    return len(words) < 10 and not any(
        word.endswith(("ed", "s")) and not word.endswith(("us", "ss", "is")) for word in words[:-1]
    )


def _dangles(text: str, words: list[str], present: set[str]) -> bool:
    first = words[0]
    opening = " ".join(words[:12])
    is_acronym = text.startswith("IT ") and not text.isupper()
    if first in _POINTERS or first in _CONNECTIVES or first in ("it", "this", "that"):
        if not _SELF_CONTAINED.match(opening) and not is_acronym:
            return True
    elif _POINTING_PHRASE.match(opening):
        return True
    if present.isdisjoint(("he", "she", "they", "it")) or present.isdisjoint(_SPEECH_VERBS):
        return False
    speaker = _PRONOUN_SPEAKER.search(text)
    # In "When Ruiz came back, she said…" the pronoun has its name, and a clause follows.
    return speaker is not None and (
        text[0] in _OPENING_QUOTES or len(text) - speaker.end() < 25 or text[speaker.end()] == ","
    )


def _looks_back(text: str, words: list[str], present: set[str]) -> bool:
    first = words[0]
    if first in _BACKWARD_OPENERS or words[-1] in ("too", "either"):
        return True
    if not _BACKWARD_WORDS.isdisjoint(present) and not _BACKWARD_WORDS.isdisjoint(words[:12]):
        return True
    if first == "the" and len(words) > 2:
        is_name = text[4:5].isupper() and not text.isupper()
        return words[1] in _VAGUE_NOUNS and words[2] not in _RESTRICTS_NOUN and not is_name
    if (
        first in _COMMON_SUBJECTS
        or first in stop_words("en")
        or first in WEEKDAYS
        or first in MONTHS
    ):
        return False
    return _BARE_SURNAME.match(text) is not None
