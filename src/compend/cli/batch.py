"""compend batch"""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from compend.cli.options import Method, with_settings
from compend.cli.output import report, warn
from compend.errors import UsageError

if TYPE_CHECKING:
    from compend.summarizer import Settings

SOME_FAILED = 3


def _one_thread_each(jobs: int | None) -> int | None:
    """Threads in NumPy would fight over the cores, and may round differently from one worker.

    This runs while the options are parsed, as NumPy reads the variables when it is imported.
    """
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"
    return jobs


@with_settings
def batch(
    clusters: Annotated[
        str,
        typer.Argument(metavar="CLUSTERS", help="JSON Lines, a NIST folder, or - for stdin."),
    ],
    output: Annotated[
        str, typer.Option(metavar="FILE", help="JSON Lines to write or resume, or - for stdout.")
    ],
    method: Method = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, callback=_one_thread_each, help="Processes. Default: all cores."
        ),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    *,
    settings: "Settings",
) -> None:
    """Summarize many clusters into one file, a line each. Run it again to resume."""
    from compend.batch.run import run_batch

    if scheduler is not None and not scheduler.strip():
        raise UsageError("--scheduler is empty; give an address such as tcp://HOST:8786")
    if scheduler and jobs:
        raise UsageError("give --jobs or --scheduler, not both: `dask worker` sets its own count")
    settings = replace(settings, method=method)
    tally = run_batch(clusters, output, settings, jobs=jobs, scheduler=scheduler, warn=warn)
    if tally.resumed:
        report("note", f"{output} already held {tally.resumed} of the {tally.clusters} clusters")
    if tally.failed:
        report(
            "error",
            f'{tally.failed} of {tally.clusters} clusters failed, and have an "error" in their '
            f"line. The first: {tally.first_error}",
        )
        raise typer.Exit(SOME_FAILED)
