"""Layout: the paragraphs, list items and lone lines that no sentence runs out of."""

import re
from collections.abc import Iterator
from itertools import pairwise

from compend.text.languages import stop_words
from compend.types import Span

_BULLETS = "•‣⁃▪▫■□●○◦◆►▶➢➤✓✔☐☑\uf0a7\uf0b7"  # the last two are Word's, in its symbol fonts
_GAP = re.compile(rf"[\n\r\v\f\x85\u2028\u2029{_BULLETS}]\s*+")
_MARKER = re.compile(
    rf"""(?: (?P<rule> [-=_*~]{{3,}}+ (?=\s|$) )
           | (?P<heading> \#{{1,6}} (?=[ \t]) )
           | [{_BULLETS}・→⇒➔✅❌] | o (?=\t|[ ][ ]) | [一二三四五六七八九十]{{1,2}}、
           | [-*+–—·] (?: [ \t]\[[ xX]\] )? (?=[^\S\n\r]) | [-_] (?=[^\W\d_]{{2}})
           | (?P<number> \d{{1,3}} )
             (?: (?:\.\d{{1,2}})*+ [.)] (?=[^\S\n\r]|[^\W\d_]{{2}}) | [、．）](?!\d) )
           | (?: \(\d{{1,3}}\) | \(? (?:[a-zA-Z]|[ivx]{{2,4}}) \) | [a-h]\.(?!\s\w\.) )
             (?=[^\S\n\r])
           | (?P<doubtful> (?: [A-H]\. | [IVX]{{1,4}}\. | \d{{1,2}}(?:\.\d{{1,2}}){{1,3}} )
             (?=[ \t]+[A-Z][\w ]) )
        ) [^\S\n\r]*+""",
    re.VERBOSE,
)
_LABEL = re.compile(r"(?:\[?\d[\d:.]{3,11}\]? )?[^\W\d_][\w.'-]{0,20}(?: [\w.'-]{1,20}){0,2}: ")
_WORD = re.compile(r"[^\W_]")
_INITIALS = re.compile(r"[A-Z]\.[A-Z]\.")
_NOT_SPACE = re.compile(r"\S|$")
_FIRST_WORD = re.compile(r"[^\w\s]{0,3}(\w?\S{0,30})")
_CLOSED = re.compile(r"[.!?…؟۔।。！？](?:[\"'”’»)\]]{0,3}(?:\s|$)|(?<=[。！？]))")
_ENDS_SENTENCE = re.compile(r"[.!?…؟۔।。！？][\"'”’»)\]」』]{0,3}$")

# English function words that often close a line of a list: "The lights stay on".
_MAY_END_CLAUSE = frozenset({
    "it", "them", "us", "me", "you", "him", "up", "out", "off", "down", "again", "now", "here",
    "there", "too", "all", "yet", "more", "s", "t", "once", "else", "ever", "much",
})  # fmt: skip
_NEVER_LAST = frozenset({"the", "a", "an", "of", "and", "or", "their", "its", "than"})
_CONTEXT = 400  # characters either side of a line's end that show how the text is laid out
_NEARBY_LINES = 8
_WIDEST_WRAP = 135
_FULL = 0.7  # of the widest line; letters of different widths leave wrapped lines this uneven
ORDINAL_DOT_LANGUAGES = frozenset({"de", "tr", "da", "no", "fi", "et", "cs", "pl", "hu", "sr"})


def split_blocks(text: str, language: str) -> Iterator[Span]:
    """Spans between the breaks that layout shows. They may be empty or end in whitespace."""
    line_start = _skip_space(text, 0)
    marker = _list_marker(text, line_start, language)
    start = marker.end() if marker else line_start
    for gap in _GAP.finditer(text, start):
        end, following = gap.span()
        if following <= start:
            continue
        next_marker = _list_marker(text, following, language)
        if (
            _is_hard_break(gap[0])
            or (marker and marker.lastgroup in ("heading", "rule"))
            or (next_marker and (marker or _opens_list(text, line_start, end, next_marker)))
            or not (
                (marker and gap[0].endswith(("  ", "\t")))  # an item's hanging indent
                or _is_wrapped(text, start, line_start, end, following, language)
            )
        ):
            yield start, end
            marker = next_marker
            start = marker.end() if marker else following
        line_start = following
    yield start, len(text)


def _skip_space(text: str, position: int) -> int:
    found = _NOT_SPACE.search(text, position)
    return found.start() if found else position


def _is_hard_break(gap: str) -> bool:
    """Whether the gap holds a blank line, a paragraph separator or a bullet."""
    if gap == "\n\n":
        return True
    line_ends = gap.count("\n") or gap.count("\r") or gap.count("\x85") or gap.count("\u2028")
    return line_ends > 1 or "\u2029" in gap or not gap[0].isspace()


def _list_marker(text: str, position: int, language: str) -> re.Match[str] | None:
    marker = _MARKER.match(text, position)
    if (
        marker
        and _WORD.search(marker[0])
        and not _WORD.search(text, marker.end(), marker.end() + 9)
    ):
        return None  # it numbers nothing, so it is the text
    if not marker:
        return None
    # "3. März", "A. Ruiz" and "1.5 Million" open lines too; an item has others like it nearby.
    is_ordinal = marker["number"] and language in ORDINAL_DOT_LANGUAGES and "." in marker[0]
    if is_ordinal or marker["doubtful"]:
        reach = 3 * _CONTEXT
        above = text[max(0, position - reach) : position].splitlines()[-2 * _NEARBY_LINES :]
        nearby = above + text[position : position + reach].splitlines()[: 2 * _NEARBY_LINES]
        others = filter(None, (_MARKER.match(line.lstrip()) for line in nearby))
        if not any(_counts_on(marker, other) for other in others):
            return None
    return marker


