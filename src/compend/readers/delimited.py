"""CSV and TSV, with whichever separator the file uses."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from compend.readers.source import Source
from compend.readers.tables import Row, Table, find_table, read_tables
from compend.types import Document

_SEPARATORS = "\t;|,"
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 1_000_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_NO_SEPARATOR = "\0"  # never in text as read

csv.field_size_limit(max(csv.field_size_limit(), 2**31 - 1))


def read(source: Source) -> list[Document]:
    text = source.text
    if hint := _EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _find_separator(text[:_SAMPLE_CHARACTERS])
    records = _parse(source, text, separator)
    rows: list[Row] = [
        (number, {column: cell for column, cell in enumerate(map(str.strip, record)) if cell})
        for number, record in enumerate(records, 1)
    ]
    table = find_table("", rows, source.text_column)
    _check_widths(source, table, records, separator)
    return read_tables(source, [table])


def _reader(text: str, separator: str, **dialect: Any) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, **dialect)


def _find_separator(sample: str) -> str:
    """The separator that cuts the most rows into equally many cells, if any does."""
    # The first is the best among equals: prose has commas far more often than tabs.
    best = max(_SEPARATORS, key=lambda separator: _evenness(sample, separator))
    return best if _evenness(sample, best) else _NO_SEPARATOR


def _evenness(sample: str, separator: str) -> int:
    records = list(islice(filter(None, _reader(sample, separator)), _SAMPLE_ROWS))
    widths = Counter(len(record) for record in records if len(record) > 1)
    if not widths:
        return 0
    # In a single column of prose, a space follows the commas, and no header has any.
    header = next(record for record in records if len(record) > 1)
    spaced = 2 * sample.count(f"{separator} ") > sample.count(separator)
    if spaced and separator in ",;" and any(len(cell.split()) > 3 for cell in header):
        return 0
    even = max(widths.values())
    return even if 3 * widths.total() > len(records) else 0


def _parse(source: Source, text: str, separator: str) -> list[list[str]]:
    # Spaces that pad a column may follow its closing quote.
    padding = rf'" ++(?={re.escape(separator)}|$)'
    records: list[list[str]] = []
    for attempt in (text, re.sub(padding, '"', text.replace('\\"', '""'), flags=re.MULTILINE)):
        records.clear()
        with suppress(csv.Error):
            records.extend(_reader(attempt, separator, strict=True))
            return records
    if separator in ("\t", _NO_SEPARATOR):
        # Such files are often written with no quoting, and a quotation mark is only text.
        return list(_reader(text, separator, quoting=csv.QUOTE_NONE))
    raise source.error(
        f"row {len(records) + 1} has a quotation mark out of place; "
        'close it, or double it ("") inside a quoted cell'
    )


def _check_widths(source: Source, table: Table, records: list[list[str]], separator: str) -> None:
    """Refuse a row with more cells than the header: its text would be cut short unnoticed."""
    if not table.header or not table.rows:
        return
    width = max(map(len, records[: table.rows[0][0] - 1]))
    for number, cells in table.rows:
        if max(cells) >= width:
            raise source.error(
                f"row {number} has more cells than the header; "
                f'put text that has a {separator!r} in it between quotation marks ("…")'
            )
