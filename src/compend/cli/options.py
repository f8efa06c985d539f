"""Options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from compend.errors import UsageError

if TYPE_CHECKING:
    from compend.summarizer import Settings


def _option(panel: str, name: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


_length = functools.partial(_option, "Length")
_method = functools.partial(_option, "Method")
_input = functools.partial(_option, "Input")

Paths = Annotated[
    list[str], typer.Argument(metavar="PATH...", help="Files, folders, or - for standard input.")
]
Method = Annotated[
    str | None, _method("--method", "A name from 'compend methods'. Default: coverage.", "NAME")
]
Encoding = Annotated[
    str | None, _input("--encoding", "The encoding of text files. Default: detected.", "NAME")
]
TextColumn = Annotated[
    str | None, _input("--text-column", "The column of a table that holds the text.", "NAME")
]


def _settings(
    words: Annotated[int | None, _length("--words", "At most N words. Default: 100.", "N")] = None,
    sentences: Annotated[int | None, _length("--sentences", "Exactly N sentences.", "N")] = None,
    bytes: Annotated[int | None, _length("--bytes", "At most N bytes of UTF-8.", "N")] = None,
    ratio: Annotated[
        float | None, _length("--ratio", "At most this share of the input's words.", "R")
    ] = None,
    cut_last: Annotated[
        bool, _length("--cut-last", "Fill the budget by cutting the last sentence.")
    ] = False,
    trim: Annotated[
        bool, _length("--trim", "Drop datelines, asides and routine attributions.")
    ] = False,
    assignments: Annotated[
        list[str] | None, _method("--set", "Set a parameter. Repeatable.", "PART.KEY=VALUE")
    ] = None,
    models: Annotated[
        list[str] | None, _method("--model", "A file from 'compend train'. Repeatable.", "FILE")
    ] = None,
    profiles: Annotated[
        list[str] | None, _method("--profile", "A domain profile. Repeatable.", "FILE")
    ] = None,
    vectors: Annotated[
        str | None, _method("--vectors", "GloVe or word2vec vectors, for glove and sif.", "FILE")
    ] = None,
    query: Annotated[
        str | None, _method("--query", "A question or topic to steer the summary.", "TEXT")
    ] = None,
    no_query: Annotated[bool, _method("--no-query", "Ignore a cluster's own query.")] = False,
    language: Annotated[
        str | None, _input("--language", "Such as en or de. Default: detected.", "CODE")
    ] = None,
) -> "Settings":
    from compend.summarizer import Settings

    return Settings(
        words=words,
        sentences=sentences,
        bytes=bytes,
        ratio=ratio,
        cut_last=cut_last,
        trim=trim,
        options=dict(map(_key_and_value, assignments or ())),
        models=(*(models or ()), *(profiles or ())),
        vectors=vectors,
        query=query,
        cluster_query=not no_query,
        language=language,
    )


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the budget and method options, as its keyword-only `settings`.

    The command declares `--method` itself, since `evaluate` takes several.
    """
    shared = inspect.signature(_settings).parameters
    own = inspect.signature(command).parameters

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        settings = _settings(**{name: arguments.pop(name) for name in shared})
        command(**arguments, settings=settings)

    parameters = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for parameter in (*own.values(), *shared.values())
        if parameter.name != "settings"
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _key_and_value(assignment: str) -> tuple[str, str]:
    key, equals, value = assignment.partition("=")
    if not equals:
        raise UsageError(
            f"--set takes PART.KEY=VALUE, such as divselect.alpha=4, not {assignment!r}"
        )
    return key, value
