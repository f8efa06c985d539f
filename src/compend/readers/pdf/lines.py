"""A page's lines with their places, in reading order.

PDFium gives characters in the order in which they were drawn, which is the reading order of
nearly every program that makes PDFs. Columns drawn a row at a time are put right here.
"""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from compend.readers.decoding import clean, superscript
from compend.readers.pdf.direction import RIGHT_TO_LEFT, as_read

BULLET = re.compile(r"[•◦▪▫■□●○‣⁃∙·➢➤►✓\ue000-\uf8ff] ?|[-–*] ")
NUMBER = re.compile(r"\(?(?:\d{1,3}|[a-z])[.)] ")

_LINE_END_HYPHEN = "\x02"  # PDFium's mark for it
_WORD = re.compile(rf"[^\s{_LINE_END_HYPHEN}\0]+{_LINE_END_HYPHEN}?")
_GLYPHS = {
    ord(_LINE_END_HYPHEN): "-",
    0xAD: "‐",
    0xFFFE: "-",
    # Latin ligatures, and the joined forms of Arabic letters.
    **{
        code: unicodedata.normalize("NFKC", chr(code))
        for code in (*range(0xFB00, 0xFB07), *range(0xFE80, 0xFEFD))
    },
}
_LAST_FIGURES = re.compile(r"([-−]?\d+)[.,;:)]?$")
_TAKES_A_NOTE = re.compile(r"[a-z]{3}$|[.,;:”’)]$")
_BOLD = re.compile(rb"(?i)bold|black|-medi|cmbx")


class _Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    turn: int


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    page: int
    left: float
    right: float
    baseline: float
    """Points down from the top of the page."""
    size: float
    bold: bool
    inset: float
    """Its distance from the top or bottom edge, as a share of the page's height."""
    is_cell: bool
    """Whether other text stands beside it, as in a table."""

    @property
    def is_right_to_left(self) -> bool:
        return bool(RIGHT_TO_LEFT.search(self.text))


def read_lines(page: pdfium.PdfPage, index: int) -> list[Line]:
    with closing(page.get_textpage()) as glyphs:
        words = list(_words(_Glyphs(glyphs.raw)))
    if not words:
        return []
    # Text at an angle to the rest is a watermark, a stamp or the label of an axis.
    turn = Counter(word.turn for word in words).most_common(1)[0][0]
    left, bottom, right, top = page.get_bbox()
    top, bottom = sorted(_upright(x, y, turn)[1] for x, y in ((left, bottom), (right, top)))
    rows = [_cut_at_gaps(row) for row in _rows([word for word in words if word.turn == turn])]
    lines = []
    for piece, is_cell in _in_reading_order(rows):
        main = max(piece, key=lambda word: len(word.text))
        lines.append(
            Line(
                text=" ".join(word.text for word in piece),
                page=index,
                left=min(word.left for word in piece),
                right=max(word.right for word in piece),
                baseline=main.baseline - top,
                size=sorted(word.size for word in piece)[len(piece) // 2],
                bold=all(word.bold for word in piece),
                inset=min(main.baseline - top, bottom - main.baseline) / max(bottom - top, 1),
                is_cell=is_cell,
            )
        )
    return lines


class _Glyphs:
    """PDFium's characters of a page, by index."""

    def __init__(self, handle: Any) -> None:
        self._handle = handle
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._font = ctypes.create_string_buffer(128)

    def text(self) -> str:
        count = raw.FPDFText_CountChars(self._handle)
        codes = (raw.FPDFText_GetUnicode(self._handle, at) for at in range(count))
        return "".join(chr(code) if code < 0x110000 else " " for code in codes)

    def size_and_turn(self, at: int) -> tuple[float, int]:
        matrix = self._matrix
        raw.FPDFText_GetMatrix(self._handle, at, matrix)
        size = abs(raw.FPDFText_GetFontSize(self._handle, at)) * math.hypot(matrix.c, matrix.d)
        return size, round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360

    def edges(self, at: int, turn: int) -> tuple[float, float]:
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, at, box)
        return _upright(box.left, box.top, turn)[0], _upright(box.right, box.bottom, turn)[0]

    def baseline(self, at: int, turn: int) -> float:
        raw.FPDFText_GetCharOrigin(self._handle, at, self._x, self._y)
        return _upright(self._x.value, self._y.value, turn)[1]

    def is_bold(self, at: int) -> bool:
        raw.FPDFText_GetFontInfo(self._handle, at, self._font, len(self._font), None)
        return bool(_BOLD.search(self._font.value))


