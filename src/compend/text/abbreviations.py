"""Whether a full stop belongs to the word before it."""

import re
from functools import lru_cache

import sentencex

from compend.text.blocks import ORDINAL_DOT_LANGUAGES
from compend.text.english import MONTHS, WEEKDAYS, word_set
from compend.text.languages import stop_words

# These lead up to what follows, so they end no sentence.
_LEADING = word_set("""
    mr mrs ms messrs dr drs prof rev gen col maj capt lt sgt cpl pvt pfc spc adm cmdr brig gov sen
    sens rep reps pres hon supt det insp atty amb msgr fr mt e.g i.e eg ie cf vs viz approx incl
    excl resp a.k.a w.r.t asst assoc
""")
_INTERNATIONAL = word_set("dr prof mr mrs st vs mme mlle fa inkl exkl zzgl bspw einschl vgl")
# Abbreviations only in front of a number: "no. 12", but "She said no. Then she left."
_BEFORE_NUMBER = word_set("""
    no nos nr art fig figs eq eqs sec sect ch chap vol vols p pp para ref refs tab ex ext op ca est
    max min ver rs tel pt
""")
_STATES = word_set("""
    ala ariz ark calif colo conn del fla ga ill ind kan kans ky la md mass mich minn mo mont neb nev
    okla ore pa tenn tex va vt wash wis wyo
""")
# Abbreviations only with a capital: "Jan. 5" and "Miami, Fla.", but "She fell ill."
_WITH_CAPITAL = _STATES | word_set("""
    jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun
    miss co bros st ste ft
""")
_ENGLISH = word_set("""
    al etc inc corp ltd jr sr dept govt univ assn ave blvd rd ph.d esp misc avg hr hrs lb lbs oz sq
    yr yrs deg
""")
_PLURAL = re.compile("[A-Z][a-z]{2,}[^suiao]s")
_NUMBER = re.compile(r"\w?\d|[IVX]{2,5}\b")
_INITIALS = re.compile(r"(?:[^\W\d_]{1,2}\.-?)+[^\W\d_]{1,2}")
# Words that open sentences though they are not function words.
_ENGLISH_OPENERS = word_set("""
    meanwhile instead last later earlier today yesterday according despite officials police
    authorities people mr mrs ms dr one two three four five
""")
_ZONES = word_set("eastern central mountain pacific greenwich london moscow beijing tokyo new")
_FOLLOWS_PLACE_OR_TIME = {
    word + stop for word in WEEKDAYS | MONTHS | _ZONES | _LEADING for stop in ("", ".")
} - {"mr.", "mrs.", "ms."}
_NAMES_TOO = word_set("may will do per a i")


def ends_sentence(word: str, following: str, language: str) -> bool:
    """Whether the full stop after `word` ends a sentence, given the word that follows.

    `following` keeps a full stop of its own, which tells the initial "A." from the article.
    """
    if word[-1].isdigit():
        return _number_ends_sentence(word, following, language)
    if language == "en":
        return _ends_english_sentence(word, following)
    if word.lower() in _INTERNATIONAL:
        return False
    if language in ("hi", "ne"):  # their sentences end in a danda, so a dot mostly abbreviates
        return len(word) > 3 or word in stop_words(language)
    if not _is_abbreviation(word, language):
        # No list is complete, and few sentences start with a number: "Abs. 3", "Hauptstr. 5".
        is_short = len(word) <= 4 and word.lower() not in stop_words(language) and word < "\u0590"
        return not (following[:1].isdigit() and (is_short or word.endswith("str")))
    return len(word) > 2 and word.islower() and _opens_sentence(following, language)


def _number_ends_sentence(number: str, following: str, language: str) -> bool:
    if language not in ORDINAL_DOT_LANGUAGES or not number.replace(".", "").isdigit():
        return True
    if not following[:1].isupper():
        return False
    # German nouns and Turkish names follow an ordinal with a capital.
    is_ordinal = language in ("de", "tr") and len(number.rpartition(".")[2]) < 4
    return not is_ordinal or _opens_sentence(following, language)


def _ends_english_sentence(word: str, following: str) -> bool:
    lower = word.lower()
    if lower in _LEADING:
        # "a sales rep. The" and "took 5 ms. The" are no titles.
        return word in ("rep", "ms", "gen") and _opens_sentence(following, "en")
    if lower in _BEFORE_NUMBER and len(word) > 1:
        return not _NUMBER.match(following)
    if word.isupper() and following.isupper() and lower in _WITH_CAPITAL:
        return lower not in ("st", "ft") and not following[0].isdigit()
    if lower in _WITH_CAPITAL and word.islower():
        return not following[:1].isdigit() and lower not in ("st", "ft", "co")
    if lower in _WITH_CAPITAL or lower in _ENGLISH or len(word) == 1 or _INITIALS.fullmatch(word):
        if (lower in _STATES or lower in ("etc", "a.m", "p.m")) and following.istitle():
            return following.lower() not in _FOLLOWS_PLACE_OR_TIME
        if lower in ("inc", "ltd", "corp") and _PLURAL.fullmatch(following):
            return True
        return word != "v" and _opens_sentence(following, "en")
    # The longer list has everyday words in it too, so a capital overrules it.
    return following[:1].isupper() or not _is_abbreviation(word, "en")


def _opens_sentence(word: str, language: str) -> bool:
    """Whether a word is capitalized for no other reason than that it comes first."""
    if word.isupper() and len(word) > 1:
        return word in ("THE", "HE", "SHE", "THEY", "WE", "IT", "THIS", "THERE")
    lower = word.lower()
    if lower == word:
        return False
    if language == "en" and lower.rstrip(".") in _ENGLISH_OPENERS:
        return True
    return lower in stop_words(language) and (word in ("A", "I") or lower not in _NAMES_TOO)


@lru_cache(maxsize=1 << 14)
def _is_abbreviation(word: str, language: str) -> bool:
    """Ask sentencex, which has a list for each language, about the word alone."""
    if _INITIALS.fullmatch(word) or (len(word) == 1 and word < "\u3000" and word.isalpha()):
        return True
    return word.isprintable() and len(sentencex.segment(language, f"Xx {word}. Xx xx")) == 1
