"""What the `compend train` commands share."""

import importlib.util
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from compend.errors import InputError, UnavailableError, UsageError
from compend.types import Cluster

if TYPE_CHECKING:
    from compend.models.store import Model
    from compend.training.run import Run

_DATA_OPTIONS = ("dev", "test", "sts", "pretrain")
_ON_THE_CARD = ("credit", "licence")

Clusters = Annotated[
    list[Path], typer.Argument(metavar="CLUSTERS…", help="Clusters with references.")
]
Output = Annotated[Path, typer.Option("--output", metavar="FILE", help="The model file to write.")]
Epochs = Annotated[int, typer.Option(min=1, max=10_000, help="Passes over the data.")]
Seed = Annotated[int, typer.Option(min=0, max=2**32, help="The same seed gives the same model.")]
Credit = Annotated[
    str | None, typer.Option(help="What the data is, for the card. By default, its file names.")
]
Licence = Annotated[str, typer.Option(help="The model's licence, for the card.")]


def read_all_clusters(paths: list[Path]) -> list[Cluster]:
    from compend.evaluation.data_sets import read_data_set

    clusters = [cluster for path in paths for cluster in read_data_set(path)]
    if not clusters:
        raise InputError(f"{', '.join(map(str, paths))}: no clusters; give a line for each")
    return clusters


def starting_model(start: Path | None, part: str) -> "Model | None":
    """The model that `--from` names."""
    from compend.models.store import load_model, shipped_model

    if start is None:
        return None
    return shipped_model(part) if str(start) == "shipped" else load_model(start, part)


def protect_inputs(output: Path, inputs: Iterable[str | Path]) -> None:
    if any(output.resolve() == Path(path).resolve() for path in inputs):
        raise UsageError(f"{output}: is also an input; choose another output file")


def start_run(
    context: typer.Context,
    paths: list[Path],
    output: Path,
    seed: int,
    credit: str | None,
    licence: str,
) -> "Run":
    """Check that training can start and its model be written."""
    if importlib.util.find_spec("torch") is None:
        raise UnavailableError.for_extra(f"compend train {context.command.name}", "train")
    protect_inputs(output, [*paths, *filter(None, map(context.params.get, _DATA_OPTIONS))])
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
