"""`compend train domain`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from compend.cli.train_options import Clusters, Credit, protect_inputs, read_all_clusters
from compend.errors import UsageError


def domain(
    paths: Clusters,
    name: Annotated[str, typer.Option(help="What --method domain reports, such as legal.")],
    output: Annotated[Path, typer.Option(metavar="FILE", help="The profile to write.")],
    members: Annotated[
        list[str] | None,
        typer.Option(
            "--member", metavar="METHOD", help="Repeatable. By default, those of plain vote."
        ),
    ] = None,
    words: Annotated[
        int | None, typer.Option(min=1, help="The summaries' length. By default, the references'.")
    ] = None,
    models: Annotated[
        list[str] | None,
        typer.Option("--model", metavar="FILE", help="A router, or a member's model. Repeatable."),
    ] = None,
    credit: Credit = None,
    licence: Annotated[str, typer.Option(help="The profile's licence.")] = "not stated",
) -> None:
    """Learn a vote's weights for one kind of text, as a profile for --profile."""
    from compend import catalog
    from compend.methods.profiles import GENERAL, PART, shipped_profile, weights_of
    from compend.models.store import load_model
    from compend.training.domain import train_domain
    from compend.training.run import Run

    name, models = name.strip(), models or []
    if not name or not name.isprintable():
        raise UsageError("--name must be one line of text, such as legal")
    protect_inputs(output, [*paths, *models])
    if profiles := [path for path in models if load_model(path).part == PART]:
        raise UsageError(f"{profiles[0]}: is a profile; --model takes a router or a member's model")
    chosen = catalog.normalize(",".join(members or weights_of(shipped_profile(GENERAL)))).split(",")
    files = [path.name for path in paths]
    command = ["compend", "train", "domain", *files, "--name", name, "--output", output.name]
    command += ["--member", ",".join(chosen), *(["--words", str(words)] if words else [])]
    command += [word for path in models for word in ("--model", Path(path).name)]
    run = Run(
        output=output,
        command=shlex.join(command),
        data=credit or ", ".join(files),
        licence=licence,
        report=lambda line: typer.echo(line, err=True),
    )
    clusters = read_all_clusters(paths)
    weights = train_domain(clusters, run, name=name, members=chosen, words=words, models=models)
    run.report_figures("mean ROUGE-2 F", weights)
