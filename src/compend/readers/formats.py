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

_READERS = {".jsonl": "records", ".ndjson": "records"}


def read_bytes(
    name: str,
    data: bytes,
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    warn: Callable[[str], None],
) -> list[Document]:
    """The documents in a file's content. `name` gives their ids, and its ending their format."""
    name = printable_name(name)
    FILE_SIZE.check(name, len(data))
    return list(read_source(Source(name, data, encoding, text_column, warn)).documents)


def read_source(source: Source) -> Cluster:
    """A file's documents, with the query and language that a cluster file may add."""
    file_name = source.name.lower()
    if source.data.startswith(GZIP_MARK):
        source, file_name = replace(source, data=_gunzip(source)), file_name.removesuffix(".gz")
    if not source.data or source.data.isspace():
        raise source.error("is empty; give a file with text in it")
    reader = _READERS.get(os.path.splitext(file_name)[1], "plain")
    if re.match(rb"\s*<DOC[\s>]", source.data):
        reader = "nist"
    elif re.match(rb'\s*\{\s*"', source.data):
        reader = "records"
    found = import_module(f"compend.readers.{reader}").read(source)
    cluster = found if isinstance(found, Cluster) else Cluster(source.name, tuple(found))
    if not any(document.text and not document.text.isspace() for document in cluster.documents):
        raise source.error("has no text; give a file with text in it")
    return cluster


def _gunzip(source: Source) -> bytes:
    import gzip
    import zlib

    try:
        return UNPACKED_SIZE.read(source.name, gzip.open(io.BytesIO(source.data)))  # type: ignore[arg-type]
    except (OSError, EOFError, zlib.error):
        raise source.error("is damaged or cut short; make the file again") from None
