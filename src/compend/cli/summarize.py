"""compend summarize"""

import os
import shutil
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from compend.cli.options import Encoding, Method, Paths, TextColumn, with_settings
from compend.cli.output import emit, warn
from compend.errors import InputError, UsageError
from compend.progress import track, working
from compend.render.formats import Format, render
from compend.render.terminal import with_sources
from compend.types import Cluster, Summary

if TYPE_CHECKING:
    from compend.summarizer import Settings, Summarizer

WIDEST_LINE = 100


@with_settings
def summarize(
    paths: Paths,
    method: Method = None,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="How to print.")
    ] = Format.TEXT,
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write to a file instead.")
    ] = None,
    each: Annotated[bool, typer.Option("--each", help="Summarize every file on its own.")] = False,
    scores: Annotated[
        bool, typer.Option("--scores", help="Add every input sentence's score to the JSON.")
    ] = False,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    *,
    settings: "Settings",
) -> None:
    """Summarize documents in their own sentences."""
    from compend.readers.paths import read_documents, read_each
    from compend.summarizer import Summarizer

    _protect_input(paths, output)
    scores = scores or format is Format.HTML
    summarizer = Summarizer(replace(settings, method=method, scores=scores))
    if each:
        clusters = read_each(paths, encoding=encoding, text_column=text_column, warn=warn)
        results = list(_summarize_each(summarizer, clusters))
        if not results:
            raise InputError(f"{', '.join(paths)}: no words to summarize; give some text")
    else:
        warnings: list[str] = []
        with working("Reading"):
            cluster = read_documents(
                paths, encoding=encoding, text_column=text_column, warn=warnings.append
            )
        with working("Summarizing"):
            results = [(cluster, summarizer(cluster, warnings))]
    for cluster, summary in results:
        for message in summary.warnings:
            warn(f"{cluster.id}: {message}" if each else message)
    # The report shows the query that steered each summary.
    results = [
        (replace(cluster, query=settings.query_for(cluster)), summary)
        for cluster, summary in results
    ]
    if output is None and sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, WIDEST_LINE)
        as_text = partial(with_sources, width=width, color=not os.environ.get("NO_COLOR"))
        emit(render(results, format, each, as_text))
    else:
        emit(render(results, format, each), output)


def _summarize_each(
    summarizer: "Summarizer", clusters: Iterator[Cluster]
) -> Iterator[tuple[Cluster, Summary]]:
    for cluster in track(clusters, "Summarizing"):
        try:
            yield cluster, summarizer(cluster)
        except InputError as error:
            warn(str(error))


def _protect_input(paths: list[str], output: str | None) -> None:
    if output is None or not os.path.isfile(output):
        return
    if any(os.path.isfile(path) and os.path.samefile(path, output) for path in paths):
        raise UsageError(f"{output} is an input and would be lost; choose another --output")
