"""Sentence boundaries, as exact offsets.

Layout is read first (`blocks`), then each sentence mark is judged by the words either side of
it (`abbreviations`), and what still runs on is cut (`run_ons`). Every step looks a bounded
distance around it, so time is linear however the text is laid out.
"""

import re
from collections.abc import Iterator

from compend.text.abbreviations import ends_sentence
from compend.text.blocks import split_blocks
from compend.text.english import word_set
from compend.text.languages import stop_words
from compend.text.run_ons import cut_run_on
from compend.types import Span

_SURE_MARKS = "。！？｡؟۔।॥։።፧။។\u037e"
_MARKS = ".!?…‼⁇⁈⁉．" + _SURE_MARKS


def _stop_pattern(marks: str) -> re.Pattern[str]:
    """A mark and what clings to it. `plain` spares half of all English stops a closer look."""
    return re.compile(
        rf"""[{marks}]
            (?P<plain> (?: (?<=[a-z]{{5}}\.)(?<!approx\.)(?<!essrs\.) | (?<=said\.) ) (?=\s[A-Z]) )?
            (?P<run> (?: [ ]?[^\w\s"“‘«`] ){{10,}}+ )?
            [{marks}]*+ (?: [ ]\.(?![\w.]) )*+
            (?P<closers> (?: ["'’”»«“‘)\]*_]++ (?![^\s\[]) | [’”»)\]」』）】》]++ | ''
                           | [^\S\n\r] (?: [»”)] | '' ) (?!\S) )*+ )
            (?P<notes> (?: [ ]?\[ (?: \d[\d\s,;–-]*+ | [a-z] | citation[ ]needed ) \]
                         | [¹²³⁰⁴-⁹] )*+
                       (?: (?<=[a-z]{{4}}\.) \d{{1,3}} (?:[,–-]\d{{1,3}}){{0,9}} (?=\s[A-Z]) )? )
            (?P<space> [\s\x00-\x08\u200b\u200e\u200f\ufeff]*+ )
            (?= (?P<opener> [^\w\s]{{0,3}}+ ) (?P<word> \w{{0,30}}+ \.? ) )""",
        re.VERBOSE,
    )


_STOP = _stop_pattern(_MARKS)
_EXTRA_MARKS = {"el": ";", "hi": "|", "ne": "|", "hy": ":"}

_LONGEST_HELD = 160
_PAIR = re.compile(
    rf"""[“„«»"`(「『（] (?: (?<=“) [^“”]{{1,{_LONGEST_HELD}}}+ ”
        | (?<=„) [^„“”]{{1,{_LONGEST_HELD}}}+ [“”]
        | (?<=«) (?<![\w.!?]«) [^«»]{{1,{_LONGEST_HELD}}}+ »
        | (?<=») (?=\w) [^«»]{{1,{_LONGEST_HELD}}}+ «
        | (?<=") (?<![^\s(:]") (?=\S) [^"]{{1,{_LONGEST_HELD}}}+ (?<=\S) " (?!\w)
        | (?<=``) [^`]{{1,{_LONGEST_HELD}}}? ''
        | (?<=[(（]) [^()（）]{{1,{_LONGEST_HELD}}}+ [)）]
        | (?<=[「『]) [^「」]{{1,60}} [」』] )""",
    re.VERBOSE,
)
_ATTRIBUTION = re.compile(
    r"(?:[A-Z][\w.'-]{0,20} ){1,3}(?:said|says|asked|asks|shouted|yelled|wrote|replied|added)[.,]",
    re.IGNORECASE,
)
_LAST_WORD = re.compile(r"[^\s(\[\"“‘`«„/—–-]*+")  # matched against the reversed text
_ITEM_NUMBER = re.compile(r"\d\d?|[A-Z]|[IVX]{2,4}")
# After these a single letter is no initial. Reversed, as the text before a mark is.
_LETTERED = tuple(
    noun[::-1]
    for noun in word_set("""
        plan vitamin hepatitis type class group grade phase option appendix annex section table gate
        terminal platform block building war
    """)
)
_ADDRESS = re.compile(r"[/\\@_=<>]|www\.|\w\.\w+\.\w|\w\(", re.IGNORECASE)
_SUFFIXES = frozenset({
    "com", "net", "org", "gov", "edu", "io", "co", "js", "txt", "pdf", "doc", "docx", "xls", "xlsx",
    "csv", "exe", "htm", "html", "zip", "jpg", "png", "md", "py", "json", "xml", "ini", "log",
})  # fmt: skip
_SMALL_OPENERS = frozenset({"the", "we", "they", "i", "he", "she", "but", "there", "then", "our"})
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_LONGEST_NOTES = 30


def split_sentences(text: str, language: str) -> list[Span]:
    """The span of each sentence, in order. Each has a letter or digit, and no space around it."""
    extra = _EXTRA_MARKS.get(language)
    stops = _stop_pattern(_MARKS + extra) if extra else _STOP
    surely_short = 100 if language in ("zh", "ja") else 250
    spans: list[Span] = []
    for block_start, block_end in split_blocks(text, language):
        for start, end in _split_block(text, block_start, block_end, stops, language):
            while end > start and text[end - 1].isspace():
                end -= 1
            if end - start > surely_short:
                pieces = cut_run_on(text, start, end, language)
                spans += (piece for piece in pieces if _LETTER_OR_DIGIT.search(text, *piece))
            elif _LETTER_OR_DIGIT.search(text, start, end):
                spans.append((start, end))
    return spans