def _words(glyphs: _Glyphs) -> Iterator[_Word]:
    characters = glyphs.text()
    is_right_to_left = 4 * len(RIGHT_TO_LEFT.findall(characters)) > len(characters)
    for match in _WORD.finditer(characters):
        start, text = match.start(), match[0]
        size, turn = glyphs.size_and_turn(start)
        if not 0 < size < math.inf:
            continue
        baseline = glyphs.baseline(start, turn)
        if is_right_to_left:
            text = as_read(text, [sum(glyphs.edges(at, turn)) for at in range(*match.span())])
        elif not text.isalpha() and (figures := _LAST_FIGURES.search(text, max(1, len(text) - 6))):
            end = figures.end(1)
            for at in range(figures.start(1), end):
                rise = baseline - glyphs.baseline(start + at, turn)
                if _is_raised(rise, glyphs.size_and_turn(start + at)[0] / size):
                    text = _with_raised(text[:at], text[at:end]) + text[end:]
                    break
        if not text.isalpha() or not text.isascii():
            # Characters outside the basic plane may come as two halves.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            text = clean(text.translate(_GLYPHS))
        if text:
            edges = glyphs.edges(start, turn) + glyphs.edges(match.end() - 1, turn)
            yield _Word(text, min(edges), max(edges), baseline, size, glyphs.is_bold(start), turn)


def _upright(x: float, y: float, turn: int) -> tuple[float, float]:
    """A point as a reader of text at that angle sees it: how far across, and how far down."""
    if not turn:
        return x, -y
    cosine, sine = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return x * cosine + y * sine, x * sine - y * cosine


def _rows(words: list[_Word]) -> Iterator[list[_Word]]:
    row = words[:1]
    for before, word in pairwise(words):
        if abs(word.baseline - before.baseline) > 0.6 * max(word.size, before.size):
            yield row
            row = []
        elif word.text.isdigit() and _is_raised(
            before.baseline - word.baseline, word.size / before.size
        ):
            row[-1] = row[-1]._replace(text=_with_raised(row[-1].text, word.text), right=word.right)
            continue
        row.append(word)
    yield row


def _is_raised(rise: float, scale: float) -> bool:
    return rise > 1 and scale < 0.85


def _with_raised(base: str, figures: str) -> str:
    """After a word or a stop, raised figures mark a footnote; elsewhere they are a power."""
    return base if _TAKES_A_NOTE.search(base[-3:]) else base + superscript(figures)


def _cut_at_gaps(row: list[_Word]) -> list[list[_Word]]:
    """Part a row where a gap is far wider than a space: between columns, or cells."""
    if len(row) < 2 or any(RIGHT_TO_LEFT.match(word.text) for word in row):
        return [row]
    gaps = [word.left - before.right for before, word in pairwise(row)]
    # Justified text has wide spaces, but all alike.
    if max(gaps) - min(gaps) < 1 and any(word.text[0].islower() for word in row[1:]):
        return [row]
    space = min(*gaps, row[0].size)
    pieces = [row[:1]]
    for index, (gap, word) in enumerate(zip(gaps, row[1:], strict=True)):
        marker = f"{row[0].text} "
        after_marker = index == 0 and (BULLET.fullmatch(marker) or NUMBER.fullmatch(marker))
        if gap > max(1.2 * word.size, 3.5 * space) and not after_marker:
            pieces.append([])
        pieces[-1].append(word)
    return pieces


def _in_reading_order(rows: list[list[list[_Word]]]) -> Iterator[tuple[list[_Word], bool]]:
    """Each piece, and whether it is a table's cell. Pieces of prose side by side are columns."""
    for count, group in groupby(rows, key=len):
        run = list(group)
        columns = list(zip(*run, strict=True))
        if count > 1 and len(run) > 1 and all(map(_is_prose, columns)):
            yield from ((piece, False) for column in columns for piece in column)
        else:
            yield from ((piece, count > 1) for row in run for piece in row)


def _is_prose(column: tuple[list[_Word], ...]) -> bool:
    runs_on = any(piece[0].text[0].islower() for piece in column)
    return runs_on and sum(map(len, column)) >= 3.5 * len(column)
