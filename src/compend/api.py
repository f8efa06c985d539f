"""The library's entry points."""

import os
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from compend.errors import CompendWarning, InputError
from compend.job import Encoder
from compend.readers.paths import read_documents
from compend.summarizer import Settings, Summarizer
from compend.types import Cluster, Document, Summary

Path = str | os.PathLike[str]


def read(
    paths: Path | Iterable[Path],
    *more: Path,
    encoding: str | None = None,
    text_column: str | None = None,
) -> list[Document]:
    """Read files and folders. A file that is passed over raises a `CompendWarning`."""
    passed_over: list[str] = []
    cluster = read_documents(
        [*_paths(paths), *_paths(more)],
        encoding=encoding,
        text_column=text_column,
        warn=passed_over.append,
    )
    for message in passed_over:
        warnings.warn(message, CompendWarning, stacklevel=2)
    return list(cluster.documents)


def summarize(
    documents: str | Document | Iterable[str | Document],
    *,
    words: int | None = None,
    sentences: int | None = None,
    bytes: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    count: Callable[[str], int] | None = None,
    method: str | None = None,
    options: Mapping[str, object] | None = None,
    models: Path | Iterable[Path] = (),
    vectors: Path | None = None,
    encoder: Encoder | None = None,
    query: str | None = None,
    trim: bool = False,
    cut_last: bool = False,
    language: str | None = None,
    scores: bool = False,
) -> Summary:
    """Summarize documents in their own sentences. A `str` is always text, never a path.

    Args:
        words, sentences, bytes, ratio, tokens: the budget; give at most one. The default is
            100 words. `ratio` is a share of the input's words.
        count: with `tokens`, the function that counts a text's tokens.
        method: a name from `compend methods`.
        options: parameters of the method's parts, such as `{"divselect.alpha": 4}`.
        models: model files or domain profiles from `compend train`.
        vectors: a GloVe or word2vec text file, for `glove` and `sif`.
        encoder: any object with `encode(sentences)`, for methods such as `divselect+encoder`.
        query: a question or topic that steers the summary.
        trim: drop datelines, asides and routine attributions, recording each in `cuts`.
        cut_last: fill the budget by cutting the last sentence chosen.
        language: a code such as `de`; detected by default.
        scores: also give every input sentence's score, in `Summary.scores`.
    """
    settings = Settings(
        words=words,
        sentences=sentences,
        bytes=bytes,
        ratio=ratio,
        tokens=tokens,
        count=count,
        method=method,
        options=options or {},
        models=tuple(_paths(models)),
        vectors=None if vectors is None else os.fspath(vectors),
        encoder=encoder,
        query=query,
        trim=trim,
        cut_last=cut_last,
        language=language,
        scores=scores,
    )
    return Summarizer(settings)(Cluster("", as_documents(documents)))


def as_documents(given: str | Document | Iterable[str | Document]) -> tuple[Document, ...]:
    """Give bare strings their ids, and refuse what could not be traced."""
    is_one = isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable)
    items: Any = [given] if is_one else given
    documents = tuple(
        Document(str(number), item) if isinstance(item, str) else item
        for number, item in enumerate(items)
    )
    for number, document in enumerate(documents):
        if not isinstance(document, Document) or not isinstance(document.text, str):
            raise InputError(
                f"document {number} is not text but {type(document).__name__}; give a str or a "
                "compend.Document, and open files with compend.read"
            )
        if not isinstance(document.date, str | None):
            raise InputError(f"{document.id}: give the date as text, such as '2026-03-14'")
    for name, times in Counter(document.id for document in documents).most_common(1):
        if times > 1:
            raise InputError(f"{times} documents have the id {name!r}; give each its own")
    return documents


def _paths(paths: Path | Iterable[Path]) -> list[str]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    return [os.fspath(path) for path in listed]
