"""Lines to paragraphs that run on across columns and pages."""

import re
from collections import Counter, defaultdict
from itertools import accumulate, pairwise

from compend.readers.pdf.hyphens import Hyphens
from compend.readers.pdf.lines import BULLET, NUMBER, Line

Paragraph = list[Line]

_FINISHED = re.compile(r"[.!?:…。！？؟।][\"'”’»)\]」]{0,3}$")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_NEIGHBOURS = 6  # lines either side that show how wide a column is
_LONGEST_INTERRUPTION = 40  # paragraphs; each cell of a table is one


def join_lines(pages: list[list[Line]]) -> tuple[str, tuple[int, ...]]:
    """The text, and the offset at which each page starts."""
    lines = [line for page in pages for line in page]
    hyphens = Hyphens([line.text for line in lines])
    pieces, length = [], 0
    starts: dict[int, int] = {}
    for paragraph in _resume_interrupted(_paragraphs(lines)):
        texts = [line.text for line in paragraph]
        if bullet := BULLET.match(texts[0]):
            texts[0] = texts[0][bullet.end() :]
        ended = [*(_ended(*pair, hyphens) for pair in pairwise(texts)), texts[-1] + "\n\n"]
        for line, text in zip(paragraph, ended, strict=True):
            starts.setdefault(line.page, length)
            pieces.append(text)
            length += len(text)
    text = "".join(pieces).rstrip()
    # A page with no text starts where the next one does.
    backwards = (starts.get(page, len(text)) for page in reversed(range(len(pages))))
    return text, tuple(accumulate(backwards, min))[::-1]


def _ended(line: str, following: str, hyphens: Hyphens) -> str:
    """A line with whatever joins it to the next."""
    if line.endswith(("-", "‐")) and line[-2:-1].isalnum():
        return hyphens.mend(line, following)
    if _UNSPACED.match(line[-1:]) and _UNSPACED.match(following):
        return line
    return line if line.endswith(("–", "—", "/")) and line[-2:-1] != " " else f"{line} "


def _paragraphs(lines: list[Line]) -> list[Paragraph]:
    pitches = _usual_pitches(lines)
    pairs = list(pairwise(lines))
    rooms = [
        _room_left(above, lines[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS + 1])
        for index, (above, _) in enumerate(pairs)
    ]
    # How much room do lines leave inside a sentence? None in justified text, less than the next
    # word in ragged text, and more than that in text wrapped by counting letters.
    inside = [
        (room > above.size, _would_fit(line, room))
        for (above, line), room in zip(pairs, rooms, strict=True)
        if line.text[0].islower() and not _is_finished(above)
    ]
    rare = 0.03 * len(inside) if len(inside) >= 10 else 0
    is_justified = sum(short for short, _ in inside) < rare
    is_typeset = sum(fits for _, fits in inside) < rare
    paragraphs = [[line] for line in lines[:1]]
    for (above, line), room in zip(pairs, rooms, strict=True):
        stops_short = room > 2 * above.size if is_justified else _would_fit(line, room)
        if not (is_typeset or _is_finished(above) or _starts_item(line)):
            stops_short = stops_short and room > 0.4 * (above.right - above.left)
        pitch = pitches.get(round(above.size), above.size)
        if _starts_paragraph(above, line, stops_short, pitch):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def _usual_pitches(lines: list[Line]) -> dict[int, float]:
    """For each size of type, the distance between the lines of a paragraph."""
    steps: dict[int, Counter[int]] = defaultdict(Counter)
    for above, line in pairwise(lines):
        step = line.baseline - above.baseline
        if line.page == above.page and 0.8 * above.size < step < 3 * above.size:
            # A line that starts with a small letter surely continues the one above.
            steps[round(above.size)][round(step)] += 10 if line.text[0].islower() else 1
    return {size: counts.most_common(1)[0][0] for size, counts in steps.items()}


def _starts_paragraph(above: Line, line: Line, stops_short: bool, pitch: float) -> bool:
    if not _same_size(above, line):
        return True
    finished = _is_finished(above)
    is_spaced = line.page == above.page and line.baseline - above.baseline > 1.2 * pitch + 1
    if _starts_item(line):
        # A dash or a number may also fall at the start of a line inside a sentence.
        is_sure = line.text[0] not in "-–*(" and not line.text[0].isalnum()
        return is_sure or finished or stops_short or is_spaced
    if line.text[0].islower() and not finished:
        return line.is_cell and above.is_cell
    ends_heading = above.bold != line.bold and (above.bold or finished)
    return is_spaced or stops_short or ends_heading or above.is_cell or line.is_cell


def _starts_item(line: Line) -> bool:
    return bool(BULLET.match(line.text) or NUMBER.match(line.text))


def _would_fit(line: Line, room: float) -> bool:
    """Whether the line's first word would easily have gone into that room."""
    letters = 1 if _UNSPACED.match(line.text) else len(line.text.split(" ", 1)[0])
    return room > (letters + 2) * 1.2 * (line.right - line.left) / len(line.text)


def _room_left(line: Line, nearby: list[Line]) -> float:
    """How far the line stops short of its column's edge."""
    column = [
        other
        for other in nearby
        if other.left < line.right
        and other.right > line.left
        and _same_size(other, line)
        # Lines that span two columns are not of either.
        and (other.page != line.page or not _spans(other, line, nearby))
    ]
    if line.is_right_to_left:
        return line.left - min((other.left for other in column), default=line.left)
    return max((other.right for other in column), default=line.right) - line.right


def _spans(other: Line, line: Line, nearby: list[Line]) -> bool:
    return any(
        each.page == line.page and line.right < each.left < other.right and not each.is_cell
        for each in nearby
    )


def _resume_interrupted(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Rejoin a sentence that footnotes, a caption or a table cut, and move those out of its way."""
    pending, joined = paragraphs[::-1], []
    while pending:
        paragraph = pending.pop()
        while count := _interruption(paragraph, pending[: -_LONGEST_INTERRUPTION - 2 : -1]):
            between = [pending.pop() for _ in range(count)]
            rest = pending.pop()
            # Each stays on its own page.
            joined += [each for each in between if each[0].page < rest[0].page]
            pending += [each for each in reversed(between) if each[0].page >= rest[0].page]
            paragraph += rest
        joined.append(paragraph)
    return joined


def _interruption(paragraph: Paragraph, following: list[Paragraph]) -> int:
    """How many paragraphs stand between an open sentence and its other half; 0 for none."""
    last = paragraph[-1]
    width = max(line.right - line.left for line in paragraph[-3:])
    is_full = last.text.count(" ") > 3 and last.right - last.left > 0.75 * width
    if _is_finished(last) or last.is_cell or last.bold or not is_full:
        return 0
    for count, (first, *_) in enumerate(following):
        if first.page > last.page + 1:
            break
        if _same_size(first, last) and not first.is_cell:
            moved_on = first.page > last.page or first.baseline < last.baseline
            past_small_print = all(each[0].size < last.size for each in following[:count])
            if first.text[0].islower() or (moved_on and past_small_print and len(paragraph) > 1):
                return count
            if not re.match(r"(?i)(?:fig|tab|abb)\w{0,5}\.? ?\d", first.text):
                break
    return 0


def _same_size(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) <= 0.07 * max(one.size, other.size)


def _is_finished(line: Line) -> bool:
    return bool(_FINISHED.search(line.text[-4:]))
