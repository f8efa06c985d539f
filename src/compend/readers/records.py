"""JSON Lines: clusters where the objects have `documents`, and otherwise a table."""

from compend.readers.clusters import cluster_from
from compend.readers.json_lines import parse_object
from compend.readers.source import Source
from compend.types import Cluster


def read(source: Source) -> Cluster:
    lines = [(n, line) for n, line in enumerate(source.text().split("\n"), 1) if line.strip()]
    if len(lines) != 1:
        raise source.error("holds several clusters; summarize each with `compend batch`")
    where = f"{source.name}, line {lines[0][0]}"
    return cluster_from(parse_object(lines[0][1], where), where)
