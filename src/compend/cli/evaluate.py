"""compend evaluate"""

import os
from collections import Counter
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from compend.cli.options import with_settings
from compend.cli.output import emit, warn
from compend.errors import UsageError

if TYPE_CHECKING:
    from compend.summarizer import Settings

MOST_WARNINGS = 10


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    MARKDOWN = "markdown"


@with_settings
def evaluate(
    context: typer.Context,
    clusters: Annotated[
        str,
        typer.Argument(metavar="CLUSTERS", help="JSON Lines with references, or a NIST folder."),
    ],
    methods: Annotated[
        list[str] | None,
        typer.Option(
            "--method", metavar="NAME", help="A name from 'compend methods', or oracle. Repeatable."
        ),
    ] = None,
    summaries: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="JSON Lines with an id and a text each. Repeatable."),
    ] = None,
    per_cluster: Annotated[
        bool, typer.Option("--per-cluster", help="Also give each cluster's scores.")
    ] = False,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="How to print.")
    ] = Format.TABLE,
    *,
    settings: "Settings",
) -> None:
    """Score methods or files of summaries with ROUGE, each tested against the first."""
    from compend import catalog
    from compend.evaluation import report
    from compend.evaluation.comparison import compare
    from compend.evaluation.data_sets import read_data_set
    from compend.evaluation.systems import file_system, method_system, rouge_limits

    paths = summaries or []
    names = [catalog.normalize(name) for name in methods or ([] if paths else [catalog.DEFAULT])]
    for name, times in Counter(names + paths).items():
        if times > 1:
            raise UsageError(f"{name} is given twice; name each method or file once")
    if not names:
        _check_nothing_is_ignored(settings)
    warnings: Counter[str] = Counter()
    run = {
        name: method_system(replace(settings, method=name), lambda text: warnings.update([text]))
        for name in names
    }
    data_set = read_data_set(clusters, language=settings.language, documents=bool(names))
    given = {path: file_system(path, data_set, warn) for path in paths}
    # Options are parsed in the order in which they were first typed.
    order = list(context.params)
    systems = run | given if order.index("methods") < order.index("summaries") else given | run

    words, bytes = rouge_limits(settings) if names else (settings.words, settings.bytes)
    notes = _notes(settings, any(cluster.query for cluster in data_set)) if names else []
    comparison = compare(data_set, systems, words=words, bytes=bytes, notes=notes)
    for message, times in warnings.most_common(MOST_WARNINGS):
        warn(f"{message} ({times} times)" if times > 1 else message)
    if format is Format.JSON:
        emit(report.as_json(comparison, per_cluster))
    else:
        emit(report.as_table(comparison, per_cluster, markdown=format is Format.MARKDOWN))


def _check_nothing_is_ignored(settings: "Settings") -> None:
    if settings.sentences is not None or settings.ratio is not None:
        raise UsageError(
            "--sentences and --ratio limit only a --method; cut --summaries with --words or --bytes"
        )


def _notes(settings: "Settings", clusters_have_queries: bool) -> list[str]:
    """What shaped the methods' summaries, beyond ROUGE's own limit."""
    own_queries = clusters_have_queries and ("clusters" if settings.cluster_query else "none")
    notes = {
        "sentences": settings.sentences,
        "ratio": settings.ratio,
        "cut-last": settings.cut_last and "yes",
        "trim": settings.trim and "yes",
        "query": repr(settings.query) if settings.query else own_queries,
        "language": settings.language,
        "set": ",".join(f"{key}={value}" for key, value in sorted(settings.options.items())),
        "models": ",".join(map(os.path.basename, settings.models)),
        "vectors": os.path.basename(settings.vectors or ""),
    }
    return [f"{key}:{value}" for key, value in notes.items() if value]
