"""`compend train`: the commands that train the neural models."""

import importlib.util
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from compend.cli.output import warn
from compend.errors import UnavailableError, UsageError

if TYPE_CHECKING:
    from compend.training.run import Run

app = typer.Typer(help="Train a model on your own data.", no_args_is_help=True)

_ON_THE_CARD = ("credit", "licence")

Texts = Annotated[
    list[Path], typer.Argument(metavar="TEXT…", help="Documents, folders or cluster files.")
]
Output = Annotated[Path, typer.Option("--output", metavar="FILE", help="The model file to write.")]
Epochs = Annotated[int, typer.Option(min=1, max=10_000, help="Passes over the data.")]
Seed = Annotated[int, typer.Option(min=0, max=2**32, help="The same seed gives the same model.")]
Credit = Annotated[
    str | None, typer.Option(help="What the data is, for the card. By default, its file names.")
]
Licence = Annotated[str, typer.Option(help="The model's licence, for the card.")]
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
    run = _start(context, paths, output, seed, credit, licence)
    from compend.models.store import load_model, shipped_model
    from compend.training.cnnlm import train_cnnlm
    from compend.training.pairs import read_scored_pairs
    from compend.training.texts import read_sentences

    model = None
    if start:
        model = shipped_model("cnnlm") if str(start) == "shipped" else load_model(start, "cnnlm")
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
    run = _start(context, paths, output, seed, credit, licence)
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
    run = _start(context, paths, output, seed, credit, licence)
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
    run = _start(context, paths, output, seed, credit, licence)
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


def _start(
    context: typer.Context,
    paths: list[Path],
    output: Path,
    seed: int,
    credit: str | None,
    licence: str,
) -> "Run":
    if importlib.util.find_spec("torch") is None:
        raise UnavailableError.for_extra(f"compend train {context.command.name}", "train")
    inputs = [*paths, *filter(None, map(context.params.get, ("dev", "test", "sts")))]
    if any(output.resolve() == Path(path).resolve() for path in inputs):
        raise UsageError(f"{output}: is also an input; choose another output file")
    from compend.training.run import Run

    return Run(
        output=output,
        seed=seed,
        command=_command_line(context),
        data=credit or ", ".join(path.name for path in paths),
        licence=licence,
        report=lambda line: typer.echo(line, err=True),
    )


def _command_line(context: typer.Context) -> str:
    """The command with its defaults spelled out, and with file names but no folders."""
    words = ["compend", "train", str(context.command.name)]
    for parameter in context.command.params:
        value = context.params.get(str(parameter.name))
        if parameter.name == "paths":
            words += [Path(path).name for path in context.params["paths"]]
        elif value is True:
            words.append(parameter.opts[0])
        elif value is not None and value is not False and parameter.name not in _ON_THE_CARD:
            is_file = parameter.metavar == "FILE"
            words += [parameter.opts[0], Path(value).name if is_file else str(value)]
    return shlex.join(words)