def _counts_on(marker: re.Match[str], other: re.Match[str]) -> bool:
    if marker["number"] and other["number"]:
        return abs(int(marker["number"]) - int(other["number"])) == 1
    return bool(marker["doubtful"] and other["doubtful"]) and marker[0] != other[0]


def _opens_list(text: str, line_start: int, end: int, marker: re.Match[str]) -> bool:
    """Whether a marker is one, and not a dash or number that wrapping moved to a line's start."""
    if marker.lastgroup in ("heading", "rule") or marker[0][0] in _BULLETS:
        return True
    line = text[line_start:end].rstrip()
    may_follow_text = int(marker["number"] or 1) <= 1  # "on Sept. / 30. The" starts no list
    if may_follow_text and (
        line.endswith((":", "：")) or _CLOSED.search(line[-4:]) or len(line) < 30
    ):
        return True
    below = text[marker.end() : marker.end() + _CONTEXT].splitlines()[1:_NEARBY_LINES]
    return any(_MARKER.match(other.lstrip()) for other in below)


def _is_wrapped(
    text: str, block_start: int, line_start: int, end: int, following: int, language: str
) -> bool:
    """Whether a single line end is mere whitespace, and punctuation decides what it ends."""
    line = text[line_start:end].rstrip()
    if not line or following == len(text):
        return False
    if _ENDS_SENTENCE.search(line[-4:]):
        if not text[following].isupper() or not _INITIALS.fullmatch(line[-4:]):
            return True
        # "U.S." may or may not end a sentence, but a line that stops short does.
        width = max(map(len, _lines_around(text, line_start, end, following)))
        return _FULL * width < len(line) <= _WIDEST_WRAP
    if line.endswith(":") and len(line) < 25:
        return False
    if _LABEL.match(text, following) and _LABEL.match(text, block_start):
        return False
    opening = _FIRST_WORD.match(text, following)
    first = opening[1] if opening else ""
    if (first[:1].islower() and not text[block_start].islower()) or line[-1] in ",，、،(“-\xad":
        return True
    last = line[-30:].split()[-1]
    if _is_in_capitals(line) and not any(map(str.islower, text[following : following + 30])):
        last, first = last.lower(), "_" * len(first)  # among capitals, a capital shows nothing
    if last in _NEVER_LAST:
        return True
    lines = _lines_around(text, line_start, end, following)
    return _looks_wrapped(line, last, first, lines, stop_words(language))


def _looks_wrapped(
    line: str, last: str, first: str, lines: list[str], function_words: frozenset[str]
) -> bool:
    """Judge a line end by the words either side, `last` and `first`, and the lines' widths."""
    width = max(map(len, lines))
    is_full = len(line) + 1 + len(first) > _FULL * width
    unfinished = last in function_words and last not in _MAY_END_CLAUSE
    all_capitalized = not any(other[:1].islower() for other in lines)
    starts_anew = first.istitle() and first != "I" and first.lower().rstrip(",") in function_words
    is_prose = is_full and len(line) > 50 and width <= _WIDEST_WRAP and ", " in line
    if not _CLOSED.search("\n".join(lines)):
        # Without punctuation, lines are items unless they fill one width as wrapped text does.
        if starts_anew or (first[:1].isupper() and all_capitalized):
            return False
        return (unfinished and is_full) or _fill_one_width(lines, width)
    if (unfinished and (is_full or not starts_anew)) or (
        first[:1].islower() and (is_full or len(line) > 30)
    ):
        return True
    if width > _WIDEST_WRAP or not is_full or "\t" in line or line.endswith("|"):
        return False
    if is_prose or (not all_capitalized and _fill_one_width(lines, width)):
        return True
    if _is_in_capitals(line):
        return first.startswith("_")  # or else it is a heading over ordinary text
    if starts_anew:
        return False
    # A run of unpunctuated lines that each open with a capital is a list, whatever surrounds it.
    items = sum(other[:1].isupper() and other[-1].isalnum() for other in lines)
    return items < 3 or not all_capitalized


def _is_in_capitals(line: str) -> bool:
    # One Latin acronym makes a Hebrew or Chinese line "upper case".
    return line.isupper() and 2 * sum(map(str.isupper, line)) > len(line)


def _lines_around(text: str, line_start: int, end: int, following: int) -> list[str]:
    """The line that ends at `end`, among its neighbours in the same paragraph."""
    above = text[max(0, line_start - _CONTEXT) : line_start].rstrip(" \t").splitlines()
    below = text[following : following + _CONTEXT].splitlines()
    if line_start > _CONTEXT and len(above) > 1:
        del above[0]  # cut short by the window
    above, below = above[-_NEARBY_LINES:], below[:_NEARBY_LINES]
    lines = [line.strip() for line in (*above, text[line_start:end], *below)]
    first = last = len(above)
    while first and lines[first - 1]:
        first -= 1
    while last < len(lines) and lines[last]:
        last += 1
    return lines[first:last]


def _fill_one_width(lines: list[str], width: int) -> bool:
    """Whether each line stops only where the next word would not have fitted."""
    if len(lines) < 4 or not 20 <= width <= _WIDEST_WRAP:
        return False
    full = sum(
        len(line) + 1 + len(following.split(None, 1)[0]) >= 0.93 * width
        for line, following in pairwise(lines)
    )
    return full >= 0.85 * (len(lines) - 1)
