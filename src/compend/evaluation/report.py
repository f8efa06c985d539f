"""A comparison as a table, as Markdown or as JSON."""

import json
from collections.abc import Iterable
from typing import Any

from compend.evaluation.comparison import COLUMNS, Comparison, Figure, Result
from compend.evaluation.rouge import METRICS
from compend.evaluation.tables import Rows, markdown_table, one_line, text_table


def as_json(comparison: Comparison, per_cluster: bool) -> str:
    systems: list[dict[str, Any]] = []
    for result in comparison.results:
        figures = [result.figures[column] for column in COLUMNS]
        system: dict[str, Any] = {
            "name": result.name,
            "scores": _by_metric(figure.mean for figure in figures),
            "intervals": _by_metric([figure.low, figure.high] for figure in figures),
        }
        if systems:
            system["p_values"] = _by_metric(figure.p_value for figure in figures)
        if per_cluster:
            system["clusters"] = [
                {"id": cluster, "scores": _by_metric(row.tolist())}
                for cluster, row in zip(comparison.cluster_ids, result.per_cluster, strict=True)
            ]
        systems.append(system)
    return json.dumps({"signature": comparison.signature, "systems": systems})


def as_table(comparison: Comparison, per_cluster: bool, *, markdown: bool = False) -> str:
    lay_out = markdown_table if markdown else text_table
    parts = [lay_out(_cluster_rows(comparison), 2)] if per_cluster else []
    parts.append(lay_out(_mean_rows(comparison), 2))
    legend = "Means × 100, with 95% intervals."
    if len(comparison.results) > 1:
        legend += " p is from a paired test against the first system."
    signature = one_line(comparison.signature)
    return "\n\n".join([*parts, legend, f"`{signature}`" if markdown else signature])


def p_value_text(figure: Figure) -> str:
    if figure.p_value is None:
        return ""
    return "<0.001" if figure.p_value < 0.001 else f"{figure.p_value:.3f}"


def _by_metric(values: Iterable[object]) -> dict[str, dict[str, object]]:
    nested: dict[str, dict[str, object]] = {}
    for (metric, measure), value in zip(COLUMNS, values, strict=True):
        nested.setdefault(metric, {})[measure] = value
    return nested


def _mean_rows(comparison: Comparison) -> Rows:
    tested = len(comparison.results) > 1

    def cells(result: Result, metric: str, measure: str) -> list[str]:
        figure = result.figures[metric, measure]
        mean = f"{100 * figure.mean:.2f} ({100 * figure.low:.1f}-{100 * figure.high:.1f})"
        return [mean, p_value_text(figure)] if tested else [mean]

    p = ["p"] if tested else []
    return [["Metric", "System", "Recall", *p, "Precision", "F", *p]] + [
        [
            metric.upper(),
            result.name,
            *cells(result, metric, "recall"),
            f"{100 * result.figures[metric, 'precision'].mean:.2f}",
            *cells(result, metric, "f"),
        ]
        for metric in METRICS
        for result in comparison.results
    ]


def _cluster_rows(comparison: Comparison) -> Rows:
    columns = [(metric, measure) for metric in METRICS for measure in ("recall", "f")]
    shown = [COLUMNS.index(column) for column in columns]
    titles = [f"{metric.replace('rouge', 'r')} {measure[0]}".upper() for metric, measure in columns]
    return [["Cluster", "System", *titles]] + [
        [cluster, result.name, *(f"{100 * score:.2f}" for score in result.per_cluster[row, shown])]
        for row, cluster in enumerate(comparison.cluster_ids)
        for result in comparison.results
    ]
