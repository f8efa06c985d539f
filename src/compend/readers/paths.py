"""The files, folders and standard input that a user names."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from compend.errors import InputError, UsageError
from compend.readers.decoding import printable_name
from compend.readers.formats import read_source
from compend.readers.source import Source
from compend.readers.streams import AnyPath, files_under, missing, name_of, read_whole
from compend.types import Cluster, Document

_NOT_DOCUMENTS = re.compile(
    r"""\.(?: png|jpe?g|gif|webp|bmp|tiff?|heic|svg|ico
        | mp[34]|m4[av]|wav|flac|ogg|mov|avi|mkv|webm
        | py|js|ts|css|java|c|h|cpp|rs|go|sh|bat|ps1|sql|ipynb | xml|ya?ml|toml|ini|cfg|lock|bib
        | ics|vcf|url|lnk|exe|dll|iso|dmg|tar|tgz|tar\.gz|bak|tmp )$""",
    re.IGNORECASE | re.VERBOSE,
)
_NIST_SUMMARY = re.compile(r"models[/\\]D\d+(?:-[AB])?\.M\.")
_NAMES_SHOWN = 5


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
    documents = [document for file in files for document in file.documents]
    if len({document.id for document in documents}) < len(documents):
        # Cluster files bring their own ids, which other files may use as well.
        documents = [_qualified(each, file.id) for file in files for each in file.documents]
    return Cluster(printable_name(paths[0]), tuple(documents))


def read_each(
    paths: Sequence[AnyPath],
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    warn: Callable[[str], None],
) -> Iterator[Cluster]:
    """A cluster for each file, with the file's path as its id.

    A file that cannot be read is a warning, unless none can be.
    """
    faults: list[InputError] = []
    any_read = False
    for path in _list_files(paths, faults.append, warn):
        try:
            cluster = _read_file(path, encoding, text_column, warn)
        except InputError as fault:
            faults.append(fault)
        else:
            any_read = True
            yield replace(cluster, id=printable_name(path))
    if not any_read and not faults:
        raise InputError(f"{name_of(paths[0])}: has no documents in it; name another folder")
    for skipped in faults if any_read else faults[1:]:
        warn(f"skipped {skipped}")
    if not any_read:
        raise faults[0]


def _list_files(
    paths: Sequence[AnyPath], on_error: Callable[[InputError], None], warn: Callable[[str], None]
) -> list[AnyPath]:
    """Each file once, however often it is named or linked. A NIST folder counts as one file."""
    if not paths:
        raise UsageError("name a file or folder to read, or - for standard input")
    files: list[AnyPath] = []
    others: list[str] = []
    for path in paths:
        if path != "-" and not os.path.exists(path):
            raise missing(path)
        if path == "-" or not os.path.isdir(path):
            files.append(path)
            continue
        inside = list(files_under(path, on_error))
        if any(_NIST_SUMMARY.search(file, len(os.fspath(path))) for file in inside):
            files.append(path)
            continue
        others += filter(_NOT_DOCUMENTS.search, inside)
        files += [file for file in inside if not _NOT_DOCUMENTS.search(file)]
    if others and files:
        more = f" and {len(others) - _NAMES_SHOWN} more" if len(others) > _NAMES_SHOWN else ""
        names = ", ".join(map(name_of, others[:_NAMES_SHOWN]))
        warn(f"skipped what is not a document: {names}{more}")
    unique: dict[str, AnyPath] = {}
    for path in files:
        unique.setdefault(os.path.realpath(path), path)
    return list(unique.values())


def _read_file(
    path: AnyPath, encoding: str | None, text_column: str | None, warn: Callable[[str], None]
) -> Cluster:
    if path == "-" or not os.path.isdir(path):
        data = read_whole(path)
        return read_source(Source(printable_name(path), data, encoding, text_column, warn))
    from compend.readers.clusters import only_cluster, read_clusters

    return only_cluster(read_clusters(path), name_of(path))


def _qualified(document: Document, file: str) -> Document:
    if document.id.startswith(file):
        return document
    return replace(document, id=f"{file}#{document.id}")
