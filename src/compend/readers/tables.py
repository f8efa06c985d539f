"""Rows of a table as documents: finding the header, and the column of prose."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from compend.readers.source import Source
from compend.types import Document

Cells = dict[int, str]
"""A row's filled cells, by column."""
Row = tuple[int, Cells]
"""A row's number in the file, and its cells."""

_HEADER_DEPTH = 50
_SAMPLE_CELLS = 2000
_PHRASE_WORDS = 2.5
_SENTENCE_WORDS = 5
_COLUMNS_SHOWN = 30
# A word has a letter in it. Scripts written without spaces have about two characters a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]{1,2}|[^\W\d_]\S*")
_FIGURE = re.compile(r"[^\w]{0,3}\d[\d\W]*")


@dataclass(frozen=True)
class Table:
    sheet: str
    header: Cells
    rows: Sequence[Row]

    def name(self, column: int) -> str:
        return " ".join(self.header.get(column, f"column {column + 1}").split())


def find_table(sheet: str, rows: Sequence[Row], text_column: str | None) -> Table:
    """Part the header from the data, and leave out any title above it and repeats of it."""
    rows = [row for row in rows if row[1]]
    top = [cells for _, cells in rows[:_HEADER_DEPTH]]
    if not top:
        return Table(sheet, {}, [])
    if text_column:
        for index, cells in enumerate(top):
            if _key(text_column) in map(_key, cells.values()):
                return _below(sheet, rows, index)
    # Titles and notes fill fewer cells than the header and the usual row do.
    widths = Counter(len(cells) for _, cells in rows[-_SAMPLE_CELLS:])
    usual = max(widths, key=lambda width: (widths[width], width))
    enough = max(usual, max(map(len, top)) // 2 + 1)
    first = next((index for index, cells in enumerate(top) if len(cells) >= enough), 0)
    if enough == 1 and rows[1:] and rows[1][0] > rows[0][0] + 1 and _is_header(top[1], top[2:]):
        first = 1
    if _is_header(top[first], top[first + 1 :]):
        return _below(sheet, rows, first)
    # A header may leave columns unnamed, as pandas does its index.
    for index in range(first):
        if len(top[index]) > min(1, enough - 2) and _is_header(top[index], top[index + 1 :]):
            return _below(sheet, rows, index)
    return Table(sheet, {}, rows[first if enough > 2 else 0 :])


def read_tables(source: Source, tables: Sequence[Table]) -> list[Document]:
    """A document for each row that has text in the column of prose."""
    tables = [table for table in tables if table.rows]
    if not tables:
        raise source.error("has no rows of text; give a table with a column of prose")
    chosen = _named_columns(source, tables) if source.text_column else _prose(source, tables)
    documents = []
    for table, column in chosen:
        sheet = f"{table.sheet}!" if len(chosen) > 1 else ""
        documents += [
            Document(f"{source.id}#{sheet}{number}", cells[column], row=number)
            for number, cells in table.rows
            if column in cells
        ]
    return documents


def _below(sheet: str, rows: Sequence[Row], index: int) -> Table:
    header = rows[index][1]
    return Table(sheet, header, [row for row in rows[index + 1 :] if row[1] != header])


def _is_header(cells: Cells, below: Sequence[Cells]) -> bool:
    """Whether a row names the columns: it has words above figures, or labels above prose."""
    over_figures = [
        not _FIGURE.fullmatch(cell)
        for column, cell in cells.items()
        if (under := [row[column] for row in below if column in row])
        and sum(bool(_FIGURE.fullmatch(each)) for each in under) > 0.6 * len(under)
    ]
    if over_figures:
        labels = sum(over_figures)
        return labels > 0 and (
            2 * labels > len(over_figures) or all(map(_is_label, cells.values()))
        )
    return all(map(_is_label, cells.values()))


def _is_label(cell: str) -> bool:
    if cell.endswith(("?", ":", "？")):
        return True
    words = _words(cell)
    return words < 2 or (words < _SENTENCE_WORDS and not cell.endswith((".", "!", "。")))


def _words(cell: str) -> int:
    return len(_WORD.findall(cell, 0, 2000))


def _key(name: str) -> str:
    return " ".join(name.casefold().split())


def _columns(table: Table) -> list[int]:
    return sorted({*table.header, *(column for _, cells in table.rows for column in cells)})


def _named_columns(source: Source, tables: Sequence[Table]) -> list[tuple[Table, int]]:
    wanted = _key(source.text_column or "")
    chosen = []
    for table in tables:
        columns = [column for column in _columns(table) if _key(table.name(column)) == wanted]
        if len(columns) > 1:
            numbers = " or ".join(str(column + 1) for column in columns[:_COLUMNS_SHOWN])
            raise source.error(f"has several columns {wanted!r}; give --text-column {numbers}")
        chosen += [(table, column) for column in columns]
    number = wanted.removeprefix("column ")
    if not chosen and re.fullmatch("[0-9]{1,6}", number):
        chosen = [
            (table, int(number) - 1) for table in tables if int(number) - 1 in _columns(table)
        ]
    if not chosen:
        choices = _listing([(table, column) for table in tables for column in _columns(table)])
        raise source.error(f"has no column {source.text_column!r}; its columns are {choices}")
    return chosen


def _prose(source: Source, tables: Sequence[Table]) -> list[tuple[Table, int]]:
    found = [(table, column) for table in tables for column in _prose_columns(table)]
    # A cover sheet or a sheet of notes has prose too, but no header or only a few rows.
    found = [(table, column) for table, column in found if len(table.header) > 1] or found
    if not found:
        choices = _listing([(table, column) for table in tables for column in _columns(table)])
        raise source.error(f"has no column of prose; choose from {choices} with --text-column")
    names = {_key(table.name(column)) for table, column in found}
    if len(names) > 1 or len({table.sheet for table, _ in found}) < len(found):
        raise source.error(
            f"has several columns of prose; choose from {_listing(found)} with --text-column"
        )
    return found


def _prose_columns(table: Table) -> list[int]:
    """The columns that could be the text: the wordiest, and any that come near it."""
    columns = defaultdict(list)
    for _, cells in table.rows:
        for column, cell in cells.items():
            columns[column].append(cell)
    length, varied = {}, []
    for column, texts in sorted(columns.items()):
        sample = list(islice(texts, 0, None, len(texts) // _SAMPLE_CELLS + 1))
        length[column] = fmean(map(_words, sample))
        if length[column] >= _PHRASE_WORDS and 2 * len(set(sample)) > len(sample):
            varied.append(column)
    # A question, a product's name or "Neither agree nor disagree" repeats from row to row.
    wordy = [column for column in length if length[column] >= _PHRASE_WORDS or len(length) == 1]
    longest_varied = max((length[column] for column in varied), default=0)
    candidates = varied if longest_varied >= _SENTENCE_WORDS else wordy
    longest = max((length[column] for column in candidates), default=0)
    return [column for column in candidates if length[column] >= min(_SENTENCE_WORDS, longest / 2)]


def _listing(columns: Sequence[tuple[Table, int]]) -> str:
    names = list(dict.fromkeys(table.name(column) for table, column in columns))
    shown = ", ".join(f'"{name[:100]}"' for name in names[:_COLUMNS_SHOWN])
    return shown + (", …" if len(names) > _COLUMNS_SHOWN else "")
