"""Running headers, footers, page numbers and the lines of a table of contents."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from compend.readers.pdf.lines import Line

_PAGE_NUMBER = re.compile(
    r"\W{0,3}(?:(?:page|p\.|seite|página|pagina|strona|sida|side|sivu|стр\.?) ?)?"
    r"(?:\d{1,3}|[ivx]{1,6})(?: ?(?:/|of|von|de|sur|di|van|av|z|из) ?\d{1,4})?\W{0,3}",
    re.IGNORECASE,
)
_NAMES_PAGE = re.compile(
    r"\bpage \d{1,4}(?: of \d{1,4})?$|^page \d{1,4}(?: of \d{1,4})? [|·–-]", re.I
)
_DOT_LEADER = re.compile(r"(?: ?\.){6} ?\w{0,4}$")
_MARGIN = 0.18  # of the page's height
_RIM = 0.07
_DEEPEST_ROWS = 3


def without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    sizes: Counter[int] = Counter()
    for line in (line for page in pages for line in page):
        sizes[round(line.size)] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    rows = [row for page in pages for row in _outer_rows(page, body_size)]
    places = defaultdict(set)
    for line in (line for row in rows for line in row):
        for nearby in (-1, 0, 1):
            places[_pattern(line), round(line.baseline / 4) + nearby].add(line.page)

    def is_furniture(line: Line) -> bool:
        repeats = len(places[_pattern(line), round(line.baseline / 4)])
        return bool(
            repeats >= (2 if len(pages) < 8 else 3)
            or _PAGE_NUMBER.fullmatch(line.text)
            or _NAMES_PAGE.search(line.text)
            or (line.inset < _RIM and line.size < 0.9 * body_size)
        )

    furniture = {line for row in rows if any(map(is_furniture, row)) for line in row}
    furniture |= {line for page in pages for line in page if _DOT_LEADER.search(line.text[-20:])}
    body = [[line for line in page if line not in furniture] for page in pages]
    return body if any(body) else pages


def _outer_rows(page: list[Line], body_size: float) -> Iterator[list[Line]]:
    """The rows at the top and bottom that a gap or smaller type sets apart from the body."""
    in_order = sorted(page, key=lambda line: line.baseline)
    rows = [list(row) for _, row in groupby(in_order, key=lambda line: round(line.baseline))]
    for inward in (rows, rows[::-1]):
        apart = 0
        for depth, row in enumerate(inward[:_DEEPEST_ROWS]):
            line = row[0]
            if line.inset > _MARGIN and not _PAGE_NUMBER.fullmatch(line.text):
                break
            inner = inward[depth + 1][0].baseline if depth + 1 < len(inward) else -1000
            if abs(inner - line.baseline) > 1.7 * line.size or line.size < 0.9 * body_size:
                apart = depth + 1
        yield from inward[:apart]


def _pattern(line: Line) -> str:
    """What stays the same from page to page. Sentences that differ in a number are different."""
    is_sentence = line.text.endswith(".") and line.text.count(" ") > 3
    return line.text if is_sentence else re.sub(r"\d+", "#", line.text)
