"""`compend train coverage`"""

from pathlib import Path
from typing import Annotated

import typer

from compend.cli.output import warn
from compend.cli.train_options import (
    Clusters,
    Credit,
    Epochs,
    Licence,
    Output,
    Seed,
    read_all_clusters,
    start_run,
    starting_model,
)
from compend.errors import UsageError


def coverage(
    context: typer.Context,
    paths: Clusters,
    output: Output,
    start: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="Train this model further; `shipped` is Compend's own, and suits few clusters.",
        ),
    ] = None,
    pretrain: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="News to learn from first: a folder, or a file with blank lines between articles.",
        ),
    ] = None,
    epochs: Epochs = 8,
    seed: Seed = 0,
    credit: Credit = None,
    licence: Licence = "not stated",
) -> None:
    """Fit the default method to your own documents and summaries."""
    if start and pretrain:
        raise UsageError("give --from or --pretrain, not both: a trained model is past pretraining")
    run = start_run(context, paths, output, seed, credit, licence)
    from compend.training.coverage import PART, train_coverage

    model, clusters = starting_model(start, PART), read_all_clusters(paths)
    articles = _articles(pretrain) if pretrain else []
    train_coverage(clusters, run, epochs=epochs, articles=articles, start=model)


def _articles(path: Path) -> list[str]:
    from compend.readers.paths import read_documents

    texts = [document.text for document in read_documents([path], warn=warn).documents]
    if len(texts) > 1:
        return texts
    return [article.replace("\n", "\n\n") for article in texts[0].split("\n\n") if article.strip()]
