"""Excel workbooks."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from compend.readers.decoding import clean, one_line
from compend.readers.office import office_archive
from compend.readers.source import Source
from compend.readers.tables import Row, find_table, read_tables
from compend.types import Document

_LAST_ROW = 1_048_576

# Its warnings are about styles and extensions that it would lose in saving the workbook.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read(source: Source) -> list[Document]:
    with (
        office_archive(source, "an Excel workbook"),
        closing(
            openpyxl.load_workbook(
                io.BytesIO(source.data), read_only=True, data_only=True, keep_links=False
            )
        ) as workbook,
    ):
        sheets = [
            (one_line(sheet.title), list(_rows(sheet)))
            for sheet in workbook.worksheets
            if sheet.sheet_state == "visible"
        ]
    return read_tables(source, [find_table(*sheet, source.text_column) for sheet in sheets])


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Many programs write a wrong size for the sheet.
    for number, row in zip(range(1, _LAST_ROW + 1), sheet.iter_rows(), strict=False):
        cells = {
            column: text
            for column, cell in enumerate(row)
            if cell.value is not None
            and cell.data_type != "e"
            and (text := clean(unescape(str(cell.value))).strip())
        }
        if cells:
            yield number, cells
