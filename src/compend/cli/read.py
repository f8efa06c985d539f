"""compend read"""

from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

import typer

from compend.cli.options import Encoding, Paths, TextColumn
from compend.cli.output import emit, warn
from compend.render.data import json_line
from compend.render.terminal import printable


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def read(
    paths: Paths,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="json prints one document a line.")
    ] = Format.TEXT,
    encoding: Encoding = None,
    text_column: TextColumn = None,
) -> None:
    """Print the text that a summary's offsets count in."""
    from compend.readers.paths import read_documents

    cluster = read_documents(paths, encoding=encoding, text_column=text_column, warn=warn)
    for number, document in enumerate(cluster.documents):
        if format is Format.JSON:
            emit(json_line(asdict(document)))
            continue
        if len(cluster.documents) > 1:
            emit(("\n" if number else "") + f"==> {printable(document.id)} <==")
        emit(printable(document.text).removesuffix("\n"))
