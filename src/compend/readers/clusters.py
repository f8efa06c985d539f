"""Cluster files: JSON Lines of documents to summarize together, or NIST's folders."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from compend.errors import InputError
from compend.readers.dates import iso_date
from compend.readers.decoding import blank_controls
from compend.readers.json_lines import numbered_lines, parse_object, read_json_lines
from compend.readers.streams import AnyPath, name_of
from compend.types import Cluster, Document

__all__ = [
    "cluster_from",
    "cluster_lines",
    "only_cluster",
    "parse_cluster",
    "read_clusters",
    "read_json_lines",
    "with_unique_ids",
]

_SORTABLE_DATE = re.compile(r"\d{4,}|\d{4}-\d\d(?:-\d\d(?:[T ].{0,40})?)?")
_EXAMPLE = '{"id": "a", "documents": [{"text": "…"}]}'


def read_clusters(path: AnyPath) -> Iterator[Cluster]:
    """The clusters of a file, of standard input ("-") or of a NIST folder, one at a time."""
    for number, line in cluster_lines(path):
        yield parse_cluster(line, f"{name_of(path)}, line {number}")


def cluster_lines(path: AnyPath) -> Iterator[tuple[int, bytes]]:
    """Each cluster's line number and unparsed line. A NIST folder is turned into such lines."""
    if path != "-" and os.path.isdir(path):
        from compend.readers.nist import read_folder

        clusters = (json.dumps(asdict(cluster)).encode() for cluster in read_folder(path))
        lines: Iterator[tuple[int, bytes]] = enumerate(clusters, 1)
    else:
        lines = numbered_lines(path)
    first = next(lines, None)
    if first is None:
        raise InputError(f"{name_of(path)}: is empty; write one cluster a line, as in {_EXAMPLE}")
    yield first
    yield from lines


def parse_cluster(line: bytes, where: str) -> Cluster:
    """One line's cluster. `where` names the line in errors, and a cluster that has no id."""
    return cluster_from(parse_object(line, where), where)


def cluster_from(record: dict[str, Any], where: str) -> Cluster:
    entries = record.get("documents")
    if not isinstance(entries, list) or not entries:
        raise InputError(f'{where}: has no list of "documents"; write it as in {_EXAMPLE}')
    references = record.get("references") or []
    if isinstance(references, str):
        references = [references]
    if not isinstance(references, list) or not all(isinstance(each, str) for each in references):
        raise InputError(f'{where}: "references" must be a list of strings')
    return Cluster(
        id=_field(record, "id", where) or where,
        documents=with_unique_ids(
            [_document(entry, index, where) for index, entry in enumerate(entries)]
        ),
        references=tuple(map(blank_controls, references)),
        query=_field(record, "query", where),
        language=_field(record, "language", where),
    )


def only_cluster(clusters: Iterator[Cluster], name: str) -> Cluster:
    first = next(clusters)
    if next(clusters, None):
        raise InputError(f"{name}: holds several clusters; summarize each with `compend batch`")
    return first


def with_unique_ids(documents: Sequence[Document]) -> tuple[Document, ...]:
    """The documents, a repeated id changed to `id~2`, `id~3` and so on."""
    taken = {document.id for document in documents}
    copies: dict[str, int] = {}
    unique = []
    for document in documents:
        original = document.id
        if original in copies:
            while (name := f"{original}~{copies[original]}") in taken:
                copies[original] += 1
            taken.add(name)
            document = replace(document, id=name)
        copies.setdefault(original, 2)
        unique.append(document)
    return tuple(unique)


def _document(entry: object, index: int, where: str) -> Document:
    where = f"{where}, document {index + 1}"
    if isinstance(entry, str):
        entry = {"text": entry}
    if not isinstance(entry, dict) or not isinstance(entry.get("text"), str):
        raise InputError(f'{where}: has no "text" string; write it as in {_EXAMPLE}')
    return Document(
        _field(entry, "id", where) or str(index),
        blank_controls(entry["text"]),
        _field(entry, "title", where),
        _date(_field(entry, "date", where), where),
    )


def _date(stamp: str | None, where: str) -> str | None:
    """A date that sorts rightly. One with no digit in it, such as "unknown", is no date."""
    if stamp is None or _SORTABLE_DATE.fullmatch(stamp):
        return stamp
    date = iso_date(stamp)
    if date is None and any(map(str.isdigit, stamp)):
        raise InputError(f"{where}: the date {stamp[:40]!r} is unclear; write it as 2026-03-14")
    return date


def _field(record: dict[str, Any], key: str, where: str) -> str | None:
    value = record.get(key)
    if value is None:
        return None
    if isinstance(value, bool | list | dict):
        raise InputError(f'{where}: "{key}" must be a string')
    return blank_controls(str(value)).strip() or None
