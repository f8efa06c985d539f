"""The formats that the command prints and the page downloads."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from compend.render.data import as_data, json_line
from compend.render.markdown import as_markdown
from compend.render.terminal import printable
from compend.types import Cluster, Summary


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


def render(
    results: Sequence[tuple[Cluster, Summary]],
    format: Format,
    named: bool = False,
    as_text: Callable[[Summary], str] = lambda summary: printable(summary.text),
) -> str:
    """The summaries, each under its cluster's id if `named`. HTML needs their `scores`."""
    if format is Format.HTML:
        from compend.render.report import as_report

        return as_report(results, named)
    if format is Format.JSON:
        return "\n".join(
            json_line(({"id": cluster.id} if named else {}) | as_data(summary))
            for cluster, summary in results
        )
    if format is Format.MARKDOWN:
        return "\n\n".join(
            as_markdown(summary, cluster.id if named else None) for cluster, summary in results
        )
    return "\n\n".join(
        (f"==> {printable(cluster.id)} <==\n" if named else "") + as_text(summary)
        for cluster, summary in results
    )
