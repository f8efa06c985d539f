"""The command's entry point: its subcommands, error lines and exit statuses."""

import gc
import io
import sys
from typing import Annotated

import typer

from compend.cli import train
from compend.cli.batch import batch
from compend.cli.evaluate import evaluate
from compend.cli.methods import methods
from compend.cli.output import emit, report
from compend.cli.read import read
from compend.cli.serve import serve
from compend.cli.summarize import summarize
from compend.cli.train_coverage import coverage
from compend.cli.train_domain import domain
from compend.errors import CompendError, UsageError

BAD_INPUT, BAD_USAGE, INTERRUPTED = 1, 2, 130

app = typer.Typer(
    pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
for command in (summarize, read, batch, evaluate, methods, serve):
    app.command()(command)
for trainer in (coverage, domain):
    train.app.command()(trainer)
app.add_typer(train.app, name="train")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        emit(f"compend {version('compend')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _compend(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Short summaries of many documents, in their own sentences."""
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())
        raise typer.Exit(BAD_USAGE)


def main() -> None:
    # Imports and splitting make many objects and no garbage; the default looks far too often.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    try:
        return app(arguments, prog_name="compend", standalone_mode=False) or 0
    except CompendError as error:
        report("error", str(error))
        return BAD_USAGE if isinstance(error, UsageError) else BAD_INPUT
    except typer.TyperException as error:
        report("error", f"{error.format_message()} See 'compend --help'.")
        return error.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except MemoryError:
        report("error", "out of memory; give less input, or summarize it in parts with --each")
        return BAD_INPUT
    except OSError as error:
        report("error", f"{error.filename or 'output'}: {error.strerror or error}")
        return BAD_INPUT
