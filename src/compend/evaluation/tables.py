"""Rows of cells laid out as plain text or Markdown. The first row is the heading."""

import re
from collections.abc import Sequence

Rows = Sequence[Sequence[str]]

_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]<|]|(?<![^\W_])_|_(?![^\W_])")


def text_table(rows: Rows, labels: int = 1) -> str:
    """The first `labels` columns are aligned left, and the figures after them right."""
    rows = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if column < labels else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )


def markdown_table(rows: Rows, labels: int = 1) -> str:
    heading, *body = (
        [_MARKDOWN_SYNTAX.sub(r"\\\g<0>", one_line(cell)) for cell in row] for row in rows
    )
    rule = ["---"] * labels + ["---:"] * (len(heading) - labels)
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, rule, *body))


def one_line(text: str) -> str:
    """File names and ids are the user's, and may hold line breaks or terminal commands."""
    return "".join(character if character.isprintable() else " " for character in text)
