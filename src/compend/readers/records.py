"""JSON and JSON Lines: clusters where the objects have `documents`, and otherwise a table."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from compend.readers.clusters import cluster_from, only_cluster
from compend.readers.decoding import clean, decode, one_line
from compend.readers.json_lines import parse_json
from compend.readers.source import Source
from compend.readers.tables import Table, read_tables
from compend.types import Cluster, Document


def read(source: Source) -> Cluster | list[Document]:
    records = _records(source)
    first = next(records, None)
    if first is None:
        return []
    records = chain([first], records)
    if isinstance(first[1], dict) and "documents" in first[1]:
        return only_cluster((_cluster(source, *record) for record in records), source.name)
    columns: dict[str, int] = {}
    names: dict[int, str] = {}
    rows = []
    for number, record in records:
        cells = {}
        for name, value in _fields(record if isinstance(record, dict) else {"text": record}):
            column = columns.setdefault(name.strip().casefold(), len(columns))
            names.setdefault(column, one_line(name))
            cells[column] = value
        rows.append((number, cells))
    return read_tables(source, [Table("", names, rows)])


def _records(source: Source) -> Iterator[tuple[int, Any]]:
    """Each line's value; or, in a file that is one JSON value, each item's."""
    text = decode(source.name, source.data, source.encoding).replace("\r\n", "\n")
    numbered = enumerate(text.replace("\r", "\n").split("\n"), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if len(lines) > 1:
        with suppress(ValueError):
            json.loads(lines[0][1], strict=False)
            return ((n, parse_json(line, f"{source.name}, line {n}")) for n, line in lines)
    if not lines:
        return iter(())
    whole = parse_json(text, f"{source.name}, line {lines[0][0]}")
    return enumerate(whole if isinstance(whole, list) else [whole], 1)


def _cluster(source: Source, number: int, record: Any) -> Cluster:
    return cluster_from(record if isinstance(record, dict) else {}, f"{source.name}, line {number}")


def _fields(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """The strings in an object, those of inner objects under names such as `review.body`."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{key}.")
        elif isinstance(value, str) and (text := clean(value).strip()):
            yield prefix + key, text
