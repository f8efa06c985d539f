"""Which reader takes which file. Nothing here touches a path or the network."""

import io
import os
import re
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module

from compend.readers.decoding import printable_name
from compend.readers.limits import FILE_SIZE, UNPACKED_SIZE
from compend.readers.source import Source
from compend.readers.streams import GZIP_MARK
from compend.types import Cluster, Document

_ENDINGS = {
    "pdf.document": ".pdf",
    "word": ".docx .docm .dotx",
    "spreadsheet": ".xlsx .xlsm",
    "webpage": ".html .htm .xhtml",
    "markdown": ".md .markdown .mdown .mkd .rmd .qmd",
    "mail": ".eml",
    "subtitles": ".srt .vtt",
    "delimited": ".csv .tsv .tab",
    "records": ".jsonl .ndjson .json",
}
_READERS = {ending: reader for reader, endings in _ENDINGS.items() for ending in endings.split()}
# How text starts, for standard input and for files whose ending says nothing.
_OPENINGS = {
    "nist": r"<DOC[\s>]",
    "webpage": r"(?i)(?:<\?xml[^<>]*>\s*)?<(?:!doctype html|html)\b",
    "records": r'(?:\[\s*)?\{\s*"',
    "subtitles": r"WEBVTT|\d+\s*\n[\d:,.]+ *-->",
}
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"
_XZ_MARK = b"\xfd7zXZ\0"
_ZIP_MARK = b"PK\x03\x04"


def read_bytes(
    name: str,
    data: bytes,
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    warn: Callable[[str], None],
) -> list[Document]:
    """The documents in a file's content. `name` gives their ids, and its ending their format."""
    source = Source(printable_name(name), data, encoding, text_column, warn)
    FILE_SIZE.check(source.name, len(data))
    return list(read_source(source).documents)


def read_source(source: Source) -> Cluster:
    """A file's documents, with the query and language that a cluster file may add."""
    file_name = source.id.lower()
    if source.data.startswith((GZIP_MARK, _XZ_MARK)):
        source = replace(source, data=_unpack(source))
        file_name = file_name.removesuffix(".gz").removesuffix(".xz")
    if not source.data or source.data.isspace():
        raise source.error("is empty; give a file with text in it")
    reader = _binary_reader(source) or _READERS.get(os.path.splitext(file_name)[1])
    try:
        found = import_module(f"compend.readers.{reader or _text_reader(source)}").read(source)
    except RecursionError:
        raise source.error("is nested too deeply to be read; save it as plain text") from None
    cluster = found if isinstance(found, Cluster) else Cluster(source.id, tuple(found))
    if not any(document.text and not document.text.isspace() for document in cluster.documents):
        raise source.error("has no text; give a file with text in it")
    return cluster


def _binary_reader(source: Source) -> str | None:
    data = source.data
    if data.startswith(b"%PDF-"):
        return "pdf.document"
    if data.startswith(_ZIP_MARK):
        # A zip file lists the names of its parts unpacked.
        if b"word/document" in data or b"xl/workbook.xml" in data:
            return "spreadsheet" if b"word/document" not in data else "word"
        raise source.error(
            "is a zip archive or a format that Compend does not read; "
            "unpack it, or save it as PDF, .docx or .xlsx"
        )
    if data.startswith(_OLD_OFFICE_MARK) and "EncryptedPackage".encode("utf-16-le") in data:
        raise source.error("is locked with a password; save a copy without one")
    if data.startswith((_OLD_OFFICE_MARK, b"{\\rtf")):
        raise source.error("is in an older Office format; save it as .docx, .xlsx, .eml or PDF")
    return None


def _text_reader(source: Source) -> str:
    head = source.text[:4096].lstrip()
    for reader, opening in _OPENINGS.items():
        if re.match(opening, head):
            return reader
    # Excel saves "Unicode text" tables as .txt, and a piped table has no ending at all.
    if source.text_column:
        cell = rf'[ "]{{0,9}}{re.escape(source.text_column.strip())}[ "]{{0,9}}'
        if re.search(rf"(?im)^{cell}[,;\t|]|[,;\t|]{cell}(?:[,;\t|]|$)", head[:1024]):
            return "delimited"
    return "plain"


def _unpack(source: Source) -> bytes:
    import gzip
    import lzma
    import zlib

    packed = io.BytesIO(source.data)
    is_gzip = source.data.startswith(GZIP_MARK)
    try:
        with gzip.open(packed) if is_gzip else lzma.open(packed) as stream:
            return UNPACKED_SIZE.read(source.name, stream.read)
    except (OSError, EOFError, zlib.error, lzma.LZMAError):
        raise source.damaged("a compressed file") from None