def _split_block(
    text: str, start: int, end: int, stops: re.Pattern[str], language: str
) -> Iterator[Span]:
    pairs = _PAIR.finditer(text, start, end)
    opened = closed = 0
    for stop in stops.finditer(text, start, end):
        mark, following = stop.start(), stop.end()
        notes_start, notes_end = stop.span("notes")
        if stop["run"]:  # a leader or a rule, which is part of no sentence
            yield start, mark + 1
            yield notes_start, notes_end
        elif notes_end - notes_start > _LONGEST_NOTES:
            yield start, notes_start
            yield notes_start + (text[notes_start] == " "), notes_end
        elif following == end:
            break
        elif (stop["plain"] == "" and language == "en") or _is_boundary(
            text, start, stop, language
        ):
            if following == notes_end and _closes_quotation(text, start, following):
                following = notes_end = following + 1
            # A short quotation or bracket stays whole, with the clause that says whose it is.
            while closed <= notes_end:
                pair = next(pairs, None)
                opened, closed = pair.span() if pair else (end, end + 1)
            if opened < mark and closed - start <= 2 * _LONGEST_HELD:
                continue
            yield start, notes_end
        else:
            continue
        start = following
    yield start, end


def _closes_quotation(text: str, start: int, position: int) -> bool:
    """Whether a straight quotation mark, with no space on either side, is a closing one."""
    return text[position] == '"' and text.count('"', max(start, position - 500), position) % 2 == 1


def _is_boundary(text: str, start: int, stop: re.Match[str], language: str) -> bool:
    position = stop.start()
    marks = text[position : stop.start("closers")]
    closers, space, opener, following = stop.group("closers", "space", "opener", "word")
    if opener[:1] in (",", ";", ":", "，", "、") and not opener.startswith(":)"):
        return False
    if marks[-1] in _SURE_MARKS:
        return not (closers and following.startswith(("と", "って")))
    goes_on_small = following[:1].islower()
    if closers and goes_on_small:
        return marks == "." and text[max(start, position - 200) : position].islower()
    before = text[max(start, position - 30) : position][::-1]
    last = _LAST_WORD.match(before)
    word = last[0][::-1] if last else ""
    if position - start == len(word) and marks == "." and _ITEM_NUMBER.fullmatch(word):
        return False  # it numbers an item of a list that runs along one line
    if not space:
        return _is_glued_boundary(text, start, stop, word, language)
    if marks == ".":
        if len(word) == 1 and following.istitle() and before.lower().startswith(_LETTERED, 2):
            return True
        if not word or closers or stop["notes"]:
            return True
        if goes_on_small and len(word) <= 5 and text[start].isupper() and space + opener == " ":
            # Whoever began with a capital would again, so this is an abbreviation in no list.
            return following in _SMALL_OPENERS and ends_sentence(word, following, language)
        return ends_sentence(word, following, language)
    if marks[-1] in ".…":
        return not goes_on_small if marks == ".." else following.istitle()
    if closers:
        return not _ATTRIBUTION.match(text, stop.end())
    # "Yahoo! said" goes on, and so does "¿Vienes? preguntó", but "great! loved it" does not.
    return not goes_on_small or (language == "en" and not word.istitle())


def _is_glued_boundary(
    text: str, start: int, stop: re.Match[str], word: str, language: str
) -> bool:
    """Whether a mark with no space after it ends a sentence, and is not part of a name."""
    position, following = stop.start(), stop["word"].rstrip(".")
    if not word or not following:
        return False
    if following[0] >= "\u3040" and following[0].isalpha():  # Chinese, Japanese or Korean
        return word[-1] >= "\u3040"
    if word[-1].isdigit() and following[0].isdigit():
        return False
    chunk = word + text[position : position + 40].split(None, 1)[0]
    if _ADDRESS.search(chunk) or following.lower() in _SUFFIXES:
        return False
    if text[position] == "." and (
        (len(word) < 2 and word.isalpha())
        or not ends_sentence(word, stop["word"], language)
        or "." in word.strip("0123456789.")
    ):
        return False
    so_far = text[max(start, position - 80) : position]
    is_long = so_far.count(" ") + word.islower() >= 2
    if following.istitle() and following.isalpha():
        if len(following) == 1:
            return stop["word"] in ("A", "I")
        return is_long or text[position] != "." or following.lower() in stop_words(language)
    if following.isupper() and following.isalpha():
        return is_long and len(word) > 2 and len(following) > 1
    if following.isdigit():
        return is_long and word.isalpha() and word.islower() and len(word) > 3
    if following.islower():
        is_prose = so_far.islower() and so_far.count(" ") > 4 and min(len(word), len(following)) > 4
        return language == "en" and stop[0] == "." and (following in _SMALL_OPENERS or is_prose)
    return (
        is_long
        and following[0].lower() == following[0].upper()
        and len(word) > 3
        and following[0].isalpha()
    )
