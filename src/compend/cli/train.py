"""`compend train`: the commands that train the neural models."""

from pathlib import Path
from typing import Annotated

import typer

from compend.cli.output import warn
from compend.cli.train_options import (
    Credit,
    Epochs,
    Licence,
    Output,
    Seed,
    start_run,
    starting_model,
)
from compend.errors import UsageError

app = typer.Typer(help="Train a model on your own data.", no_args_is_help=True)

Texts = Annotated[
    list[Path], typer.Argument(metavar="TEXT…", help="Documents, folders or cluster files.")
]
Sts = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Scored sentence pairs; their correlation goes on the card."),
]


@app.command()
def cnnlm(
    context: typer.Context,
    paths: Texts,
    output: Output,
    start: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="Train this model further; `shipped` is Compend's own."
        ),
    ] = None,
    epochs: Epochs = 2,
    sts: Sts = None,
    seed: Seed = 0,
    credit: Credit = None,
    licence: Licence = "not stated",
) -> None:
    """Train the CNNLM sentence encoder on plain text."""
    run = start_run(context, paths, output, seed, credit, licence)
    from compend.training.cnnlm import train_cnnlm
    from compend.training.pairs import read_scored_pairs
    from compend.training.texts import read_sentences

    model = starting_model(start, "cnnlm")
    scored = read_scored_pairs(sts) if sts else ()
    train_cnnlm(read_sentences(paths, warn), run, epochs=epochs, start=model, sts=scored)


@app.command()
def vectors(
    context: typer.Context,
    paths: Texts,
    output: Output,
    start: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Word vectors. By default, the shipped ones."),
    ] = None,
    epochs: Epochs = 5,
    seed: Seed = 0,
    credit: Credit = None,
    licence: Licence = "not stated",
) -> None:
    """Learn word vectors further on plain text, for glove and sif."""
    run = start_run(context, paths, output, seed, credit, licence)
    from compend.encoders.word_vectors import shipped_vectors
    from compend.encoders.word_vectors_file import read_vectors
    from compend.training.texts import read_sentences
    from compend.training.vectors import train_vectors

    table = read_vectors(start) if start else shipped_vectors()
    train_vectors(read_sentences(paths, warn), table, run, epochs=epochs)


@app.command()
def router(
    context: typer.Context,
    paths: Texts,
    output: Output,
    epochs: Epochs = 1,
    seed: Seed = 0,
    credit: Credit = None,
    licence: Licence = "not stated",
) -> None:
    """Train the document encoder that routes a text to its domain. It needs no labels."""
    run = start_run(context, paths, output, seed, credit, licence)
    from compend.training.router import train_router
    from compend.training.texts import read_texts

    train_router([read_texts(path, warn) for path in paths], run, epochs=epochs)


@app.command()
def infersent(
    context: typer.Context,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PAIRS…", help="JSON Lines: premise, hypothesis, label.")
    ],
    output: Output,
    epochs: Epochs = 3,
    units: Annotated[int, typer.Option(min=1, max=4096, help="LSTM units a direction.")] = 256,
    finish_on: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="End on the pairs whose `source` starts with this."),
    ] = None,
    dev: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Held-out pairs. By default, a twentieth of PAIRS."),
    ] = None,
    test: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Pairs to score once, for the card.")
    ] = None,
    sts: Sts = None,
    convert: Annotated[
        bool, typer.Option("--convert", help="PAIRS is a published checkpoint: only convert it.")
    ] = False,
    seed: Seed = 0,
    credit: Credit = None,
    licence: Licence = "not stated",
) -> None:
    """Train the InferSent sentence encoder on inference pairs."""
    run = start_run(context, paths, output, seed, credit, licence)
    from compend.training.infersent import convert_checkpoint, train_infersent
    from compend.training.pairs import read_inference_pairs, read_scored_pairs

    if convert:
        if len(paths) > 1:
            raise UsageError("--convert takes one checkpoint; give one file")
        convert_checkpoint(paths[0], run)
        return
    train_infersent(
        [pair for path in paths for pair in read_inference_pairs(path)],
        run,
        epochs=epochs,
        units=units,
        finish_on=finish_on,
        dev=read_inference_pairs(dev) if dev else (),
        test=read_inference_pairs(test) if test else (),
        sts=read_scored_pairs(sts) if sts else (),
    )
