"""Clusters that can be scored."""

from collections import Counter
from dataclasses import replace

from compend.errors import InputError, UsageError
from compend.evaluation.systems import some_of
from compend.readers.clusters import cluster_from, cluster_lines
from compend.readers.json_lines import parse_object
from compend.readers.streams import AnyPath, name_of
from compend.text.languages import check_language
from compend.types import Cluster


def read_data_set(
    path: AnyPath, *, language: str | None = None, documents: bool = True
) -> list[Cluster]:
    """Every cluster, each with references and an id of its own.

    `language` overrides the clusters'. Without `documents`, they are neither needed nor kept.
    """
    name = name_of(path)
    language = check_language(language) if language else None
    clusters = []
    for number, line in cluster_lines(path):
        where = f"{name}, line {number}"
        record = parse_object(line, where)
        cluster = cluster_from(record if documents else {**record, "documents": [""]}, where)
        try:
            own = language or (cluster.language and check_language(cluster.language))
        except UsageError as error:
            raise InputError(f"{where}: {error}") from error
        references = tuple(text for text in cluster.references if text.strip())
        clusters.append(replace(cluster, references=references, language=own))
    if bare := [cluster.id for cluster in clusters if not cluster.references]:
        raise InputError(
            f'{name}: no "references" in {len(bare)} of {len(clusters)} clusters '
            f"({some_of(bare)}); add summaries to score against, or leave those clusters out"
        )
    times = Counter(cluster.id for cluster in clusters)
    if repeated := [cluster_id for cluster_id in times if times[cluster_id] > 1]:
        raise InputError(f"{name}: clusters share an id ({some_of(repeated)}); give each its own")
    return clusters
