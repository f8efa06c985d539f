"""The files, folders and standard input that a user names."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from compend.errors import InputError, UsageError
from compend.readers.formats import read_source
from compend.readers.source import Source
from compend.readers.streams import AnyPath, files_under, name_of, read_whole
from compend.types import Cluster


def read_documents(
    paths: Sequence[AnyPath],
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    warn: Callable[[str], None],
) -> Cluster:
    """Every document under `paths` as one cluster, each with an id of its own."""
    files = list(read_each(paths, encoding=encoding, text_column=text_column, warn=warn))
    if len(files) == 1:
        return files[0]
    documents = tuple(document for file in files for document in file.documents)
    return Cluster(name_of(paths[0]), documents)


def read_each(
    paths: Sequence[AnyPath],
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    warn: Callable[[str], None],
) -> Iterator[Cluster]:
    """A cluster for each file, with the file's path as its id."""
    if not paths:
        raise UsageError("name a file or folder to read, or - for standard input")
    faults: list[InputError] = []
    any_read = False
    for path in paths:
        is_folder = path != "-" and os.path.isdir(path)
        for file in files_under(path, faults.append) if is_folder else [path]:
            try:
                source = Source(name_of(file), read_whole(file), encoding, text_column, warn)
                cluster = read_source(source)
            except InputError as fault:
                faults.append(fault)
            else:
                any_read = True
                yield replace(cluster, id=source.name)
    if not any_read:
        raise faults[0] if faults else InputError(f"{name_of(paths[0])}: has no files in it")
    for each in faults:
        warn(f"skipped {each}")
